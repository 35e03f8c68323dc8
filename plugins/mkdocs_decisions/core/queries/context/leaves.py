"""A record's blocks as plain texts, each with the words that lead in to it."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from ...markdown.blocks import Block
from ...markdown.body import split_explicit_id
from ...markdown.inline import plain, still_said
from ...model import Record

_READ_OF_A_BLOCK = 4000
_SHORT_CODE = 200  # characters
_SUMMARY = re.compile(r"(?is)<summary[^>]*>(.{0,400}?)</summary>")


class Leaf(NamedTuple):
    block: Block  # a heading, a paragraph, a row or code
    text: str
    lead_ins: tuple[str, ...]


def _words(record: Record, block: Block) -> str:
    """Returns what a reader sees of a block, less what is struck out. Long code is only marked."""
    if block.kind == "code":
        code = " ".join(block.text.split())
        return f"`{code}`" if len(code) <= _SHORT_CODE else "[code]"
    cells = block.children if block.kind == "row" else [block]
    texts = (split_explicit_id(cell.text[:_READ_OF_A_BLOCK])[0] for cell in cells)
    return " | ".join(plain(still_said(text), record.definitions) for text in texts)


def _leads_in(block: Block, text: str, following: Block | None, is_an_item: bool) -> bool:
    """Whether a paragraph introduces the next block: by a colon, or as the item above a nested list."""
    if block.kind != "paragraph" or following is None or not (following.children or following.kind == "code"):
        return False
    return text.endswith((":", "：")) or (is_an_item and following.kind == "list")


def _own_lead_in(record: Record, block: Block) -> list[str]:
    """Returns a table's head, or the title of an admonition or a tab."""
    if block.kind == "table":
        return [f"({_words(record, block.children[0])})"]
    title = re.search(r'"(.+)"', block.mark) or re.match(r"[!?+]+ *(\w+)", block.mark)
    return [f"{title[1]}:"] if title and block.kind == "container" else []


def leaves(record: Record, left_out: Container[int]) -> Iterator[Leaf]:
    """Yields a record's texts, less each item or paragraph that starts at one of the lines `left_out`."""

    def walk(blocks: Sequence[Block], above: tuple[str, ...], is_an_item: bool) -> Iterator[Leaf]:
        opening: list[str] = []
        folded: list[str] = []  # the summary of a `<details>` that is open
        for block, following in zip(blocks, [*blocks[1:], None], strict=False):
            lead_ins, opening = (*above, *folded, *opening), []
            if block.kind not in ("heading", "list") and record.line_in_file(block.start + 1) in left_out:
                continue
            if block.kind == "html":
                folded = [f"{plain(found)}:" for found in _SUMMARY.findall(block.text)[-1:]] or folded
                folded = [] if "</details>" in block.text.rpartition("</summary>")[2].lower() else folded
            elif block.kind in ("heading", "paragraph", "row", "code"):
                text = "" if block.text.startswith("![") else _words(record, block)
                if _leads_in(block, text, following, is_an_item):
                    opening = [text if text.endswith((":", "：", ".")) else f"{text}:"]
                elif text:
                    yield Leaf(block, text, lead_ins)
            else:
                children = block.children[1:] if block.kind == "table" else block.children
                yield from walk(children, (*lead_ins, *_own_lead_in(record, block)), block.kind == "item")

    return walk(record.body.blocks, (), False)
