"""How much a file's words and identifiers are those of each record: the cosine of their TF-IDF vectors."""

from __future__ import annotations

import posixpath
import re
from collections import Counter, defaultdict
from functools import cached_property
from heapq import nlargest
from itertools import chain
from math import hypot, log
from typing import NamedTuple

from ..library.library import Library
from ..model import Record
from ..words.terms import is_a_pair
from .evidence import Evidence
from .ranking import rarity, term_counts

_IN_ANY_CODE = """
abstract args assert async await bool boolean break byte case catch char class const continue def default
defer del describe dict double elif end enum err error except expect export extends false final finally
float fmt fn func function impl import int interface lambda len lib list long map match mod mut name
namespace new nil none null number object package pass print private protected pub public raise range result
return self src static str string struct super switch test throw true try tuple type undefined value var
void yield
arg argv buf buffer cb chan close cls ctx context cur elem exc fd foo idx init iter kwargs msg num obj open
opts param ptr read req res resp ret size tmp util val wg write append extend format get set item values join
split strip replace push pop insert next prev min max sum abs sort sorted copy unlock mutex bytes rune uint
ulong short usize isize vec some ok unwrap clone make equal equals println printf sprintf errorf console
require module main data input output"""
_A_TYPE_OF_NUMBER = re.compile(r"(?:u?int|float|complex|[uif])(?:8|16|32|64|128)")
_READ_OF_A_FILE = 60_000  # characters
_IN_THE_PATH = 3  # a word of the path counts as this many
_MOST_PAIRS = 10_000  # of a term and a record, for one file. The commonest terms, which say least, go.
# Any two texts share some words. A file about something else has many more that no record has.
_LEAST = 0.025  # of the cosine, times the share of the file that is in the log's words


class _Norms(NamedTuple):
    rarities: dict[str, float]  # by term
    lengths: list[float]  # of each record's vector


class Likeness:
    """The weights of each record's terms, against which files are compared."""

    def __init__(self, library: Library) -> None:
        self.terms = library.terms
        self._counts = {record: term_counts(record, self.terms) for record in library.originals}
        self._rarities, lengths = library.kept(_Norms, self._norms, "norms")
        self._lengths = dict(zip(self._counts, lengths, strict=True))
        self._in_any_code = set(self.terms.listed(_IN_ANY_CODE))
        self._columns: dict[str, dict[Record, float]] = {}

    def _norms(self) -> _Norms:
        holders = Counter(chain.from_iterable(self._counts.values()))
        rarities = {term: self._rarity(count) for term, count in holders.items()}
        weights = (
            [(1 + log(count)) * rarities[term] for term, count in counts.items()]
            for counts in self._counts.values()
        )
        return _Norms(rarities, [hypot(*vector) or 1.0 for vector in weights])

    def _rarity(self, holders: int) -> float:
        return rarity(holders, len(self._counts))

    def _column(self, term: str) -> dict[Record, float]:
        """The term's weight in each record that holds it."""
        if term not in self._columns:
            self._columns[term] = {
                record: (1 + log(counts[term])) * self._rarities[term] / self._lengths[record]
                for record, counts in self._counts.items()
                if term in counts
            }
        return self._columns[term]

    def _weights(self, path: str, text: str) -> dict[str, float]:
        """Returns the weight of each of a file's terms that some record has.

        Those that none has count towards its length.
        """
        often = {term: 1 + log(count) for term, count in self.terms.counted(text).items()}
        for term in dict.fromkeys(self.terms.listed(posixpath.splitext(path)[0])):
            often[term] = often.get(term, 0) + _IN_THE_PATH
        unknown = self._rarity(1)
        weights = {
            term: frequency * self._rarities.get(term, unknown)
            for term, frequency in often.items()
            if term not in self._in_any_code and not _A_TYPE_OF_NUMBER.fullmatch(term)
        }
        length = hypot(*weights.values())
        return {term: weight / length for term, weight in weights.items() if term in self._rarities}

    def cosines(self, path: str, text: str) -> Cosines:
        """Compares a file with every record."""
        text = text[:_READ_OF_A_FILE]
        weights = self._weights(path, text)
        found: dict[Record, float] = defaultdict(float)
        pairs = 0
        for term in sorted(weights, key=lambda term: -weights[term]):
            weight, column = weights[term], self._column(term)
            for record, theirs in column.items():
                found[record] += weight * theirs
            if (pairs := pairs + len(column)) > _MOST_PAIRS:
                break
        return Cosines(self, f"{path} {text}", weights, found)

    def best_terms(self, record: Record, weights: dict[str, float]) -> list[str]:
        """Returns the few terms that do most to make a file and a record alike."""
        shared = [term for term in weights if term in self._counts[record] and not term.isdigit()]
        return nlargest(5, shared, key=lambda term: weights[term] * self._column(term)[record])


class Cosines:
    """How like one file each record is."""

    def __init__(
        self, likeness: Likeness, text: str, weights: dict[str, float], found: dict[Record, float]
    ) -> None:
        self.of = found
        self._likeness, self._text, self._weights = likeness, text, weights
        self._familiar = hypot(*weights.values()) ** 2

    def is_telling(self, record: Record) -> bool:
        """Whether the record is more like the file than any two texts are."""
        return self.of.get(record, 0) * self._familiar >= _LEAST

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """The shortest word of the file for each term."""
        terms = self._likeness.terms
        words = sorted(set(terms.words(self._text)), key=lambda word: (-len(word), word))
        return {term: word for word in words for term in terms.of_word(word) if not any(map(is_a_pair, word))}

    def evidence(self, record: Record) -> Evidence:
        words = (self._spellings.get(term, term) for term in self._likeness.best_terms(record, self._weights))
        return Evidence("words", ", ".join(dict.fromkeys(words)), record.source, record.line)
