"""Statements with no label: a status or date on a line of its own, a warning, a mark in the title."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...markdown import inline
from ...markdown.blocks import Block, walk
from ...model import Field
from ...words.dates import find_dates
from ...words.vocabulary import fold, section
from ..claims import opens_with_relation, read_claims
from ..references import mask
from ..statements import is_bare_status, is_statement
from ..status import read_status
from ..titles import split_title
from .lines import split_label
from .outline import Outline, item_lines

# `[Deprecated] Use queues`, `SUPERSEDED: Use queues`, `Use queues (superseded by ADR-2)`, `… - OBSOLETE`
_TITLE_MARK = re.compile(r"^[\[(]([^\])]+)[\])]|^([A-Z]+):|\((.{1,200})\)$|\[([^\[\]]+)\]$| [-–—] ([A-Z]+)$")
_ADMONITION_TITLE = re.compile(r'(?:!!!|\?\?\?)[^"]*"(.+)"')


def extract(outline: Outline) -> Iterator[Field]:
    taken = {number for field in outline.page.fields for number in field.lifts}
    stated = [Block("heading", f.line - 1, f.line, f.value) for f in outline.page.fields if f.key == "title"]
    for heading in (*outline.title, *stated):
        yield from _title_marks(heading, outline)
    for top in outline.near_title:
        for block in walk([top]):
            if block.kind == "paragraph" and block.start not in taken:
                yield from _paragraph(block, top, outline)
            elif block.kind == "container" and (title := _ADMONITION_TITLE.match(block.mark)):
                yield from _admonition(title[1], block, outline)
    for each in outline.sections:
        if section(each.heading.text) == "links" and not each.about_an_option:
            for item in (item for block in each.blocks if block.kind == "list" for item in block.children):
                if item.children and item.children[0].kind == "paragraph":
                    yield from _relation(item.children[0], outline)


def _title_marks(heading: Block, outline: Outline) -> Iterator[Field]:
    whole = heading.text[:500]
    matches = (match for text in (whole, split_title(whole).title) for match in _TITLE_MARK.finditer(text))
    for mark in dict.fromkeys("".join(filter(None, match.groups())) for match in matches):
        if is_bare_status(mark, outline.vocabulary) or mask(mark, outline.vocabulary).references:
            yield from _retirement(mark, heading, outline)


def _paragraph(block: Block, top: Block, outline: Outline) -> Iterator[Field]:
    """`top` is the block itself, or the quote, list or admonition that holds it."""
    vocabulary, text, line = outline.vocabulary, block.text, block.start + 1
    last = text.split("\n")[-1]
    if block is top and is_bare_status(text, vocabulary):
        yield Field("status", "Status", text, line, "line", range(block.start, block.end))
    elif block is top and _is_bare_date(text) and not outline.page.get("date"):
        yield Field("date", "Date", text, line, "line", range(block.start, block.end))
    elif is_bare_status(last, vocabulary) and text.count("\n") < 2:
        if top.kind != "list":
            yield Field("status", "Status", last, line, "notice")
    elif relations := list(_relation(block, outline)):
        yield from relations
    elif top.kind in ("quote", "container"):
        yield from _retirement(re.sub(r"^\[!\w+\]", "", " ".join(text[:1000].split())), block, outline)


def _is_bare_date(text: str) -> bool:
    words = fold(text.strip("*_ ")) if len(text) < 40 else ""
    return any(date.text == words for date in find_dates(words))


def _admonition(title: str, block: Block, outline: Outline) -> Iterator[Field]:
    labelled = split_label(title, outline.vocabulary)
    if labelled and labelled.key == "status" and labelled.value:
        yield Field("status", "Status", labelled.value, block.start + 1, "notice")
    elif outline.vocabulary.key(title) == "status":
        yield Field("status", "Status", "".join(item_lines(block)[:1]), block.start + 1, "notice")
    else:
        yield from _retirement(title, block, outline)


def _retirement(text: str, block: Block, outline: Outline) -> Iterator[Field]:
    """A statement that the record is out of force. In such a place, no other status is taken on trust."""
    if is_statement(text, outline.vocabulary, outline.definitions):
        status = read_status(text, block.start + 1, outline.vocabulary, outline.definitions).status
        if status in ("superseded", "deprecated") or (status == "rejected" and block.kind == "heading"):
            yield Field("status", "Status", text, block.start + 1, "notice")


def _relation(block: Block, outline: Outline) -> Iterator[Field]:
    """The first sentence of a paragraph, if it states a relation to a record that it names."""
    text = " ".join(inline.uncommented(block.text[:1000]).split())
    masked = mask(text, outline.vocabulary, outline.definitions)
    if masked.references and (opens_with_relation(masked.text) or is_statement(text, outline.vocabulary)):
        claims = read_claims(
            masked._replace(text=masked.text.split(". ")[0]), block.start + 1, outline.vocabulary
        )
        named = [claim for claim in claims if claim.reference in masked.references]
        if named:
            yield Field("relations", "Relations", text, block.start + 1, "notice", data=tuple(named))
