"""Turns a relation that a rule has found into the claims, and the status, that it gives the record."""

from __future__ import annotations

from itertools import pairwise

from ...model import Claim, Limit, Reference
from ...words.folding import fold
from ...words.vocabulary import says_nothing
from . import extent
from .clauses import Clause
from .direction import ELSEWHERE, UNSURE, Relation, relation_in
from .objects import Named, named_records
from .statement import Statement
from .tokens import content, first_date, flattened, has, names_this_record, points_here, references


def claim_each(relation: Relation, clause: Clause, said: Statement) -> None:
    """Adds a claim for each record that a relation names, or for its words if it names none."""
    found = [
        named
        for named in named_records(relation.others)
        if relation.kind == "relates_to" or not named.is_background
    ]
    for named in found:
        add_claim(reconsidered(relation, named), named, clause, said)
    if not found:
        _claim_in_words(relation, clause, said)


def reconsidered(relation: Relation, named: Named) -> Relation:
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


def add_claim(relation: Relation, named: Named, clause: Clause, said: Statement) -> None:
    """Adds the claim about one named record. If only a part is replaced, that is an amendment."""
    if not relation.others:  # the words after it were the verb
        named = named._replace(
            before=[], after=[token for token in flattened(named.after) if token.plays("partly")]
        )
    is_of_the_record = relation.kind == "superseded_by" and names_this_record(relation.subject)
    if said.setting == "note" and is_of_the_record and _is_whole(relation, named):
        return  # it is a sentence like any other, and amends nothing
    is_a_plan = has(relation.subject, "will")
    claim = Claim(relation.kind, named.reference, named.token.place, is_a_plan, quote=said.quote(clause))
    claim = claim._replace(stands_alone=not (named.before or named.after))
    size = _extent(relation, named, clause, said)
    if relation.kind == UNSURE:
        claim = claim._replace(kind="relates_to", unsure="direction")
    elif size.size == "part":
        beside = " ".join(token.text for token in flattened([*named.before, *named.after]))
        limit = Limit(size.words, beside, size.is_explicit)
        claim = claim._replace(kind=extent.AS_A_PART[claim.kind], limit=limit)
    said.claims.append(claim._replace(unsure="extent") if size.unsure else claim)
    if named.first:
        _note_status(relation, size, clause, said)


def _is_whole(relation: Relation, named: Named) -> bool:
    return extent.of_this_record(relation.subject, named, also_accepted=True).size == "whole"


def _extent(relation: Relation, named: Named, clause: Clause, said: Statement) -> extent.Extent:
    """Returns how much of a record the relation replaces: the whole, or a part."""
    if relation.kind == "supersedes":
        return extent.of_the_other(relation.subject, named)
    if relation.kind != "superseded_by":
        return extent.WHOLE
    if said.setting == "note":
        return extent.of_a_passage(relation.subject, named)
    size = extent.of_this_record(
        relation.subject,
        named,
        said.setting == "sentence" or (said.last_status == "accepted" and not clause.opens_line),
    )
    return size._replace(unsure=True) if clause.follows == "thing" else size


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
        add_claim(
            relation,
            Named([], clause.tokens[0], Reference(fold(words), name=fold(words)), limits, True),
            clause,
            said,
        )
    elif said.awaits_status:  # `Superseded by TBD`
        _note_status(relation, extent.WHOLE, clause, said)


def _note_status(relation: Relation, size: extent.Extent, clause: Clause, said: Statement) -> None:
    """Adds the status that a relation gives this record.

    A replaced record is superseded, or what its verb says. If only in part, it is accepted.
    """
    verb = clause.verb
    if verb is None or said.setting in ("relation", "note", "sentence"):
        return
    if relation.kind == "superseded_by" and size.size == "whole":
        said.add(verb.status or "superseded", verb, clause)
        said.date_last(first_date(flattened(clause.tokens)))
    elif relation.kind == "superseded_by" and said.setting == "status":
        said.add("accepted", verb, Clause([verb]), weak=True)
    elif said.awaits_status and not said.events and relation.kind in (UNSURE, "amended_by"):
        said.add(verb.status or "other", verb, clause, weak=True)
