"""Following records back through git, with as many git processes for a thousand records as for one."""

from __future__ import annotations

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from ...core import limits
from ...core.checkouts import outer
from ...core.library.logs.versions import Versions
from ...core.model import Record
from ...core.queries.history import CommitEvent, Stamp, events
from ...core.queries.pairing import paired
from ...core.reading.naming.names import is_markdown
from ..files.repository import Repository
from . import running as git

_FEW_PATHS = 50  # git is slow to match more
_RAW = ("-z", "--raw", "--no-abbrev", "--no-renames")
_CHANGE = re.compile(r":\d+ (\d+) (\w+) (\w+) ([A-Z])\0([^\0]+)\0")
_SYMLINK = "120000"
_UNCOMMITTED = Stamp("", date.max, "")


class _Commit(NamedTuple):
    """What a commit did to Markdown files, as blobs by their paths."""

    stamp: Stamp
    written: dict[str, str]
    replaced: dict[str, str]  # what a written file held before, unless it is new
    deleted: dict[str, str]


@dataclass(eq=False)
class _Trail:
    """How far back one record has been followed."""

    record: Record
    reached: Record  # its earliest version yet
    versions: list[tuple[Stamp, Record]] = field(default_factory=list)  # newest first
    is_whole: bool = False


def histories(
    repository: Repository, records: Sequence[Record], versions: Versions
) -> dict[Record, list[CommitEvent]]:
    """Returns each record's events. `repository` is the checkout that holds `records`.

    A record of which git cannot tell is left out. One that was never committed has no events.
    """
    if not repository.has_git or repository.is_shallow:
        return {}
    files = {record: repository.relative(repository.root / record.source_at_home) or "" for record in records}
    files = {record: path for record, path in files.items() if path and repository.can_track(path)}
    objects, paths = git.Objects(repository.root), set(files.values())
    while paths:  # once more for each time that records came from somewhere else
        commits = _commits(repository, places := _places(paths))
        if commits is None:
            break
        walk = _Walk(files, objects, versions)
        walk.follow([*_uncommitted(repository, commits, files.values()), *commits])
        if all(_lies_in(path, places) for path in walk.paths):
            return {trail.record: events(trail.versions[::-1]) for trail in walk.trails if trail.is_whole}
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


def _commits(repository: Repository, places: Collection[str]) -> list[_Commit] | None:
    """Lists the commits of the first-parent line that touch `places`, newest first. None if git fails.

    Each comes with all that it changed, so that a move from elsewhere is seen.
    """
    options = "--first-parent", "-m", "--full-diff", "--no-notes", "--format=%x01%H %ad %aN%x02", *_RAW
    output = repository.git(
        "log", *options, repository.tip, "--", *(f":(literal){place}" for place in places)
    )
    if output is None:  # a branch with no commit yet has an empty history
        return None if repository.git("rev-parse", "--verify", "--quiet", repository.tip) else []
    entries = re.findall(r"\x01(\w+) (\d{4}-\d\d-\d\d) ([^\x02]*)\x02([^\x01]*)", output)
    return [
        _commit(Stamp(name, date.fromisoformat(day), _without_address(author)), raw)
        for name, day, author, raw in entries
    ]


def _without_address(name: str) -> str:
    """Cuts the domain from a name, as some people give git their e-mail address for one."""
    return re.sub(r"(?<=\S)@\S+", "", name.encode(errors="replace").decode()).strip()


def _commit(stamp: Stamp, raw: str) -> _Commit:
    """Reads a commit's changes from the output of `--raw`."""
    commit = _Commit(stamp, {}, {}, {})
    for mode, old, new, how, path in _CHANGE.findall(raw):
        if not is_markdown(path):
            continue
        if how == "D" or mode == _SYMLINK:
            commit.deleted.update({path: old} if how != "A" else {})
        else:
            commit.written[path] = new
            commit.replaced.update({path: old} if how == "M" else {})
    return commit


def _uncommitted(repository: Repository, commits: list[_Commit], paths: Collection[str]) -> list[_Commit]:
    """Returns the working tree as one more commit, if it has new files. They may have been moved."""
    is_there: dict[str, bool] = {}
    for commit in reversed(commits):
        is_there |= dict.fromkeys(commit.deleted, False) | dict.fromkeys(commit.written, True)
    new = [path for path in paths if not is_there.get(path)]
    if not new or repository.is_committed:
        return []
    gone = _commit(_UNCOMMITTED, repository.git("diff", *_RAW, "--diff-filter=D", "HEAD", "--") or "")
    return [gone._replace(written=dict.fromkeys(new, ""))]


class _Walk:
    """Goes from the newest commit to the oldest, and takes each record from one version to the one before."""

    def __init__(self, files: dict[Record, str], objects: git.Objects, versions: Versions) -> None:
        self.trails = [_Trail(record, record) for record in files]
        self.paths = set(files.values())  # all that any of them had
        self._open: dict[str, list[_Trail]] = defaultdict(list)  # by the path that each has reached
        self._objects = objects
        self._versions = versions
        self._bytes_read: dict[str, int] = defaultdict(int)
        for trail in self.trails:
            self._open[files[trail.record]].append(trail)

    def follow(self, commits: list[_Commit]) -> None:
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

    def _arrive(self, commit: _Commit, path: str, trails: list[_Trail]) -> list[_Trail]:
        """Note that `commit` wrote what each trail has reached. The working tree may differ."""
        if commit.stamp is _UNCOMMITTED:
            return trails
        if any(trail.reached is trail.record for trail in trails):
            self._step_back(trails, {path: commit.written[path]}, is_sure=True)
            trails = self._open.pop(path, [])
        for trail in trails:
            trail.versions.append((commit.stamp, trail.reached))
        return trails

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

    def _records_in(self, texts: dict[str, str | None], like: Record) -> Iterator[tuple[Record, str]]:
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
        return found[1][: limits.RECORD_BYTES].decode(errors="replace")
