"""What is left of a file when its entries are taken out: its title, and any guidance."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from itertools import pairwise

from ...markdown import inline
from ...markdown.blocks import Block
from ...model import Entry, Header, Page
from ..naming.names import stem_of

_ONLY_ANCHORS = re.compile(r"(?:<(?:a|span|div) [^<>]*>\s*(?:</(?:a|span|div)>\s*)?)+", re.IGNORECASE)


def anchors_above(blocks: list[Block], in_entries: Container[int]) -> Iterator[tuple[Block, Block]]:
    """Each `<a id="x"></a>` that stands alone above a heading of an entry, with that heading."""
    for block, below in pairwise(blocks):
        is_over_a_heading = below.kind == "heading" and below.start in in_entries
        if is_over_a_heading and block.kind in ("paragraph", "html") and _ONLY_ANCHORS.fullmatch(block.text):
            yield block, below


def header_around(file: Page, entries: list[Entry]) -> Header:
    """Lifts the entries out of a file, with any heading or table's head that is then left over nothing."""
    blocks, definitions = file.document.parse()
    lifted = {line for entry in entries for line in entry.lines}
    tables = [block for block in blocks if _is_an_emptied_table(block, lifted)]
    for block in (*tables, *(label for label, _ in anchors_above(blocks, lifted))):
        lifted.update(range(block.start, block.end))
    first = next((block for block in blocks if block.kind == "heading"), None)
    title = first if first and first.level == 1 and first.start not in lifted else None
    emptied = _emptied([block for block in blocks if block.start not in lifted and block is not title])
    for block in (*emptied, *([title] if title else [])):
        lifted.update(range(block.start, block.end))
    words = inline.plain(title.text, definitions) if title else stem_of(file.path)
    headings = (title,) if title else ()
    return Header(words, title, (), frozenset(lifted), headings, definitions, sound_front_matter=False)


def _is_an_emptied_table(block: Block, lifted: set[int]) -> bool:
    rows = block.children[1:] if block.kind == "table" else []
    return bool(rows) and all(
        row.start in lifted or not any(cell.text for cell in row.children) for row in rows
    )


def _emptied(blocks: list[Block]) -> list[Block]:
    """The headings, and the rules, that no text follows before a heading of their own level."""
    found = []
    text_under = 0  # the deepest level of heading that would have text under it
    for block in reversed(blocks):
        if block.kind == "heading":
            found += [block] if block.level > text_under else []
            text_under = min(text_under, block.level - 1)
        elif block.kind == "rule":
            found += [block] if text_under < 6 else []
        elif block.kind != "definition":
            text_under = 6
    return found
