"""Finds the options of a record that a question names."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..model import Option, Record
from ..words.terms import Terms
from .ranking import Ranking, Wanted, share_in

_MOST_OF_A_NAME = 0.6  # by weight
_A_FAIR_PART = 0.2  # of the question


class Named(NamedTuple):
    option: Option
    is_sure: bool  # else it only shares a word with the question, which counts in a record that is the answer


def options_named(
    record: Record, options: Sequence[Option], wanted: list[Wanted], ranking: Ranking, terms: Terms
) -> list[Named]:
    """Returns the options whose name is in the question.

    It is sure if a rare word that only this option has is there, as a proper name (`use Leaflet?` for
    `Leaflet with raster tiles`) or with most of the option's other words.
    """
    asked = {term for sought in wanted for term in sought.forms}
    names = {option: set(terms.listed(option.name)) for option in options}
    in_title = set(terms.listed(record.title))
    counts = Counter(term for name in (*names.values(), in_title) for term in name)
    found = []
    for option, name in names.items():
        own = {term for term in name if counts[term] == 1}
        telling = [sought for sought in wanted if sought.term in own and ranking.is_rare(sought.term)]
        has_most = ranking.weight(name & asked) > _MOST_OF_A_NAME * ranking.weight(name)
        is_sure = any(has_most or sought.is_a_name for sought in telling)
        if is_sure or has_most or share_in(wanted, own) >= _A_FAIR_PART:
            found.append(Named(option, is_sure))
    return found
