"""Tells whether the words beside a record's number say that it is another project's."""

from __future__ import annotations

import re
from typing import NamedTuple

_REACH = 120  # characters on each side
_PIECE = r"[A-Za-z][A-Za-z0-9]*+"
_NAME = rf"(?P<name>(?:[\w-]++/)?{_PIECE}(?:-{_PIECE})*+)"
_REPOSITORY = r"(?:repo|repository|project)"
_BEFORE = re.compile(
    rf"(?P<article>\b(?i:the|an?|this|that|our|its|their) )?(?<![\w./@$-])[`*]{{0,2}}{_NAME}[`*]{{0,2}}"
    rf"(?P<repository> {_REPOSITORY})?(?P<owning>['’]s)? [`*]{{0,2}}$"
)
_AFTER = re.compile(rf"[`*]{{0,2}} (?:in|of|from) (?:the )?[`*]{{0,2}}{_NAME}[`*]{{0,2}} {_REPOSITORY}\b")
# `re-read`, `follow-up`, `superseded-by`, `and/or`, `ci-dessus`
_EVERYDAY = re.compile(
    r"(?i)(?:re|un|non|pre|post|co|now|then|still|cross|double|self|well|see|not|ci|and|\w+ly)[-/].*"
    r"|.*-(?:up|in|on|of|to|by|out|off|with|also|only|through|adrs?|ci|\w{3,}ed)"
)
_OURS = frozenset({"this", "that", "the", "our", "same", "current", "main", "own", "a", "in", "per", "see"})


class Owner(NamedTuple):
    name: str = ""
    is_sure: bool = False  # else the name may describe one of ours: `the rate-limit ADR-0001`


def owner_of(text: str, start: int, end: int) -> Owner:
    """Finds the project that is named beside the number at `text[start:end]`.

    `mill-infra ADR-0001` and `ADR-0001 in the mill repo` have one, and `the cache ADR-0001 chose` has none.
    """
    after = _AFTER.match(text, end, end + _REACH)
    if after and after["name"].lower() not in _OURS:
        return Owner(after["name"], is_sure=True)
    before = _BEFORE.search(text, max(start - _REACH, 0), start)
    name = before["name"] if before else ""
    if not before or name.lower() in _OURS or _EVERYDAY.fullmatch(name):
        return Owner()
    if before["repository"] and (before["owning"] or "-" in name):
        return Owner(name, is_sure=True)
    if "-" in name.rpartition("/")[2]:
        return Owner(name, is_sure=bool(before["owning"] or not before["article"]))
    return Owner(name if "/" in name else "")
