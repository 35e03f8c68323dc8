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
from .doubting import FIRM, doubt_claim, doubt_hearsay
from .listed import doubt_listed


def related(logs: Sequence[Log], lookup: Lookup) -> tuple[dict[str, Record], Said]:
    """Returns new records, by key, that know their relations and chains; and the claims behind those."""
    records, notes = [record for log in logs for record in log.records], Notebook()
    said = _settled(Claims(logs, lookup, notes).resolved(), lookup)
    edges = _edges(records, said)
    tied = joined(
        replace(record, related_keys=edges.get(record.translation_of or record, {})) for record in records
    )
    said = among(tied, said)
    for (record, _, other), claim in said.items():
        doubt_claim(record, claim, other, said, notes)
    doubt_hearsay(tied, lookup, said, notes)
    doubt_listed(logs, tied, lookup, notes)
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


def _settled(said: Said, lookup: Lookup) -> Said:
    """Weighs each claim against the other record, and against what else is said between the two."""
    settled: Said = {}
    for (record, _, other), claim in said.items():
        answers = [kind for kind in FIRM if (answer := said.get((other, kind, record))) and not answer.unsure]
        claim = weighing.settled(claim, other, answers)
        if claim.kind == "supersedes" and not answers and not other.retired:
            claim = _limited_elsewhere(record, other, said, lookup) or claim
        if (record, claim.kind, other) not in settled or not claim.unsure:
            settled[record, claim.kind, other] = claim
    return settled


def _limited_elsewhere(record: Record, other: Record, said: Said, lookup: Lookup) -> Claim | None:
    """Returns the claim in which `record` replaces only a part of `other`, if it has one too."""
    if (stated := said.get((record, "amends", other))) and stated.limit:
        stated = weighing.settled(stated, other, ())
        return stated if stated.kind == "amends" else None
    for claim in record.facts.hearsay:
        is_a_part = claim.kind == "amends" and claim.limit and claim.limit.is_explicit
        if is_a_part and lookup.resolve(claim.reference, record.source) is other:
            return claim._replace(unsure="extent")
    return None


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
