"""Tells whether a file, a folder or a heading is named as a decision log."""

from __future__ import annotations

from functools import lru_cache

from ...words.folding import squeezed, words_of
from ...words.vocabulary import section

_LOG_WORDS = frozenset({"adr", "adrs", "decisions", "decisionlog"})


@lru_cache(maxsize=4096)
def is_named_as_a_log(text: str) -> bool:
    """`DECISIONS`, `decision-log`, `Billing: design decisions`, `Entscheidungen`"""
    words = words_of(text[:200])
    phrases = (" ".join(words[at : at + size]) for size in (1, 2, 3) for at in range(len(words)))
    numbered = any(word.isdigit() for word in words[1:2]) and words[0] in _LOG_WORDS  # `ADR 5`
    return not numbered and any(
        phrase in _LOG_WORDS or section(phrase, "log") == "names" for phrase in phrases
    )


@lru_cache(maxsize=4096)
def ends_as_a_logs_name(text: str) -> bool:
    """`04-adrs` and `team-decisions` do. `plan-adr-cleanup` is about a log, and is none."""
    words = words_of(text[:200])
    return any(is_only_a_logs_name(" ".join(words[-size:])) for size in (1, 2, 3))


def is_only_a_logs_name(text: str) -> bool:
    """`DECISIONS` is. `making-decisions` may be about anything."""
    return squeezed(text) in _LOG_WORDS or section(text, "log") == "names"
