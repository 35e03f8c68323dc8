"""Ranking records by the terms of a question: BM25, with a record's title counted more."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from math import log
from typing import NamedTuple

from ..library.library import Library
from ..model import Record
from ..words.terms import Terms, is_a_pair

_SATURATION, _LENGTH = 1.2, 0.75  # BM25's usual k1 and b
_TITLE = 4  # how many more times a word of it counts
_OTHER_FORM = 0.5  # the worth of `repository` for `repo`, and of `secret` for `password`
_SHORTEST_OPENING = 4
# It says little that no record has an everyday word, or a pair of characters that may span two words.
_STRAY = 0.3


class Wanted(NamedTuple):
    """A term of the question."""

    term: str
    is_a_name: bool  # by its capitals: `Playwright`, `gRPC`
    weight: float  # the rarer in the log, the more
    forms: dict[str, float]  # the log's terms that count for it, and how much


def share_in(wanted: list[Wanted], terms: set[str]) -> float:
    """How much of the question's weight `terms` hold."""
    held = sum(
        sought.weight * max(sought.forms[term] for term in found)
        for sought in wanted
        if (found := terms & sought.forms.keys())
    )
    return held / sum(sought.weight for sought in wanted) if held else 0


class Ranked(NamedTuple):
    record: Record
    score: float
    share: float  # of the question's weight that it holds


def term_counts(record: Record, terms: Terms) -> dict[str, int]:
    """Counts a record's terms. A translation's words lead to its original."""
    versions = (record, *record.translations)

    def count() -> dict[str, int]:
        title = " ".join([*(version.title for version in versions), *record.tags, str(record.number or "")])
        return terms.counted("\n".join([*(version.document.text for version in versions), *[title] * _TITLE]))

    return record.kept(
        dict[str, int], count, "terms", terms.language, *(other.digest for other in versions[1:])
    )


def rarity(holders: int, records: int) -> float:
    """A term's inverse document frequency: the fewer of the records hold it, the more."""
    return log((records + 1) / (holders + 0.5))


class Ranking:
    def __init__(self, library: Library) -> None:
        self._terms = library.terms
        self.counts = {record: term_counts(record, self._terms) for record in library.known}
        self._lengths = {record: sum(counts.values()) for record, counts in self.counts.items()}
        self._mean_length = sum(self._lengths.values()) / (len(self.counts) or 1) or 1
        self.holders = Counter(chain.from_iterable(self.counts.values()))

    def rarity(self, holders: int) -> float:
        return rarity(holders, len(self.counts))

    @cached_property
    def _in_order(self) -> list[str]:
        return sorted(self.holders)

    def _forms(self, term: str) -> dict[str, float]:
        """Returns the log's terms that count for a term, and how much.

        People shorten words, so `cert` and `certif` find each other. `cla` does not find `class`.
        """
        others = list(self._terms.alike(term))
        if len(term) >= _SHORTEST_OPENING and not is_a_pair(term):
            longer = self._in_order[
                bisect_left(self._in_order, term) : bisect_left(self._in_order, term + "\uffff")
            ]
            shorter = (term[:end] for end in range(_SHORTEST_OPENING + 1, len(term)))
            others += [*longer, *shorter]
        forms = {other: _OTHER_FORM for other in others if other in self.holders}
        return forms | ({term: 1.0} if term in self.holders else {})

    def _holders_of_any(self, terms: dict[str, float]) -> int:
        return sum(not counts.keys().isdisjoint(terms) for counts in self.counts.values())

    def wanted(self, question: str) -> list[Wanted]:
        """Returns the terms of a question, each with its weight and its other forms."""
        found, names = [], self._terms.names_in(question)
        for term in dict.fromkeys(self._terms.listed(question)):
            forms = self._forms(term)
            weight = self.rarity(self.holders[term] or self._holders_of_any(forms) or 1)
            says_little = not forms and (
                is_a_pair(term) or (self._terms.is_everyday(term) and term not in names)
            )
            found.append(Wanted(term, term in names, weight * (_STRAY if says_little else 1), forms))
        return found

    def weight(self, terms: Iterable[str]) -> float:
        return sum(self.rarity(self.holders[term]) for term in terms)

    def is_rare(self, term: str) -> bool:
        """Whether a term is in no more than two records, or than one in twenty."""
        return 0 < self.holders[term] <= max(2, len(self.counts) // 20)

    def room(self, record: Record) -> float:
        """How often a record must have a term for half of its worth: the longer the record, the more."""
        return _SATURATION * (1 - _LENGTH + _LENGTH * self._lengths[record] / self._mean_length)

    def ranked(self, wanted: list[Wanted]) -> list[Ranked]:
        """The records that hold any of the terms, best first."""
        whole = sum(sought.weight for sought in wanted)
        found = []
        for record, counts in self.counts.items():
            room = self.room(record)
            score = held = 0.0
            for _, _, weight, forms in wanted:
                if count := sum(counts.get(term, 0) * worth for term, worth in forms.items()):
                    score += weight * count / (count + room)
                    held += weight * max(worth for term, worth in forms.items() if term in counts)
            if score:
                found.append(Ranked(record, score / whole, held / whole))
        return sorted(found, key=lambda ranked: -ranked.score)
