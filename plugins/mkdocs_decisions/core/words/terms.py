"""Text as the terms that search compares: stems of whole words, and pairs of unspaced characters."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache, cached_property

from Stemmer import Stemmer

from .folding import fold, is_unspaced
from .languages import LANGUAGES

# Hiragana, which is mostly endings and particles, is neither.
_UNSPACED = "\u30a1-\u30fa\u30fc-\u30ff\u3400-\ud7af"
_RUN = rf"[{_UNSPACED}]+|[^\W\u3040-\u309f{_UNSPACED}]+"  # compiled if needed, as that is slow
_WORD = re.compile(r"[\w\u0300-\u036f]+")
_PART_OF_A_NAME = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_URL = re.compile(r"https?://\S+")
_SAMPLE = 2000  # characters of each text, to tell its language by
_LONGEST_WORD = 60


@cache
def _stop_words(language: str) -> frozenset[str]:
    return frozenset(LANGUAGES[language]["search"]["stop"].split())


def _in_any_language(key: str) -> list[str]:
    return [word for language in LANGUAGES.values() for word in language["search"][key].split()]


@cache
def unspaced_stop_words() -> re.Pattern[str]:
    """Returns a pattern for the small words of the languages that have no spaces."""
    words = (
        word
        for code, language in LANGUAGES.items()
        if "stemmer" not in language["search"]
        for word in _stop_words(code)
    )
    return re.compile("|".join(sorted(words, key=lambda word: (-len(word), word))))


def language_of(texts: Iterable[str]) -> str:
    """The spaced language whose small words are the most common. English if there are none."""
    words = Counter(word for text in texts for word in text[:_SAMPLE].lower().split())
    spaced = [code for code, language in LANGUAGES.items() if "stemmer" in language["search"]]
    return max(spaced, key=lambda code: sum(words[word] for word in _stop_words(code)))


def language_of_prose(text: str) -> str | None:
    """Returns the language of a text. None if there is too little to tell, or it is none of ours."""
    prose = re.sub(r"(?s)```.*?```|`[^`]*`|\]\([^)]*\)", " ", text[: 4 * _SAMPLE])
    words = Counter(prose.lower().split())
    kana, hangul, han = (len(re.findall(f"[{script}]", prose)) for script in ("ぁ-ヿ", "가-힣", "一-鿿"))
    if kana + hangul + han > words.total():
        return "ko" if hangul > kana + han else "ja" if 10 * kana > han else "zh"
    small = {code: sum(words[word] for word in _stop_words(code)) for code in LANGUAGES}
    best = max(small, key=small.__getitem__)
    return best if small[best] >= max(5, words.total() // 10) else None


def is_foreign(question: str, language: str) -> bool:
    """Whether a question is not in `language`: it lacks that script, or has only another's small words."""
    has_no_spaces = any(map(is_unspaced, question))
    if "stemmer" not in LANGUAGES[language]["search"]:
        return not has_no_spaces
    words = set(_WORD.findall(question.lower()))
    english = frozenset() if language == "en" else _stop_words("en")  # `in` and `was` are German too
    own = len(words & (_stop_words(language) - english))
    others = max(len(words & _stop_words(code)) for code in LANGUAGES if code != language)
    return (has_no_spaces and not own) or others > max(2 * own, language == "en")


def is_a_pair(term: str) -> bool:
    """Whether a term is made of characters of a script that has no spaces."""
    return is_unspaced(term[:1])


class Terms:
    """`Caching the userProfiles` as `cach`, `userprofil`, `user` and `profil`."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._stem = Stemmer(LANGUAGES[language]["search"]["stemmer"], 0).stemWord
        self._stop = {fold(word) for word in _stop_words(language) | _stop_words("en")}
        self._known: dict[str, tuple[str, ...]] = {}

    @cached_property
    def groups(self) -> dict[str, set[str]]:
        """The terms that have synonyms, each with its group."""
        alike: dict[str, set[str]] = {}
        for group in LANGUAGES["en"]["search"]["alike"].split(", "):
            terms = [self.of_word(word)[0] for word in group.split() if self.of_word(word)]
            for term in terms:
                alike.setdefault(term, set()).update(terms)
        return alike

    def alike(self, term: str) -> list[str]:
        """The terms that engineers use for much the same thing. They do so in English in any language."""
        return sorted(self.groups.get(term, ()))

    @cached_property
    def everyday(self) -> frozenset[str]:
        return frozenset(self.listed(LANGUAGES[self.language]["search"].get("everyday", "")))

    @cached_property
    def routine(self) -> frozenset[str]:
        """The terms that any task may have, in any of our languages: `fix`, `test`, `file`, `typo`."""
        return frozenset(self.listed(" ".join([*_in_any_language("routine"), *_in_any_language("upkeep")])))

    def tells_of_upkeep(self, text: str) -> bool:
        """Whether a text has a word that a chore is put in: `typo`, `rename`, `unused`."""
        found = set(self.listed(text))
        return any(
            terms and found.issuperset(terms) for terms in map(self.of_word, _in_any_language("upkeep"))
        )

    def by_whole_word(self, text: str) -> dict[str, str]:
        """Returns a text's terms with their spellings. A name counts once: `userprofil`, and not `user`."""
        found: dict[str, str] = {}
        for word in self.words(text):
            terms = self.of_word(word)
            found |= dict.fromkeys(terms[:1], word) if word.isascii() else {term: term for term in terms}
        return found

    def is_everyday(self, term: str) -> bool:
        """Whether people ask with this word, though a record would put it otherwise: `sit`, `pick`, `big`."""
        return term in self.everyday

    def names_in(self, question: str) -> set[str]:
        """Returns the terms of its proper names: words with a capital, other than at a sentence's start.

        Where most words have one, as in German or in a title, only a capital inside a word counts.
        """
        sentences = [self.words(sentence) for sentence in re.split(r"[.!?:]\s", question)]
        later = [word for words in sentences for word in words[1:] if self.of_word(word)]
        capitals = [word for word in later if word[0].isupper()]
        inside = [word for words in sentences for word in words if word[1:] != word[1:].lower()]
        is_telling = self.language != "de" and (len(later) < 4 or 2 * len(capitals) <= len(later) + 1)
        return {self.of_word(word)[0] for word in (*inside, *capitals * is_telling) if self.of_word(word)}

    def of_word(self, word: str) -> tuple[str, ...]:
        if word not in self._known:
            self._known[word] = self._stems(word) if word.isascii() else self._of_any_script(word)
        return self._known[word]

    def _of_any_script(self, word: str) -> tuple[str, ...]:
        word = unicodedata.normalize("NFKC", word)
        runs = re.findall(_RUN, word) if any(map(is_unspaced, word)) else [word]
        return tuple(
            term for run in runs for term in (self._pairs(run) if is_a_pair(run) else self._stems(run))
        )

    def _stems(self, word: str) -> tuple[str, ...]:
        if not 1 < len(word) <= _LONGEST_WORD:
            return ()
        if word.isalpha() and word[1:].islower():  # as most are
            return () if fold(word) in self._stop else (fold(self._stem(word.lower())),)
        pieces = [piece for piece in word.split("_") if piece]
        is_a_name = word.isascii() and not word[1:].islower()
        parts = _PART_OF_A_NAME.findall(word) if is_a_name else pieces
        words = ["".join(pieces), *(part for part in parts if len(part) > 2 and len(parts) > 1)]
        stems = (fold(self._stem(form.lower())) for form in words if form and fold(form) not in self._stop)
        return tuple(dict.fromkeys(stems))

    @staticmethod
    def _pairs(run: str) -> tuple[str, ...]:
        pieces = filter(None, unspaced_stop_words().split(run))
        return tuple(piece[at : at + 2] for piece in pieces for at in range(max(len(piece) - 1, 1)))

    @staticmethod
    def words(text: str) -> list[str]:
        return _WORD.findall(_URL.sub(" ", text))

    def listed(self, text: str) -> list[str]:
        return [term for word in self.words(text) for term in self.of_word(word)]

    def by_spelling(self, texts: Iterable[str]) -> dict[str, tuple[str, ...]]:
        """Returns the terms of each spaced word in the texts and in our lists, for a reader with no stemmer.

        A word is folded, unless capitals inside it part it: `userProfiles`.
        """
        lists = (LANGUAGES["en"]["search"]["alike"], LANGUAGES[self.language]["search"].get("everyday", ""))
        written = {word for text in (*texts, *lists) for word in self.words(text)}
        runs = {run for word in written for run in ([word] if word.isascii() else re.findall(_RUN, word))}
        found = {
            run if run[1:] != run[1:].lower() else fold(run): self.of_word(run)
            for run in sorted(runs)
            if not is_a_pair(run)
        }
        return found | dict.fromkeys(sorted(self._stop), ())

    def counted(self, text: str) -> dict[str, int]:
        counts: dict[str, int] = {}
        for word, count in Counter(self.words(text)).items():
            for term in self.of_word(word):
                counts[term] = counts.get(term, 0) + count
        return counts


@cache
def terms_for(language: str) -> Terms:
    return Terms(language)
