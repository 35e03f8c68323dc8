"""Completing relations in both directions, and deciding whose word retires a record."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from ...model import ONCE_ACCEPTED, PENDING, Claim, Record
from ...reading.meaning import extent
from ...reading.meaning.direction import INVERSE
from ..logs.log import Log
from ..resolving.lookup import Lookup
from .chains import by_id, follow_chains
from .claims import SUPERSESSION, Claims, Said
from .one_sided import report_one_sided

_FIRM = ("supersedes", "superseded_by", "amends", "amended_by")


def relate(logs: Sequence[Log], imported: Sequence[Record], lookup: Lookup) -> None:
    records = [record for log in logs for record in log.originals]
    said = _settled(Claims(logs, lookup).resolved())
    edges: dict[Record, dict[str, set[Record]]] = defaultdict(lambda: defaultdict(set))
    for record in imported:
        edges[record] |= {kind: set(others) for kind, others in record.relations.items()}
    for record, kind, other in said:
        own, theirs = _effect(record, kind, other, said)
        edges[record][own].add(other)
        if theirs:
            edges[other][theirs].add(record)
    for record, kinds in edges.items():
        record.relations = {kind: by_id(others) for kind, others in kinds.items()}
    for (record, kind, other), claim in said.items():
        _report_unsure(record, claim, other, said)
        if kind in SUPERSESSION and (other, INVERSE[kind], record) not in said:
            report_one_sided(record, kind, other, said, lookup)
    follow_chains([*records, *imported], said)
    for record in records:
        for translation in record.translations:
            translation.relations, translation.current = record.relations, record.current


def _settled(said: Said) -> Said:
    """Each claim weighed against the other record's title, and against what that says in return."""
    settled: Said = {}
    for (record, _, other), claim in said.items():
        answers = [kind for kind in _FIRM if (each := said.get((other, kind, record))) and not each.unsure]
        claim = extent.settled(claim, other.title, answers)
        if (record, claim.kind, other) not in settled or not claim.unsure:
            settled[record, claim.kind, other] = claim
    return settled


def _effect(record: Record, kind: str, other: Record, said: Said) -> tuple[str, str | None]:
    """The relation that a claim gives its own record, and the one that it gives the other.

    A proposal lists what it would replace or amend, but changes nothing yet. A rejected record never will.
    """
    if kind == "supersedes" and record.status not in ONCE_ACCEPTED:
        proposes = record.status in PENDING and (other, "superseded_by", record) not in said
        return kind, "proposed_successors" if proposes else None
    amender = {"amends": record, "amended_by": other}.get(kind)
    if amender and amender.status in PENDING and amender is record:
        return kind, None
    if amender and amender.status in (*PENDING, "rejected"):
        return "relates_to", "relates_to"
    return kind, INVERSE[kind]


def _report_unsure(record: Record, claim: Claim, other: Record, said: Said) -> None:
    """The doubt goes to each record that may be dead, unless some claim between the two is sure."""
    pairs = ((record, other), (other, record))
    sure = (said.get((one, kind, two)) for one, two in pairs for kind in _FIRM) if claim.unsure else ()
    if not claim.unsure or record.status == "rejected" or any(each and not each.unsure for each in sure):
        return
    if claim.unsure == "direction":
        text = (
            f"“{claim.quote}” does not show whether this replaces {other.id_in(record.log)}, or is "
            "replaced by it."
        )
        advice = "Write `Supersedes`, `Superseded by`, `Amends` or `Relates to` before the record."
    else:
        older = other.id_in(record.log) if claim.kind in ("supersedes", "amends") else "this"
        text = f"“{claim.quote}” does not show whether all of {older} is replaced, or a part."
        advice = "Name the record alone, or write `Amends` or `Amended by`."
    record.doubt("doubtful-relation", claim.place.line, text, advice)
    may_retire = claim.kind in ("amends", "relates_to") and record.status in ONCE_ACCEPTED
    if may_retire and not other.retired:
        other.doubt(
            "doubtful-relation",
            other.line_of("status"),
            f"{record.id_in(other.log)} may replace this: “{claim.quote}”.",
        )
