"""What a change did to one file, as far as that bears on decisions."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

_NEARBY = 15  # lines: about a function, and the comment above it


class ChangedLines(NamedTuple):
    """The lines that a change added and removed. One that was only moved or indented is neither."""

    added: str
    removed: str
    places: frozenset[int]  # the lines of the new text at which something came or went

    def is_near(self, line: int) -> bool:
        """Whether a line of the new text is at or beside a change."""
        return not self.places.isdisjoint(range(line - _NEARBY, line + _NEARBY + 1))


def changed_lines(before: str, after: str) -> ChangedLines:
    """Compares two texts as sets of lines, which takes no longer than reading them.

    A line whose neighbour above is new marks a place too, so that a deletion has one.
    """
    old, new = ([line.strip() for line in text.split("\n")] for text in (before, after))
    old_lines, new_lines, old_pairs = set(old), set(new), set(pairwise(["", *old]))
    return ChangedLines(
        "\n".join(line for line in new if line not in old_lines),
        "\n".join(line for line in old if line not in new_lines),
        frozenset(at for at, pair in enumerate(pairwise(["", *new]), 1) if pair not in old_pairs),
    )
