"""Completing relations in both directions, and deciding whose word retires a record."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from ...model import INVERSE, ONCE_ACCEPTED, PENDING, Claim, Record, joined
from ..logs.log import Log
from ..resolving.lookup import Lookup
from . import weighing
from .chains import by_id, follow_chains
from .claims import Claims, Notebook, Said

_FIRM = ("supersedes", "superseded_by", "amends", "amended_by")


def related(logs: Sequence[Log], lookup: Lookup) -> tuple[dict[str, Record], Said]:
    """Returns new records, by key, that know their relations and chains; and the claims behind those."""
    records, notes = [record for log in logs for record in log.records], Notebook()
    said = _settled(Claims(logs, lookup, notes).resolved())
    edges = _edges(records, said)
    tied = joined(
        replace(record, related_keys=edges.get(record.translation_of or record, {})) for record in records
    )
    said = among(tied, said)
    for (record, _, other), claim in said.items():
        _report_unsure(record, claim, other, said, notes)
    current = follow_chains([record for record in tied.values() if not record.original_key], said, notes)

    def finished(record: Record) -> Record:
        ends = tuple(end.key for end in current.get(record.translation_of or record, ()))
        noted = notes.by_key.get(record.key, record)
        return replace(record, current_keys=ends, findings=tuple(noted.findings), doubts=tuple(noted.doubts))

    return {key: finished(record) for key, record in tied.items()}, said


def among(records: Mapping[str, Record], said: Said) -> Said:
    """Returns the same claims, between the later `records` of the same keys."""
    return {(records[one.key], kind, records[other.key]): claim for (one, kind, other), claim in said.items()}


def _edges(records: list[Record], said: Said) -> dict[Record, dict[str, tuple[str, ...]]]:
    """Returns each record's relations in both directions. An imported one comes with some."""
    edges: dict[Record, dict[str, set[Record]]] = defaultdict(lambda: defaultdict(set))
    for record in (record for record in records if record.is_imported):
        edges[record] |= {kind: set(others) for kind, others in record.relations.items()}
    for record, kind, other in said:
        own, theirs = _effect(record, kind, other, said)
        edges[record][own].add(other)
        if theirs:
            edges[other][theirs].add(record)
    return {
        record: {kind: tuple(other.key for other in by_id(others)) for kind, others in kinds.items()}
        for record, kinds in edges.items()
    }


def _settled(said: Said) -> Said:
    """Weighs each claim against the other record's title, and against what that says in return."""
    settled: Said = {}
    for (record, _, other), claim in said.items():
        answers = [
            kind for kind in _FIRM if (answer := said.get((other, kind, record))) and not answer.unsure
        ]
        claim = weighing.settled(claim, other.title, answers)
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


def _report_unsure(record: Record, claim: Claim, other: Record, said: Said, notes: Notebook) -> None:
    """Notes a doubt on each record that may be dead, unless some claim between the two is sure."""
    pairs = ((record, other), (other, record))
    sure = (said.get((one, kind, two)) for one, two in pairs for kind in _FIRM) if claim.unsure else ()
    if (
        not claim.unsure
        or record.status == "rejected"
        or any(answer and not answer.unsure for answer in sure)
    ):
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
    notes.on(record).doubt("doubtful-relation", claim.place.line, text, advice)
    may_retire = claim.kind in ("amends", "relates_to") and record.status in ONCE_ACCEPTED
    if may_retire and not other.retired:
        notes.on(other).doubt(
            "doubtful-relation",
            other.line_of("status"),
            f"{record.id_in(other.log)} may replace this: “{claim.quote}”.",
        )
