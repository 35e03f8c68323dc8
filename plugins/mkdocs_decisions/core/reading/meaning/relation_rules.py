"""The rules that find claims about other records. `rules.RULES` gives their order."""

from __future__ import annotations

from itertools import pairwise

from ...model import Claim, Reference
from ...words.folding import fold
from ...words.vocabulary import says_nothing
from . import extent
from .clauses import Clause
from .direction import ELSEWHERE, UNSURE, Relation, relation_in
from .objects import Named, named_records, with_numbers_read
from .statement import Statement
from .tokens import Token, content, first_date, flattened, has, opener, opens_with, points_here, references


def under_a_label(clause: Clause, said: Statement) -> bool:
    """`Supersedes: ADR-1, ADR-2`: a value with no verb of its own takes the label's."""
    lead = clause.around(clause.verb)[0] if clause.verb else None
    has_own_verb = lead is not None and not references(lead) and not content(lead)
    if has_own_verb and references(flattened(clause.tokens)):
        return False
    tokens = list(with_numbers_read(clause.tokens, certain=said.label != "relates_to"))
    if len(tokens) == 1 and references(tokens[0].inside):  # `[ADR-1, ADR-2]`
        tokens = tokens[0].inside
    elif not references(tokens) and references(flattened(tokens)):  # `the old cache (ADR-1)`
        tokens = list(flattened(tokens))
    if opens_with(tokens, "nothing", "not") and not (opener(tokens) or tokens[0]).reference:
        said.label = "relates_to"  # `None. See ADR-3 for the background.`
    elif said.claims and _only_explains(tokens, clause):
        _claim_each(Relation("relates_to", [], tokens), clause, said)
    elif references(tokens) or not said.claims:
        _claim_each(Relation(said.label, said.label_words, tokens), clause, said)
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
        _claim_each(relation, clause, said)
    return True


def glossed_reference(clause: Clause, said: Statement) -> bool:
    """`ADR-1 (replaced by this record)`: the verb stands in brackets, after the record."""
    first = opener(clause.tokens)
    if not (first and first.reference and points_here(flattened(clause.tokens))):
        return False
    named = next(named_records(clause.tokens))
    relation = _reconsidered(Relation("relates_to", [], clause.tokens), named)
    if relation.kind != "relates_to":
        _claim(relation, named, clause, said)
    return relation.kind != "relates_to"


def _is_stated(relation: Relation, clause: Clause, said: Statement) -> bool:
    """Whether a relation is a statement about this record, and not a possibility or a turn of phrase."""
    named = bool(references(relation.others))
    is_plan = relation.kind in ("supersedes", "amends") and has(relation.subject, "will")
    if has(relation.subject, "not", "hedge", "formerly") or (has(relation.subject, "will") and not is_plan):
        return False
    if (
        clause.verb
        and clause.verb.plays("verb_last")
        and has(clause.around(clause.verb)[1][:3], "not", "hedge")
    ):
        return False
    inherits = clause.follows == "thing" and not has(relation.subject, "self")
    if inherits and (said.setting != "status" or not named):  # `The cache was slow, and replaced by ADR-5`
        return False
    if not named:  # `Superseded by the new platform`
        says_by = has(relation.others, "by") and not opens_with(relation.others, "of")
        is_ours = not content(relation.subject) and (said.setting != "prose" or has(relation.subject, "self"))
        if relation.kind == "supersedes":  # `Supersedes the Use queues ADR`
            return is_ours and said.setting == "status" and not said.awaits_status
        return relation.kind == "superseded_by" and says_by and is_ours and said.setting != "note"
    if said.setting in ("status", "notice", "history") or relation.kind == ELSEWHERE:
        return True
    words = content(relation.subject)
    return not words or (has(relation.subject[:2], "self", "part") and len(words) < 8)


def _claim_each(relation: Relation, clause: Clause, said: Statement) -> None:
    found = [
        each
        for each in named_records(relation.others)
        if relation.kind == "relates_to" or not each.is_background
    ]
    for named in found:
        _claim(_reconsidered(relation, named), named, clause, said)
    if not found:
        _claim_in_words(relation, clause, said)


def _reconsidered(relation: Relation, named: Named) -> Relation:
    """`Related: ADR-1 (replaced by this record)`: the words after a reference may say what it is to us."""
    if relation.kind != "relates_to":
        return relation
    words = list(flattened(named.after))
    verb = Clause(words).verb
    if verb is None or references(words) or len(content(words)) > 6:
        return relation
    before, after = Clause(words).around(verb)
    closer = relation_in([named.token, *before], verb, after, None)
    says_who = points_here(words) or len(content(words)) == 1
    return closer._replace(others=[]) if closer and closer.kind != ELSEWHERE and says_who else relation


def _claim(relation: Relation, named: Named, clause: Clause, said: Statement) -> None:
    if not relation.others:  # the words after it were the verb
        named = named._replace(
            before=[], after=[token for token in flattened(named.after) if token.plays("partly")]
        )
    claim = Claim(
        relation.kind,
        named.reference,
        named.token.place,
        has(relation.subject, "will"),
        quote=said.quote(clause),
    )
    size = extent.WHOLE
    if relation.kind == UNSURE:
        claim = claim._replace(kind="relates_to", unsure="direction")
    elif relation.kind == "supersedes":
        size = extent.of_the_other(relation.subject, named)
    elif relation.kind == "superseded_by" and said.setting == "note":  # it may speak of its section alone
        size = extent.of_this_record(relation.subject, named, also_accepted=True)
        size = size if size.size == "part" else extent.Extent("part", unsure=True)
    elif relation.kind == "superseded_by":
        accepted = bool(said.events) and said.events[-1].status == "accepted" and not clause.opens_line
        size = extent.of_this_record(relation.subject, named, accepted)
        size = size._replace(unsure=True) if clause.follows == "thing" else size
    if size.size == "part":
        claim = claim._replace(kind=extent.AS_A_PART[claim.kind], limit=size.words)
    said.claims.append(claim._replace(unsure="extent") if size.unsure else claim)
    if named.first:
        _note_status(relation, size, clause, said)


def _claim_in_words(relation: Relation, clause: Clause, said: Statement) -> None:
    """`Superseded by the new platform` retires a record, and `Supersedes: Use queues` may be a title."""
    tokens = relation.others
    telling = [
        token for token in tokens if token.kind == "number" or not (token.is_idle or token.plays("by"))
    ]
    words = said.value[telling[0].start : telling[-1].end] if telling else ""
    if relation.kind == "supersedes" and any(
        a.plays("self", "filler") and b.kind == "number" for a, b in pairwise(tokens)
    ):
        said.doubt(clause)  # `ADRs 1-3`
    if content(tokens) and not says_nothing(words):
        limits = [token for token in flattened(tokens) if token.plays("partly")]
        _claim(
            relation,
            Named([], clause.tokens[0], Reference(fold(words), name=fold(words)), limits, True),
            clause,
            said,
        )
    elif said.awaits_status:  # `Superseded by TBD`
        _note_status(relation, extent.WHOLE, clause, said)


def _note_status(relation: Relation, size: extent.Extent, clause: Clause, said: Statement) -> None:
    """A replaced record is superseded, or what its verb says. If only in part, it is accepted."""
    verb = clause.verb
    if verb is None or said.setting in ("relation", "note"):
        return
    if relation.kind == "superseded_by" and size.size == "whole":
        said.add(verb.status or "superseded", verb, clause)
        said.date_last(first_date(flattened(clause.tokens)))
    elif relation.kind == "superseded_by" and said.setting == "status":
        said.add("accepted", verb, Clause([verb]), weak=True)
    elif said.awaits_status and not said.events and relation.kind in (UNSURE, "amended_by"):
        said.add(verb.status or "other", verb, clause, weak=True)


def unknown_verb(clause: Clause, said: Statement) -> bool:
    """`Overrides ADR-1`: one word that we do not know, and then a record. It may be a replacement."""
    first, words = opener(clause.tokens), content(clause.tokens)
    named = [each for each in references(clause.tokens) if each.reference and each.reference.certain]
    if len(words) != 1 or first is not words[0] or first.kind != "word" or not named or said.awaits_status:
        return False
    if (
        first.plays("note", "another", "part")
        or clause.aside
        or clause.tokens.index(named[0]) < clause.tokens.index(first)
    ):
        return False
    _claim_each(Relation(UNSURE, [], named), clause, said)
    return True
