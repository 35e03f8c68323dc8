"""The records that bear on a task, by its words."""

from __future__ import annotations

from ...words.terms import Terms
from ..ranking import Wanted
from ..search import Candidate, Search

_ENOUGH = 0.3  # of a score, for a task with no word of upkeep. One with nothing else needs 1.
_NEAR_THE_BEST = 0.7
_MOSTLY, _NEARLY_ALL = 0.5, 0.75


class Task:
    """What someone is about to do, as they put it."""

    def __init__(self, text: str, search: Search, terms: Terms) -> None:
        self.text = text
        self.wanted: list[Wanted] = search.ranking.wanted(text)
        self.candidates = search.candidates(self.wanted) if self.wanted else []
        of_upkeep = sum(sought.term in terms.upkeep for sought in self.wanted)
        self.upkeep = of_upkeep / len(self.wanted) if self.wanted else 0.0

    @property
    def is_a_chore(self) -> bool:
        """Whether nearly all its words are of upkeep: `fix a typo in the changelog`."""
        return self.upkeep >= _NEARLY_ALL

    @property
    def is_mostly_upkeep(self) -> bool:
        return self.upkeep >= _MOSTLY

    def is_about(self, candidate: Candidate) -> bool:
        """Whether a record is worth its reading, with no other evidence.

        Most logs have words such as `fix`, `test` and `error` somewhere, so the more of them a task has, the
        better a record must match.
        """
        if candidate.turns_it_down and not self.is_mostly_upkeep:
            return True
        best = max(other.score for other in self.candidates)
        return candidate.score >= max(_ENOUGH + (1 - _ENOUGH) * self.upkeep, _NEAR_THE_BEST * best)
