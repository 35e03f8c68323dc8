"""Rules in our own format: `{forbid: 'eval\\(', paths: [src], message: No code from text.}`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ... import globs, limits
from ...model.rules import RULE_KINDS, Rule, RuleFault
from ...words.folding import snake

_KEYS = (*RULE_KINDS, "paths", "message")
_CONTROL = re.compile("[\0\a\b\v\f]")  # what YAML makes of `"\b"` and its like


class Unfit(Exception):
    """An entry is no rule. The message says how to mend it."""


def are_rules(value: Any) -> bool:
    """Whether a `rules` field is ours: a list with a rule in it, if only a misspelt one."""
    return isinstance(value, list) and any(isinstance(entry, dict) and _is_meant(entry) for entry in value)


def _is_meant(entry: Mapping[str, Any]) -> bool:
    keys = [snake(key) for key in entry]
    if any(key in RULE_KINDS for key in keys):
        return True
    meant = [_nearest(key) for key in keys]
    return all(meant) and any(key.startswith("forbid") or (key == "require" and keys[1:]) for key in meant)


def _nearest(key: str) -> str:
    """Returns the key of ours that `key` is a misspelling of, or an empty text."""
    from difflib import get_close_matches  # sound rules, which each look-up reads, never need it

    return "".join(get_close_matches(key, _KEYS, 1, 0.7))


def rules_of(entry: Any, line: int) -> Iterator[Rule | RuleFault]:
    """Yields the rule that an entry of `rules` states, or why it is none. A list of packages is several."""
    try:
        yield from _rules(entry, line)
    except Unfit as error:
        yield RuleFault(line, str(error))


def _rules(entry: Any, line: int) -> list[Rule]:
    if not isinstance(entry, Mapping):
        raise Unfit(f"`{str(entry)[:60]}` is no rule. Write one as `{{forbid: PATTERN, paths: [src]}}`.")
    given = {snake(key): value for key, value in entry.items()}
    for key in entry:
        if snake(key) not in _KEYS:
            meant = _nearest(snake(key))
            advice = f"Did you mean `{meant}`?" if meant else f"Use only: {', '.join(_KEYS)}."
            raise Unfit(f"A rule has no key `{key[:60]}`, so this one is not run. {advice}")
    kinds = [kind for kind in RULE_KINDS if kind in given]
    if len(kinds) != 1:
        has = " and ".join(f"`{kind}`" for kind in kinds) or "no kind"
        raise Unfit(f"This rule has {has}, so it is not run. Give a rule one of: {', '.join(RULE_KINDS)}.")
    kind, written = kinds[0], given[kinds[0]]
    patterns = written if kind == "forbid_package" and written and isinstance(written, list) else [written]
    paths, message = paths_of(given.get("paths") or []), text_of(given.get("message") or "", "message")
    return [Rule(kind, pattern_of(pattern, kind), line, paths, message) for pattern in patterns]


def text_of(value: Any, key: str) -> str:
    """Returns a value as one line of text."""
    if not isinstance(value, str):
        raise Unfit(f"A rule's `{key}` must be text, so this one is not run. Put it in single quotes.")
    return " ".join(value.split())


def pattern_of(value: Any, key: str) -> str:
    """Returns a pattern with its spaces, less the line end that a block of YAML adds."""
    text_of(value or "", key)
    if not (pattern := str(value or "").rstrip("\n")):
        raise Unfit(f"This rule's `{key}` is empty. Give it a pattern, in single quotes.")
    if _CONTROL.search(pattern):
        advice = "In YAML, put it in single quotes; in JSON, double each backslash"
        raise Unfit(f"This rule's `{key}` holds a control character, as `\\b` is in double quotes. {advice}.")
    return pattern


def paths_of(value: Any) -> tuple[str, ...]:
    """Returns the patterns of `paths`, which are written as those of `affects` are."""
    if isinstance(value, str):
        value = re.split(r"\n|,(?![^{]{0,200}\})", value.strip())
    paths = tuple(map(_path, value if isinstance(value, list) else [value]))
    try:
        for path in paths:
            globs.expand(path.removeprefix("!"))
    except limits.LimitExceeded as error:
        raise Unfit(str(error)) from None
    return paths


def _path(entry: Any) -> str:
    is_negated = False
    if isinstance(entry, Mapping) and entry.get("type", "path") == "path" and "repo" not in entry:
        is_negated = str(entry.get("negate")).lower() in ("true", "yes", "on")
        entry = entry.get("pattern") or entry.get("path")
    if not isinstance(entry, str) or not entry.strip("! "):  # YAML takes a bare `!tests` for a tag
        advice = "Give patterns of this repository's files, and put one that starts with `!` in quotes"
        raise Unfit(f"This rule's `paths` holds what is no path, so it is not run. {advice}.")
    path = entry.strip().removeprefix("path:")
    return f"!{path.removeprefix('!')}" if is_negated else path
