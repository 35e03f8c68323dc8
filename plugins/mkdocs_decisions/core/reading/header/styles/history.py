"""A changelog or a history of statuses, as a list or a table. It stays in the body."""

from __future__ import annotations

from collections.abc import Iterator

from ....markdown.blocks import Block
from ....model import Field
from ....words.vocabulary import section
from . import tables
from .labels import is_bare_date
from .outline import Outline, item_lines, only_text, unquoted


def extract(outline: Outline) -> Iterator[Field]:
    taken = outline.taken
    near = unquoted(outline.near_title)
    blocks = [block for block in near if block.kind == "table" and block.start not in taken]
    for part in outline.sections:
        if section(part.heading.text) == "history" and not part.about_an_option:
            blocks += part.blocks
    for block in blocks:
        if entries := _entries(block, outline):
            yield Field("status", "Status", entries, block.start + 1, "history")


def _entries(block: Block, outline: Outline) -> str:
    """Returns a history as text.

    An entry to a line. A paragraph is a history only if it opens with a date; else it tells a story.
    """
    if block.kind == "list" and only_text(block):
        return "\n".join(item_lines(block))
    if block.kind == "paragraph":
        return block.text if is_bare_date(block.text[:40].partition(" ")[0].rstrip(":*")) else ""
    return tables.history_of(tables.rows_of(block), outline.vocabulary)
