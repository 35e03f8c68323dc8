"""Completing relations in both directions, and deciding whose word retires a record."""

from __future__ import annotations

import posixpath
from collections import defaultdict
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from ..model import ONCE_ACCEPTED, PENDING, Record
from ..reading.claims import Claim
from ..reading.names import is_markdown, parse_name, stem_of
from ..reading.references import Reference
from ..words.vocabulary import words_of
from .log import Log
from .lookup import Lookup, is_external, link_path

Said = dict[tuple[Record, str, Record], int]  # who says what of whom, and at which line
_SUPERSESSION = ("supersedes", "superseded_by")
_INVERSE = {
    "supersedes": "superseded_by",
    "superseded_by": "supersedes",
    "amends": "amended_by",
    "amended_by": "amends",
    "relates_to": "relates_to",
    "conflicts_with": "conflicts_with",
}


def relate(logs: Sequence[Log], lookup: Lookup) -> None:
    records = [record for log in logs for record in log.originals]
    said = _said(records, logs, lookup)
    _complete(said)
    _follow_chains(records, said)
    for record in records:
        for translation in record.translations:
            translation.relations, translation.current = record.relations, record.current


def _said(records: list[Record], logs: Sequence[Log], lookup: Lookup) -> Said:
    said: Said = {}
    for record in records:
        for claim in record.claims:
            other = lookup.resolve(claim.reference, record.source)
            if claim.reference.href:
                _check_link(record, claim, other, logs, lookup)
            elif claim.reference.certain and not other:
                _report_unresolved(record, claim, logs, lookup)
            holds = not claim.if_accepted or record.status in PENDING
            if other and holds and (other is not record or claim.kind in _SUPERSESSION):
                said.setdefault((record, _kind(claim, other), other), claim.line)
    return said


def _complete(said: Said) -> None:
    edges: dict[Record, dict[str, set[Record]]] = defaultdict(lambda: defaultdict(set))
    for (record, kind, other), line in said.items():
        if (
            kind == "supersedes"
            and (other, "amended_by", record) in said
            and (other, "superseded_by", record) not in said
        ):
            kind = "amends"  # the older record knows that only a part of it went
        elif kind == "amends" and (other, "superseded_by", record) in said:
            continue  # its own word, that all of it went, stands
        edges[record][kind].add(other)
        if kind == "supersedes" and record.status not in ONCE_ACCEPTED:
            if record.status in PENDING and (other, "superseded_by", record) not in said:
                edges[other]["proposed_successors"].add(record)
        elif kind != "amends" or record.status not in (*PENDING, "rejected"):
            edges[other][_INVERSE[kind]].add(record)
        if kind in _SUPERSESSION and (other, _INVERSE[kind], record) not in said:
            _report_one_sided(record, kind, other, line)
    for record, kinds in edges.items():
        record.relations = {kind: by_id(others) for kind, others in kinds.items()}


def _kind(claim: Claim, other: Record) -> str:
    """`Supersedes ADR-2 Use queues` gives its title; `Supersedes ADR-2 retry policy` names a part."""
    words = set(words_of(claim.about))
    is_title = 2 * len(words & set(words_of(other.title))) >= len(words)
    return "amends" if claim.kind == "supersedes" and not is_title else claim.kind


def by_id(records: set[Record]) -> list[Record]:
    return sorted(records, key=lambda record: record.id)


def _check_link(
    record: Record, claim: Claim, other: Record | None, logs: Sequence[Log], lookup: Lookup
) -> None:
    """A relation's link is broken if it points at a record's file that is not there."""
    href = claim.reference.href
    path = link_path(record.source, href)[0]
    if is_external(href) or lookup.page_at(path) or any(path in log.skipped for log in logs):
        return
    in_a_log = is_markdown(path) and not path.startswith("..") and any(log.holds(path) for log in logs)
    beside = posixpath.dirname(path) == posixpath.dirname(record.source)
    if in_a_log and (other or beside or parse_name(stem_of(path)).ordered):
        advice = f"Link to {other.source}." if other else "Correct the link, or remove the relation."
        record.report("broken-reference", claim.line, f"There is no record at {unquote(href)}. {advice}")


def _report_unresolved(record: Record, claim: Claim, logs: Sequence[Log], lookup: Lookup) -> None:
    reference = claim.reference
    ids = [each.id for each in lookup.candidates(reference)]
    if not ids and not _was_skipped(reference, logs):
        name = reference.text.upper() if reference.prefix and not reference.name else reference.text
        message = f"There is no record {name}. Correct the id, or remove the relation."
        record.report("broken-reference", claim.line, message)
    elif ids and claim.kind in _SUPERSESSION:
        choice = " or ".join(ids[:5])
        message = f"{reference.text} could be {choice}, so it counts for none. Link to the file."
        record.report("one-sided-supersession", claim.line, message)


def _was_skipped(reference: Reference, logs: Sequence[Log]) -> bool:
    """Whether the file exists but was left out, which has its own finding or was asked for."""
    names = (parse_name(stem_of(source)) for log in logs for source in log.skipped)
    return reference.number is not None and any(name.number == reference.number for name in names)


def _report_one_sided(record: Record, kind: str, other: Record, line: int) -> None:
    code = "one-sided-supersession"
    if kind == "superseded_by":
        message = f"{record.id} says that this record replaces it. Add `Supersedes {record.short_name}` here."
        other.report(code, other.line_of("status"), message)
    elif record.status in ONCE_ACCEPTED:
        message = (
            f"{record.id} says that it replaces this record. Add `Superseded by {record.short_name}` here."
        )
        other.report(code, other.line_of("status"), message)
    elif record.status in ("unknown", "other"):
        message = (
            f"This claims to replace {other.id} but is not marked accepted, so that stays as it is. "
            "Give it a status."
        )
        record.report(code, line, message)


def _follow_chains(records: list[Record], said: Said) -> None:
    """Set `current`, and report cycles. Each group is met after all that replace it."""
    for group in _strong_groups([record for record in records if record.related("superseded_by")]):
        members = set(group)
        ends: set[Record] = set()
        for successor in {each for record in group for each in record.related("superseded_by")} - members:
            ends.update([successor] if successor.in_force is not False else successor.current)
        for record in group:
            record.current = by_id(ends)
            inside = next((each for each in record.related("superseded_by") if each in members), None)
            if inside:
                circle = ", ".join(each.id for each in by_id(members)[:10])
                line = said.get((record, "superseded_by", inside), record.line_of("status"))
                message = (
                    f"These records replace each other in a circle: {circle}. Remove the claim that is wrong."
                )
                record.report("supersession-cycle", line, message)


def _strong_groups(starts: list[Record]) -> Iterator[list[Record]]:
    """Tarjan's strongly connected components, without recursion, as a chain may be thousands long."""
    order: dict[Record, int] = {}
    low: dict[Record, int] = {}
    stack: list[Record] = []
    for start in starts:
        path = [] if start in order else [(start, iter(start.related("superseded_by")))]
        while path:
            record, successors = path[-1]
            if record not in order:
                order[record] = low[record] = len(order)
                stack.append(record)
            successor = next(successors, None)
            if successor and successor not in order:
                path.append((successor, iter(successor.related("superseded_by"))))
            elif successor:
                low[record] = min(low[record], low.get(successor, low[record]))
            else:
                path.pop()
                reached = low[record]
                if reached == order[record]:
                    group = [stack.pop()]
                    while group[-1] is not record:
                        group.append(stack.pop())
                    for member in group:
                        del low[member]
                    yield group
                elif path:
                    low[path[-1][0]] = min(low[path[-1][0]], reached)
