"""A Status section in which the header left only a link. The page shows that link with the status.

This is a matter of looks alone: the link is still read, checked and edited as a part of the body.
"""

from __future__ import annotations

from itertools import takewhile
from typing import TypeVar

from msgspec.structs import replace

from ...core.library.library import Library
from ...core.markdown import inline
from ...core.markdown.blocks import Block, texts
from ...core.model import Field, Page
from ...core.reading.header.styles.outline import only_text
from ...core.words.folding import words_of

AnyPage = TypeVar("AnyPage", bound=Page)
_MOST_WORDS = 8  # beside the links, as in `See ADR-5 for what we do now`. More is prose, and stays.


def lone_link(page: Page, library: Library) -> Field | None:
    """Returns what stands under the Status heading as a field, if that is only links and a few words."""
    statuses = (field for field in page.fields if field.key == "status" and field.style == "section")
    starts = {field.lifts.start for field in statuses}
    blocks = page.body.blocks
    for at, heading in enumerate(blocks):
        if heading.kind == "heading" and heading.start in starts:
            return _as_a_field(heading, blocks[at + 1 :], page, library)
    return None


def _as_a_field(heading: Block, below: list[Block], page: Page, library: Library) -> Field | None:
    section = takewhile(lambda block: block.kind != "heading" or block.level > heading.level, below)
    shown = [block for block in section if _is_shown(block)]
    if len(shown) != 1 or not only_text(shown[0]):
        return None
    value = "\n".join(inline.uncommented(block.text).strip() for block in texts(shown))
    if not _only_points(value, page, library):
        return None
    return Field("status", "Status", value, shown[0].start + 1, "section", range(heading.start, shown[0].end))


def _is_shown(block: Block) -> bool:
    is_a_comment = block.kind == "html" and not inline.uncommented(block.text).strip()
    return block.kind not in ("rule", "definition") and not is_a_comment


def _only_points(text: str, page: Page, library: Library) -> bool:
    """Whether `text` links to something or names a record, and says little else."""
    spans = list(inline.spans(text, page.definitions))
    prose = " ".join(span.text for span in spans if span.kind in ("text", "code"))
    points = any(span.kind in ("link", "url") for span in spans) or any(library.mentioned(prose, page))
    return points and len(words_of(prose)) <= _MOST_WORDS


def without(page: AnyPage, link: Field | None) -> AnyPage:
    """Returns a copy of the page whose body lacks the section of its `lone_link`."""
    if link is None:
        return page
    header, blocks = page.header, page.body.blocks
    kept = {line for block in blocks if block.kind == "definition" for line in range(block.start, block.end)}
    heading = next(block for block in blocks if block.start == link.lifts.start)
    lifted, headings = header.lifted | set(link.lifts) - kept, (*header.lifted_headings, heading)
    return replace(page, header=replace(header, lifted=lifted, lifted_headings=headings))
