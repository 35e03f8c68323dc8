"""The blocks that Markdown is made of, and ways to go through them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any


@dataclass(slots=True)
class Block:
    """One block, over the zero-based source lines `start` to `end` (exclusive).

    Leaves: heading, paragraph, cell, code, html, rule, definition, verbatim.
    Parents: list, item, quote, table, row, container (an admonition, tab, footnote or definition).
    """

    kind: str
    start: int
    end: int
    text: str = ""
    mark: str = ""  # a list's bullet, a fence's info, a cell's alignment, a container's opening
    level: int = 0  # a heading's level, an ordered list's first number
    tight: bool = False
    children: list[Block] = field(default_factory=list)


Definitions = dict[str, dict[str, Any]]


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    """Every block, parents first, in source order."""
    for block in blocks:
        yield block
        if block.children:
            yield from walk(block.children)


def texts(blocks: Iterable[Block]) -> list[Block]:
    """The blocks that hold inline text."""
    return [block for block in walk(blocks) if block.kind in ("paragraph", "heading", "cell", "html")]
