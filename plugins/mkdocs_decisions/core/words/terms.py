"""Text as the terms that search compares: stems of whole words, and pairs of unspaced characters."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache, cached_property

from Stemmer import Stemmer

from .folding import fold
from .languages import LANGUAGES

_HIRAGANA = "\u3040-\u309f"  # mostly endings and particles
_UNSPACED = "\u30a1-\u30fa\u30fc-\u30ff\u3400-\ud7af"
_RUN = re.compile(rf"[{_UNSPACED}]+|[^\W{_HIRAGANA}{_UNSPACED}]+")
_UNSPACED_RUN = re.compile(f"[{_UNSPACED}]")
_PART_OF_A_NAME = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_URL = re.compile(r"https?://\S+")
_SAMPLE = 2000  # characters of each text, to tell its language by
_LONGEST_WORD = 60


@cache
def _stop_words(language: str) -> frozenset[str]:
    return frozenset(LANGUAGES[language]["search"]["stop"].split())


@cache
def _unspaced_stop_words() -> re.Pattern[str]:
    words = (
        word
        for code, each in LANGUAGES.items()
        if "stemmer" not in each["search"]
        for word in _stop_words(code)
    )
    return re.compile("|".join(sorted(words, key=lambda word: (-len(word), word))))


def language_of(texts: Iterable[str]) -> str:
    """The spaced language whose small words are the most common. English if there are none."""
    words = Counter(word for text in texts for word in text[:_SAMPLE].lower().split())
    spaced = [code for code, each in LANGUAGES.items() if "stemmer" in each["search"]]
    return max(spaced, key=lambda code: sum(words[word] for word in _stop_words(code)))


def is_a_pair(term: str) -> bool:
    return bool(_UNSPACED_RUN.match(term))


class Terms:
    """`Caching the userProfiles` as `cach`, `userprofil`, `user` and `profil`."""

    def __init__(self, language: str) -> None:
        self._stem = Stemmer(LANGUAGES[language]["search"]["stemmer"], 0).stemWord
        self._stop = {fold(word) for word in _stop_words(language) | _stop_words("en")}
        self._known: dict[str, tuple[str, ...]] = {}

    @cached_property
    def _alike(self) -> dict[str, set[str]]:
        alike: dict[str, set[str]] = {}
        for group in LANGUAGES["en"]["search"]["alike"].split(", "):
            terms = [self.of_word(word)[0] for word in group.split() if self.of_word(word)]
            for term in terms:
                alike.setdefault(term, set()).update(terms)
        return alike

    def alike(self, term: str) -> list[str]:
        """The terms that engineers use for much the same thing. They do so in English in any language."""
        return sorted(self._alike.get(term, ()))

    def of_word(self, word: str) -> tuple[str, ...]:
        if word not in self._known:
            self._known[word] = self._pairs(word) if is_a_pair(word) else self._stems(word)
        return self._known[word]

    def _stems(self, word: str) -> tuple[str, ...]:
        if not 1 < len(word) <= _LONGEST_WORD:
            return ()
        pieces = [each for each in word.split("_") if each]
        is_a_name = word.isascii() and not word[1:].islower()
        parts = _PART_OF_A_NAME.findall(word) if is_a_name else pieces
        words = ["".join(pieces), *(part for part in parts if len(part) > 2 and len(parts) > 1)]
        stems = (fold(self._stem(each.lower())) for each in words if each and fold(each) not in self._stop)
        return tuple(dict.fromkeys(stems))

    @staticmethod
    def _pairs(run: str) -> tuple[str, ...]:
        pieces = filter(None, _unspaced_stop_words().split(run))
        return tuple(piece[at : at + 2] for piece in pieces for at in range(max(len(piece) - 1, 1)))

    @staticmethod
    def words(text: str) -> list[str]:
        text = text if text.isascii() else unicodedata.normalize("NFKC", text)
        return _RUN.findall(_URL.sub(" ", text))

    def listed(self, text: str) -> list[str]:
        return [term for word in self.words(text) for term in self.of_word(word)]

    def counted(self, text: str) -> dict[str, int]:
        counts: dict[str, int] = {}
        for word, count in Counter(self.words(text)).items():
            for term in self.of_word(word):
                counts[term] = counts.get(term, 0) + count
        return counts
