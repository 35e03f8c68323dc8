"""What is left of a file when its entries are taken out: its title, and any guidance."""

from __future__ import annotations

from ...markdown import inline
from ...markdown.blocks import Block
from ...model import Entry, Page
from ..names import stem_of


def page_around(file: Page, entries: list[Entry]) -> Page:
    """A heading or a table's head that is left with nothing under it goes too."""
    blocks, definitions = file.document.parse()
    lifted = {line for entry in entries for line in entry.lines}
    for table in [block for block in blocks if _is_an_emptied_table(block, lifted)]:
        lifted.update(range(table.start, table.end))
    first = next((block for block in blocks if block.kind == "heading"), None)
    title = first if first and first.level == 1 and first.start not in lifted else None
    emptied = _emptied([block for block in blocks if block.start not in lifted and block is not title])
    for block in (*emptied, *([title] if title else [])):
        lifted.update(range(block.start, block.end))
    words = inline.plain(title.text, definitions) if title else stem_of(file.path)
    page = Page(file.source, file.path, file.log, file.document, words, title, lifted=frozenset(lifted))
    page.definitions, page.lifted_headings, page.sound_front_matter = (
        definitions,
        [title] if title else [],
        False,
    )
    page.holds_entries = True
    return page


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
