"""`list --search`: the records that hold every word of a text."""

from __future__ import annotations

from collections.abc import Iterable
from math import log1p

from ..model import Record
from ..words.folding import fold, words_of


def _score(record: Record, query: str, words: list[str]) -> float:
    title = fold(f"{record.full_title} {record.id}")
    tags = fold(" ".join(record.tags))
    text = fold(record.document.text)
    if not all(word in text or word in title for word in words):
        return 0
    summary = fold(record.summary or "")
    title_words = words_of(title)
    score = sum(
        10 * (word in title_words)
        + 6 * (word in title)
        + 6 * (word in tags)
        + 3 * (word in summary)
        + min(log1p(text.count(word)), 3)
        for word in words
    )
    return (score + 8 * (query in title)) * (0.6 if record.retired else 1)


def holding_every_word(records: Iterable[Record], text: str) -> list[Record]:
    """The records that hold every word of `text`, best first. A title counts most, and live beats retired."""
    words = words_of(text) or [fold(text).strip()]
    scored = [(_score(record, fold(text).strip(), words), record) for record in records]
    return [record for score, record in sorted(scored, key=lambda pair: -pair[0]) if score]
