"""Laying out relations. Records have a natural order: each is a row, and each relation an arc beside it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import accumulate
from typing import NamedTuple
from unicodedata import east_asian_width

from ...core.model import Record

ROW = 30  # pixels
_WIDTH = 680  # of a page's text. On a narrower one, the drawing scrolls.
_BEFORE_A_LABEL = 88  # the node and its status
_LETTER = 7
LINEAGE_RECORDS = 12
_NEAR = (
    "superseded_by",
    "supersedes",
    "proposed_successors",
    "amended_by",
    "amends",
    "conflicts_with",
    "relates_to",
)


class Edge(NamedTuple):
    kind: str  # supersedes, proposes, amends, conflicts or relates
    path: str
    arrow: str
    start: int
    end: int


class Drawing(NamedTuple):
    records: list[Record]  # one to a row
    edges: list[Edge]
    x: int  # of the nodes
    height: int

    @property
    def kinds(self) -> set[str]:
        return {edge.kind for edge in self.edges}

    @property
    def width(self) -> int:
        return self.x + _BEFORE_A_LABEL + max(sum(_widths(self.label(each))) for each in self.records)

    @staticmethod
    def middle_of(row: int) -> int:
        return ROW * row + ROW // 2

    def label(self, record: Record) -> str:
        """SVG text does not wrap, so a long title is cut."""
        text = f"In doubt: {record.full_title}" if record.doubts else record.full_title
        fitting = sum(end <= _WIDTH - self.x - _BEFORE_A_LABEL for end in accumulate(_widths(text)))
        return text if fitting == len(text) else f"{text[: fitting - 1].rstrip()}…"


def _widths(text: str) -> Iterator[int]:
    return (_LETTER * (2 if east_asian_width(each) in "WF" else 1) for each in text)


def _relations(rows: dict[Record, int]) -> Iterator[tuple[str, int, int]]:
    """At most one relation for each pair: the weightiest."""
    seen: set[frozenset[int]] = set()
    for relation, kind in (
        ("supersedes", "supersedes"),
        ("amends", "amends"),
        ("conflicts_with", "conflicts"),
        ("relates_to", "relates"),
    ):
        for record, row in rows.items():
            for other in record.related(relation):
                if other in rows and other is not record and frozenset((row, rows[other])) not in seen:
                    seen.add(frozenset((row, rows[other])))
                    unfulfilled = kind == "supersedes" and record not in other.related("superseded_by")
                    yield "proposes" if unfulfilled else kind, row, rows[other]


def draw(records: Iterable[Record], centre: Record | None = None) -> Drawing:
    """With a `centre`, loose relations are drawn for that record alone."""
    members = list(records)
    numbered = all(
        each.name.number is not None and (each.log, each.folder) == (members[0].log, members[0].folder)
        for each in members
    )
    members.sort(
        key=lambda each: (date.min if numbered else each.date or date.max, each.number or 0, each.id)
    )
    rows = {record: row for row, record in enumerate(members)}
    relations = [
        each for each in _relations(rows) if each[0] != "relates" or not centre or rows[centre] in each[1:]
    ]
    longest = max((abs(start - end) for _, start, end in relations), default=1)
    x = 18 + min(14 + 12 * longest, 190)
    edges = []
    for kind, start, end in reversed(relations):
        reach = round(16 + (x - 30) * (abs(start - end) / longest) ** 0.6)
        top, bottom = Drawing.middle_of(start), Drawing.middle_of(end)
        bend = x - 8 - round(reach * 1.25)
        arrow = f"M{x - 6} {bottom}l-9 -4.5v9z" if kind in ("supersedes", "proposes", "amends") else ""
        edges.append(
            Edge(kind, f"M{x - 6} {top}C{bend} {top} {bend} {bottom} {x - 8} {bottom}", arrow, start, end)
        )
    return Drawing(members, edges, x, ROW * len(members))


def lineage(record: Record) -> Drawing | None:
    """A record among its chain of supersessions and its nearest relatives."""
    found = dict.fromkeys([record, *record.current])
    for kind in _NEAR:
        pending = list(record.related(kind))
        while pending and len(found) < LINEAGE_RECORDS:
            other = pending.pop(0)
            if other not in found and kind in ("superseded_by", "supersedes"):
                pending += other.related(kind)
            found[other] = None
    return draw(found, record) if len(found) > 1 else None


def groups(records: Sequence[Record]) -> list[list[Record]]:
    """The connected groups of two or more, the largest first."""
    neighbours: dict[Record, list[Record]] = {record: [] for record in records}
    for record in records:
        for other in (each for kind in _NEAR for each in record.related(kind) if each is not record):
            neighbours[record].append(other)
            neighbours.setdefault(other, []).append(record)
    seen: set[Record] = set()
    found = []
    for record in records:
        group = [] if record in seen else [record]
        seen.add(record)
        for member in group:
            fresh = [other for other in dict.fromkeys(neighbours[member]) if other not in seen]
            seen.update(fresh)
            group += fresh
        if len(group) > 1:
            found.append(group)
    return sorted(found, key=len, reverse=True)
