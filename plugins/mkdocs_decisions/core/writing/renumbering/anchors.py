"""Finding the links that must follow a heading whose anchor holds the number."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from ...limits import LimitExceeded
from ...markdown.body import Body
from ...markdown.document import Document
from ...reading.naming.names import is_markdown
from .locating import Locator, leads_before
from .spots import Digits, Line, MarkedFile, Meaning, Spot, digit_runs

_FRAGMENT = re.compile(r"(?<![#&])#(?:user-content-)?([\w%-]++)")
# What stands before a link that is only a fragment: `[a](#b)`, `[a]: #b`, `href="#b"`.
_BEFORE_AN_ADDRESS = ("](", "]: ", '="', "='")


def _anchors(text: str) -> frozenset[str]:
    try:
        return Body(*Document(text).parse(), []).anchors
    except LimitExceeded:
        return frozenset()


class AnchorLink(NamedTuple):
    """A link whose fragment holds the old number."""

    line: Line
    address_start: int  # in the line
    target: str  # the file that it leads to
    anchor: str
    numbers: list[Digits]  # all that the fragment has, by offsets in the file


def anchor_links(file: MarkedFile, locator: Locator, number: int) -> Iterator[AnchorLink]:
    """Finds each link to a file of the repository whose fragment holds `number`."""
    for line in file.lines_with(str(number)):
        for fragment in _FRAGMENT.finditer(line.text):
            if str(number) in fragment[1] and (link := _link_ending_in(fragment, line, file, locator)):
                yield link


def _link_ending_in(
    fragment: re.Match[str], line: Line, file: MarkedFile, locator: Locator
) -> AnchorLink | None:
    """Reads back from a fragment to the start of its address. None if that leads to no file."""
    start = fragment.start()
    may_be_local = line.text[max(start - 4, 0) : start].rstrip("<").endswith(_BEFORE_AN_ADDRESS)
    for address in leads_before(line.text, start):
        if (address or may_be_local) and (path := locator.file_at(address, file.source)):
            page = locator.lookup.page_at(path)
            numbers = digit_runs(file.text, line.offset + fragment.start(1), line.offset + fragment.end())
            target, anchor = page.source if page else path, unquote(fragment[1]).lower()
            return AnchorLink(line, start - len(address), target, anchor, list(numbers))
    return None


class Anchors:
    """The anchors of `files` before and after the edits that are marked in them."""

    def __init__(self, files: Sequence[MarkedFile], old: int, new: int) -> None:
        self._files = {file.source: file for file in files}
        self._old, self._new = old, new
        self._renamed = cache(self._renamed_in)

    def _renamed_in(self, source: str) -> dict[str, str]:
        """Maps each anchor that a file loses to the one that it gains in its place."""
        file = self._files.get(source)
        if not file or not is_markdown(source) or (edited := file.edited()) == file.text:
            return {}
        before, after = _anchors(file.text), _anchors(edited)
        gained = {self._shape(anchor): anchor for anchor in after - before}
        return {
            anchor.lower(): gained[shape]
            for anchor in before - after
            if (shape := self._shape(anchor)) in gained
        }

    def _shape(self, anchor: str) -> str:
        """Returns `adr-N-queues` for both `adr-2-queues` and what that becomes."""
        return re.sub(
            "[0-9]{1,12}", lambda run: "N" if int(run[0]) in (self._old, self._new) else run[0], anchor
        )

    def mark_links(self, links: Mapping[MarkedFile, Sequence[AnchorLink]]) -> None:
        """Marks the digits that must change in each fragment, over any mark that they have.

        All are worked out before one is marked, as a link may itself stand in a heading.
        """
        changes = [
            (file, digits, new)
            for file, links_in_file in links.items()
            for link in links_in_file
            for digits, new in self._changes_in(link)
        ]
        for file, digits, new in changes:
            file.spots[file.byte_at(digits.start())] = Spot(Meaning.LINK, digits[0], new)

    def _changes_in(self, link: AnchorLink) -> list[tuple[Digits, str]]:
        """Lists each run of digits in a link's fragment that must change, with what it becomes."""
        renamed = digit_runs(self._renamed(link.target).get(link.anchor, ""))
        return [(old, new[0]) for old, new in zip(link.numbers, renamed, strict=False) if old[0] != new[0]]
