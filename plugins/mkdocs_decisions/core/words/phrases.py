"""The words that we write into a record, or advise a person to, in that record's language."""

from __future__ import annotations

from .folding import fold, words_of
from .languages import LANGUAGES
from .lexicon import pieces_of
from .vocabulary import RELATIONS


def words_for(language: str, group: str, key: str) -> list[str]:
    """Returns a language's words for something.

    The usual one first. English stands in where a language has none.
    """
    return (LANGUAGES[language][group].get(key) or LANGUAGES["en"][group][key]).split(", ")


def word_for(language: str, group: str, key: str) -> str:
    """Returns a language's usual word for something, with a capital."""
    word = words_for(language, group, key)[0]
    return word[0].upper() + word[1:]


def by_word(language: str) -> str | None:
    """What stands between `Superseded` and the successor, in a language that has that order."""
    return LANGUAGES[language]["grammar"].get("by", "").partition(", ")[0] or None


def label_for(language: str, key: str) -> str:
    """`Supersedes`, `Ersetzt durch`, `後継`. A verb that comes last in its sentence is no label."""
    words = LANGUAGES[language]
    if key == "superseded_by" and (by := by_word(language)):
        return f"{word_for(language, 'verbs', key)} {by}"
    has_label = key not in RELATIONS or ("order" in words and key in words["labels"])
    if has_label or "order" not in words:
        return word_for(language, "labels" if has_label else "verbs", key)
    return word_for("en", "verbs", key)


def language_of_header(status: str, labels: str) -> str:
    """Returns the language that a header is written in.

    By the first status word, and where languages share that, by the record's labels and headings.
    """
    pieces, others = f" {' '.join(pieces_of(status))} ", set(words_of(labels))

    def fit(language: str) -> tuple[int, int]:
        words = LANGUAGES[language]
        statuses = (word for listing in words["statuses"].values() for word in listing.split(", "))
        places = [at for word in statuses if (at := pieces.find(f" {' '.join(pieces_of(word))} ")) >= 0]
        own = {
            fold(word)
            for group in ("labels", "sections")
            for listing in words[group].values()
            for word in listing.split(", ")
        }
        return -min(places, default=len(pieces)), len(own & others)

    return max(LANGUAGES, key=fit)


def cased_like(word: str, model: str) -> str:
    """Returns `word` in the letter case of `model`: upper, lower or with a capital."""
    letters = "".join(filter(str.isalpha, model))
    if len(letters) > 3 and letters.isupper():
        return word.upper()
    return word[0].lower() + word[1:] if letters[:1].islower() else word[0].upper() + word[1:]
