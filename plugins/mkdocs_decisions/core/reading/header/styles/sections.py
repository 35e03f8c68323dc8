"""Fields that have a heading of their own, as Nygard's Status has."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ....markdown import inline
from ....markdown.blocks import Block
from ....model import Field
from ....words.dates import find_dates
from ....words.folding import fold
from ....words.lexicon import plays
from ....words.vocabulary import RELATIONS, says_nothing, section
from ...meaning import is_statement, status_in
from . import tables
from .labels import split_line
from .outline import Outline, Section, item_lines, only_text, unquoted

SHORT = 200  # characters; a longer text under `Authors` or `Date` is prose


def extract(outline: Outline) -> Iterator[Field]:
    keyed = [(part, key) for part in outline.sections if (key := outline.heading_key(part.heading.text))]
    statuses = [part for part, key in keyed if key == "status" and not part.about_an_option]
    top = [part for part in statuses if not _nested(part, outline)]
    stated = any(field.key == "status" and field.value for field in outline.fields)
    # Nested Status headings belong to what they are nested in, unless there is one and nothing else.
    for part in top or (statuses if len(statuses) == 1 and not stated else []):
        yield from _StatusSection(part, outline).fields()
    for part, key in keyed:
        if key != "status" and not _nested(part, outline) and not part.about_an_option:
            yield from _other(part, key, outline)


def _nested(part: Section, outline: Outline) -> bool:
    return any(not outline.heading_key(p.text) and section(p.text) != "metadata" for p in part.parents)


def _label_and_value(heading: Block) -> tuple[str, str]:
    label, *value = re.split("[:：]", inline.uncommented(heading.text), maxsplit=1)
    return inline.plain(label).strip("*_ "), "".join(value).strip("*_ ")


def _field(part: Section, key: str, value: str, line: int, end: int) -> Field:
    label = _label_and_value(part.heading)[0]
    return Field(key, label, value, line + 1, "section", range(part.heading.start, end))


def _content(part: Section) -> list[Block]:
    blocks = unquoted(part.blocks)
    return [
        b
        for b in blocks
        if b.kind not in ("rule", "definition") and (b.children or inline.uncommented(b.text).strip())
    ]


def _other(part: Section, key: str, outline: Outline) -> Iterator[Field]:
    blocks = _content(part)
    if value := _label_and_value(part.heading)[1]:
        yield _field(part, key, value, part.heading.start, part.heading.end)
    elif blocks and only_text(blocks[0]):
        rows = item_lines(blocks[0])
        value = "\n".join(rows)
        is_date = key in ("date", "created", "review_by")
        fits = bool(any(find_dates(fold(value))) or len(value) < 40) if is_date else len(blocks) == 1
        if fits and all(len(row) < SHORT for row in rows) and (key != "title" or not outline.title[1:]):
            yield _field(part, key, value, blocks[0].start, blocks[0].end)


class _StatusSection:
    """Reads a Status section.

    Its opening statements are the status, and leave the body. Prose after them stays, as a notice.
    """

    def __init__(self, part: Section, outline: Outline) -> None:
        self._section = part
        self._outline = outline
        self._label, value = _label_and_value(part.heading)
        self._rows = [(part.heading.start, value)] if value else []  # of the status, with their lines
        self._others: list[Field] = []
        self._end = part.heading.end
        self._in_header = True

    def fields(self) -> Iterator[Field]:
        for block in _content(self._section):
            rows = tables.rows_of(block)
            was_lifted = self._take_table(block, rows) if rows else self._take_text(block)
            self._in_header = self._in_header and was_lifted
            self._end = block.end if self._in_header else self._end
        value = "\n".join(row for _, row in self._rows)
        if not self._describes_something(value):
            line = self._rows[0][0] if self._rows else self._section.heading.start
            yield _field(self._section, "status", value, line, self._end)
            yield from self._others

    def _describes_something(self, value: str) -> bool:
        """Whether the heading is such as `Current state`, above a description of that."""
        if len(value) <= 80 or fold(self._label).strip("0123456789. ") == "status" or says_nothing(value):
            return False
        return status_in(value, self._outline.tokenizer) == "other"

    def _take_table(self, block: Block, rows: list[tables.TableRow]) -> bool:
        """Reads a table as fields or as a history. Returns whether it leaves the body."""
        history = tables.history_of(rows, self._outline.vocabulary) if len(rows) > 2 else ""
        found = [] if history else tables.table_fields(block, self._outline)
        self._others += found or [Field("status", "Status", history, block.start + 1, "history")]
        return bool(found)

    def _take_text(self, block: Block) -> bool:
        """Reads a block as a part of the status or as a notice. Returns whether it leaves the body."""
        is_first = not self._rows and not any(field.key == "status" for field in self._others[:50])
        said = _said(block)
        rows = self._take_fields(said, block)
        if len(rows) < len(said) or (self._in_header and rows and (is_first or self._goes_on(rows[0][1]))):
            self._rows += rows
            return True
        if rows:
            text = "\n".join(row for _, row in rows)
            self._others.append(Field("status", "Status", text, rows[0][0] + 1, "notice"))
        return False

    def _take_fields(self, said: list[tuple[int, str]], block: Block) -> list[tuple[int, str]]:
        """`Date: …` under the same heading, and a team's own fields after it. Returns the other rows."""
        rest = []
        after_a_field = False
        for number, row in said:
            labelled = split_line(row, self._outline)
            is_a_teams_own = after_a_field and labelled and not is_statement(row, self._outline.tokenizer)
            after_a_field = bool(labelled and labelled[0].value and (labelled[0].known or is_a_teams_own))
            if after_a_field:
                lifts = range(block.start, block.end)
                self._others += [Field(*pair[:3], number + 1, "line", lifts) for pair in labelled]
            else:
                rest.append((number, row))
        return rest

    def _goes_on(self, row: str) -> bool:
        """Whether `row` is another statement, or ends one that was left open: `Superseded by:`."""
        last = self._rows[-1][1].rstrip("*_") if self._rows else ""
        is_open = last.endswith(":") or plays(last.rpartition(" ")[2], "by")
        heads_a_list = row.rstrip("*_").endswith(":") and self._outline.vocabulary.key(row) in RELATIONS
        return is_open or heads_a_list or row.startswith("[ ]") or is_statement(row, self._outline.tokenizer)


def _said(block: Block) -> list[tuple[int, str]]:
    """The statements of a block, with their lines."""
    if block.kind == "paragraph" or (
        block.kind == "html" and block.text.lstrip().startswith(("<!--", "<span", "<p"))
    ):
        rows = enumerate(inline.uncommented(block.text).split("\n"), block.start)
        return [
            (number, row.strip().removesuffix("\\"))
            for number, row in rows
            if row.strip() and not re.match(r"\[!\w", row)
        ]
    if only_text(block):
        return [(item.start, row) for item in block.children for row in item_lines(item) if row]
    return []
