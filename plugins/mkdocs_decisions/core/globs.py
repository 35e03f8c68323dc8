"""Path patterns. They are matched a segment at a time, so no pattern can backtrack without end.

`render/pages/assets/script/map.js` repeats `matches` for the code map; both are held to
`tests/matching.json`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase, translate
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


def covered(pattern: str, tree: Tree, is_exact: bool = False) -> Iterator[str]:
    """Yields the files of `tree` that `pattern` covers, some of them more than once.

    With `is_exact`, a folder that is matched by a last wildcard, as in `src/*`, does not cover its files.
    """
    for variant in expand(pattern):
        *folders, last = variant.split("/")
        goes_down = last == "**" or not (is_exact and ("*" in last or "?" in last))
        for prefix, folder in _folders_at(folders, tree):
            for name in _names_matching(last, folder):
                if not folder[name]:
                    yield prefix + name
                elif goes_down:
                    below = _folders_under(f"{prefix}{name}/", folder[name])
                    yield from (start + file for start, node in below for file in node if not node[file])


def _folders_at(segments: list[str], tree: Tree) -> Iterable[tuple[str, Tree]]:
    """Returns the folders that a pattern's segments lead to, each with its path and a last `/`."""
    reached = {"": tree}
    for segment in segments:
        if segment == "**":
            reached = dict(found for start in reached.items() for found in _folders_under(*start))
        else:
            reached = {
                f"{prefix}{name}/": folder[name]
                for prefix, folder in reached.items()
                for name in _names_matching(segment, folder)
                if folder[name]
            }
    return reached.items()


def _folders_under(prefix: str, folder: Tree) -> Iterator[tuple[str, Tree]]:
    """Yields a folder and each one under it."""
    pending = [(prefix, folder)]
    while pending:
        prefix, folder = pending.pop()
        yield prefix, folder
        pending += [(f"{prefix}{name}/", child) for name, child in folder.items() if child]


def _names_matching(segment: str, folder: Tree) -> Iterable[str]:
    if "*" not in segment and "?" not in segment:
        return [segment] if segment in folder else []
    return filter(re.compile(translate(segment.replace("[", "[[]"))).match, folder)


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
