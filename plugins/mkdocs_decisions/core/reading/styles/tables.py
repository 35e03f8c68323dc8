"""Tables near the title: upright, with a field to a row, or wide, with a field to a column."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...markdown import inline
from ...markdown.blocks import Block
from ...model import Field
from ...words.dates import find_dates
from ...words.vocabulary import Vocabulary, fold, snake, squeezed
from .lines import field_key
from .outline import Outline, unquoted

Row = tuple[int, list[str]]
_CAPTIONS = frozenset(
    "field key name property attribute item metadata meta value details detail content info information "  # noqa: SIM905
    "description feld wert champ valeur campo valor valore поле значение 項目 内容 项目 字段 属性 值 "
    "항목 내용".split()
)


def rows_of(block: Block) -> list[Row]:
    """The lines and cells of a Markdown or HTML table."""
    if block.kind == "table":
        return [
            (row.start + 1, [inline.uncommented(cell.text).strip() for cell in row.children])
            for row in block.children
        ]
    text = block.text.strip()
    if block.kind != "html" or not re.fullmatch(r"(?is)<table.*</table>", text) or len(text) > 20_000:
        return []
    return [
        (
            block.start + 1,
            [" ".join(cell.split()) for cell in re.findall(r"(?is)<t[dh]\b[^>]*>(.*?)</t[dh]>", row)],
        )
        for row in re.split(r"(?i)</tr>", text)[:-1]
    ]


def _label(cell: str) -> str:
    return inline.plain(cell).rstrip(":： ")


def history_of(rows: list[Row], vocabulary: Vocabulary) -> str:
    """A table of dated statuses, as a line for each. Empty for any other table."""
    if len(rows) < 2:
        return ""
    keys = [vocabulary.key(_label(cell)) for cell in rows[0][1]]
    if "date" not in keys or {"title", "id"} & set(keys):
        return ""
    when = keys.index("date")
    entries = [cells for _, cells in rows[1:] if len(cells) == len(keys)]
    if "status" in keys:
        return "\n".join(f"{cells[when]}: {cells[keys.index('status')]}" for cells in entries)
    return "\n".join(f"{cells[when]}: {cell}" for cells in entries for cell in cells if cell != cells[when])


def table_fields(block: Block, vocabulary: Vocabulary) -> list[Field]:
    rows = rows_of(block)
    if not rows or not rows[0][1]:
        return []
    lifts = range(block.start, block.end)
    head = [_label(cell) for cell in rows[0][1]]
    keys = [vocabulary.key(label) for label in head]
    filled = [row for row in rows[1:] if any(row[1])]
    upright = any(vocabulary.key(_label(cells[0])) in ("status", "date") for _, cells in filled if cells)
    dated = len(head) == 2 and any(find_dates(fold(head[1])))
    if len(filled) == 1 and {"status", "date"} & set(keys) and not upright and not dated:
        valued = len(head) == 2 and keys[1] is None and vocabulary.statuses.at(fold(head[1]).lstrip("✅ "))
        if not valued and not {"option", "alternative"} & {squeezed(label) for label in head}:
            line, cells = filled[0]
            return [
                Field(
                    field_key(label, cell, vocabulary) or snake(label), label, cell, line, "wide-table", lifts
                )
                for label, cell in zip(head, cells, strict=False)
            ]
    if all(not label or label.lower() in _CAPTIONS for label in head):
        rows = rows[1:]
    elif len(head) > 2 and not all(keys[::2]):
        return []
    fields = []
    for line, cells in rows:
        paired = len(cells) > 2 and len(cells) % 2 == 0 and vocabulary.key(_label(cells[2]))
        pairs = (
            zip(cells[::2], cells[1::2], strict=True)
            if paired
            else [("".join(cells[:1]), " ".join(cells[1:]))]
        )
        for cell, value in pairs:
            if label := _label(cell):
                key = field_key(label, value, vocabulary) or snake(label)
                fields.append(Field(key, label, value.strip(), line, "table", lifts))
            elif fields:
                fields[-1].value = f"{fields[-1].value}\n{value}".strip()
    if len(head) == 2 and all(keys) and len(filled) > 1 and not upright:
        return []  # columns, such as those of a history
    return fields if any(vocabulary.key(field.label) for field in fields) else []


def extract(outline: Outline) -> Iterator[Field]:
    for block in unquoted(outline.near_title):
        yield from table_fields(block, outline.vocabulary)
