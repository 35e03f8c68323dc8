"""Notes further down: a footnote to the status, or a quote such as `> **Amended by ADR-2.** …`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ....markdown.blocks import Block, walk
from ....model import Field
from ....words.vocabulary import PASSIVE
from ...meaning.tokens import content, flattened
from .outline import Outline

_OPENING, _FIRST_WORDS = 300, 80  # characters
_QUOTED = re.compile(r"^[ \t]*+(?:>.*|!!! .*(?:\n\n? {4}.*)?)", re.MULTILINE)


def extract(outline: Outline) -> Iterator[Field]:
    yield from _footnotes(outline)
    yield from _quotes(outline)


def _footnotes(outline: Outline) -> Iterator[Field]:
    """`Status: Superseded[^1]`, and at the end `[^1]: Superseded by ADR-2`."""
    values = (field.value for field in outline.fields if field.key == "status" and field.in_header)
    marks = {f"{mark}:" for value in values for mark in re.findall(r"\[\^[\w-]{1,40}\]", value)}
    for note in outline.text.document.parse()[0] if marks else ():
        if note.kind == "container" and note.mark in marks and note.children:
            yield Field("status", "Status", note.children[0].text, note.start + 1, "notice")


def _quotes(outline: Outline) -> Iterator[Field]:
    document = outline.text.document
    quoted = (match for match in _QUOTED.finditer(document.text) if not _goes_on(document.text, match))
    places = [match.start() for match in quoted if _may_be_a_note(match[0], outline)]
    if not places:
        return  # and so most records are not parsed to their end
    already_read = outline.taken | {field.line - 1 for field in outline.fields if field.style == "notice"}
    for box in (
        block for block in walk(document.parse_sections(places)) if block.kind in ("quote", "container")
    ):
        for text, block in _openings(box):
            if block.start not in already_read and _may_be_a_note(text, outline):
                yield Field("status", "Status", text[:_OPENING], block.start + 1, "note")


def _goes_on(text: str, line: re.Match[str]) -> bool:
    """Whether a quoted line only continues the sentence of the one above."""
    above = text[max(line.start() - 200, 0) : line.start()].rstrip("\n").rpartition("\n")[2]
    return text[line.start() - 2 : line.start() - 1].isalpha() and bool(re.match(r"> ?[\w*`]", above))


def _openings(box: Block) -> Iterator[tuple[str, Block]]:
    if '"' in box.mark:
        yield box.mark.partition('"')[2], box
    yield from ((block.text, block) for block in box.children if block.kind == "paragraph")


def _may_be_a_note(text: str, outline: Outline) -> bool:
    """Whether text has a verb such as `amended` among its first words."""
    words = content(flattened(outline.tokenizer.read(text[:_FIRST_WORDS])))
    return any(not word.relations.isdisjoint(PASSIVE) for word in words[:3])
