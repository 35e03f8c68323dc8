"""Has this been decided? The records that best answer a question, each with the passage that shows why."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from ..library.library import Library
from ..model import Option, Record
from .passages import Passage, best_passage
from .ranking import Ranking, Wanted, share_in

_STRONG = 0.41  # the mean of its score and of the share of the question that it holds
_CLOSER_LOOK = 15  # records whose passages and options are read
_TOGETHER = 0.3  # what it adds that the words stand in one passage


class Match(NamedTuple):
    record: Record
    strong: bool
    passage: Passage
    options: list[Option]  # those that the question names
    score: float = 0


class Search:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._ranking = Ranking(library)

    def matches(self, question: str, limit: int) -> list[Match]:
        """Returns the records that best answer a question, best first."""
        wanted = self._ranking.wanted(question)
        found = []
        for record, score, share in self._ranking.ranked(wanted)[: max(limit, _CLOSER_LOOK)]:
            passage, together = best_passage(record, wanted, self._library.terms)
            total = score + _TOGETHER * together
            strong = (total + share) / 2 >= _STRONG
            found.append(Match(record, strong, passage, self._options_named(record, wanted, strong), total))
        return self._with_successors(sorted(found, key=lambda match: -match.score), wanted, limit)

    def _options_named(self, record: Record, wanted: list[Wanted], strong: bool) -> list[Option]:
        """Returns the options of a record that the question names.

        Most of the name is in the question; or, in a strong match, it alone holds a part of the question.
        """
        terms, asked = self._library.terms, {term for sought in wanted for term in sought.forms}
        names = {option: set(terms.listed(option.name)) for option in self._library.options(record)}
        counts = Counter(term for name in (*names.values(), set(terms.listed(record.title))) for term in name)

        def weight(of: set[str]) -> float:
            return sum(self._ranking.rarity(self._ranking.holders[term]) for term in of)

        return [
            option
            for option, name in names.items()
            if weight(name & asked) > 0.6 * weight(name)
            or (strong and share_in(wanted, {term for term in name if counts[term] == 1}) >= 0.2)
        ]

    def _with_successors(self, found: list[Match], wanted: list[Wanted], limit: int) -> list[Match]:
        """Returns the first `limit` matches, each followed by its successors.

        A replaced record never comes alone. Where there is room for only one, it is the successor.
        """
        known = {match.record: match for match in found}
        shown: dict[Record, Match] = {}
        for match in found:
            successors = [record for record in match.record.current if record not in shown]
            has_room = not shown or len(shown) + len(successors) < limit
            for record in [match.record, *successors] if has_room else successors[: limit - len(shown)]:
                own = known.get(record) or Match(
                    record, False, best_passage(record, wanted, self._library.terms)[0], []
                )
                shown.setdefault(record, own._replace(strong=own.strong or match.strong))
            if len(shown) >= limit:
                break
        return list(shown.values())
