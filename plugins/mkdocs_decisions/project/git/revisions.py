"""The commits that a ref, a date or a range means, and the paths that changed between them."""

from __future__ import annotations

import re
from datetime import date
from typing import NamedTuple

from ...core.problems import DecisionsError
from ..files.repository import Repository

_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_SHALLOW = "This clone is shallow: run `git fetch --unshallow`, or check out with `fetch-depth: 0`"


class Span(NamedTuple):
    """Two states of the repository to compare."""

    base: str
    end: str | None  # None for the working tree


def _unknown(repository: Repository, given: str, reason: str) -> DecisionsError:
    """Makes the error for a ref or date that cannot be read, with the likely cause."""
    reason = reason if repository.has_git else "this is not a git repository"
    reason += f". {_SHALLOW}" if repository.is_shallow else ""
    return DecisionsError("unknown-ref", f"Cannot read {given}: {reason}.", received=given)


def _commit(repository: Repository, name: str, given: str) -> str:
    """Returns the commit that `name` means. An error names `given`, which is what the user wrote."""
    is_an_option = name.startswith("-")
    found = None if is_an_option else repository.git("rev-parse", "--verify", "--quiet", f"{name}^{{commit}}")
    if not found or not found.strip().isalnum():
        raise _unknown(repository, given, "git knows no such commit")
    return found.strip()


def commit_at(repository: Repository, when: str) -> str:
    """Returns a ref's commit or, for `2024-03-31`, the branch's last by the end of that day.

    A commit's day is that of its own time zone, so that the answer is the same on every machine.
    """
    if not _DAY.fullmatch(when):
        return _commit(repository, when, when)
    try:
        date.fromisoformat(when)
    except ValueError:
        raise DecisionsError("usage", f"There is no such date as {when}.", received=when) from None
    if commit := last_commit_by(repository, when):
        return commit
    raise _unknown(repository, when, "this branch has no commit of that day or before")


def last_commit_by(repository: Repository, last_day: str) -> str:
    """Returns the branch's last commit of that day or before, or an empty text."""
    lines = repository.git("log", "--first-parent", "--format=%cd %H", repository.tip, "--") or ""
    commits = (line.partition(" ") for line in lines.splitlines())
    return next((commit for day, _, commit in commits if day <= last_day), "")


def day_of(repository: Repository, when: str) -> str:
    """Returns the day that a date or a ref means."""
    if _DAY.fullmatch(when):
        return when
    return (repository.git("log", "-1", "--format=%cd", commit_at(repository, when), "--") or "").strip()


def span_of(repository: Repository, ref: str) -> Span:
    """Returns the span from where we parted from `ref` until now.

    `a..b` is from `a` to `b`, and `a...b` from their parting to `b`.
    """
    start, dots, end = (*re.split(r"(\.{2,3})", ref, maxsplit=1), "", "")[:3]
    first, last = (_commit(repository, name or repository.tip, ref) for name in (start, end))
    base = first if dots == ".." else (repository.git("merge-base", first, last) or "").strip()
    if not base:
        advice = _SHALLOW if repository.is_shallow else "To compare the two as they are, give a range A..B"
        message = f"Cannot compare with {ref}: git finds no merge base. {advice}."
        raise DecisionsError("unknown-ref", message, received=ref)
    return Span(base, last if dots or repository.is_committed else None)


def last_commit(repository: Repository) -> str:
    """Returns the commit that is checked out. Empty before the first, or without git."""
    return (repository.git("rev-parse", "--verify", "--quiet", f"{repository.tip}^{{commit}}") or "").strip()


def tip_of(repository: Repository, ref: str) -> str:
    """Returns the commit that `ref` means now."""
    return _commit(repository, ref or repository.tip, ref)


def changed_paths(repository: Repository, span: Span) -> list[str]:
    """Lists the paths that changed in a span. A rename counts under both names."""
    paths = repository.listed("diff", "-z", "--name-only", "--no-renames", *filter(None, span), "--")
    if span.end is None:
        paths += repository.listed("ls-files", "-z", "-o", "--exclude-standard")
    return sorted(set(paths))


def renamed_paths(repository: Repository, span: Span) -> dict[str, str]:
    """Maps the old path of each file that git sees was moved to its new one."""
    words = repository.listed(
        "diff", "-z", "--name-status", "-M", "--diff-filter=R", *filter(None, span), "--"
    )
    return dict(zip(words[1::3], words[2::3], strict=True))
