"""Where the anchors of a log in one file lead, now that each entry has a page of its own."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ...markdown import inline
from ...markdown.body import Body, split_explicit_id
from ...model import Page, Record
from ...reading.one_file.rest import anchors_above
from .log import Log

# Gives each heading's words, in the file's order, the anchor that the site's own settings make of them.
Slugs = Callable[[list[str]], list[str]]


class Destination(NamedTuple):
    page: Page  # an entry, or what is left of the file
    anchor: str  # on that page; empty for its top


def moved_anchors(file: Page, logs: Sequence[Log], slugs: Slugs | None = None) -> dict[str, Destination]:
    """The anchors that `file` had as one page, and that what is left of it lacks.

    `#d-002-sell-rye` leads to that entry, and `#context_1` to `#context` on the second that has one.
    """
    whole = Body(*file.document.parse(), [])
    entries = (record for log in logs for record in log.records if record.source == file.source)
    owners = {line: record for record in entries if record.entry for line in record.entry.lines}
    labelled = {label.start: heading.start for label, heading in anchors_above(whole.blocks, owners)}
    moved: dict[str, Destination] = {}
    for anchor, written_at in _anchors_in(whole, slugs):
        if anchor and anchor not in file.body.anchors:
            line = labelled.get(written_at, written_at)
            owner = owners.get(line, file)
            moved.setdefault(anchor, Destination(owner, _anchor_on(owner, anchor, line)))
    return moved


def _anchors_in(whole: Body, slugs: Slugs | None) -> Iterator[tuple[str, int]]:
    """Yields each anchor with its line: those of headings, those written by hand, and the site's own."""
    for line, anchors in whole.heading_ids.items():
        yield from ((anchor, line) for anchor in anchors)
    for block in whole.texts:
        written = Body([block], {}, []).written_anchors
        yield from ((anchor, block.start) for anchor in sorted(written))
    if slugs:
        headings = [block for block in whole.texts if block.kind == "heading"]
        words = [inline.plain(split_explicit_id(block.text)[0], whole.definitions) for block in headings]
        yield from zip(slugs(words), (block.start for block in headings), strict=True)


def _anchor_on(page: Page, anchor: str, line_in_file: int) -> str:
    """Returns what an anchor of the whole file is called on one page. Empty for the page's top."""
    if isinstance(page, Record) and line_in_file + 1 == page.line:
        return ""
    of_the_heading = page.body.heading_ids.get(line_in_file - page.document.lines_above)
    return of_the_heading[0] if of_the_heading else page.body.find_anchor(anchor) or ""
