"""A heading that holds the number gets another anchor. This finds the links that must follow it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from ...limits import LimitExceeded
from ...markdown.body import Body
from ...markdown.document import Document
from ...reading.naming.names import is_markdown
from .addresses import Addresses, leads_before
from .spots import MarkedFile, digit_runs

_FRAGMENT = re.compile(r"(?<![#&])#(?:user-content-)?([\w%-]++)")


def _anchors(text: str) -> frozenset[str]:
    try:
        return Body(*Document(text).parse(), []).anchors
    except LimitExceeded:
        return frozenset()


class AnchorLink(NamedTuple):
    """A link whose fragment holds the old number."""

    offset: int  # of its line
    line: str
    address: int  # where that starts in the line
    target: str
    anchor: str
    runs: list[re.Match[str]]  # of digits in the fragment, by offsets in the file


def anchor_links(file: MarkedFile, addresses: Addresses, number: int) -> Iterator[AnchorLink]:
    for offset, line in file.lines_with(str(number)):
        for fragment in (found for found in _FRAGMENT.finditer(line) if str(number) in found[1]):
            start = fragment.start()
            is_local = line[max(start - 4, 0) : start].rstrip("<").endswith(("](", "]: ", '="', "='"))
            for address in (lead for lead in leads_before(line, start) if lead or is_local):
                if path := addresses.file_at(address, file.source):
                    page = addresses.lookup.page_at(path)
                    runs = list(digit_runs(file.text, offset + fragment.start(1), offset + fragment.end()))
                    target, anchor = page.source if page else path, unquote(fragment[1]).lower()
                    yield AnchorLink(offset, line, start - len(address), target, anchor, runs)
                    break


class Anchors:
    """The anchors of `files` before and after the edits that are marked in them."""

    def __init__(self, files: Mapping[str, MarkedFile], old: int, new: int) -> None:
        self._files = files
        self._old, self._new = old, new
        self._renamed = cache(self._renamed_in)

    def _renamed_in(self, source: str) -> dict[str, str]:
        """By each anchor that the file loses, the one that it gains in its place."""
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
        return re.sub(
            "[0-9]{1,12}", lambda run: "N" if int(run[0]) in (self._old, self._new) else run[0], anchor
        )

    def changes_in(self, link: AnchorLink) -> list[tuple[re.Match[str], str]]:
        """Each run of digits in its fragment that must change, with what it becomes."""
        renamed = digit_runs(self._renamed(link.target).get(link.anchor, ""))
        return [(old, new[0]) for old, new in zip(link.runs, renamed, strict=False) if old[0] != new[0]]
