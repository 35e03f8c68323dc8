"""Tables near the title: upright, with a field to a row, or wide, with a field to a column."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from ....markdown import inline
from ....markdown.blocks import Block
from ....model import Field, Style
from ....words.dates import find_dates
from ....words.folding import fold, snake
from ....words.vocabulary import Vocabulary, section
from ...meaning import status_in
from .labels import field_key
from .outline import Outline, unquoted

_HTML_CHARACTERS = 20_000
_CAPTIONS = frozenset(
    "field key name property attribute item metadata meta value details detail content info information "  # noqa: SIM905
    "description feld wert champ valeur campo valor valore поле значение 項目 内容 项目 字段 属性 值 "
    "항목 내용".split()
)


class TableRow(NamedTuple):
    line: int
    cells: list[str]


def extract(outline: Outline) -> Iterator[Field]:
    for block in unquoted(outline.near_title):
        yield from table_fields(block, outline)


def table_fields(block: Block, outline: Outline) -> list[Field]:
    rows = rows_of(block)
    return _Table(block, rows, outline).fields() if rows else []


def rows_of(block: Block) -> list[TableRow]:
    """The lines and cells of a Markdown or HTML table."""
    if block.kind == "table":
        return [
            TableRow(row.start + 1, [inline.uncommented(cell.text).strip() for cell in row.children])
            for row in block.children
        ]
    text = block.text.strip() if block.kind == "html" and len(block.text) < _HTML_CHARACTERS else ""
    if not (text.lower().startswith("<table") and text.lower().endswith("</table>")):
        return []
    rows, line = [], block.start + 1
    for row in re.split(r"(?i)</tr>", text)[:-1]:
        above, *cells = re.split(r"(?i)<t[dh]\b[^<>]*+>", row)
        values = [" ".join(re.split(r"(?i)</t[dh]>", cell)[0].split()) for cell in cells]
        rows += [TableRow(line + above.count("\n"), values)] if values else []
        line += row.count("\n")
    return rows


def label_of(cell: str) -> str:
    return inline.plain(cell).rstrip(":： ")


def history_of(rows: list[TableRow], vocabulary: Vocabulary) -> str:
    """A table of dated statuses or changes, as a line for each. Empty for any other table."""
    keys = [vocabulary.key(label_of(cell)) for cell in rows[0].cells] if len(rows) > 1 else []
    if "date" not in keys or {"title", "id"} & set(keys):
        return ""
    told = [at for at, key in enumerate(keys) if "status" not in keys or key in ("date", "status")]
    entries = (row.cells for row in rows[1:] if len(row.cells) == len(keys))
    return "\n".join(" | ".join(cells[at] for at in told) for cells in entries)


class _Table:
    def __init__(self, block: Block, rows: list[TableRow], outline: Outline) -> None:
        self._lifts = range(block.start, block.end)
        self._outline = outline
        self._key = outline.vocabulary.key
        self._rows = rows
        self._head = [label_of(cell) for cell in rows[0].cells]
        self._keys = [self._key(label) for label in self._head]
        self._filled = [row for row in rows[1:] if any(row.cells)]
        at_left = {self._key(label_of(row.cells[0])) for row in self._filled}
        self._has_labels_at_left = bool({"status", "date"} & at_left)

    def fields(self) -> list[Field]:
        if self._is_wide():
            line, cells = self._filled[0]
            pairs = zip(self._head, cells, strict=False)
            fields = [self._field(label, cell, line, "wide-table") for label, cell in pairs]
            return [field for field in fields if field.key]  # not so the column `#`
        fields = self._upright_fields() if self._is_upright() else []
        return fields if any(self._key(field.label) for field in fields) else []

    def _field(self, label: str, value: str, line: int, style: Style) -> Field:
        key = field_key(label, value, self._outline) or snake(label)
        return Field(key, label, value.strip(), line, style, self._lifts)

    def _is_wide(self) -> bool:
        """Whether it is one row of values under a row of labels. `| Status | Accepted |` on top is not."""
        if self._outline.text.entry and self._outline.text.entry.is_row:
            return bool(self._filled)
        if len(self._filled) != 1 or self._has_labels_at_left or not {"status", "date"} & set(self._keys):
            return False
        if len(self._head) == 2 and self._keys[1] is None and self._is_a_value(self._head[1]):
            return False
        return not any(section(label) == "options" for label in self._head)

    def _is_a_value(self, text: str) -> bool:
        status = status_in(text, self._outline.tokenizer)
        return status not in ("other", "unknown") or any(find_dates(fold(text)))

    def _has_caption(self) -> bool:
        return all(not label or label.lower() in _CAPTIONS for label in self._head)

    def _is_upright(self) -> bool:
        """Whether it has a field to a row, as a history or another table of columns does not."""
        if len(self._head) == 2:
            return not (all(self._keys) and len(self._filled) > 1 and not self._has_labels_at_left)
        return len(self._head) < 2 or self._has_caption() or all(self._keys[::2])

    def _upright_fields(self) -> list[Field]:
        fields: list[Field] = []
        for line, cells in self._rows[self._has_caption() :]:
            for cell, value in self._pairs(cells):
                if label := label_of(cell):
                    fields.append(self._field(label, value, line, "table"))
                elif fields:  # a row with no label continues the one above
                    fields[-1] = replace(fields[-1], value=f"{fields[-1].value}\n{value}".strip())
        return fields

    def _pairs(self, cells: list[str]) -> list[tuple[str, str]]:
        """Returns a row as a label and its value, or as several of those side by side."""
        if len(cells) > 2 and len(cells) % 2 == 0 and self._key(label_of(cells[2])):
            return list(zip(cells[::2], cells[1::2], strict=True))
        return [(cells[0], " ".join(cells[1:]))]
