"""Reading a table's row, or a list's item, as a record's number, link, title, status and date."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ... import limits
from ...markdown import inline
from ...markdown.blocks import Block, walk
from ...model import Page, Record, Reference, code_key, series_of
from ...reading.meaning import bare_status, is_statement
from ...reading.meaning.tokenizer import Tokenizer
from ...reading.naming.names import is_markdown
from ...reading.naming.references import linked
from ...reading.one_file.rows import columns_of
from ...words.dates import find_dates
from ...words.folding import SIGN, fold, fold_in_place, squeezed
from ...words.vocabulary import Vocabulary
from ..library import Library
from ..resolving.links import is_external, link_path
from .shelves import Shelf

_CELL = re.compile(r"(?:\\.|[^|\\])+")
_MARKER = re.compile(r"[\s>]*(?:[-*+]|(\d+)[.)])\s+(?:\[[ xX]\] )?")
_CODE = re.compile(
    r"[\s*_`~]*(?P<letters>(?i:adr)[-_ #]?|#|(?:[A-Z]{1,12}[-_]){1,3}|)"
    r"(?P<digits>\d{1,8}(?:-\d{1,4}){1,5}|\d{1,7})(?![\w/]|-\d|\.\d)[\s*_`~.:)|·–—-]*"
)
_REMARK = re.compile(r"[(（\[]|\s[-–—·]\s|\s(?=[*_`])")  # what sets a status off from the title before it
_EDGES = " \t*_~:·–—-"


class Slot(NamedTuple):
    """A stretch of a row's line: letters, number, href, name (its file's), title, status, date, or other."""

    role: str
    start: int
    end: int


@dataclass(eq=False)
class ListedRow:
    """A table's row or a list's item that names a record, cut into slots."""

    line: str
    lines: range  # zero-based, in the page
    record: Record | None = None  # None if it is gone
    is_dead: bool = False  # its link leads to no file
    slots: list[Slot] = field(default_factory=list)

    def all(self, role: str) -> list[Slot]:
        return [slot for slot in self.slots if slot.role == role]

    def text(self, slot: Slot) -> str:
        return self.line[slot.start : slot.end]

    def text_of(self, role: str) -> str:
        return "".join(map(self.text, self.all(role)[:1])).strip()


@dataclass(eq=False)
class Listing:
    """A table or a list of records."""

    block: Block
    columns: list[str | None]  # empty for a list
    shelf: Shelf | None  # the heading of a status above it
    rows: list[ListedRow]

    @property
    def head(self) -> list[str]:
        """A table's labels. A row can move between listings that have the same."""
        return [squeezed(cell.text) for cell in self.block.children[0].children] if self.columns else []


def listings_in(page: Page, library: Library, vocabulary: Vocabulary, shelves: list[Shelf]) -> list[Listing]:
    """Finds the tables and lists of which most rows name a record, and tables that wait for their first."""
    reader, found = _Reader(page, library, vocabulary), []
    for block in walk(page.body.blocks):
        if block.kind in ("table", "list"):
            columns = columns_of(block, vocabulary) if block.kind == "table" else []
            items = block.children[1:] if columns else block.children
            rows = [row for item in items if (row := reader.row(item, columns))]
            is_waiting = (
                not items and {"title", "decision"} & set(columns) and {"id", "status"} & set(columns)
            )
            if (any(row.record for row in rows) and 2 * len(rows) >= len(items)) or is_waiting:
                above = (
                    shelf for shelf in reversed(shelves) if shelf.heading.start < block.start < shelf.end
                )
                found.append(Listing(block, columns, next(above, None), rows))
    return found


def cells_of(line: str) -> list[tuple[int, int]]:
    """Returns where each cell's text stands. An empty cell is a point after its first space."""
    spans = []
    for cell in _CELL.finditer(line, len(line) - len(line.lstrip("> \t")), len(line.rstrip())):
        text = cell[0].strip()
        start = cell.start() + (cell[0].index(text) if text else 1)
        spans.append((start, start + len(text)))
    return spans


class _Reader:
    """Reads the rows of one page."""

    def __init__(self, page: Page, library: Library, vocabulary: Vocabulary) -> None:
        self._page = page
        self._lines = page.document.lines
        self._library = library
        self._tokenizer = Tokenizer(vocabulary.lexicon, page.definitions)

    def row(self, item: Block, columns: list[str | None]) -> ListedRow | None:
        """Reads a row or an item. None if it names no record."""
        line = self._lines[item.start]
        last = next(
            at for at in reversed(range(item.start, item.end)) if self._lines[at].strip() or at == item.start
        )
        row = ListedRow(line, range(item.start, last + 1))
        if len(line) > limits.FIELD_CHARACTERS:
            return None
        parts = self._cells(row, columns) if columns else self._parts_of_an_item(row)
        if not self._identify(row, [part[1:] for part in parts if part.role not in ("status", "date")][:3]):
            return None
        for part in parts:
            row.slots += self._slots(row, part)
        return row

    def _cells(self, row: ListedRow, columns: list[str | None]) -> list[Slot]:
        roles = {"id": "title", "title": "title", "decision": "title", "status": "status", "date": "date"}
        pairs = zip(columns, cells_of(row.line), strict=False)
        return [
            Slot(roles.get(column or "") or ("other" if column else "any"), *span) for column, span in pairs
        ]

    def _parts_of_an_item(self, row: ListedRow) -> list[Slot]:
        """Cuts `- [ADR-1](0001-a.md) Use queues (accepted)` into a title and a status."""
        marker = _MARKER.match(row.line)
        start, end = marker.end() if marker else 0, len(row.line.rstrip())
        link = next(self._links(row, start, end), None)
        if (
            link
            and squeezed(row.line[start : link.start])
            and not _CODE.fullmatch(row.line, start, link.start)
        ):
            return []  # a sentence that has a link in it
        if sign := re.compile(SIGN).match(row.line, start):
            return [Slot("status", *sign.span()), Slot("title", sign.end(), end)]
        for remark in _REMARK.finditer(row.line, max(link.end if link else start, end - 200), end):
            first, last = _trimmed(row.line, remark.end(), end)
            last -= row.line[last - 1 : last] == {"(": ")", "（": "）", "[": "]"}.get(remark[0])
            text = row.line[first:last]
            opening = re.split("[;；]" if remark[0] not in "(（[" else "[,;，；]", text)[0]
            if bare_status(opening, self._tokenizer) or (
                re.search(r"\d", text) and is_statement(text, self._tokenizer)
            ):
                return [Slot("title", start, remark.start()), Slot("status", first, last)]
        return [Slot("title", start, end)]

    def _links(self, row: ListedRow, start: int, end: int) -> Iterator[inline.Span]:
        for span in inline.spans(row.line[start:end], self._page.definitions):
            if span.kind == "link":
                yield span._replace(start=start + span.start, end=start + span.end)

    def _identify(self, row: ListedRow, parts: list[tuple[int, int]]) -> bool:
        """Sets a row's record by its first link, else by its opening number. Returns whether it names one."""
        lookup, source = self._library.lookup, self._page.source
        for link in (link for part in parts for link in self._links(row, *part)):
            target = self._library.target_of(self._page, link.href)
            path = link_path(source, link.href)[0]
            if isinstance(target, Record):
                row.record = target.translation_of or target
                return True
            is_ours = any(log.holds(path) and path not in log.skipped for log in self._library.logs)
            row.is_dead = not is_external(link.href) and target is None and is_ours and is_markdown(path)
            row.record = lookup.resolve(linked(link.href, fold(inline.plain(link.text)), ()), source)
            if row.record or row.is_dead:
                return True
        code = _CODE.match(row.line, *parts[0]) if parts else None
        is_sure = code and (
            row.line.lstrip().startswith("|")
            or not code[0].strip(_EDGES + ".").isdigit()
            or code["digits"][0] == "0"
        )
        row.record = self._with_the_code(code) if code and is_sure else None
        return row.record is not None and self._page_names_it(row, row.record)

    def _with_the_code(self, code: re.Match[str]) -> Record | None:
        """Finds the record that a row's code names: by its letters too, if those are of a series."""
        lookup, source, digits = self._library.lookup, self._page.source, code["digits"]
        prefix = code["letters"] if lookup.is_ours(code["letters"], source) else ""
        number, key = (int(digits), "") if digits.isdigit() else (None, code_key(digits))
        return lookup.resolve(Reference("", prefix=prefix, number=number, code=key), source)

    @staticmethod
    def _page_names_it(row: ListedRow, record: Record) -> bool:
        """Whether a row with no link has the title, or a code in a table. A mere number may be a step's."""
        words = re.findall(r"\w{4,}", fold(record.title)) or [fold(record.title)]
        has_a_code = row.line.lstrip().startswith("|") and re.search(r"(?i)adr|\b0\d", row.line)
        return bool(has_a_code) or 2 * sum(word in fold(row.line) for word in words) >= len(words)

    def _slots(self, row: ListedRow, part: Slot) -> Iterator[Slot]:
        """Cuts one cell, or one part of an item, into slots."""
        role, start, end = part
        if role == "date":
            written = next(find_dates(fold_in_place(row.text(part))), None)
            yield Slot(role, start + written.start, start + written.end) if written else part
            beside = ((start, start + written.start), (start + written.end, end)) if written else ()
            yield from (Slot("other", *span) for span in beside if squeezed(row.line[span[0] : span[1]]))
        elif role == "status":
            yield part
        elif link := self._own_link(row, start, end):
            yield from self._around(row, link, start, end)
        elif role == "title" or (role == "any" and self._is_its_name(row, row.text(part))):
            yield from self._words(row, start, end)
        else:
            yield Slot("other", start, end)

    def _own_link(self, row: ListedRow, start: int, end: int) -> inline.Span | None:
        """Returns the first link of a stretch, if it leads to the row's record."""
        link = next(self._links(row, start, end), None)
        if link is None or row.record is None:
            return link
        resolved = self._library.lookup.resolve(
            linked(link.href, fold(inline.plain(link.text)), ()), self._page.source
        )
        return link if row.record in (self._library.target_of(self._page, link.href), resolved) else None

    def _is_its_name(self, row: ListedRow, text: str) -> bool:
        code = _CODE.fullmatch(text)
        record = row.record
        return record is not None and (
            is_its_number(code["digits"], record) if code else squeezed(text) == squeezed(record.title)
        )

    def _around(self, row: ListedRow, link: inline.Span, start: int, end: int) -> Iterator[Slot]:
        """Cuts a link and the text around it into slots.

        The title is the link's text if that has words, and else what follows the link.
        """
        label_end = link.start + 1 + len(link.text)
        yield Slot("href", label_end + 1, link.end)
        yield from self._words(row, start, link.start)
        if link.text.strip("`").removesuffix(".md").endswith(row.record.name.stem if row.record else "\0"):
            yield Slot("name", *_trimmed(row.line, link.start + 1, label_end, "`"))
            inside = []
        else:
            inside = list(self._words(row, link.start + 1, label_end))
        has_a_title = any(slot.role == "title" for slot in (*inside, *row.slots))
        yield from (slot for slot in inside if slot.role != "title" or not row.all("title"))
        if not has_a_title:
            yield from self._words(row, link.end, end)
        elif row.line[link.end : end].strip(_EDGES):
            yield Slot("other", link.end + len(re.split(r"[^*_~]", row.line[link.end : end])[0]), end)

    @staticmethod
    def _words(row: ListedRow, start: int, end: int) -> Iterator[Slot]:
        """Cuts a stretch into the number that opens it, and a title."""
        code = _CODE.match(row.line, start, end)
        is_in_the_title = code and row.record and row.record.title.startswith(code[0].strip())
        if code and row.record and row.record.code and not is_in_the_title and _may_be_of(code, row.record):
            if series_of(code["letters"]) == row.record.name.series and squeezed(code["letters"]):
                yield Slot("letters", *code.span("letters"))
            yield Slot("number", *code.span("digits"))
            start = code.end()
        start, end = _trimmed(row.line, start, end)
        if start < end:
            yield Slot("title", start, end)


def is_its_number(digits: str, record: Record) -> bool:
    """Whether `digits` are a record's number or, where its id has several, all of those."""
    return code_key(digits) == code_key(record.name.digits if record.name.lead else str(record.number))


def _may_be_of(code: re.Match[str], record: Record) -> bool:
    """Whether a code has several numbers just if the record's id has. Else it is a date or a group's."""
    return ("-" in code["digits"]) == bool(record.name.lead)


def _trimmed(line: str, start: int, end: int, edges: str = _EDGES) -> tuple[int, int]:
    """Returns a stretch without the spaces and marks at its ends, but with both halves of any bold."""
    text = line[start:end]
    first = start + len(text) - len(text.lstrip(edges))
    last = first + len(text.strip(edges))
    if line.count("**", first, last) % 2:  # only a part is bold
        return (
            (first - 2, last)
            if line.endswith("**", start, first)
            else (first, last + 2 * line.startswith("**", last))
        )
    return first, last
