"""Fields that have a heading of their own, as Nygard's Status has."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...markdown import inline
from ...markdown.blocks import Block
from ...model import Field
from ...words.dates import find_dates
from ...words.vocabulary import fold, says_nothing, section
from ..statements import is_statement
from ..status import read_status
from . import lines, tables
from .outline import Outline, Section, item_lines, only_text, unquoted

SHORT = 200  # characters; a longer text under `Authors` or `Date` is prose


def extract(outline: Outline) -> Iterator[Field]:
    keyed = [(each, key) for each in outline.sections if (key := outline.heading_key(each.heading.text))]
    statuses = [each for each, key in keyed if key == "status" and not each.about_an_option]
    top = [each for each in statuses if not _nested(each, outline)]
    stated = any(field.key == "status" and field.value for field in outline.page.fields)
    # Nested Status headings belong to what they are nested in, unless there is one and nothing else.
    for each in top or (statuses if len(statuses) == 1 and not stated else []):
        yield from _status(each, outline)
    for each, key in keyed:
        if key != "status" and not _nested(each, outline) and not each.about_an_option:
            yield from _other(each, key, outline)


def _nested(each: Section, outline: Outline) -> bool:
    return any(not outline.heading_key(p.text) and section(p.text) != "metadata" for p in each.parents)


def _label_and_value(heading: Block) -> tuple[str, str]:
    label, *value = re.split("[:：]", inline.uncommented(heading.text), maxsplit=1)
    return inline.plain(label).strip("*_ "), "".join(value).strip("*_ ")


def _field(each: Section, key: str, value: str, line: int, end: int) -> Field:
    label = _label_and_value(each.heading)[0]
    return Field(key, label, value, line + 1, "section", range(each.heading.start, end))


def _content(each: Section) -> list[Block]:
    blocks = unquoted(each.blocks)
    return [
        b
        for b in blocks
        if b.kind not in ("rule", "definition") and (b.children or inline.uncommented(b.text).strip())
    ]


def _other(each: Section, key: str, outline: Outline) -> Iterator[Field]:
    blocks = _content(each)
    if value := _label_and_value(each.heading)[1]:
        yield _field(each, key, value, each.heading.start, each.heading.end)
    elif blocks and only_text(blocks[0]):
        rows = item_lines(blocks[0])
        value = "\n".join(rows)
        is_date = key in ("date", "created", "review_by")
        fits = bool(any(find_dates(fold(value))) or len(value) < 40) if is_date else len(blocks) == 1
        if fits and all(len(row) < SHORT for row in rows) and (key != "title" or not outline.title[1:]):
            yield _field(each, key, value, blocks[0].start, blocks[0].end)


def _status(each: Section, outline: Outline) -> Iterator[Field]:
    """The opening statements are the status. Prose after them stays in the body."""
    vocabulary = outline.vocabulary
    rows = [value] if (value := _label_and_value(each.heading)[1]) else []
    line, end = each.heading.start, each.heading.end
    others: list[Field] = []
    lifting = True
    for block in _content(each):
        if block.kind in ("table", "html") and (table := tables.rows_of(block)):
            history = tables.history_of(table, vocabulary) if len(table) > 2 else ""
            found = [] if history else tables.table_fields(block, vocabulary)
            others += found or [Field("status", "Status", history, block.start + 1, "notice")]
            end = block.end if found and lifting else end
            lifting = lifting and bool(found)
            continue
        said = _said(block)
        first = not rows and not any(field.key == "status" for field in others)
        known = False
        for number, row in list(said):  # `Date: …` under the same heading
            labelled = lines.split_line(row, vocabulary)
            if labelled and labelled[0].known and labelled[0].value:
                known = True
                said.remove((number, row))
                lifts = range(block.start, block.end)
                others += [
                    Field(key, label, text, number + 1, "line", lifts) for key, label, text, _ in labelled
                ]
        texts = [row for _, row in said]
        states = [
            is_statement(row, vocabulary, outline.definitions) or row.startswith("[ ]") for row in texts
        ]
        continues = bool(rows) and rows[-1].rstrip("*_").endswith((":", " by"))
        if known or (lifting and texts and (first or continues or states[0])):
            if not rows:
                line = said[0][0] if said else line
            if continues and texts and not states[0]:
                texts = [f"{rows.pop().rstrip(':')} {', '.join(texts)}"]
            rows += texts
            end = block.end if lifting else end
            continue
        lifting = False
        if texts and states[0]:
            others.append(Field("status", "Status", "\n".join(texts), block.start + 1, "notice"))
    value = "\n".join(rows)
    unread = read_status(value, line, vocabulary, outline.definitions).status == "other"
    label = fold(_label_and_value(each.heading)[0])
    if unread and len(value) > 80 and label.strip("0123456789. ") != "status" and not says_nothing(value):
        return  # `Current state` above a description of it
    yield _field(each, "status", value, line, end)
    yield from others


def _said(block: Block) -> list[tuple[int, str]]:
    """The statements of a block, with their lines."""
    if block.kind == "paragraph" or (
        block.kind == "html" and block.text.lstrip().startswith(("<!--", "<span", "<p"))
    ):
        rows = enumerate(inline.uncommented(block.text).split("\n"), block.start)
        return [
            (number, row.strip().removesuffix("\\"))
            for number, row in rows
            if row.strip() and not row.startswith("[!")
        ]
    if only_text(block):
        return [(item.start, row) for item in block.children for row in item_lines(item) if row]
    return []
