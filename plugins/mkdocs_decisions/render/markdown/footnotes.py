"""Numbers a page's footnotes by their first use, as GitHub does."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...core.markdown import inline
from ...core.markdown.blocks import Block, walk
from ...core.model import Page


def label_of(block: Block) -> str:
    """Returns the `who` of a note that opens with `[^who]:`. Empty for any other block."""
    return block.mark[2:-2] if block.kind == "container" and block.mark.startswith("[^") else ""


def footnote_numbers(page: Page) -> dict[str, int]:
    """Returns, by its label, the number of each note that the header, the text or such a note refers to."""
    if "[^" not in page.document.text:
        return {}
    notes = {label_of(block): block for block in reversed(list(walk(page.body.blocks))) if label_of(block)}
    fields = sorted(page.fields, key=lambda field: field.line)
    values = (field.value for field in fields if field.in_header and not field.literal)
    uses = [*(label for value in values for label in _labels_in(value)), *_uses(page.body.blocks)]
    numbers: dict[str, int] = {}
    for label in uses:  # the list grows by what the notes themselves refer to
        if label in notes and label not in numbers:
            numbers[label] = len(numbers) + 1
            uses.extend(_uses(notes[label].children))
    for label in notes:
        if f"[^{label}]" in page.body.footnote_marks:  # perhaps only in a note that nothing refers to
            numbers.setdefault(label, len(numbers) + 1)
    return numbers


def _uses(blocks: list[Block]) -> Iterator[str]:
    """Yields the labels that `blocks` refer to, in reading order, without looking into notes."""
    for block in blocks:
        if block.kind in ("paragraph", "heading", "cell") or (
            block.kind == "html" and " markdown" in block.text
        ):
            yield from _labels_in(block.text)
        elif not label_of(block):
            yield from _uses(block.children)


def _labels_in(text: str) -> Iterator[str]:
    for span in inline.spans(text) if "[^" in text else ():
        if span.kind == "text":
            yield from re.findall(r"\[\^([^\[\]\s]+)\]", span.text)
