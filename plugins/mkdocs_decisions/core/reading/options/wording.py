"""Finding the `choices` words of any language in a piece of text."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from typing import Literal

from ...words.folding import SPACED, fold, is_unspaced, words_of
from ...words.languages import LANGUAGES, Role
from ...words.lexicon import listed, phrases_with

Kind = Literal[
    "plural",  # in the heading above them: `options`
    "others",  # the same, of those not taken: `alternatives`
    "other",  # makes `options` those too
    "review",  # heads a second look at options that were listed: `pros and cons`
    "pros",  # heads what speaks for an option
    "cons",  # and what speaks against it
    "considered",  # makes any such heading one about a choice
    "qualifier",  # may stand in it too: `design options`
    "label",  # before an option's number
    "loose",  # a label that numbers other things too: `scenario`
    "chosen",
    "rejected",
    "open",  # neither: `deferred`
    "aspect",  # heads what is said of an option: `rationale`
    "result",  # may head the decision, in a record that has no Decision
    "choosing",  # opens the sentence that picks one
    "several",  # says that it picks more than one: `both`
    "against",  # before one that it does not pick: `rather than`
    "against_before",  # after such a one: `ではなく`
]
_KEY = r"(?P<key>\d{1,2}(?:\.\d{1,2}){0,2}[a-z]?|[a-h]\d?|i{1,3}|iv|[一二三四五六])(?![0-9a-z])"


def any_of(phrases: Iterable[str]) -> str:
    """Returns a pattern that finds any of the phrases in folded text.

    A phrase of a spaced script must stand as whole words.
    """
    longest_first = sorted(set(map(fold, phrases)), key=lambda phrase: (-len(phrase), phrase))
    unspaced = [re.escape(phrase) for phrase in longest_first if is_unspaced(phrase[0])]
    spaced = [re.escape(phrase) for phrase in longest_first if not is_unspaced(phrase[0])]
    return (
        "(?:" + "|".join([rf"(?<![{SPACED}])(?:{'|'.join(spaced) or '(?!)'})(?![{SPACED}])", *unspaced]) + ")"
    )


@cache
def pattern(*kinds: Kind) -> re.Pattern[str]:
    """Returns a pattern that finds any word of these kinds in folded text."""
    return re.compile(any_of(phrase for kind in kinds for phrase, _ in listed("choices", kind)))


def has(text: str, *kinds: Kind) -> bool:
    """Whether `text` holds a word of one of these kinds."""
    return bool(pattern(*kinds).search(fold(text)))


@cache
def small_words(role: Role) -> re.Pattern[str]:
    """Returns a pattern that finds any word of a grammatical role in folded text: `but`, `because`."""
    return re.compile(any_of(phrases_with(role)))


@cache
def _word_for_reasons() -> re.Pattern[str]:
    return re.compile(any_of(phrase for phrase, _ in listed("log", "reasons")))


def speaks_of_reasons(text: str) -> bool:
    """Whether `text` holds a word such as `reason` or `why`."""
    return bool(_word_for_reasons().search(fold(text)))


def announces_reasons(caption: str) -> bool:
    """`We rejected the alternative because:` and `It has these drawbacks:` stand above no options."""
    end = fold(caption)[-30:]
    if small_words("reason").search(end) or speaks_of_reasons(end):
        return True
    return has(caption, "cons") and not has(caption, "plural", "others")


@cache
def labelled() -> re.Pattern[str]:
    """`option 3`, `方案 b`, `案1`"""
    words = "|".join(
        sorted({re.escape(fold(word)) for word, _ in listed("choices", "label")}, key=len, reverse=True)
    )
    return re.compile(rf"(?<![{SPACED}])(?:{words})s?(?:\s*#?{_KEY}|(?=\s*:))")


@cache
def _counting() -> tuple[re.Pattern[str], dict[str, str]]:
    """Returns a pattern for `option one` and `first option`, and the digit for each such word."""
    numbers = {
        fold(word): str(at)
        for language in LANGUAGES.values()
        for at, words in enumerate(language["choices"].get("counting", "").split(", "), 1)
        for word in words.split()
    }
    label, number = pattern("label").pattern, any_of(numbers)
    counted = rf"(?<!\w-)(?!one )({number}) ({label})"  # not `a code-first approach` or `one option is`
    return re.compile(rf"({label}) ({number})|{counted}"), numbers


def with_digits(text: str) -> str:
    """`option 1` for `option one` and for `first option`."""
    found, numbers = _counting()
    return found.sub(lambda match: f"{match[1] or match[4]} {numbers[match[2] or match[3]]}", text)


def label_of(name: str) -> tuple[str | None, str]:
    """The key that opens a name, and the rest, folded: (`b`, `pnpm`) for `Option B: pnpm` or `B. pnpm`.

    The key is empty for `Option: pnpm`, and None where there is no label.
    """
    text = with_digits(re.sub(r"^[^\w(]+", "", fold(name)))
    numbered = re.match(rf"\(?{_KEY}(?:[.):、](?!\d)|\s[-–—]\s|\s*案)", text)
    rest = re.sub(r"^\d+(?:\.\d+)*\.?\s+", "", text)  # `3.1 Option A`
    match = labelled().match(rest) or numbered
    if not match:
        return None, text
    return match["key"] or "", match.string[match.end() :].lstrip(" .:)-–—")


def has_a_word_for_a_label(name: str) -> bool:
    """Whether a name opens as `Option B` does, and not with a bare `B.`"""
    return bool(labelled().match(with_digits(re.sub(r"^[\W\d]+", "", fold(name)))))


def is_an_aspect(name: str) -> bool:
    """`Pros`, `Good, because it is lean` and `Comparison of costs` speak of options, and are none."""
    text = re.sub(r"^[\W\d]+", "", fold(name))
    aspects = pattern("aspect", "pros", "cons")
    opening = aspects.match(text)
    if not opening:
        return bool(re.match(r"\s*[✅❌⚠➕➖👍👎]", name)) and len(text.encode()) > 45
    rest = text[opening.end() :]
    is_a_question = opening[0] == "why" and not re.match(r" not (?!chosen|selected|this)\w", rest)
    return (
        is_a_question
        or not pattern("aspect", "chosen", "rejected").sub("", rest.partition(":")[0]).strip()
        or re.match(r"\s*[,:/&(–—.]|\s-", rest) is not None
        or rest.startswith((" of ", " and ", " for "))
    )


def introduces_options(title: str) -> bool:
    """`Considered Options` and `Alternatives for storage` do. `Command-line options` does not."""
    text = fold(title).lstrip("0123456789. ")
    if re.fullmatch(r"(?:considered|evaluated) \w+s", text):  # `Considered actions`
        return not has(text, "aspect", "pros", "cons")
    if len(text) > 80 or not has(text, "plural", "others") or has_a_word_for_a_label(title):
        return False
    if speaks_of_reasons(text) and not has(re.sub(r"\bwhy not\b|rejected", "", text), "plural", "others"):
        return False  # `Why not`, `Reason rejected`
    opens_so = pattern("others").match(text) and re.match(r"\w+[sn]\b", text)  # a plural, and no adjective
    opening = re.split(r"[(:]| [-–—] ", text)[0]
    return _is_only_a_word_for_options(opening) or bool(opens_so) or has(text, "considered", "review")


def _is_only_a_word_for_options(text: str) -> bool:
    """`design options`, and not `export options`."""
    kinds: list[Kind] = ["other", "considered", "review", "aspect", "pros", "cons", "qualifier"]
    rest = words_of(pattern("plural", "others", *kinds).sub(" ", text))
    return has(text, "plural", "others") and all(word.isdigit() or len(word) < 3 for word in rest)
