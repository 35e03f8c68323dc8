"""Two branches gave a record the same number. git can often tell which of them a line was written for."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Sequence
from functools import cache

from ...core.library.logs.versions import Versions
from ...core.model import Record
from ...core.reading.naming.names import parse_name, stem_of
from ..files.repository import Repository
from .remotes import default_branch

_WORKING_TREE = ""
_BLAMED = re.compile(r"(?m)^([0-9a-f]{40,}) \d+ (\d+)")


class Collision:
    def __init__(self, repository: Repository, records: Sequence[Record], versions: Versions) -> None:
        """`records` share a number, and `repository` is the checkout that holds them."""
        self._repository = repository
        self._records = records
        self._versions = versions
        name = default_branch(repository)
        tips = (repository.git("rev-parse", "--verify", "-q", f"{place}{name}") for place in ("origin/", ""))
        self._main = (next(filter(None, tips), "") if name else "").strip()
        self._blame = cache(self._commits_by_line)
        self._arrival = cache(self._commit_that_added)
        self._meant = cache(self._meant_in)

    def meant_at(self, path: str, line: int) -> Record | None:
        """The record on whose branch a line came in, unless that branch knew of another with its number."""
        commit = self._blame(path).get(line, _WORKING_TREE)
        record, had_a_twin = self._meant(commit) if self._repository.has_git else (None, False)
        return None if record and had_a_twin and self._cited_before(path, record) else record

    def _meant_in(self, commit: str) -> tuple[Record | None, bool]:
        there = self._present_at(commit)
        if len(there) == 1:
            return None if self._may_have_been_rebased(commit, there[0]) else there[0], False
        found = [
            record
            for record in self._records
            if (self._came_with(commit, record) if there else self._led_up_to(commit, record))
        ]
        return found[0] if len(found) == 1 else None, bool(there)

    def _may_have_been_rebased(self, commit: str, twin: Record) -> bool:
        """It is on another record's branch, before that record, and has `twin` only from the main branch."""
        others = (record for record in self._records if record is not twin)
        return (
            bool(self._main)
            and not self._is_before(commit, self._main)
            and self._is_before(self._arrival(twin), self._main)
            and any(self._led_up_to(commit, record) for record in others)
        )

    def _led_up_to(self, commit: str, record: Record) -> bool:
        """The code came first, and the record later on the same branch."""
        return self._is_before(commit, self._arrival(record))

    def _came_with(self, commit: str, record: Record) -> bool:
        """It added the record; or it follows that on a branch which was rebased onto the twin afterwards."""
        arrival = self._arrival(record)
        if commit == arrival:
            return True
        main = self._main
        if not (main and commit and arrival) or self._is_before(arrival, main):
            return False
        others = (self._arrival(other) for other in self._records if other is not record)
        written, rebased = (
            self._repository.git("log", "-1", f"--format={form}", name, "--")
            for form, name in (("%at", commit), ("%ct", arrival))
        )
        return (
            self._is_before(arrival, commit)
            and all(self._is_before(other, arrival) and self._is_before(other, main) for other in others)
            and int(written or 0) <= int(rebased or -1)
        )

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
        blamed = self._repository.git("-c", "blame.ignoreRevsFile=", "blame", "--porcelain", "-w", "--", path)
        return {int(line): commit for commit, line in _BLAMED.findall(blamed or "") if commit.strip("0")}

    def _commit_that_added(self, record: Record) -> str:
        path = record.source_at_home
        if record.entry:
            return self._blame(path).get(record.line, _WORKING_TREE)
        tips = ("--ignore-missing", "HEAD", "MERGE_HEAD")
        adding = ("log", "-1", "--format=%H", "--no-renames", "--diff-filter=A", *tips)
        return (self._repository.git(*adding, "--", f":(literal){path}") or "").strip()

    def _present_at(self, commit: str) -> list[Record]:
        """Those that a commit has. If it has another with the number, as under an earlier name, all."""
        if commit == _WORKING_TREE:
            return list(self._records)
        names = self._holders_at(commit)
        known = {self._name_of(record): record for record in self._records}
        return [known[name] for name in names] if names <= known.keys() else list(self._records)

    @staticmethod
    def _name_of(record: Record) -> str:
        return record.title if record.entry else record.name.stem

    def _holders_at(self, commit: str) -> set[str]:
        like = self._records[0]
        if like.entry:
            text = self._repository.git("cat-file", "blob", f"{commit}:{like.source_at_home}") or ""
            entries = self._versions.read(like.source, text, like)
            return {
                entry.title
                for entry in entries
                if (entry.number, entry.name.series) == (like.number, like.name.series)
            }
        folder = posixpath.dirname(
            posixpath.dirname(like.source_at_home) if like.own_folder else like.source_at_home
        )
        listed = (self._repository.git("ls-tree", "-z", "--name-only", f"{commit}:{folder}") or "").split(
            "\0"
        )
        translated = {version.name.stem for record in self._records for version in record.translations}
        stems = {stem_of(name) for name in listed if like.own_folder or stem_of(name) != name} - translated
        return {stem for stem in stems if parse_name(stem, {like.name.series}).number == like.number}
