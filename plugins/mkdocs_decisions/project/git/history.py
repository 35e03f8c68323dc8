"""Following records back through git, with as many git processes for a thousand records as for one."""

from __future__ import annotations

import posixpath
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from msgspec.structs import replace

from ...core import limits
from ...core.checkouts import inner, outer
from ...core.library.logs.log import Log
from ...core.library.logs.versions import Versions
from ...core.model import Record
from ...core.queries.history import CommitEvent, Kind, Stamp, events, kind_of
from ...core.queries.pairing import paired
from ..files.repository import Repository
from . import running as git
from .landings import RAW, Commit, landings, read_commit

_FEW_PATHS = 50  # git is slow to match more
_UNCOMMITTED = Stamp("", datetime.max, ())


@dataclass(eq=False)
class _Trail:
    """How far back one record has been followed."""

    record: Record
    reached: Record  # its earliest version yet
    versions: list[tuple[Stamp, Record]] = field(default_factory=list)  # newest first
    is_whole: bool = False
    removal: Stamp | None = None  # of a record that is gone
    came_back: bool = False  # after that removal, so that another trail tells its earlier life

    def events(self) -> list[CommitEvent]:
        found = events(self.versions[::-1], self.removal)
        return found[-1:] if self.came_back else found


@dataclass(frozen=True)
class Removals:
    """Where to look for records that are gone, and how to tell one from any other deleted file."""

    logs: Sequence[Log]
    was_a_record: Callable[[Record, Log], bool]


def histories(
    repository: Repository, records: Sequence[Record], versions: Versions, removals: Removals | None = None
) -> dict[Record, list[CommitEvent]]:
    """Returns each record's events. `repository` is the checkout that holds `records`.

    A record of which git cannot tell is left out. One that was never committed has no events. With
    `removals`, the last version of each removed record is a key too, and its last event is `removed`.
    """
    if not repository.has_git or repository.is_shallow:
        return {}
    files = {record: repository.relative(repository.root / record.source_at_home) or "" for record in records}
    files = {record: path for record, path in files.items() if path and repository.can_track(path)}
    objects, paths = git.Objects(repository.root), set(files.values())
    for log in removals.logs if removals else ():
        paths |= {inner(log.folder, log.checkout)} - {""} if log.only is None else set()
    while paths:  # once more for each time that records came from somewhere else
        commits = landings(repository, places := _places(paths))
        if commits is None:
            break
        walk = _Walk(files, objects, versions, removals)
        walk.follow([*_uncommitted(repository, commits, files.values()), *commits])
        if all(_lies_in(path, places) for path in walk.paths):
            whole = (trail for trail in walk.trails if trail.is_whole)
            return {trail.record: trail.events() for trail in whole}
        paths |= walk.paths
    return {}


def _places(paths: Collection[str]) -> set[str]:
    """Returns what to ask git about: the paths or, of many, the folders that they have in common."""
    if len(paths) <= _FEW_PATHS:
        return set(paths)
    by_top: dict[str, list[str]] = defaultdict(list)
    for path in paths:
        by_top[path.partition("/")[0]].append(path)
    return {posixpath.commonpath(group) for group in by_top.values()}


def _lies_in(path: str, places: Collection[str]) -> bool:
    return path in places or any(path.startswith(f"{place}/") for place in places)


def _uncommitted(repository: Repository, commits: list[Commit], paths: Collection[str]) -> list[Commit]:
    """Returns the working tree as one more commit, if it has new files. They may have been moved."""
    is_there: dict[str, bool] = {}
    for commit in reversed(commits):
        is_there |= dict.fromkeys(commit.deleted, False) | dict.fromkeys(commit.written, True)
    new = [path for path in paths if not is_there.get(path)]
    if not new or repository.is_committed:
        return []
    gone = read_commit(_UNCOMMITTED, repository.git("diff", *RAW, "--diff-filter=D", "HEAD", "--") or "")
    return [gone._replace(written=dict.fromkeys(new, ""))]


class _Walk:
    """Goes from the newest commit to the oldest, and takes each record from one version to the one before."""

    def __init__(
        self, files: dict[Record, str], objects: git.Objects, versions: Versions, removals: Removals | None
    ) -> None:
        self._removals = removals
        self.trails = [_Trail(record, record) for record in files]
        self.paths = set(files.values())  # all that any of them had
        self._open: dict[str, list[_Trail]] = defaultdict(list)  # by the path that each has reached
        self._ended: dict[str, _Trail] = {}  # by the path at which each was added
        self._objects = objects
        self._versions = versions
        self._known: dict[tuple[str, str, bool], dict[Record, str]] = {}  # what `_read` has read
        self._bytes_read: dict[str, int] = defaultdict(int)
        for trail in self.trails:
            self._open[files[trail.record]].append(trail)

    def follow(self, commits: list[Commit]) -> None:
        """Takes every trail back through `commits`, which are newest first."""
        for commit in commits:
            new: list[_Trail] = []
            for path in sorted(commit.written.keys() & self._open.keys()):
                trails = self._arrive(commit, path, self._open.pop(path))
                if trails and path in commit.replaced:
                    self._step_back(trails, {path: commit.replaced[path]}, is_sure=True)
                else:
                    new += trails
            if new:
                self._step_back(new, commit.deleted, is_sure=False)
            if self._removals and commit.stamp is not _UNCOMMITTED:
                for log in self._removals.logs:
                    self._start_removed(commit, log, self._removals.was_a_record)
            for path in commit.deleted.keys() & self._ended.keys():
                self._resume(self._ended.pop(path), path, commit.deleted[path])

    def _resume(self, trail: _Trail, path: str, blob: str) -> None:
        """Follows a record on, if the file that was once deleted at its path is the same record."""
        others = self._open.get(path, [])
        if not trail.versions or any(other.removal is None for other in others):  # that one was moved
            return
        for record in self._read({path: blob}, trail.record):
            if record.title == trail.reached.title:
                stamp, version = trail.versions[-1]
                trail.versions[-1] = stamp._replace(restores=True), version
                trail.reached, trail.is_whole = replace(record), False
                for other in others:
                    other.came_back = True
                self._open[path].append(trail)

    def _start_removed(self, commit: Commit, log: Log, was_a_record: Callable[[Record, Log], bool]) -> None:
        """Starts a trail for each record that `commit` took out of `log`."""
        for like in {record.source if record.entry else "": record for record in log.records}.values():
            for record, path in self._removed(commit, log, like).items():
                if was_a_record(record, log):
                    record = replace(record, checkout=log.checkout)
                    self.trails.append(_Trail(record, replace(record), removal=commit.stamp))
                    self._open[path].append(self.trails[-1])
                    self.paths.add(path)

    def _removed(self, commit: Commit, log: Log, like: Record) -> dict[Record, str]:
        """Finds the files, or the entries if `like` is one, that `commit` deleted and did not just move."""
        if like.entry:
            own = inner(like.source, log.checkout)
            is_followed = own in commit.replaced and self._bytes_read[own] < limits.HISTORY_BYTES
            before = {own: commit.replaced[own]} if is_followed else {}
            after = commit.written.keys() & {own}
        else:
            before = {
                path: blob
                for path, blob in commit.deleted.items()
                if log.holds(outer(path, log.checkout)) and not self._open.get(path)
            }
            new = commit.written.keys() - commit.replaced.keys()
            after = {path for path in new if log.holds(outer(path, log.checkout))}
        if not before:
            return {}
        old, now = self._read(before, like), self._read({path: commit.written[path] for path in after}, like)
        taken = {trail.reached.key for path in before for trail in self._open.get(path, ())}
        taken |= {record.key for record in paired(old, now).values()}
        return {record: path for record, path in old.items() if record.key not in taken}

    def _read(self, blobs: dict[str, str], like: Record) -> dict[Record, str]:
        """Reads the records in `blobs`, each with its path. They do not count towards a file's limit."""
        found: dict[Record, str] = {}
        for path, blob in sorted(blobs.items()):
            key = path, blob, bool(like.entry)
            if key not in self._known:
                _, data = self._objects.find(blob) or ("", None)
                self._known[key] = dict(self._records_in({path: _decoded(data)}, like)) if data else {}
            found |= self._known[key]
        return found

    def _arrive(self, commit: Commit, path: str, trails: list[_Trail]) -> list[_Trail]:
        """Note that `commit` wrote what each trail has reached. The working tree may differ."""
        if commit.stamp is _UNCOMMITTED:
            return trails
        if any(trail.reached is trail.record for trail in trails):
            self._step_back(trails, {path: commit.written[path]}, is_sure=True)
            trails = self._open.pop(path, [])
        for trail in trails:
            authors = self._writers(commit, path, trail) or commit.stamp.authors
            trail.versions.append((commit.stamp._replace(authors=authors), trail.reached))
        return trails

    def _writers(self, merge: Commit, path: str, trail: _Trail) -> tuple[str, ...]:
        """Names who changed a record in the commits that `merge` brought.

        First comes who added it or gave it its status. Who only moved it, or changed other records, is left
        out.
        """
        names = {commit.stamp.author for commit in merge.merged}
        if len(names) < 2:
            return tuple(names) if any(path in commit.written for commit in merge.merged) else ()
        steps = list(self._steps(merge, path, trail))
        first = [name for name, kind in steps if kind == "added"]
        first += [name for name, kind in steps if kind == "status"][:1]
        others = sorted((name for name, _ in reversed(steps)), key=lambda name: name.endswith("[bot]"))
        return tuple(dict.fromkeys([*first, *others]))

    def _steps(self, merge: Commit, path: str, trail: _Trail) -> Iterator[tuple[str, Kind]]:
        """Yields who did what to a record on the branch that was merged, the latest first."""
        record, like = trail.reached, trail.record
        for commit in reversed(merge.merged):
            if path not in commit.written:
                continue
            after = paired(self._read({path: commit.written[path]}, like), [record]).get(record)
            if after is None:
                continue
            blobs = {path: commit.replaced[path]} if path in commit.replaced else commit.deleted
            earlier = self._read(blobs, like)
            before = paired(earlier, [after]).get(after)
            if kind := kind_of(before, after):
                yield commit.stamp.author, kind
            if before:
                record, path = before, earlier[before]

    def _step_back(self, trails: list[_Trail], blobs: dict[str, str], is_sure: bool) -> None:
        """Find each trail's record among `blobs`. If it is not there, the trail ends or is lost."""
        like = trails[0].record
        texts = {path: self._text(path, blob) for path, blob in blobs.items()}
        if is_sure and None in texts.values():
            return
        paths = dict(self._records_in(texts, like))
        if is_sure and not like.entry:
            earlier = {trail.reached: record for trail in trails for record in paths}
        else:
            earlier = paired(paths, [trail.reached for trail in trails])
        for trail in trails:
            if trail.reached in earlier:
                trail.reached = earlier[trail.reached]
                self._open[paths[trail.reached]].append(trail)
                self.paths.add(paths[trail.reached])
            else:
                trail.is_whole = None not in texts.values()
                if not trail.record.entry:
                    self._ended[inner(trail.reached.source, trail.record.checkout)] = trail

    def _records_in(self, texts: Mapping[str, str | None], like: Record) -> Iterator[tuple[Record, str]]:
        for path, text in texts.items():
            yield from (
                (record, path) for record in self._versions.read(outer(path, like.checkout), text or "", like)
            )

    def _text(self, path: str, blob: str) -> str | None:
        """Reads a blob. None if git lacks it, or if too many versions of the file were read already."""
        found = self._objects.find(blob) if self._bytes_read[path] < limits.HISTORY_BYTES else None
        if found is None:
            return None
        self._bytes_read[path] += len(found[1])
        return _decoded(found[1])


def _decoded(blob: bytes) -> str:
    return blob[: limits.RECORD_BYTES].decode(errors="replace")
