"""Has this been decided? The records that best answer a question, each with the passage that shows why."""

from __future__ import annotations

from typing import NamedTuple

from ..library.library import Library
from ..model import Option, Record
from .named_options import Named, options_named
from .passages import Passage, best_passage
from .ranking import Ranked, Ranking, Wanted, share_in

_CLOSER_LOOK = 15  # records whose passages and options are read
_TOGETHER = 0.3  # what it adds that the words stand in one passage
_LEAD, _MOST_LEAD = 1.75, 0.35  # the worth of being ahead of the next record, and how far that counts
_SURE = 0.45


class Match(NamedTuple):
    record: Record
    strong: bool  # we would name it as the answer
    passage: Passage
    options: list[Option]  # those that the question names


class Candidate(NamedTuple):
    """A record that we looked at closely."""

    record: Record
    score: float
    share: float  # of the question's weight that it holds
    passage: Passage
    named: list[Named]
    strong: bool = False

    @property
    def turns_it_down(self) -> bool:
        return any(is_sure and option.outcome == "rejected" for option, is_sure in self.named)

    def as_a_match(self) -> Match:
        options = [option for option, is_sure in self.named if is_sure or self.strong]
        return Match(self.record, self.strong, self.passage, options)


class Search:
    def __init__(self, library: Library) -> None:
        self._library = library
        self.ranking = Ranking(library)

    def matches(self, question: str, limit: int) -> list[Match]:
        """Returns the records that best answer a question: any that are strong, and then the nearest."""
        wanted = self.ranking.wanted(question)
        matches = [candidate.as_a_match() for candidate in self.candidates(wanted, limit)]
        return self._with_successors(matches, wanted, limit)

    def candidates(self, wanted: list[Wanted], limit: int = _CLOSER_LOOK) -> list[Candidate]:
        """Returns the records near a question's terms: any that are strong, and then the rest by score."""
        found = self._candidates(wanted, limit)
        strong = [candidate.record for candidate in found if candidate.turns_it_down][:1]
        if found and self._is_the_answer(found, wanted):
            strong.append(found[0].record)
        marked = (candidate._replace(strong=candidate.record in strong) for candidate in found)
        return sorted(marked, key=lambda candidate: not candidate.strong)

    def _candidates(self, wanted: list[Wanted], limit: int) -> list[Candidate]:
        """Looks closely at the best ranked, and at those with a rare word, which may be an option's name."""
        ranked, cut = self.ranking.ranked(wanted), max(limit, _CLOSER_LOOK)
        rare = [sought.term for sought in wanted if self.ranking.is_rare(sought.term)]
        further = [
            other for other in ranked[cut:] if any(term in self.ranking.counts[other.record] for term in rare)
        ]
        found = (self._candidate(near, wanted) for near in ranked[:cut] + further[:_CLOSER_LOOK])
        return sorted(found, key=lambda candidate: -candidate.score)

    def _candidate(self, ranked: Ranked, wanted: list[Wanted]) -> Candidate:
        record, terms = ranked.record, self._library.terms
        passage, together = best_passage(record, wanted, terms)
        named = options_named(record, self._library.options(record), wanted, self.ranking, terms)
        return Candidate(record, ranked.score + _TOGETHER * together, ranked.share, passage, named)

    def _is_the_answer(self, found: list[Candidate], wanted: list[Wanted]) -> bool:
        """Whether the first answers the question, and is not merely on its topic.

        `What if a Notify e-mail bounces?` has the title of `Send e-mail by Notify`, and asks something else.
        So what counts is how much it holds of the words beyond its title, and its lead over the next record.
        Words that no record has count against it, and a proper name among them rules it out.
        """
        best, unknown = found[0], [sought for sought in wanted if not sought.forms]
        if any(sought.is_a_name for sought in unknown):
            return False
        in_title = share_in(wanted, set(self._library.terms.listed(best.record.title)))
        beyond = (best.share - in_title) / (1 - in_title) if in_title < 0.99 else 1
        chain = {best.record, *best.record.current, *best.record.related("supersedes")}
        rival = next((other.score for other in found if other.record not in chain), 0)
        missing = sum(sought.weight for sought in unknown) / sum(sought.weight for sought in wanted)
        return beyond + _LEAD * min(best.score - rival, _MOST_LEAD) - missing >= _SURE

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
