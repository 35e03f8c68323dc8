"""Following supersessions to the records that are in force today."""

from __future__ import annotations

from collections.abc import Iterator

from ...model import Record
from .claims import Notebook, Said


def by_id(records: set[Record]) -> list[Record]:
    return sorted(records, key=lambda record: record.id)


def follow_chains(records: list[Record], said: Said, notes: Notebook) -> dict[Record, list[Record]]:
    """Returns the live ends of each chain, and reports cycles. A group is met after all that replace it."""
    current: dict[Record, list[Record]] = {}
    for group in _strong_groups([record for record in records if record.related("superseded_by")]):
        members = set(group)
        ends: set[Record] = set()
        for successor in {other for record in group for other in record.related("superseded_by")} - members:
            ends.update([successor] if successor.in_force is not False else current.get(successor, ()))
        for record in group:
            current[record] = by_id(ends)
            inside = next((other for other in record.related("superseded_by") if other in members), None)
            if inside:
                circle = ", ".join(member.id_in(record.log) for member in by_id(members)[:10])
                claim = said.get((record, "superseded_by", inside))
                line = claim.place.line if claim else record.line_of("status")
                message = (
                    f"These records replace each other in a circle: {circle}. Remove the claim that is wrong."
                )
                notes.on(record).report("supersession-cycle", line, message)
    return current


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
