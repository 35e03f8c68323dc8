"""What a renumbering asks of the disk and of git, which the core cannot reach by itself."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import Protocol

from ...model import Record
from ...queries.citations import Sighting
from ...words.vocabulary import Vocabulary
from .locating import Locator


class Reach(Enum):
    """How much of a file may change. The rest is listed."""

    CITATIONS = auto()  # and links too
    LINKS = auto()  # a changelog or a site's menu, where nobody seeks citations
    NOTHING = auto()


class Files(Protocol):
    """The repository's files, as the renumbering of one record sees them."""

    locator: Locator
    vocabulary: Vocabulary

    def sightings(self, line: str, source: str) -> Iterable[Sighting]:
        """Finds what has the form of a reference in a line of a file, as `check` and `explain` do."""

    def reach(self, source: str, text: str) -> Reach:
        """Says how much of a file may change."""

    def may_mean_another_log(self, source: str) -> bool:
        """Whether the number may there mean the record of a log that we did not read."""

    def meant_at(self, source: str, line: int, duplicates: Sequence[Record]) -> Record | None:
        """Says which of the records that share the number a line was written for, if git can tell."""
