"""A task as someone put it: what it is about, and how well each record matches that."""

from __future__ import annotations

import re
from math import sqrt
from typing import NamedTuple

from ...library.library import Library
from ...model import Record
from ..search import Candidate, Search
from .pieces import pieces_of

# Words in quotes, a name in code such as `parse_date` or `toString`, and a path.
_QUOTED = re.compile(r"""`[^`]*`|(?<!\w)'[^']*'(?!\w)|"[^"]*"|“[^”]*”""")
_ONE_NAME = re.compile(r"`([\w@/-]+)`")  # which may be a package
_CODE = re.compile(r"[A-Za-z]_[A-Za-z]|\w\(\)|(?<![A-Za-z])[a-z]+[A-Z][a-z]|/[\w.-]+/")
_ASIDE = 0.3  # the weight of such a word, or of a routine one, beside a word of the subject
_OF_A_CHORE = 3  # words of a subject, at most
_OF_A_POINT = 3  # words of any kind
_MIXED_CASE = re.compile(r"\b[A-Za-z]*[a-z][A-Z]\w*")


class Fit(NamedTuple):
    """How a record matches a task."""

    candidate: Candidate
    strength: float  # about 1 for a clear match, however long the task is
    shared: list[str]  # words of the task's subject that the record has, the rarest first
    of_the_title: float  # the share of its title that the task has
    turns_it_down: bool
    has_its_name: bool  # a rare proper name of the task is in its decision or title
    has_its_point: bool  # so is a rare word of a very short task


class Task:
    """What someone is about to do.

    Its subject is what is left without code, quotations and routine words. That of `Fix the test that puts
    "n/a" in cache_key, by moving to Redis` is Redis.
    """

    def __init__(self, text: str, search: Search, library: Library) -> None:
        terms = library.terms
        self.text = text.strip()
        self._ranking, self._terms, self._library = search.ranking, terms, library
        prose = " ".join(
            word for word in _QUOTED.sub(" ", _ONE_NAME.sub(r"\1", text)).split() if not _CODE.search(word)
        )
        own = {term for term in terms.listed(prose) if term not in terms.routine}
        self.wanted = [
            sought if sought.term in own else sought._replace(weight=sought.weight * _ASIDE)
            for sought in search.ranking.wanted(text)
        ]
        words = terms.by_whole_word(prose)
        self._subject = {term: words[term] for term in own & words.keys() if not terms.is_everyday(term)}
        self.is_a_chore = bool(prose) and len(self._subject) <= _OF_A_CHORE and terms.tells_of_upkeep(prose)
        self._size = sum(sought.weight for sought in self.wanted) / search.ranking.rarity(1)
        self._rarest_first = sorted(self.wanted, key=lambda sought: -sought.weight)
        self._forms = {term for sought in self.wanted for term in sought.forms}
        candidates = search.candidates(self.wanted) if self.wanted else []
        self.fits: dict[Record, Fit] = {found.record: self._fit(found) for found in candidates}

    def _fit(self, candidate: Candidate) -> Fit:
        """Weighs a candidate.

        Its score is a share of the task, which is high for `thanks, go on` and low for three sentences. The
        root of the task's size, in rare words, evens that out.
        """
        ranking, record = self._ranking, candidate.record
        held = (
            sought.term
            for sought in self._rarest_first
            if sought.forms.keys() & ranking.counts[record].keys()
        )
        title = set(self._terms.listed(record.title))
        strength = candidate.score * sqrt(self._size)
        named = set(self._terms.listed(" ".join(named.option.name for named in candidate.named)))
        rare, names = self._rare_words_in_the_decision(record)
        return Fit(
            candidate,
            strength,
            [self._subject[term] for term in held if term in self._subject],
            ranking.weight(title & self._forms) / (ranking.weight(title) or 1),
            candidate.turns_it_down and (strength >= _ASIDE or bool(named & self._subject.keys())),
            bool(names),
            bool(rare) and len(self.wanted) <= _OF_A_POINT,
        )

    def _rare_words_in_the_decision(self, record: Record) -> tuple[set[str], set[str]]:
        """Returns the subject's rare terms that a record decides with, and those of them that are names.

        The task's capitals show a name, or the record's: `mongodb` is one where a record has `MongoDB`.
        """
        ranking = self._ranking
        rare = {term for term in self._subject if ranking.is_rare(term) and term in ranking.counts[record]}
        pieces = pieces_of(self._library, record).deciding if rare else []
        texts = [record.title, *(text for piece in pieces for text in (*piece.lead_ins, piece.text))]
        rare &= set(self._terms.listed(" ".join(texts)))
        names = {sought.term for sought in self.wanted if sought.is_a_name}
        names.update(self._terms.by_whole_word(" ".join(_MIXED_CASE.findall(" ".join(texts)))))
        return rare, rare & names
