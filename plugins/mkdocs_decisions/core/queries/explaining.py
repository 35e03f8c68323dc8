"""What to read before touching a file: what is written down about it, what we infer, and the best of both."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest
from itertools import chain
from typing import NamedTuple

from ..library.library import Library
from ..model import Record
from .citations import Citation
from .evidence import Clue, Evidence
from .governing import Governing, MovedMentions
from .likeness import Likeness
from .mentions import possible_paths
from .ties import Commits, Names, Scopes, from_neighbours

_READ_FIRST = _RELATED = 3
_ENOUGH = 0.05  # for clues other than words to stand by themselves


class Asked(NamedTuple):
    """A path, with what the disk says of it."""

    path: str
    text: str
    citations: Sequence[Citation]  # in the file
    nearby: Sequence[Citation]  # in the files of its folder


class Explained(NamedTuple):
    """The records that bear on one path, with the evidence for each."""

    stated: dict[Record, list[Evidence]]
    related: dict[Record, list[Evidence]]  # best first
    read_first: list[Record]


def _strength_of(evidence: Evidence, path: str) -> float:
    """Returns how much a piece of stated evidence counts.

    What its own authors cite comes first. To name a folder says less than to name the file.
    """
    if evidence.kind == "mention":
        return 0.1 if evidence.text == path else 0.03
    if evidence.kind == "moved":
        return 0.1 if re.fullmatch(r"[^*]*\.\w+", evidence.text) else 0.03
    return 1 if evidence.kind == "citation" else 0.3


class Explainer:
    """Says, of one path after another, which records bear on it and which to read first."""

    def __init__(self, library: Library, commits: Commits, moved: MovedMentions = ()) -> None:
        possible = {record: possible_paths(record) for record in library.originals}
        self._governing = Governing(library, possible, moved)
        self._likeness = Likeness(library)
        self._lookup = library.lookup
        self._scopes, self._names, self._commits = Scopes(library), Names(possible), commits

    def _clues(self, asked: Asked, at_home: str) -> dict[Record, list[Clue]]:
        found: dict[Record, list[Clue]] = defaultdict(list)
        for record, clue in chain(
            self._scopes.clues(at_home),
            self._names.clues(at_home),
            self._commits.clues(asked.path),
            from_neighbours(asked.path, asked.nearby),
        ):
            found[record].append(clue)
        return found

    def explain(self, asked: Asked) -> Explained:
        """Returns the records that bear on a path. We infer nothing from another checkout's records."""
        path = asked.path
        at_home = self._lookup.at_home(path)
        near = {log.name for log in self._lookup.logs_near(path)}
        stated, clues = self._governing.explain(path, asked.citations), self._clues(asked, at_home)
        cosines = self._likeness.cosines(at_home, asked.text)
        alike = (record for record in cosines.of if record.log in near)
        tied = {
            record: sum(clue.strength for clue in found)
            for record, found in clues.items()
            if record.log in near or record in stated
        }
        for record, evidence in stated.items():
            tied[record] = tied.get(record, 0) + max(_strength_of(reason, at_home) for reason in evidence)
        scores = {
            record: tied.get(record, 0) + cosines.of.get(record, 0)
            for record in (*tied, *nlargest(4 * _RELATED, alike, key=cosines.of.__getitem__))
            if (tied.get(record, 0) >= _ENOUGH or cosines.is_telling(record))
            and (record in stated or not self._governing.vetoes(record, path))
            and record.source != path
        }
        ranked = sorted(scores, key=lambda record: -scores[record])

        def reasons(record: Record) -> list[Evidence]:
            found = [clue.evidence for clue in sorted(clues.get(record, []), reverse=True)]
            return found + ([cosines.evidence(record)] if cosines.is_telling(record) else [])

        related = {
            record: reasons(record)
            for record in [candidate for candidate in ranked if candidate not in stated][:_RELATED]
        }
        return _with_read_first(ranked, stated, related)


def _with_read_first(
    ranked: list[Record], stated: dict[Record, list[Evidence]], related: dict[Record, list[Evidence]]
) -> Explained:
    """Returns the answer, with the first few records to read.

    A replaced record's place goes to its successor, which then needs a reason of its own. With none, it
    comes last, and never alone.
    """
    first: dict[Record, Record] = {}
    for record in (record for record in ranked if record in stated or record in related):
        for live in record.current or [record]:
            first.setdefault(live, record)
    best = sorted(first, key=lambda record: record.replaced)[:_READ_FIRST]
    best = [] if best and best[0].replaced else best
    for record in best:
        if record not in stated and record not in related:
            old = first[record]
            related[record] = [Evidence("successor", old.id_in(record.log), old.source, old.line)]
    return Explained(stated, related, best)
