"""What git remembers: changed paths and first commits."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import date

from ..core.problems import DecisionsError
from .repository import Repository

_SHALLOW = "This clone is shallow: run `git fetch --unshallow`, or check out with `fetch-depth: 0`"


def is_shallow(repository: Repository) -> bool:
    return repository.git("rev-parse", "--is-shallow-repository") == "true\n"


def _merge_base(repository: Repository, ref: str, commits: list[str]) -> str:
    if base := repository.git("merge-base", *commits):
        return base.strip()
    advice = _SHALLOW if is_shallow(repository) else "To compare the two as they are, give a range A..B"
    message = f"Cannot compare with {ref}: git finds no merge base. {advice}."
    raise DecisionsError("unknown-ref", message, received=ref)


def changed_paths(repository: Repository, ref: str) -> tuple[list[str], str]:
    """The paths changed since we parted from `ref`, or in a range `a..b`; and the commit they changed from.

    A rename counts under both names.
    """
    start, dots, end = (*re.split(r"(\.{2,3})", ref, maxsplit=1), "", "")[:3]
    commits = [
        (
            repository.git(
                "rev-parse", "--verify", "--quiet", "--end-of-options", f"{name or 'HEAD'}^{{commit}}"
            )
            or ""
        ).strip()
        for name in (start, end)
    ]
    if not all(commits):
        reason = "git knows no such commit" if repository.has_git else "this is not a git repository"
        reason += f". {_SHALLOW}" if is_shallow(repository) else ""
        raise DecisionsError("unknown-ref", f"Cannot compare with {ref}: {reason}.", received=ref)
    base = commits[0] if dots == ".." else _merge_base(repository, ref, commits)
    paths = repository.listed(
        "diff", "-z", "--name-only", "--no-renames", base, *(commits[1:] if dots else []), "--"
    )
    if not dots:
        paths += repository.listed("ls-files", "-z", "-o", "--exclude-standard")
    return sorted(set(paths)), base


def first_commits(repository: Repository, folders: Iterable[str]) -> dict[str, date]:
    """When each file was first committed, through renames. A shallow clone cannot say."""
    if is_shallow(repository):
        return {}
    options = ["-z", "--reverse", "--name-status", "-M", "--diff-filter=AR", "--format=%x01%as"]
    output = (
        repository.git("log", *options, "--", *(f":(literal){folder or '.'}" for folder in folders)) or ""
    )
    found: dict[str, date] = {}
    for commit in output.split("\x01")[1:]:
        day = date.fromisoformat(commit[:10])
        words = iter(commit[10:].lstrip("\0\n").split("\0"))
        for change in filter(None, words):
            path = next(words)
            if change.startswith("R"):
                found[next(words)] = found.get(path, day)
            else:
                found.setdefault(path, day)
    return found
