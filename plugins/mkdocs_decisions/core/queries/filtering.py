"""`list --search`: the records that hold every word of a text."""

from __future__ import annotations

from collections.abc import Iterable

from ..library.library import Library
from ..model import Record
from ..words.folding import fold, words_of
from .ranking import Ranking


def _holds_all(record: Record, words: Iterable[str]) -> bool:
    text = fold(f"{record.full_title} {record.id}\n{record.document.text}")
    return all(word in text for word in words)


def holding_every_word(records: Iterable[Record], text: str, library: Library) -> list[Record]:
    """Returns those of `records` that hold every word of `text`, by the ranking that `search` uses.

    A word may be part of a longer one, or too common to rank by. Records with only such words come last.
    """
    words = words_of(text) or [fold(text).strip()]
    ranking = Ranking(library)
    scores = {ranked.record: ranked.score for ranked in ranking.ranked(ranking.wanted(text))}
    holding = (record for record in records if _holds_all(record, words))
    return sorted(holding, key=lambda record: -scores.get(record, 0))
