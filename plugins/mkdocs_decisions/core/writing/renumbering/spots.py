"""The places at which a file has the old number, and what is to become of each. Only digits ever change."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from ..splices import Splice, spliced, to_bytes

Digits = re.Match[str]  # a run of digits, with its place in the text that was searched

_DIGITS = re.compile(r"%[0-9A-Fa-f]{2}|([0-9]+)")  # a percent escape has none of its own
_STEP = 1024  # characters between the offsets whose bytes are counted beforehand


class Meaning(Enum):
    """What the number stands for at one place."""

    LINK = auto()  # the record, in a link or path that would break
    NUMBER = auto()  # the record, in its own header or in a citation
    EITHER = auto()  # the record, or another that has its number
    UNSURE = auto()  # perhaps the record
    OTHER = auto()  # surely not the record


class Spot(NamedTuple):
    """One place that has the old number: what it means, and its digits before and after."""

    meaning: Meaning
    old: str
    new: str

    @property
    def is_sure(self) -> bool:
        """Whether it surely means the record, and so is edited."""
        return self.meaning in (Meaning.LINK, Meaning.NUMBER)


class Line(NamedTuple):
    offset: int  # in the file's text
    text: str


class Mention(NamedTuple):
    """A line that may mean the record, and was left as it is."""

    source: str
    line: int
    text: str


def digit_runs(text: str, start: int = 0, end: int | None = None) -> Iterator[Digits]:
    """Finds each run of digits in `text[start:end]`, less those of percent escapes."""
    return (run for run in _DIGITS.finditer(text, start, len(text) if end is None else end) if run[1])


class MarkedFile:
    """A file's text as it was saved, with its spots by their first byte. The first mark on a spot counts."""

    def __init__(self, source: str, text: str) -> None:
        self.source = source
        self.text = text
        self.spots: dict[int, Spot] = {}

    @cached_property
    def data(self) -> bytes:
        return to_bytes(self.text)

    @cached_property
    def _bytes_before_step(self) -> list[int]:
        sizes = (len(to_bytes(self.text[at : at + _STEP])) for at in range(0, len(self.text), _STEP))
        return list(accumulate(sizes, initial=0))

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(ending.end() for ending in re.finditer(b"\n", self.data))]

    def byte_at(self, offset: int) -> int:
        """Returns the byte at which an offset in the text lies."""
        step, rest = divmod(offset, _STEP)
        return self._bytes_before_step[step] + len(to_bytes(self.text[offset - rest : offset]))

    def line_at(self, byte: int) -> int:
        """Returns the one-based line that a byte is on."""
        return bisect_right(self._line_starts, byte)

    def lines_with(self, digits: str) -> Iterator[Line]:
        """Yields each line that holds `digits`."""
        offset = 0
        for line in self.text.split("\n"):
            if digits in line:
                yield Line(offset, line)
            offset += len(line) + 1

    def mark(self, byte: int, spot: Spot) -> None:
        """Marks the spot at a byte, unless it has a mark."""
        self.spots.setdefault(byte, spot)

    def mark_at(self, offset: int, spot: Spot) -> None:
        """Marks the spot at an offset in the text."""
        self.mark(self.byte_at(offset), spot)

    def doubt_all(self, meaning: Meaning) -> None:
        """Makes each spot that has this meaning unsure."""
        for byte, spot in self.spots.items():
            if spot.meaning is meaning:
                self.spots[byte] = spot._replace(meaning=Meaning.UNSURE)

    def edited(self) -> str:
        """Returns the text with the new number at each spot that is sure."""
        splices = [
            Splice(byte, byte + len(spot.old), spot.new) for byte, spot in self.spots.items() if spot.is_sure
        ]
        return spliced(self.text, splices) if splices else self.text

    def mentions(self) -> Iterator[Mention]:
        """Yields each line that has an unsure spot. A long one is cut to the words around the first."""
        first_on_line: dict[int, int] = {}
        for byte in sorted(self.spots):
            if self.spots[byte].meaning in (Meaning.EITHER, Meaning.UNSURE):
                first_on_line.setdefault(self.line_at(byte), byte)
        for line, byte in first_on_line.items():
            start = max(self._line_starts[line - 1], byte - 150)
            words = self.data[start : start + 200].partition(b"\n")[0]
            yield Mention(self.source, line, words.decode(errors="replace").strip())
