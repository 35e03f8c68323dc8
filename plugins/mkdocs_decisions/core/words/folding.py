"""Text without the differences that do not matter. Every comparison of words goes through this.

`render/pages/assets/script/shared.js` repeats `fold` for the overview's search box. Both are held to
`tests/matching.json`.
"""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

SPACED = "0-9A-Za-z_À-ÖØ-öø-ʯͰ-ԯ"  # the letters of scripts that put spaces between words
UNSPACED = "\u3040-\ud7af"  # those of Chinese, Japanese and Korean, where a word may end anywhere
SIGN = r"(?:[\u2300-\u2bff\U0001f000-\U0001faff][\ufe0f\u200d]*|:[a-z_]{2,30}:)+"  # an emoji, or its code

_ACCENTS = re.compile("[\u0300-\u036f\ufe0f\u200b-\u200d]")
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_NOT_WORD = re.compile(r"[\W_]+")


def fold(text: str) -> str:
    """`Café‐Straße` as `cafe-strasse`: no case, accents, width or kind of hyphen."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", bare).replace("’", "'").replace("\u2010", "-")


def fold_in_place(text: str) -> str:
    """`text` folded as far as it can be with every character staying at its offset."""
    return text.lower() if text.isascii() else "".join(map(_fold_character, text))


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    folded = fold(character) or " "
    return folded if len(folded) == 1 else character


def words_of(text: str) -> list[str]:
    return _NOT_WORD.sub(" ", fold(text)).split()


@lru_cache(maxsize=4096)
def squeezed(text: str) -> str:
    """The letters and digits alone, so that `reviewBy`, `review-by` and `**Review by**` are one."""
    return _NOT_WORD.sub("", fold(text))


@lru_cache(maxsize=1024)
def snake(label: str) -> str:
    return _NOT_WORD.sub("_", _CAMEL.sub(" ", label).casefold()).strip("_")


def slug(title: str, joiner: str = "-") -> str:
    """`title` as a file's name. Latin letters lose their accents; other scripts stay as they are."""
    letters = "".join(
        fold(letter) if fold(letter).isascii() else letter for letter in title.lower().replace("'", "")
    )
    words = joiner.join(re.findall(r"[^\W_]+", letters)).encode()[:100].decode(errors="ignore")
    return words.strip(joiner) or "decision"


def is_unspaced(character: str) -> bool:
    return UNSPACED[0] <= character <= UNSPACED[-1]
