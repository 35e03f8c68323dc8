"""Asking git what became of paths that are missing, with as many processes for a thousand as for one."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

from ...core.queries.moves.following import Departure, Went, is_within, one_step_on, paired_files
from ...core.store import NO_STORE, Store
from ..files.ignoring import with_parents
from ..files.repository import Repository

_LOG = ("log", "--first-parent", "-m", "-z", "--no-notes", "--format=%x01%H")
_RAW = ("--raw", "--no-abbrev")
_CHANGE = re.compile(r":\d+ \d+ (\w+) (\w+) (?:R\d+\0([^\0]+)|([A-Z]))\0([^\0]+)\0")
_EMPTY_FILE = ("e69de29bb2d1d643", "473a0f4c3be8a936")  # how its id starts, in SHA-1 and SHA-256
_COMMITS_OF_A_FOLDER = 5  # the latest that took from it
_MOST_UNTRACKED = 200  # that are compared by content
_AT_ONCE = 500  # commits, as a command line is short

Deletions = list[tuple[str, list[str]]]  # commits with the files that each took away, the latest first


class _CannotTell(Exception):
    """git failed, as it does where a partial clone lacks a tree."""


class Departures:
    """What became of the paths that one checkout no longer has."""

    def __init__(self, repository: Repository, store: Store) -> None:
        self._repository = repository
        self._store = store
        self._went: dict[str, Went] = {}
        self._sees_content = True  # of old files, which a partial clone lacks

    def is_missing(self, path: str) -> bool:
        """Whether nothing is at a path, or only the empty folder that a move leaves behind."""
        source, file = self._repository.source, self._repository.root / path
        return not source.exists(file) or (source.is_folder(file) and not source.names(file))

    def of(self, paths: Iterable[str]) -> dict[str, Departure]:
        """Returns how each missing path went. One that git never had, or cannot tell of, is left out."""
        missing = sorted(filter(self.is_missing, set(paths))) if self._repository.has_git else []
        try:
            found = self._as_committed(missing) if missing else {}
            found = {path: self._as_on_disk(path, departure) for path, departure in found.items()}
        except _CannotTell:
            return {}
        return {path: departure for path, departure in found.items() if departure.to != path}

    def deleted_files(self) -> list[str]:
        """Lists the files that commits took away, the latest first."""
        return [path for _, paths in self._deletions for path in paths]

    def _git(self, *arguments: str) -> str:
        answer = self._repository.git(*arguments)
        if answer is None:
            raise _CannotTell
        return answer

    @cached_property
    def _tip(self) -> tuple[str, Store]:
        """The last commit, and where to keep what follows from it. A shallow clone may yet be deepened."""
        shallow, commit = self._git("rev-parse", "--is-shallow-repository", self._repository.tip).split()
        return commit, NO_STORE if shallow == "true" else self._store

    def _as_committed(self, paths: list[str]) -> dict[str, Departure]:
        """Returns where each path is in the last commit, which may be where it always was."""
        commit, store = self._tip
        inputs = "departures", commit, paths, str(self._repository.root)  # another clone may be partial
        return store.value(dict[str, Departure], lambda: self._follow(paths), *inputs)

    def _follow(self, paths: list[str]) -> dict[str, Departure]:
        """Follows each path from move to move. One round takes a step for all of them."""
        files = self._git("ls-tree", "-rz", "--name-only", self._tip[0]).split("\0")
        present = {place for path in files for place in with_parents(path)}
        found = {path: Departure("", path) for path in paths if path in present or path in self._taken_by}
        visited: dict[str, set[str]] = defaultdict(set)
        while under_way := [path for path, gone in found.items() if gone.to and gone.to not in present]:
            steps = {path: self._taken_by.get(found[path].to, []) for path in under_way}
            self._read({commit for commits in steps.values() for commit in commits})
            for path, commits in steps.items():
                so_far = found[path]._replace(commit=found[path].commit or commits[0])
                if commits and so_far.to not in visited[path]:
                    visited[path].add(so_far.to)
                    went = [self._went[commit] for commit in commits]
                    found[path] = one_step_on(so_far, went, self._sees_content)
                else:
                    found[path] = so_far._replace(to="", may_have_moved=True)
        return found

    @cached_property
    def _deletions(self) -> Deletions:
        """Every deletion of the first-parent line, a move's old name included.

        The history is cut at a commit whose id starts with 00, so that a new commit does not cost it all.
        """
        tip, store = self._tip
        latest = self._git("rev-list", "--first-parent", "--max-count=2000", tip, "--").split()
        cut = next((commit for commit in latest if commit.startswith("00")), None)

        def kept(span: str) -> Deletions:
            return store.value(Deletions, lambda: self._deleted_in(span), "deletions", span)

        return [*kept(f"{cut}..{tip}"), *kept(cut)] if cut else kept(tip)

    def _deleted_in(self, span: str) -> Deletions:
        output = self._git(*_LOG, "--no-renames", "--diff-filter=D", "--name-only", span, "--")
        entries = (entry.partition("\0") for entry in output.split("\x01")[1:])
        return [(commit, paths.lstrip("\0\n").split("\0")[:-1]) for commit, _, paths in entries]

    @cached_property
    def _taken_by(self) -> dict[str, list[str]]:
        """For each file the last commit that took it away, and for each folder the last few."""
        found: dict[str, list[str]] = defaultdict(list)
        for commit, paths in self._deletions:
            files = set(paths)
            for place in {place for path in paths for place in with_parents(path)}:
                if len(found[place]) < (1 if place in files else _COMMITS_OF_A_FOLDER):
                    found[place].append(commit)
        return dict(found)

    def _read(self, commits: Collection[str]) -> None:
        """Reads where these commits put what they took. A partial clone has only the files' ids to go by."""
        unread = sorted(set(commits) - self._went.keys())
        for start in range(0, len(unread), _AT_ONCE):
            question = (*_LOG, *_RAW, "--no-walk", *unread[start : start + _AT_ONCE])
            for entry in self._compared(*question).split("\x01")[1:]:
                commit, _, raw = entry.partition("\0")
                self._went[commit] = _went_in(raw, {})

    def _compared(self, *question: str) -> str:
        """Asks with git's own search for moves or, if that fails, without."""
        answer = self._repository.git(*question, "-M", "--")
        self._sees_content &= answer is not None
        return self._git(*question, "--no-renames", "--") if answer is None else answer

    def _as_on_disk(self, path: str, departure: Departure) -> Departure:
        """Takes one more step, if the working tree has moved or deleted what the last commit has."""
        place = departure.to
        if not place or self._repository.is_committed or not self.is_missing(place):
            return departure
        if not any(is_within(old, place) for old in self._uncommitted):  # as in a sparse checkout
            return departure
        return one_step_on(departure, [self._uncommitted], self._sees_content)

    @cached_property
    def _uncommitted(self) -> Went:
        """Where the working tree has put what it took away, staged or not."""
        raw = self._compared("diff", "-z", *_RAW, "HEAD")
        untracked = self._repository.listed("ls-files", "-z", "-o", "--exclude-standard")
        compared = list(filter(self._repository.is_file, untracked[:_MOST_UNTRACKED]))
        ids = (self._repository.git("hash-object", "--", *compared) or "").split() if compared else []
        return _went_in(raw, dict.fromkeys(untracked, "") | dict(zip(compared, ids, strict=False)))


def _went_in(raw: str, untracked: Mapping[str, str]) -> Went:
    """Reads from the output of `--raw` where each file went. All empty files are alike to git."""
    renamed, deleted, added = {}, {}, dict(untracked)
    for before, after, old, how, path in _CHANGE.findall(raw):
        is_empty = before.startswith(_EMPTY_FILE)
        if old and not is_empty:
            renamed[old] = path
        elif old or how == "D":
            deleted[old or path] = "" if is_empty else before
        if how == "A" or (old and is_empty):
            added[path] = after
    return paired_files(deleted, added) | renamed
