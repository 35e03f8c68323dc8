"""Laying out relations. Records have a natural order: each is a row, and each relation an arc beside it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import accumulate
from typing import NamedTuple
from unicodedata import east_asian_width

from ...core.model import Record
from .badges import status_word
from .messages import Messages

ROW = 30  # pixels
_WIDTH = 680  # of a page's text. On a narrower one, the drawing scrolls.
_NODE = 24  # and the gap after a status
_MOST_LOOSE_RELATIONS = 8  # loose relations, if they are also most of all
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
    """The arc of one relation, between the rows `start` and `end`."""

    kind: str  # supersedes, proposes, amends, conflicts or relates
    path: str
    arrow: str
    start: int
    end: int


class Drawing(NamedTuple):
    """A group of records and their relations, laid out for the template."""

    records: list[Record]  # one to a row
    statuses: list[str]  # as a row shows each
    edges: list[Edge]
    x: int  # of the nodes
    is_by_date: bool

    @property
    def kinds(self) -> set[str]:
        return {edge.kind for edge in self.edges}

    @property
    def height(self) -> int:
        return ROW * len(self.records)

    @property
    def labels_x(self) -> int:
        return self.x + _NODE + round(0.9 * max(sum(_widths(status)) for status in self.statuses))

    @staticmethod
    def middle_of(row: int) -> int:
        return ROW * row + ROW // 2

    def labels(self, log: str) -> tuple[list[str], int]:
        """Returns each title, and the drawing's width. SVG text does not wrap, so a long one is cut."""
        start = self.labels_x
        labels = [_cut(record.title_in(log), _WIDTH - start) for record in self.records]
        return labels, start + max(sum(_widths(label)) for label in labels)


def _cut(text: str, width: int) -> str:
    fitting = sum(end <= width for end in accumulate(_widths(text)))
    return text if fitting == len(text) else f"{text[: fitting - 1].rstrip()}…"


def _widths(text: str) -> list[int]:
    """Estimates the width of each character, in pixels."""
    if text.isascii():
        return [_LETTER] * len(text)
    return [_LETTER * (2 if east_asian_width(character) in "WF" else 1) for character in text]


def _drawn(record: Record, relation: str) -> list[Record]:
    """Returns the records to which one relation is drawn.

    A rejected record will never replace or amend what it set out to.
    """
    is_void = record.status == "rejected" and relation in ("supersedes", "amends")
    return [
        other
        for other in record.related(relation)
        if other is not record and (not is_void or record in other.related("superseded_by"))
    ]


def _relations(rows: dict[Record, int]) -> Iterator[tuple[str, int, int]]:
    """Yields the kind and the two rows of each relation. A pair has only its weightiest."""
    seen: set[frozenset[int]] = set()
    for relation, kind in (
        ("supersedes", "supersedes"),
        ("amends", "amends"),
        ("conflicts_with", "conflicts"),
        ("relates_to", "relates"),
    ):
        for record, row in rows.items():
            for other in _drawn(record, relation):
                if other in rows and frozenset((row, rows[other])) not in seen:
                    seen.add(frozenset((row, rows[other])))
                    unfulfilled = kind == "supersedes" and record not in other.related("superseded_by")
                    yield "proposes" if unfulfilled else kind, row, rows[other]


def draw(
    records: Iterable[Record], say: Messages, centre: Record | None = None, loose: bool = True
) -> Drawing:
    """Lays records out, by date if all have one. With a `centre`, only its `loose` relations are drawn."""
    members = sorted(records, key=lambda record: (record.log, record.folder, record.number or 0, record.id))
    if is_by_date := all(record.date for record in members):
        members.sort(key=lambda record: record.date or date.min)
    rows = {record: row for row, record in enumerate(members)}
    relations = [
        (kind, start, end)
        for kind, start, end in _relations(rows)
        if kind != "relates" or (loose and (not centre or rows[centre] in (start, end)))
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
    statuses = [
        say.text("in_doubt") if record.doubts and not record.retired else status_word(record, say)
        for record in members
    ]
    return Drawing(members, statuses, edges, x, is_by_date)


def lineage(record: Record, say: Messages) -> Drawing | None:
    """Draws a record among its chain of supersessions and its nearest relatives."""
    found = dict.fromkeys([record, *record.current])
    for kind in _NEAR:
        pending = _drawn(record, kind)
        while pending and len(found) < LINEAGE_RECORDS:
            other = pending.pop(0)
            if other not in found and kind in ("superseded_by", "supersedes"):
                pending += other.related(kind)
            found[other] = None
    return draw(found, say, record) if len(found) > 1 else None


def drawings(records: Sequence[Record], say: Messages) -> tuple[list[Drawing], list[Drawing]]:
    """Returns the drawings to show first, and those kept back as `relates to` would bury the arrows."""
    whole = [draw(group, say) for group in groups(records)]
    kinds = Counter(edge.kind == "relates" for drawing in whole for edge in drawing.edges)
    if not kinds[False] or kinds[True] <= max(_MOST_LOOSE_RELATIONS, kinds[False]):
        return whole, []
    return [draw(group, say, loose=False) for group in groups(records, _NEAR[:-1])], whole


def groups(records: Sequence[Record], relations: Sequence[str] = _NEAR) -> list[list[Record]]:
    """Finds the connected groups of two or more, the largest first."""
    neighbours: dict[Record, list[Record]] = {record: [] for record in records}
    for record in records:
        for other in (related for kind in relations for related in _drawn(record, kind)):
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
