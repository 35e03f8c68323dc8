"""What git ignores: by the checkout that holds a path, or by the rules themselves if git is missing."""

from __future__ import annotations

import posixpath
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING

from ..git import running as git

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


def with_parents(path: str) -> list[str]:
    """Returns `a`, `a/b` and `a/b/c` for `a/b/c`."""
    return list(accumulate(path.split("/"), posixpath.join)) if path else []


class IgnoredByGit:
    """The paths that git says it ignores, in a checkout and in any that stands inside it."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._listed: dict[str, frozenset[str]] = {}

    def __contains__(self, path: str) -> bool:
        steps = with_parents(path)
        return any(not self._in_checkout(folder).isdisjoint(steps) for folder in ("", *steps[:-1]))

    def _in_checkout(self, folder: str) -> frozenset[str]:
        """Returns what the checkout whose top is `folder` ignores; nothing if it is no such top.

        A folder stands for all that it holds.
        """
        if folder not in self._listed:
            top = self._root / folder
            is_top = not folder or ((top / ".git").exists() and git.top_level(top) == top)
            found = git.ignored(top) if is_top else []
            self._listed[folder] = frozenset(posixpath.join(folder, path.rstrip("/")) for path in found)
        return self._listed[folder]


class IgnoredByRules:
    """The paths that `.gitignore` files match, for when git cannot be asked.

    We cannot tell what is tracked, so a tracked file that a rule matches counts as ignored.
    """

    def __init__(self, root: Path) -> None:
        self._top = next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), root)
        self._root = root
        self._rules: dict[str, GitIgnoreSpec | None] = {}

    def __contains__(self, path: str) -> bool:
        return any(map(self._is_matched, with_parents((self._root / path).relative_to(self._top).as_posix())))

    def _is_matched(self, path: str) -> bool:
        """Whether the nearest `.gitignore` that speaks of a path ignores it."""
        ending = "/" if (self._top / path).is_dir() else ""
        for folder in reversed(["", *with_parents(path)[:-1]]):
            rules = self._rules_in(folder)
            verdict = rules.check_file(path[len(folder) :].lstrip("/") + ending).include if rules else None
            if verdict is not None:
                return verdict
        return False

    def _rules_in(self, folder: str) -> GitIgnoreSpec | None:
        from pathspec import GitIgnoreSpec

        if folder not in self._rules:
            files = (self._top / folder / name for name in (".git/info/exclude", ".gitignore"))
            texts = [file.read_text("utf-8-sig", "replace") for file in files if file.is_file()]
            # To git, a lone `!` or a last `\\` matches nothing. pathspec would raise.
            lines = [
                line
                for line in "\n".join(texts).splitlines()
                if line.strip(" !") and line.rstrip()[-1:] != "\\"
            ]
            self._rules[folder] = GitIgnoreSpec.from_lines(lines) if lines else None
        return self._rules[folder]
