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

_DIGITS = re.compile(r"%[0-9A-Fa-f]{2}|([0-9]+)")  # a percent escape has none of its own
_STEP = 1024  # characters between the offsets whose bytes are counted beforehand


class Meaning(Enum):
    """What the number stands for at one place."""

    LINK = auto()  # the record, in a link or path that would break
    NUMBER = auto()  # the record, in its own header or in a citation
    EITHER = auto()  # the record, or another that has its number
    UNSURE = auto()  # perhaps the record
    OTHER = auto()


class Spot(NamedTuple):
    meaning: Meaning
    old: str
    new: str


class Mention(NamedTuple):
    """A line that may mean the record, and was left as it is."""

    source: str
    line: int
    text: str


def digit_runs(text: str, start: int = 0, end: int | None = None) -> Iterator[re.Match[str]]:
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
    def _steps(self) -> list[int]:
        sizes = (len(to_bytes(self.text[at : at + _STEP])) for at in range(0, len(self.text), _STEP))
        return list(accumulate(sizes, initial=0))

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(ending.end() for ending in re.finditer(b"\n", self.data))]

    def byte_at(self, offset: int) -> int:
        step, rest = divmod(offset, _STEP)
        return self._steps[step] + len(to_bytes(self.text[offset - rest : offset]))

    def line_at(self, byte: int) -> int:
        return bisect_right(self._line_starts, byte)

    def lines_with(self, digits: str) -> Iterator[tuple[int, str]]:
        """Each line that holds `digits`, after its offset."""
        offset = 0
        for line in self.text.split("\n"):
            if digits in line:
                yield offset, line
            offset += len(line) + 1

    def mark(self, byte: int, spot: Spot) -> None:
        self.spots.setdefault(byte, spot)

    def turn(self, old: Meaning, new: Meaning) -> None:
        self.spots = {
            at: spot._replace(meaning=new) if spot.meaning is old else spot for at, spot in self.spots.items()
        }

    def edited(self) -> str:
        sure = (
            (at, spot) for at, spot in self.spots.items() if spot.meaning in (Meaning.LINK, Meaning.NUMBER)
        )
        splices = [Splice(at, at + len(spot.old), spot.new) for at, spot in sure]
        return spliced(self.text, splices) if splices else self.text

    def mentions(self) -> Iterator[Mention]:
        left = (at for at, spot in self.spots.items() if spot.meaning in (Meaning.EITHER, Meaning.UNSURE))
        for line, at in sorted({self.line_at(at): at for at in sorted(left, reverse=True)}.items()):
            start = max(self._line_starts[line - 1], at - 150)
            words = self.data[start : start + 200].partition(b"\n")[0]
            yield Mention(self.source, line, words.decode(errors="replace").strip())
