"""What the overview's box needs to answer a question as `search` does. It is fetched when someone types."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from ....core.library.library import Library
from ....core.model import ImportedRecord, Record
from ....core.queries.passages import paragraphs_of
from ....core.queries.ranking import Ranking
from ....core.words.terms import unspaced_stop_words
from ...links.addresses import Addresses

PASSAGE_CHARACTERS = 4_000_000  # of all records together
_USUAL_ENDINGS = 100


def answers(library: Library, addresses: Addresses) -> bytes:
    """Returns, as JSON, the log's words, which records have each, and the passages to show."""
    ranking, terms, places = Ranking(library), library.terms, library.places
    texts = (record.document.text for record in (*library.records, *library.imported))
    words = terms.by_spelling(texts)
    allowance = _allowance(len(record.document.text) for record in library.known)

    def described(record: Record) -> dict[str, Any]:
        return {
            "url": record.url
            if isinstance(record, ImportedRecord)
            else addresses.url(addresses.page(record)),
            "name": record.full_title,
            "title": record.title,
            "room": round(ranking.room(record), 4),
            "current": [places[other] for other in record.current],
            "supersedes": [places[other] for other in record.related("supersedes")],
            "options": [(option.name, option.outcome, option.reason) for option in library.options(record)],
            "passages": _passages(record, library, allowance),
        }

    return msgspec.json.encode(
        {
            "language": terms.language,
            "words": {word: stems for word, stems in words.items() if stems != (word,)},
            "endings": _endings(words),
            "small_words": unspaced_stop_words().pattern,
            "everyday": sorted(terms.everyday),
            "alike": {term: terms.alike(term) for term in sorted(terms.groups)},
            "terms": _postings(ranking.counts.values()),
            "records": [described(record) for record in library.known],
        }
    )


def _postings(counts_by_record: Iterable[Mapping[str, int]]) -> dict[str, list[int]]:
    """Returns two numbers for each record that has a term: how far it is from the last one, and its count."""
    postings: dict[str, list[int]] = defaultdict(list)
    last: dict[str, int] = {}
    for place, counts in enumerate(counts_by_record):
        for term, count in counts.items():
            postings[term] += (place - last.get(term, 0), count)
            last[term] = place
    return postings


def _endings(words: Mapping[str, tuple[str, ...]]) -> list[str]:
    """Returns what the stemmer most often cuts off this log's words, by which to guess at other words."""
    cut = (
        word.removeprefix(stems[0]) for word, stems in words.items() if stems and word.startswith(stems[0])
    )
    return [ending for ending, _ in Counter(cut).most_common(_USUAL_ENDINGS)]


def _allowance(lengths: Iterable[int]) -> int:
    """Returns how many characters of passages a record may have. What short ones leave goes to the long."""
    in_order, left = sorted(lengths), PASSAGE_CHARACTERS
    for at, length in enumerate(in_order):
        if length > (share := left // (len(in_order) - at)):
            return share
        left -= length
    return PASSAGE_CHARACTERS


def _passages(record: Record, library: Library, allowance: int) -> list[tuple[str, str, float]]:
    """Returns as many of a record's paragraphs as fit: those of its decision first, and its code last."""
    found = []
    for passage, _, weight in sorted(paragraphs_of(record, library.terms), key=lambda part: -part.weight):
        if allowance > 0:
            found.append((passage.section, passage.text[:allowance], weight))
        allowance -= len(passage.text)
    return found
