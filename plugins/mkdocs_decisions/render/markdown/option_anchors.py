"""Anchors for the options that a record turned down, so that a link can lead to the option itself."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from ...core.markdown.blocks import Block
from ...core.markdown.body import github_slug
from ...core.model import Option, Record

_WORDS_OF_AN_ANCHOR = 6
_TASK_BOX = re.compile(r"(?:\[[ xX]\] +)?")


class OptionAnchor(NamedTuple):
    """Where a link to an option leads on its record's page."""

    id: str
    block: Block | None = None  # the text to put it in; None for a heading that has it already


def option_anchors(
    record: Record, options: Iterable[Option], has_heading_ids: bool
) -> dict[int, OptionAnchor]:
    """Returns the anchor of each rejected option, by its line in the file.

    Options in one paragraph, or in a table's head, share one. An option in the header has none, as
    that is the top of the page. Without `has_heading_ids` the host names the headings in its own way.
    """
    anchors: dict[int, OptionAnchor] = {}
    by_block: dict[int, OptionAnchor] = {}
    for option in options:
        block = _block_of(record, option) if option.outcome == "rejected" else None
        if block is None:
            continue
        if block.kind == "heading" and has_heading_ids:
            by_block[block.start] = OptionAnchor(record.body.heading_ids[block.start][0])
        elif block.start not in by_block:
            taken = record.body.anchors.union(anchor.id for anchor in by_block.values())
            by_block[block.start] = OptionAnchor(_free_id(option.name, taken), block)
        anchors[option.line] = by_block[block.start]
    return anchors


def _block_of(record: Record, option: Option) -> Block | None:
    """Finds the heading, paragraph or first cell that holds an option's line."""
    line = option.line - 1 - record.document.lines_above
    blocks = (block for block in record.body.texts if block.kind != "html" and block.text)
    return next((block for block in blocks if block.start <= line < max(block.end, block.start + 1)), None)


def _free_id(name: str, taken: frozenset[str]) -> str:
    """`option-raster-tiles` for `Raster tiles`, with a number after it if that is taken."""
    words = [word for word in github_slug(name).replace("_", "-").split("-") if word and word != "option"]
    stem = "-".join(["option", *words[:_WORDS_OF_AN_ANCHOR]])
    spellings = (f"{stem}-{number}" if number else stem for number in count())
    return next(spelling for spelling in spellings if spelling not in taken)


def with_anchor(text: str, anchor: str) -> str:
    """Returns inline Markdown with an anchor at its start, but after a task's box."""
    return _TASK_BOX.sub(lambda box: f'{box[0]}<span id="{anchor}"></span>', text, count=1)
