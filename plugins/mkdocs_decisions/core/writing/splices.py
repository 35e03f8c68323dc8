"""Changing stretches of a file's text, and leaving every other byte as it was saved."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..markdown.document import Document
from ..model import Field


class Splice(NamedTuple):
    """New text for a range of a file's bytes.

    `text` takes the place of the file's bytes from `start` to `end`. Its line ends become the file's.
    """

    start: int
    end: int
    text: str


@dataclass
class Plan:
    """What a command changes, by paths as they are before it."""

    texts: dict[str, str] = field(default_factory=dict)
    moves: dict[str, str] = field(default_factory=dict)  # of files or folders, in the order to make them
    symlinks: dict[str, str] = field(default_factory=dict)  # where each is to lead

    def moved(self, source: str) -> str:
        """Returns where a path is after the plan's moves."""
        for old, new in self.moves.items():
            if f"{source}/".startswith(f"{old}/"):
                source = new + source[len(old) :]
        return source


def to_bytes(text: str) -> bytes:
    """Encodes a file's text, with any bytes that were not UTF-8 as they were."""
    return text.encode(errors="surrogateescape")


def spliced(saved: str, splices: Iterable[Splice]) -> str:
    """Returns the text with the splices made.

    Of splices that overlap, the first in the file counts. Those at one point stay in order.
    """
    data, parts, position = to_bytes(saved), [], 0
    ending = re.search(r"\r\n?|\n", saved)
    for start, end, text in sorted(splices, key=lambda splice: splice[:2]):
        if start >= position:
            parts += [data[position:start], to_bytes(text.replace("\n", ending[0] if ending else "\n"))]
            position = end
    return b"".join([*parts, data[position:]]).decode(errors="surrogateescape")


def replacing(document: Document, start: int, end: int, text: str) -> Splice:
    """Makes a splice from offsets in the document's cleaned text."""
    place = document.place(start, end)
    return Splice(place.start, place.end, text)


def end_of_line(document: Document, line: int) -> int:
    """Returns the offset at which the zero-based `line` ends."""
    return document.line_starts[line + 1] - 1


def last_line_of(document: Document, of: Field) -> int:
    """Returns the last zero-based line of a field in the body, less the blank ones that end a list."""
    lines = document.lines
    return next((at for at in reversed(of.lifts) if lines[at].strip(" >")), of.line - 1)


def after_line(document: Document, line: int, text: str) -> Splice:
    """Makes a splice that adds `text` as new lines under the zero-based `line`."""
    end = end_of_line(document, line)
    return replacing(document, end, end, f"\n{text}")


def without_lines(document: Document, lines: range) -> Splice:
    return Splice(document.byte_starts[lines.start], document.byte_starts[lines.stop], "")


def renumbered(written: str, number: int) -> str:
    """Spells a number as `written` is spelt: 12 is `0012` for `0007`, and `12` for `7`."""
    return str(number).zfill(len(written) if written.startswith("0") else 1)
