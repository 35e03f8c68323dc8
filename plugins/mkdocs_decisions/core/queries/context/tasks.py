"""A task as someone put it: what it is about, and how well each record matches that."""

from __future__ import annotations

import re
from math import sqrt
from typing import NamedTuple

from ...model import Record
from ...words.terms import Terms
from ..search import Candidate, Search

# Words in quotes, a name in code such as `parse_date` or `toString`, and a path.
_QUOTED = re.compile(r"""`[^`]*`|(?<!\w)'[^']*'(?!\w)|"[^"]*"|“[^”]*”""")
_CODE = re.compile(r"[A-Za-z]_[A-Za-z]|\w\(\)|(?<![A-Za-z])[a-z]+[A-Z][a-z]|/[\w.-]+/")
_ASIDE = 0.3  # the weight of such a word, or of a routine one, beside a word of the subject
_OF_A_CHORE = 3  # words of a subject, at most


class Fit(NamedTuple):
    """How a record matches a task."""

    candidate: Candidate
    strength: float  # about 1 for a clear match, however long the task is
    shared: list[str]  # words of the task's subject that the record has, the rarest first
    of_the_title: float  # the share of its title that the task has
    turns_it_down: bool


class Task:
    """What someone is about to do.

    Its subject is what is left without code, quotations and routine words. That of `Fix the test that puts
    "n/a" in cache_key, by moving to Redis` is Redis.
    """

    def __init__(self, text: str, search: Search, terms: Terms) -> None:
        self.text = text.strip()
        self._ranking, self._terms = search.ranking, terms
        prose = " ".join(word for word in _QUOTED.sub(" ", text).split() if not _CODE.search(word))
        own = {term for term in terms.listed(prose) if term not in terms.routine}
        self.wanted = [
            sought if sought.term in own else sought._replace(weight=sought.weight * _ASIDE)
            for sought in search.ranking.wanted(text)
        ]
        words = terms.by_whole_word(prose)
        self._subject = {term: words[term] for term in own & words.keys() if not terms.is_everyday(term)}
        self.is_a_chore = bool(prose) and len(self._subject) <= _OF_A_CHORE and terms.tells_of_upkeep(prose)
        candidates = search.candidates(self.wanted) if self.wanted else []
        self.fits: dict[Record, Fit] = {found.record: self._fit(found) for found in candidates}

    def _fit(self, candidate: Candidate) -> Fit:
        """Weighs a candidate.

        Its score is a share of the task, which is high for `thanks, go on` and low for three sentences. The
        root of the task's size, in rare words, evens that out.
        """
        ranking, record = self._ranking, candidate.record
        size = sum(sought.weight for sought in self.wanted) / ranking.rarity(1)
        rarest_first = sorted(self.wanted, key=lambda sought: -sought.weight)
        held = (sought.term for sought in rarest_first if sought.forms.keys() & ranking.counts[record].keys())
        asked = {term for sought in self.wanted for term in sought.forms}
        title = set(self._terms.listed(record.title))
        strength = candidate.score * sqrt(size)
        named = set(self._terms.listed(" ".join(named.option.name for named in candidate.named)))
        return Fit(
            candidate,
            strength,
            [self._subject[term] for term in held if term in self._subject],
            ranking.weight(title & asked) / (ranking.weight(title) or 1),
            candidate.turns_it_down and (strength >= _ASIDE or bool(named & self._subject.keys())),
        )
