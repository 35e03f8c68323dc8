"""Entries that are the rows of a table."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...markdown import inline
from ...markdown.blocks import Block
from ...markdown.body import Body, shorten
from ...model import Entry
from ...words.folding import squeezed
from ...words.vocabulary import Vocabulary, says_nothing, section
from .marks import Found, is_unfilled, mark_of

_LONGEST_TITLE = 120
_ANOTHER_FILE = re.compile(  # a whole cell that is a link to a numbered file, or a log's name
    r"\[[^\]]*+\]\((?=[^)#\s]{0,200}?\d\d)[^)#\s]{1,300}\.(?:md|rst|adoc)\)|(?i:\S{0,40}decisions\S{0,40}\.md)"
)


def columns_of(table: Block, vocabulary: Vocabulary) -> list[str | None]:
    """What each column holds: a field's key, `decision` or `reasons`."""

    def kind(label: str) -> str | None:
        if squeezed(label) in ("", "no", "nr", "n", "ref") and label:  # `#`, `No.`
            return "id"
        if section(label) == "decision":
            return "decision"
        return vocabulary.key(label) or ("reasons" if section(label, "log") == "reasons" else None)

    return [kind(inline.plain(cell.text)) for cell in table.children[0].children]


def title_column(columns: list[str | None]) -> int | None:
    return next((columns.index(kind) for kind in ("title", "decision", "summary") if kind in columns), None)


def row_entries(body: Body, vocabulary: Vocabulary) -> Iterator[Found]:
    """Yields an entry for each row of each table of decisions.

    A table of decisions has a column for what was decided, and one for its id, date, status or reason.
    """
    heading = ""
    for block in body.blocks:
        heading = inline.plain(block.text) if block.kind == "heading" else heading
        columns = columns_of(block, vocabulary) if block.kind == "table" else []
        at = title_column(columns)
        has_more = {"id", "date", "reasons"} & set(columns) or {"decision", "status"} <= set(columns)
        is_guidance = section(heading) == "options" or (
            section(heading, "log") == "guidance" and "id" not in columns
        )
        if at is not None and has_more and not is_guidance:
            rows = (_entry(row, block, columns, at, heading) for row in block.children[1:])
            yield from filter(None, rows)


def _entry(row: Block, table: Block, columns: list[str | None], at: int, heading: str) -> Found | None:
    """Returns a row's entry, unless it is left to be filled in or only lists a record kept elsewhere."""
    texts = [inline.plain(cell.text) for cell in row.children]
    cells = dict(reversed(list(zip(columns, texts, strict=True))))
    code, text, day = cells.get("id", ""), texts[at], cells.get("date", "")
    is_blank = not squeezed(text) or (len(text) < 20 and says_nothing(text))
    if is_blank or any(map(is_unfilled, (f"{code}: {text}".lstrip(": "), day))):
        return None
    if any(_ANOTHER_FILE.fullmatch(cell.text.strip("*` ")) for cell in row.children):
        return None
    mark = mark_of(f"{code}: -")._replace(title=text) if code else mark_of(text)
    title, date = shorten(mark.title, _LONGEST_TITLE).rstrip("."), mark.date or mark_of(day).date
    entry = Entry(row.start + 1, range(row.start, row.end), True, title, date, frozenset(), (heading,))
    head = range(table.start, table.start + 2)
    return Found(entry, mark._replace(title=title, date=date), head=head, status=cells.get("status", ""))
