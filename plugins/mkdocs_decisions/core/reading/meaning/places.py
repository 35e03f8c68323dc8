"""Giving tokens their places in the file.

A style hands over a value without its bullets, quote marks and comments. Its words still stand in
the file in the same order, so each is found by reading on from the one before.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right

from ...markdown import inline
from ...markdown.document import Document
from .tokens import Token

_WORD = re.compile(r"\w+")
_COMMENT = re.compile(r"<!--(?:[^-<]|-(?!->)|<(?!!--))*+-->")
_GAP = 2000  # the most characters between two words of a value


def locate(tokens: list[Token], value: str, document: Document, start: int) -> None:
    """Set the `place` of each token of `value`, which is written in `document` from the offset `start`."""
    offsets, shifts = _shifts(value, document.text, start)
    pending = list(tokens)
    while pending:
        token = pending.pop()
        pending += token.inside
        last = max(bisect_left(offsets, token.end) - 1, 0)
        first = min(max(bisect_right(offsets, token.start + (token.kind == "reference")) - 1, 0), last)
        begin, end = (
            min(max(offset, start), len(document.text))
            for offset in (token.start + shifts[first], token.end + shifts[last])
        )
        token.place = document.place(begin, max(begin, end))


def _shifts(value: str, text: str, start: int) -> tuple[list[int], list[int]]:
    """The offset of each word in `value`, and how much further on it stands in `text`."""
    region = text[start : start + 4 * len(value) + _GAP]
    if "<!--" in region and "<!--" not in value:
        region = _COMMENT.sub(inline.blank, region)
    offsets, shifts = [], []
    position = 0
    for word in _WORD.finditer(value):
        found = region.find(word[0], position, position + _GAP + len(word[0]))
        if found >= 0:  # else front matter spelt it with an escape
            offsets.append(word.start())
            shifts.append(start + found - word.start())
            position = found + len(word[0])
    return offsets or [0], shifts or [start]
