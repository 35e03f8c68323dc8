"""A changelog or a history of statuses, as a list or a table. It stays in the body."""

from __future__ import annotations

from collections.abc import Iterator

from ...model import Field
from ...words.vocabulary import section
from ..statements import is_statement
from . import tables
from .outline import Outline, item_lines, only_text, unquoted


def extract(outline: Outline) -> Iterator[Field]:
    taken = {number for field in outline.page.fields for number in field.lifts}
    blocks = [
        block for block in unquoted(outline.near_title) if block.kind == "table" and block.start not in taken
    ]
    for each in outline.sections:
        if section(each.heading.text) == "history" and not each.about_an_option:
            blocks += each.blocks
    for block in blocks:
        if block.kind == "list" and only_text(block):
            rows = item_lines(block)
        else:
            rows = tables.history_of(tables.rows_of(block), outline.vocabulary).split("\n")
        if statements := [
            row for row in rows[:200] if is_statement(row, outline.vocabulary, outline.definitions)
        ]:
            yield Field("status", "Status", "\n".join(statements), block.start + 1, "history")
