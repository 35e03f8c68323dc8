"""The records that only other branches or earlier commits have, so that no number is given twice."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...core.checkouts import inner, outer
from ...core.library.logs.log import Log
from ...core.library.logs.versions import Versions
from ...core.model import Record
from ...core.reading.naming.names import is_markdown, parse_name, stem_of
from ..files.repository import Repository
from . import running as git

Blobs = set[tuple[str, str]]  # each with its source

_EVERY_COMMIT = ("--format=", "--full-history", "--no-renames", "--branches", "--remotes", "--ignore-missing")
_AS_A_PATCH = ("-U0", "--full-index", "--no-ext-diff", "--no-textconv")
_ADDED = re.compile(r":\d+ \d+ \w+ (\w+) A\0([^\0]+)\0")
_REMOVED_ENTRY = re.compile(r"(?m)^-[#|][^\d\n]*(\d{1,7})")


def records_elsewhere(repository: Repository, log: Log, like: Record, versions: Versions) -> list[Record]:
    """Finds the records that only other branches have, and those that were deleted.

    Branches are the local and remote-tracking ones, as last fetched. `repository` is the log's checkout. A
    record that was only renumbered is not deleted.
    """
    objects = git.Objects(repository.root)
    place = inner(like.source if like.entry else log.folder, log.checkout)

    def read(blobs: Blobs) -> Iterator[Record]:
        for source, name in sorted(blobs):
            _, data = objects.find(name) or ("", b"")
            yield from versions.read(source, data.decode(errors="replace"), like)

    tips = (
        repository.git("for-each-ref", "--format=%(objectname)", "refs/heads", "refs/remotes") or ""
    ).split()
    names = {found[0] for tip in set(tips) if (found := objects.find(f"{tip}:{place}"))}
    if like.entry:
        on_branches = {(like.source, name) for name in names}
        earlier = _before_entries_went(repository, log, like, place)
    else:
        on_branches = _not_here(
            repository, log, {file for tree in names for file in _markdown_in(repository, log, tree)}
        )
        earlier = _not_here(repository, log, _ever_added(repository, log, place))
    titles = {record.title for record in log.records}
    return [*read(on_branches), *(record for record in read(earlier) if record.title not in titles)]


def _not_here(repository: Repository, log: Log, blobs: Blobs) -> Blobs:
    """Keeps the blobs whose path the working tree lacks."""
    return {(source, name) for source, name in blobs if not repository.existing(inner(source, log.checkout))}


def _markdown_in(repository: Repository, log: Log, tree: str) -> Iterator[tuple[str, str]]:
    """Yields the source and blob of each Markdown file of a tree."""
    for entry in (repository.git("ls-tree", "-rz", "--full-tree", tree) or "").split("\0"):
        facts, _, path = entry.partition("\t")
        if is_markdown(path):
            yield log.source(path), facts.split()[-1]


def _history(repository: Repository, place: str, *options: str) -> str:
    """Returns what `git log` prints of `place`, on every branch."""
    return repository.git("log", *_EVERY_COMMIT, *options, "HEAD", "--", f":(literal){place or '.'}") or ""


def _ever_added(repository: Repository, log: Log, place: str) -> Blobs:
    """Returns the log's files as they were first committed, less those that only have another number now."""
    added = _ADDED.findall(_history(repository, place, "-z", "--raw", "--no-abbrev", "--diff-filter=A"))
    words = {record.name.rest for record in log.records} - {""}
    return {
        (outer(path, log.checkout), name)
        for name, path in added
        if is_markdown(path) and parse_name(stem_of(path)).rest not in words
    }


def _before_entries_went(repository: Repository, log: Log, like: Record, place: str) -> Blobs:
    """Returns the versions of a one-file log from which an entry with a higher number was then taken."""
    highest = max(record.number or 0 for record in log.records if record.name.series == like.name.series)
    return {
        (like.source, patch.partition("..")[0])
        for patch in _history(repository, place, *_AS_A_PATCH).split("\nindex ")[1:]
        if any(int(number) > highest for number in _REMOVED_ENTRY.findall(patch))
    }
