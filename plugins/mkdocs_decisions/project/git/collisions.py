"""Telling from git which of the records that share a number a line was written for.

Two branches each gave a record the next number, and both were merged. A line that cites the number means the
record of the branch on which the line came in.
"""

from __future__ import annotations

import posixpath
import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ...core.library.logs.versions import Versions
from ...core.model import Record
from ...core.reading.naming.names import parse_name, stem_of
from ..files.repository import Repository
from .remotes import default_branch

_WORKING_TREE = ""  # stands for a commit, for what is not yet committed
_BLAMED = re.compile(r"(?m)^([0-9a-f]{40,}) \d+ (\d+)")


class _Verdict(NamedTuple):
    """Which record the lines of one commit mean."""

    record: Record | None  # None if git cannot tell
    had_a_choice: bool = False  # the commit had several records with the number


def _main_commit(repository: Repository) -> str:
    """Returns the last commit of the default branch, as the remote has it if it does. Empty if unknown."""
    name = default_branch(repository)
    tips = (repository.git("rev-parse", "--verify", "-q", f"{place}{name}") for place in ("origin/", ""))
    return next(filter(None, tips), "").strip() if name else ""


def _name_of(record: Record) -> str:
    """Returns what tells a record from another with its number: its file's name, or an entry's title."""
    return record.title if record.entry else record.name.stem


class Collision:
    """Records that share a number, in the checkout `repository`."""

    def __init__(self, repository: Repository, records: Sequence[Record], versions: Versions) -> None:
        self._repository = repository
        self._records = records
        self._versions = versions
        self._main = _main_commit(repository)
        self._blame = cache(self._commits_by_line)
        self._arrival = cache(self._commit_that_added)
        self._verdict = cache(self._verdict_on)

    def meant_at(self, path: str, line: int) -> Record | None:
        """Returns the record that a line was written for, or None if git cannot tell."""
        if not self._repository.has_git:
            return None
        record, had_a_choice = self._verdict(self._blame(path).get(line, _WORKING_TREE))
        return None if record and had_a_choice and self._cited_before(path, record) else record

    def _verdict_on(self, commit: str) -> _Verdict:
        """Judges a commit by how many of the records it has.

        With one, it means that one. With none, it means the one that came later on its branch. With several,
        it means the one that it came with.
        """
        present = self._present_at(commit)
        if len(present) == 1:
            return _Verdict(None if self._may_have_been_rebased(commit, present[0]) else present[0])
        belongs_to = self._came_with if present else self._led_up_to
        found = [record for record in self._records if belongs_to(commit, record)]
        return _Verdict(found[0] if len(found) == 1 else None, had_a_choice=bool(present))

    def _may_have_been_rebased(self, commit: str, present: Record) -> bool:
        """Whether a commit leads up to another record, and has `present` only from the main branch."""
        others = (record for record in self._records if record is not present)
        return (
            bool(self._main)
            and not self._is_before(commit, self._main)
            and self._is_before(self._arrival(present), self._main)
            and any(self._led_up_to(commit, record) for record in others)
        )

    def _led_up_to(self, commit: str, record: Record) -> bool:
        """Whether a commit came first, and the record later on the same branch."""
        return self._is_before(commit, self._arrival(record))

    def _came_with(self, commit: str, record: Record) -> bool:
        """Whether a commit added the record, or follows that on a branch which was rebased afterwards.

        The rebase put the other records before it, though its author had not seen them.
        """
        arrival = self._arrival(record)
        if commit == arrival:
            return True
        main = self._main
        if not (main and commit and arrival) or self._is_before(arrival, main):
            return False
        others = (self._arrival(other) for other in self._records if other is not record)
        return (
            self._is_before(arrival, commit)
            and all(self._is_before(other, arrival) and self._is_before(other, main) for other in others)
            and self._was_written_before_rebasing(commit, arrival)
        )

    def _was_written_before_rebasing(self, commit: str, rebased: str) -> bool:
        """Whether `commit` was first written no later than `rebased` was last committed."""
        written = self._repository.git("log", "-1", "--format=%at", commit, "--")
        committed = self._repository.git("log", "-1", "--format=%ct", rebased, "--")
        return int(written or 0) <= int(committed or -1)

    def _cited_before(self, path: str, record: Record) -> bool:
        """Whether the file had the number before `record` came, so that the line may only be reworded."""
        before = f"{self._arrival(record)}^" if self._arrival(record) else "HEAD"
        text = self._repository.git("cat-file", "blob", f"{before}:{path}") or ""
        return bool(re.search(rf"(?i)(?:adr|{re.escape(record.prefix)})\W{{0,2}}0*{record.number}\b", text))

    def _is_before(self, earlier: str, later: str) -> bool:
        """Whether `earlier` is `later`, or one of the commits that led to it."""
        asked = ("merge-base", "--is-ancestor", earlier, later or "HEAD")
        return bool(earlier) and self._repository.git(*asked) is not None

    def _commits_by_line(self, path: str) -> dict[int, str]:
        """Maps each committed line of a file to the commit that wrote it."""
        blamed = self._repository.git("-c", "blame.ignoreRevsFile=", "blame", "--porcelain", "-w", "--", path)
        return {int(line): commit for commit, line in _BLAMED.findall(blamed or "") if commit.strip("0")}

    def _commit_that_added(self, record: Record) -> str:
        """Returns the commit with which a record came, on this branch or on one being merged."""
        path = record.source_at_home
        if record.entry:
            return self._blame(path).get(record.line, _WORKING_TREE)
        tips = ("--ignore-missing", "HEAD", "MERGE_HEAD")
        adding = ("log", "-1", "--format=%H", "--no-renames", "--diff-filter=A", *tips)
        return (self._repository.git(*adding, "--", f":(literal){path}") or "").strip()

    def _present_at(self, commit: str) -> list[Record]:
        """Lists the records that a commit has.

        If it has some other with the number, that may be any of them under an earlier name, so all count.
        """
        if commit == _WORKING_TREE:
            return list(self._records)
        names = self._names_at(commit)
        known = {_name_of(record): record for record in self._records}
        return [known[name] for name in names] if names <= known.keys() else list(self._records)

    def _names_at(self, commit: str) -> set[str]:
        """Returns the names of all the records that have the number in a commit."""
        like = self._records[0]
        return self._titles_at(commit, like) if like.entry else self._stems_at(commit, like)

    def _titles_at(self, commit: str, like: Record) -> set[str]:
        text = self._repository.git("cat-file", "blob", f"{commit}:{like.source_at_home}") or ""
        return {
            entry.title
            for entry in self._versions.read(like.source, text, like)
            if (entry.number, entry.name.series) == (like.number, like.name.series)
        }

    def _stems_at(self, commit: str, like: Record) -> set[str]:
        folder = posixpath.dirname(like.source_at_home)
        if like.own_folder:
            folder = posixpath.dirname(folder)
        listing = self._repository.git("ls-tree", "-z", "--name-only", f"{commit}:{folder}") or ""
        stems = {stem_of(name) for name in listing.split("\0") if like.own_folder or stem_of(name) != name}
        stems -= {version.name.stem for record in self._records for version in record.translations}
        return {stem for stem in stems if parse_name(stem, {like.name.series}).number == like.number}
