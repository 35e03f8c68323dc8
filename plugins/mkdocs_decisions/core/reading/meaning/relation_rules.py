"""The rules that find claims about other records. `rules.RULES` gives their order."""

from __future__ import annotations

from .claiming import add_claim, claim_each, reconsidered
from .clauses import Clause
from .direction import ELSEWHERE, UNSURE, Relation, relation_in
from .objects import named_records, with_numbers_read
from .statement import Statement
from .tokens import (
    Token,
    content,
    denies_its_object,
    flattened,
    has,
    opener,
    opens_with,
    points_here,
    references,
)


def under_a_label(clause: Clause, said: Statement) -> bool:
    """`Supersedes: ADR-1, ADR-2`: a value with no verb of its own takes the label's."""
    lead = clause.around(clause.verb)[0] if clause.verb else None
    has_own_verb = lead is not None and not references(lead) and not content(lead)
    if has_own_verb and references(flattened(clause.tokens)):
        return False
    tokens = list(with_numbers_read(clause.tokens, certain=said.label != "relates_to"))
    if opens_with(tokens, "nothing", "not") and not (opener(tokens) or tokens[0]).reference:
        said.label = "relates_to"  # `None. See ADR-3 for the background.`
        return True
    if len(tokens) == 1 and references(tokens[0].inside):  # `[ADR-1, ADR-2]`
        tokens = tokens[0].inside
    elif not references(tokens) and references(flattened(tokens)):  # `the old cache (ADR-1)`
        tokens = list(flattened(tokens))
    if said.claims and _only_explains(tokens, clause):
        claim_each(Relation("relates_to", [], tokens), clause, said)
    elif references(tokens) or not said.claims:
        claim_each(Relation(said.label, said.label_words, tokens), clause, said)
    return True


def _only_explains(tokens: list[Token], clause: Clause) -> bool:
    """Whether a further clause under a label is prose, and no item: `See ADR-3`, `Not ADR-3`."""
    first = opener(tokens)
    is_a_sentence = (
        clause.joint is not None and clause.joint.text in (".", "。") and not (first and first.reference)
    )
    return is_a_sentence or opens_with(tokens, "see") or has(tokens, "stays", "not")


def verb_of_relation(clause: Clause, said: Statement) -> bool:
    """`Supersedes ADR-1`, `durch ADR-2 ersetzt`, `ADR-3 is replaced by this record`."""
    if not clause.verb:
        return False
    before, after = clause.around(clause.verb)
    is_firm = not clause.verb.plays("note") and "relates_to" not in clause.verb.relations
    before = list(with_numbers_read(before, certain=False, padded_only=True))
    after = list(with_numbers_read(after, certain=is_firm, padded_only=clause.verb.plays("note")))
    relation = relation_in(before, clause.verb, after, said.number)
    if relation is None or not _is_stated(relation, clause, said):
        return False
    if relation.kind != ELSEWHERE:
        claim_each(relation, clause, said)
    return True


def glossed_reference(clause: Clause, said: Statement) -> bool:
    """`ADR-1 (replaced by this record)`: the verb stands in brackets, after the record."""
    first = opener(clause.tokens)
    if not (first and first.reference and points_here(flattened(clause.tokens))):
        return False
    named = next(named_records(clause.tokens))
    relation = reconsidered(Relation("relates_to", [], clause.tokens), named)
    if relation.kind != "relates_to":
        add_claim(relation, named, clause, said)
    return relation.kind != "relates_to"


def _is_stated(relation: Relation, clause: Clause, said: Statement) -> bool:
    """Whether a relation is a statement about this record, and not a possibility or a turn of phrase."""
    if _is_only_possible(relation, clause):
        return False
    if not references(relation.others):
        return _is_stated_in_words(relation, clause, said)
    if _inherits_a_subject(relation, clause):
        return said.setting == "status"
    words = content(relation.subject)
    is_plain = not words or (has(relation.subject[:2], "self", "part") and len(words) < 8)
    return is_plain or said.setting in ("status", "notice", "history") or relation.kind == ELSEWHERE


def _is_only_possible(relation: Relation, clause: Clause) -> bool:
    """`may be superseded by`, `を置き換えない`. `Will supersede` is a proposal's plan, and counts as that."""
    is_a_plan = relation.kind in ("supersedes", "amends")
    after = clause.around(clause.verb)[1][:3] if clause.verb and clause.verb.plays("verb_last") else []
    hedged = has([*relation.subject, *after], "not", "hedge", "formerly")
    return hedged or denies_its_object(relation.others) or (has(relation.subject, "will") and not is_a_plan)


def _inherits_a_subject(relation: Relation, clause: Clause) -> bool:
    """`The cache was slow, and replaced by ADR-5`"""
    return clause.follows == "thing" and not has(relation.subject, "self")


def _is_stated_in_words(relation: Relation, clause: Clause, said: Statement) -> bool:
    """`Superseded by the new platform`, `Supersedes the Use queues ADR`"""
    if content(relation.subject) or _inherits_a_subject(relation, clause) or said.setting == "note":
        return False
    if relation.kind == "supersedes":
        return said.setting == "status" and not said.awaits_status
    says_by = has(relation.others, "by") and not opens_with(relation.others, "of")
    return (
        relation.kind == "superseded_by"
        and says_by
        and (said.setting != "prose" or has(relation.subject, "self"))
    )


def unknown_verb(clause: Clause, said: Statement) -> bool:
    """`Overrides ADR-1`: one word that we do not know, and then a record. It may be a replacement."""
    first, words = opener(clause.tokens), content(clause.tokens)
    named = [token for token in references(clause.tokens) if token.reference and token.reference.certain]
    if len(words) != 1 or first is not words[0] or first.kind != "word" or not named or said.awaits_status:
        return False
    if (
        first.plays("note", "another", "part")
        or (clause.aside and not has(clause.tokens, "by"))
        or clause.tokens.index(named[0]) < clause.tokens.index(first)
    ):
        return False
    claim_each(Relation(UNSURE, [], named), clause, said)
    return True
