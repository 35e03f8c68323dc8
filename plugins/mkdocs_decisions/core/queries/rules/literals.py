"""Finds the words that a text must hold for a regular expression to match, so that most files need no search.

It reads only the syntax that it is sure of. For any other pattern it promises nothing.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

# A text must hold a word of each group. The words are case-folded, and have no white space.
Words = tuple[frozenset[str], ...]

_TOKEN = re.compile(
    r"(?:(?P<flags>\(\?[imsu]+\))"
    r"|(?P<look>\(\?<?[=!])"
    r"|(?P<open>\((?:\?(?:[imsu]*:|P?<\w+>)|(?![?*])))"
    r"|(?P<bar>\|)"
    r"|(?P<close>\))"
    r"|(?P<other>[.^$\s]|\\[bBdDsSwWAZzntr\s]|\[\^?+(?:[^\[\]\\]|\\.)++\])"
    r"|\\(?P<escaped>[^\w\s])"
    r"|(?P<plain>[^\\\[({*+?]))"
    r"(?P<count>(?:[*+?]|\{(?:\d+,?\d*|,\d+)\})[?+]?)?"
)


def required_words(pattern: str) -> Words:
    """For `import (requests|httpx)\\b`: `import`, and one of `requests` and `httpx`."""
    tokens: list[re.Match[str]] = []
    position = 0
    while position < len(pattern):
        if not (token := _TOKEN.match(pattern, position)):
            return ()
        tokens.append(token)
        position = token.end()
    return tuple(sorted(_in_group(iter(tokens))[0], key=_shortest, reverse=True))


def holds(folded_text: str, words: Words) -> bool:
    """Whether a case-folded text holds a word of each group."""
    return all(any(word in folded_text for word in group) for group in words)


def _shortest(group: frozenset[str]) -> int:
    return min(map(len, group))


def _is_optional(token: re.Match[str]) -> bool:
    return bool(re.match(r"[*?]|\{0*[,}]", token["count"] or ""))


def _in_group(tokens: Iterator[re.Match[str]]) -> tuple[list[frozenset[str]], bool]:
    """Reads up to the end of a group. Returns what it requires, and whether the group may be left out."""
    branches: list[list[frozenset[str]]] = [[]]
    word, is_optional = "", False
    for token in tokens:
        letter = token["escaped"] or token["plain"] or ""
        word += "" if _is_optional(token) else letter.casefold()
        if word and (not letter or token["count"]):
            branches[-1].append(frozenset([word]))
            word = ""
        if token["open"] or token["look"]:
            inside, may_be_left_out = _in_group(tokens)
            branches[-1] += [] if may_be_left_out or token["look"] else inside
        elif token["bar"]:
            branches.append([])
        elif token["close"]:
            is_optional = _is_optional(token)
            break
    branches[-1] += [frozenset([word])] if word else []
    return _in_any(branches), is_optional


def _in_any(branches: list[list[frozenset[str]]]) -> list[frozenset[str]]:
    """Returns what a choice of branches requires: the longest word of one of them."""
    if len(branches) == 1:
        return branches[0]
    if not all(branches):
        return []
    return [frozenset(word for branch in branches for word in max(branch, key=_shortest))]
