"""Path patterns. They are matched a segment at a time, so no pattern can backtrack without end.

`render/pages/assets/script/map.js` repeats `matches` for the code map; both are held to
`tests/matching.json`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Generic, TypeVar

from . import limits

Value = TypeVar("Value")
Tree = dict[str, "Tree"]


def tree_of(paths: Iterable[str]) -> Tree:
    """Returns paths as nested mappings, a level to a folder."""
    root: Tree = {}
    folders = {"": root}
    for path in paths:
        folder, _, name = path.rpartition("/")
        node = folders.get(folder)
        if node is None:
            node = root
            for segment in folder.split("/"):
                node = node.setdefault(segment, {})
            folders[folder] = node
        node.setdefault(name, {})
    return root


@lru_cache(maxsize=4096)
def expand(pattern: str) -> tuple[str, ...]:
    """`pattern` with its braces expanded, each result from the repository's root."""
    pattern = pattern.strip()
    # A backslash protects a bracket, as in `app/\[id\]`; anywhere else it is a Windows separator.
    pattern = re.sub(r"\\([\[\]()])", r"\1", pattern).replace("\\", "/")
    patterns = _expand_braces(pattern) if "{" in pattern else [pattern]
    return tuple(
        "/".join(part for part in variant.split("/") if part not in ("", ".")) or "**" for variant in patterns
    )


def _expand_braces(pattern: str) -> list[str]:
    import bracex  # most look-ups never need it, and it is slow to import

    too_many = limits.LimitExceeded(
        f"The pattern {pattern[:60]!r} expands to more than {limits.BRACE_EXPANSIONS} others. "
        "Use `*` instead."
    )
    if pattern.count("{") > limits.NESTING or len(pattern) > limits.FIELD_CHARACTERS:
        raise too_many
    try:
        return bracex.expand(pattern, limit=limits.BRACE_EXPANSIONS)
    except (bracex.ExpansionLimitException, OverflowError, ValueError):
        raise too_many from None


def matches(pattern: str, tree: Tree) -> bool:
    """Whether `pattern` covers any path in `tree`. A pattern that names a folder covers what is under it."""
    return any(_reaches(variant.split("/"), tree) for variant in expand(pattern))


def _reaches(segments: list[str], tree: Tree) -> bool:
    """Whether a pattern's segments lead to a file or folder of `tree`."""
    pending = [(tree, 0)]
    seen: set[tuple[int, int]] = set()
    while pending:
        node, index = pending.pop()
        if index == len(segments):
            return True
        if (id(node), index) in seen:
            continue
        seen.add((id(node), index))
        segment = segments[index]
        if segment == "**":
            pending += [(child, index) for child in node.values() if child]
            pending.append((node, index + 1))
        elif "*" in segment or "?" in segment:
            glob = segment.replace("[", "[[]")
            pending += [(child, index + 1) for name, child in node.items() if fnmatchcase(name, glob)]
        elif segment in node:
            pending.append((node[segment], index + 1))
    return False


class PatternTable(Generic[Value]):
    """Many patterns, filed by the folders before their first wildcard, so that a path meets only a few."""

    def __init__(self, entries: Iterable[tuple[str, Value]]) -> None:
        self._by_start: dict[str, list[tuple[str, Value]]] = {}
        for pattern, value in entries:
            for variant in expand(pattern):
                start = (
                    re.split(r"[*?]", variant)[0].rpartition("/")[0]
                    if "*" in variant or "?" in variant
                    else variant
                )
                self._by_start.setdefault(start, []).append((variant, value))

    def matching(self, path: str) -> list[Value]:
        """Returns the values of the patterns that cover `path`, each once."""
        parts, tree = path.split("/"), tree_of([path])
        near = (
            entry
            for depth in range(len(parts) + 1)
            for entry in self._by_start.get("/".join(parts[:depth]), ())
        )
        return list(dict.fromkeys(value for pattern, value in near if _reaches(pattern.split("/"), tree)))
