"""Which files a rule covers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from ... import globs
from ...checkouts import outer
from ...model import Record
from ...model.rules import Rule
from ...packages.manifests import is_manifest
from .imports import SUFFIXES


class Scope(NamedTuple):
    """The files that a rule is for. Its patterns are from our own root."""

    patterns: tuple[str, ...]
    exceptions: tuple[str, ...] = ()
    everywhere_in: str | None = None  # a checkout, if nobody named files: those in which citations are sought
    only: str = ""  # `manifests` or `sources`
    is_exact: bool = False  # `src/*` does not cover what is under `src/deep`, as in other tools


def scope_of(record: Record, rule: Rule) -> Scope:
    """Returns a rule's `paths`, else its record's `affects`, else the whole checkout.

    A package is kept out of every manifest, as a manifest is seldom among the files that a record affects.
    """
    only = "manifests" if rule.kind == "forbid_package" else "sources" if rule.on_imports else ""
    patterns = tuple(outer(glob, rule.root) for glob in rule.globs if not glob.startswith("!"))
    exceptions = tuple(outer(glob[1:], rule.root) for glob in rule.globs if glob.startswith("!"))
    if patterns:
        return Scope(patterns, exceptions, None, only, bool(rule.tool))
    stated = [entry for entry in record.affects if entry.type == "path" and not entry.of_a_rule]
    exceptions += tuple(entry.path for entry in stated if entry.local_path and entry.negate)
    if only != "manifests" and not all(entry.negate for entry in stated):
        patterns = tuple(entry.path for entry in stated if entry.local_path and not entry.negate)
        return Scope(patterns, exceptions, None, only)
    checkout = rule.root if record.is_imported else record.checkout
    return Scope((outer("**", checkout),), exceptions, checkout, only)


class Files:
    """Some paths, and which of them each scope covers."""

    def __init__(
        self,
        paths: Iterable[str],
        is_ours: Callable[[str], bool] = lambda _: True,
        is_sought: Callable[[str, str], bool] = lambda *_: True,
    ) -> None:
        """`is_ours` tells the team's files from generated ones. `is_sought` takes a path and a checkout."""
        self._paths = paths
        self._is_ours, self._is_sought = cache(is_ours), cache(is_sought)
        self._under = cache(lambda pattern, is_exact: frozenset(globs.covered(pattern, self._tree, is_exact)))
        self.matching, self.has_any = cache(self._matching), cache(self._has_any)

    @cached_property
    def _tree(self) -> globs.Tree:
        return globs.tree_of(self._paths)

    def _matching(self, scope: Scope) -> frozenset[str]:
        """Returns the paths that a scope's patterns match. Each must still be one that it `admits`."""
        found = frozenset[str]().union(*(self._under(pattern, scope.is_exact) for pattern in scope.patterns))
        return frozenset(self._narrowed(scope, found))

    def _narrowed(self, scope: Scope, paths: Iterable[str]) -> Iterator[str]:
        excepted = frozenset[str]().union(*(self._under(pattern, False) for pattern in scope.exceptions))
        kept = (path for path in paths if path not in excepted)
        if scope.only == "manifests":
            return filter(is_manifest, kept)
        return (path for path in kept if path.endswith(SUFFIXES)) if scope.only else kept

    def admits(self, scope: Scope, path: str) -> bool:
        """Whether a path that matches is really in the scope. This is slow, so it is asked last."""
        checkout = scope.everywhere_in
        return self._is_ours(path) and (checkout is None or self._is_sought(path, checkout))

    def _has_any(self, scope: Scope) -> bool:
        """Whether a scope covers a file. It stops at the first."""
        found = (path for glob in scope.patterns for path in globs.covered(glob, self._tree, scope.is_exact))
        return any(self.admits(scope, path) for path in self._narrowed(scope, found))

    def has_match(self, pattern: str) -> bool:
        return globs.matches(pattern, self._tree)
