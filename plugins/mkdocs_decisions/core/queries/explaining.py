"""What to read before touching a file: what is written down about it, what we infer, and the best of both."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from heapq import nlargest
from itertools import chain
from typing import NamedTuple

from ..library.library import Library
from ..model import Record
from .changed_lines import ChangedLines
from .citations import Citation
from .evidence import MENTIONS, Clue, Evidence
from .governing import Governing, MovedMentions
from .likeness import Cosines, Likeness
from .mentions import possible_paths
from .ties import Commits, Names, Scopes, from_neighbours

_READ_FIRST = _RELATED = 3
_ENOUGH = 0.05  # for clues other than words to stand by themselves
_SURE = 0.3  # for an inference to be brought up unasked
_FEW = 2  # records whose patterns cover one file
_HEAD = 20  # lines: a citation there is about the whole file

Stated = dict[Record, list[Evidence]]


class Asked(NamedTuple):
    """A path, with what the disk says of it."""

    path: str
    text: str
    citations: Sequence[Citation]  # in the file
    nearby: Sequence[Citation]  # in the files of its folder
    change: ChangedLines | None = None  # if only that is asked about, and `text` is its lines


class Explained(NamedTuple):
    """The records that bear on one path, with the evidence for each."""

    stated: Stated
    related: dict[Record, list[Evidence]]  # best first
    read_first: list[Record]
    sure: dict[Record, tuple[float, list[Evidence]]]  # those that we would bring up unasked, with their score
    likeness: dict[Record, float]  # the cosine of the file and each record that is worth naming


def _is_far_from_the_change(evidence: Evidence, asked: Asked) -> bool:
    """Whether a citation is neither beside the changed lines nor at the top of the file."""
    if asked.change is None or evidence.kind != "citation":
        return False
    return evidence.line > _HEAD and not asked.change.is_near(evidence.line)


def _strength_of(evidence: Evidence, path: str, asked: Asked) -> float:
    """Returns how much a piece of stated evidence counts.

    What its own authors cite comes first. To name a folder says less than to name the file.
    """
    if evidence.kind == "mention":
        return 0.1 if evidence.text == path else 0.03
    if evidence.kind == "moved":
        return 0.1 if re.fullmatch(r"[^*]*\.\w+", evidence.text) else 0.03
    if evidence.kind == "citation":
        return 0.1 if _is_far_from_the_change(evidence, asked) else 1
    return 0.3


def _is_enough_alone(evidence: Evidence, asked: Asked, stated: Stated) -> bool:
    """Whether a record is worth bringing up for this evidence, though it shares no words with the file.

    A citation or a pattern is. But of a change, one far off says little, as does one pattern of many.
    """
    if evidence.kind in MENTIONS or _is_far_from_the_change(evidence, asked):
        return False
    if asked.change is None or evidence.kind == "citation" or evidence.text == asked.path:
        return True
    return sum(any(piece.kind == "affects" for piece in found) for found in stated.values()) <= _FEW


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

    def _scores(
        self, asked: Asked, stated: Stated, clues: dict[Record, list[Clue]], cosines: Cosines
    ) -> dict[Record, float]:
        """Scores the records worth naming, best first. We infer nothing from another checkout's records."""
        path, at_home = asked.path, self._lookup.at_home(asked.path)
        near = {log.name for log in self._lookup.logs_near(path)}
        alike = (record for record in cosines.of if record.log in near)
        tied = {
            record: sum(clue.strength for clue in found)
            for record, found in clues.items()
            if record.log in near or record in stated
        }
        for record, evidence in stated.items():
            tied[record] = tied.get(record, 0) + max(
                _strength_of(piece, at_home, asked) for piece in evidence
            )
        scores = {
            record: tied.get(record, 0) + cosines.of.get(record, 0)
            for record in (*tied, *nlargest(4 * _RELATED, alike, key=cosines.of.__getitem__))
            if (tied.get(record, 0) >= _ENOUGH or cosines.is_telling(record))
            and (record in stated or not self._governing.vetoes(record, path))
            and record.source != path
        }
        return dict(sorted(scores.items(), key=lambda pair: -pair[1]))

    def explain(self, asked: Asked) -> Explained:
        """Returns the records that bear on a path."""
        at_home = self._lookup.at_home(asked.path)
        stated, clues = (
            self._governing.explain(asked.path, asked.citations, asked.text),
            self._clues(asked, at_home),
        )
        cosines = self._likeness.cosines(at_home, asked.text)
        scores = self._scores(asked, stated, clues, cosines)
        strength = partial(_strength_of, path=at_home, asked=asked)

        def inferred(record: Record) -> list[Evidence]:
            found = [clue.evidence for clue in sorted(clues.get(record, []), reverse=True)]
            return found + ([cosines.evidence(record)] if cosines.is_telling(record) else [])

        def is_sure(record: Record) -> bool:
            evidence = stated.get(record, [])
            is_tied = scores[record] >= _SURE or any(strength(piece) >= _ENOUGH for piece in evidence)
            is_declared = any(_is_enough_alone(piece, asked, stated) for piece in evidence)
            return is_declared or (is_tied and cosines.is_telling(record))

        def all_evidence(record: Record) -> list[Evidence]:
            return sorted(stated.get(record, []), key=strength, reverse=True) + inferred(record)

        unstated = [record for record in scores if record not in stated]
        related = {record: inferred(record) for record in unstated[:_RELATED]}
        sure = {record: (scores[record], all_evidence(record)) for record in filter(is_sure, scores)}
        likeness = {record: cosines.of.get(record, 0) for record in scores}
        return Explained(stated, related, _read_first(list(scores), stated, related), sure, likeness)


def _read_first(ranked: list[Record], stated: Stated, related: dict[Record, list[Evidence]]) -> list[Record]:
    """Returns the first few records to read, and adds to `related` those that only a chain brought in.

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
    return best
