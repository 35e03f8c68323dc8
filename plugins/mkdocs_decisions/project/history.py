"""What git remembers: changed paths, first commits, the remote and its branch."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import date

from ..core.problems import DecisionsError
from .repository import Repository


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
        raise DecisionsError("unknown-ref", f"Cannot compare with {ref}: {reason}.", received=ref)
    base = commits[0] if dots == ".." else (repository.git("merge-base", *commits) or commits[0]).strip()
    paths = repository.listed(
        "diff", "-z", "--name-only", "--no-renames", base, *(commits[1:] if dots else []), "--"
    )
    if not dots:
        paths += repository.listed("ls-files", "-z", "-o", "--exclude-standard")
    return sorted(set(paths)), base


def first_commits(repository: Repository, folders: Iterable[str]) -> dict[str, date]:
    """When each file was first committed, through renames. A shallow clone cannot say."""
    if repository.git("rev-parse", "--is-shallow-repository") != "false\n":
        return {}
    options = [
        "-z",
        "--reverse",
        "--name-status",
        "-M",
        "--diff-filter=AR",
        "--format=%x01%as",
        "--no-show-signature",
    ]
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


def remote_url(repository: Repository) -> str | None:
    """The web address of `origin`."""
    return _web_address((repository.git("config", "--get", "remote.origin.url") or "").strip())


def remote_urls(repository: Repository) -> list[str]:
    lines = (repository.git("config", "--get-regexp", r"^remote\..*\.url$") or "").splitlines()
    return [url for line in lines if (url := _web_address(line.partition(" ")[2]))]


def _web_address(remote: str) -> str | None:
    """Without any credentials that `remote` holds."""
    web = re.fullmatch(r"(https?)://(?:[^/]*@)?([^/@]+)/([^?#]+?)(?:\.git)?/?", remote)
    if web:
        return f"{web[1]}://{web[2]}/{web[3]}"
    ssh = re.fullmatch(r"(?:ssh://)?[\w.-]+@([\w-]+\.[\w.-]+)(?::\d+/|[:/])(.+?)(?:\.git)?/?", remote)
    return f"https://{ssh[1]}/{ssh[2]}" if ssh else None


def default_branch(repository: Repository) -> str:
    remote = (repository.git("symbolic-ref", "--short", "refs/remotes/origin/HEAD") or "").strip()
    known = (
        repository.git("for-each-ref", "--format=%(refname:short)", "refs/heads/main", "refs/heads/master")
        or ""
    ).split()
    return (
        remote.partition("/")[2]
        or next(iter(known), "")
        or (repository.git("branch", "--show-current") or "").strip()
        or "main"
    )
