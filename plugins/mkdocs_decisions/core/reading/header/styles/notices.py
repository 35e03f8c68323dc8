"""Statements with no label: a status or date on a line of its own, a warning, a mark in the title.

This only finds the places. What their words mean, and how far each place is trusted, is for the rules.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ....markdown import inline
from ....markdown.blocks import Block, walk
from ....markdown.body import lead_in
from ....model import RETIRED, Field, Style
from ....model.values import stated
from ....words.vocabulary import section
from ...meaning import bare_status, is_statement
from ...meaning.tokens import content, flattened
from ...naming.titles import split_title
from .labels import is_bare_date, opens_prose, split_label
from .outline import Outline, item_lines

_OPENING = 1000  # characters of a paragraph that may hold a notice
# `[Deprecated] Use queues`, `SUPERSEDED: Use queues`, `Use queues (superseded by ADR-2)`, `… - OBSOLETE`
_TITLE_MARK = re.compile(
    r"^[\[(【]([^\])】]+)[\])】]|^([A-Z]+):|[(（](.{1,200})[)）]$|\[([^\[\]]+)\]$| [-–—] ([^–—]{1,200})$"
)
# MkDocs' `!!! warning "Title"`; Docusaurus' and VitePress' `:::warning Title` or `:::warning[Title]`
_BOX_TITLE = re.compile(r"""(?:!!!|\?\?\?)[^"]*+"(.+)"|:{3,} ?\w++[ \[]++([^\]\n]+)|(?:!!!|:::) ?(\w++)$""")
# A paragraph that is set off: in bold, behind an emoji or a shortcode, or with a word in capitals
_SET_OFF = re.compile(r"[*_]|[^\w\s\[`(\"']|[A-Z]{5,}\b")


def extract(outline: Outline) -> Iterator[Field]:
    titles = [(field.value, field.line) for field in outline.fields if field.key == "title"]
    titles += (
        [(entry.title, outline.fields[0].line)]
        if (entry := outline.text.entry) and entry.is_row and outline.fields
        else []
    )
    for title, line in (*((block.text, block.start + 1) for block in outline.title), *titles[:2]):
        yield from _title_marks(title[:500], line, outline)
    yield from _near_the_title(outline)
    for part in outline.sections:
        if part is outline.sections[0] and _is_a_warning(part.heading.text, outline):
            yield _found(part.heading.text, part.heading, "notice")
        elif section(part.heading.text) == "links" and not part.about_an_option:
            paragraphs = (block for block in walk(part.blocks) if block.kind == "paragraph")
            yield from (_found(block.text, block, "prose") for block in paragraphs)


def _found(text: str, block: Block, style: Style) -> Field:
    text = inline.uncommented(text)[:_OPENING].strip()
    if section(lead_in(text)):  # in `Decision: replaced the cache`, the label is no subject
        text = text.partition(lead_in(text))[2]
    return Field("status", "Status", text, block.start + 1, style)


def _is_a_warning(heading: str, outline: Outline) -> bool:
    """`## Deprecated`, as the first heading"""
    return not outline.heading_key(heading) and bare_status(heading, outline.tokenizer) in RETIRED


def _title_marks(title: str, line: int, outline: Outline) -> Iterator[Field]:
    matches = (match for text in (title, split_title(title).title) for match in _TITLE_MARK.finditer(text))
    for mark in dict.fromkeys("".join(filter(None, match.groups())) for match in matches):
        names_a_record = re.search(r"\d|\]\(", mark) and is_statement(mark, outline.tokenizer)
        if names_a_record or bare_status(mark, outline.tokenizer):
            yield Field("status", "Status", mark, line, "notice")


def _near_the_title(outline: Outline) -> Iterator[Field]:
    taken = outline.taken
    in_a_box = False  # between two lines of `:::`
    for top in outline.near_title:
        in_a_box = in_a_box or (top.kind == "verbatim" and top.text.startswith(":::"))
        for block in (block for block in walk([top]) if block.start not in taken):
            opening = block.mark if block.kind == "container" else block.text
            title = _BOX_TITLE.match(opening[:_OPENING]) if block.kind != "code" else None
            if title:
                yield _box_title("".join(filter(None, title.groups())), block, outline)
            elif block.kind in ("paragraph", "html"):
                yield _paragraph(block, top, in_a_box, outline)
        in_a_box = in_a_box and not top.text.rstrip().endswith(":::")


def _box_title(title: str, block: Block, outline: Outline) -> Field:
    labelled = split_label(title, outline)
    if labelled and labelled.key == "status" and labelled.value:
        title = labelled.value
    elif outline.vocabulary.key(title) == "status":
        title = "".join(item_lines(block)[:1])
    return _found(title, block, "notice")


def _paragraph(block: Block, top: Block, in_a_box: bool, outline: Outline) -> Field:
    """Returns a paragraph near the title as a field, in a style that says how far to trust it.

    `top` is the block itself, or the quote, list or admonition that holds it.
    """
    text, line, lifts = block.text, block.start + 1, range(block.start, block.end)
    if block is top and block.kind == "paragraph" and not in_a_box:
        if bare_status(text, outline.tokenizer) and not text.rstrip("*_").endswith(":"):
            return Field("status", "Status", text, line, "line", lifts)
        if is_bare_date(text) and not stated(outline.fields, "date"):
            return Field("date", "Date", text, line, "line", lifts)
    last = text.rpartition("\n")[2]
    if top.kind != "list" and text.count("\n") == 1 and bare_status(last, outline.tokenizer):
        return Field("status", "Status", last, block.end, "notice")
    if in_a_box or top.kind in ("quote", "container"):
        return _found(text, block, "notice")
    return _found(text, block, "notice" if block is top and _is_set_off(text, outline) else "prose")


def _is_set_off(text: str, outline: Outline) -> bool:
    """Whether a paragraph stands out as a notice.

    `**Note:** …` and `**Deprecated:** …` are. `**Trade-off:** …` only opens a part of the text.
    """
    words = content(flattened(outline.tokenizer.read(lead_in(text))))
    is_a_part = opens_prose(text, outline) or any(not (word.status or word.relations) for word in words)
    return bool(_SET_OFF.match(text)) and not (is_a_part and lead_in(text) != text.strip("*_ "))
