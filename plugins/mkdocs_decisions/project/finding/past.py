"""A project as it stood at a commit."""

from __future__ import annotations

import posixpath
from collections import Counter
from pathlib import Path

import msgspec

from ...core.checkouts import holder_of
from ...core.problems import DecisionsError
from ...core.reading.naming.names import is_index, is_markdown
from ..files.repository import CommittedRepository, Repository
from ..files.sources import CommitSource
from ..git import running as git
from ..git.revisions import last_commit_by
from ..settings.config_files import find_config, find_own_file, read_config
from ..settings.options import Folder, Settings, settings_of
from .discovery import Project, named_in_dirs, project_in


def project_at(today: Project, commit: str, day: str | None = None) -> Project:
    """Returns the project as it stood at a commit.

    A log that was named is sought where it then was, and left out if it had not been started.

    A submodule is as the commit pins it. A clone is as it stood on `day`; with none, as it is now.
    """
    source = CommitSource(today.repository.root, commit)
    settings = _settings_then(today, source)
    then = CommittedRepository(today.repository.root, commit, settings.docs_dir, source)
    named = named_in_dirs(settings, then.root)
    others = {
        name: found for name, other in today.others.items() if (found := _checkout_at(other, name, then, day))
    }

    def place_of(path: Path) -> Path | None:
        name = holder_of(today.repository.relative(path) or "", today.others)
        if name:
            return path if name in others and others[name].repository.source.exists(path.resolve()) else None
        return _place_then(path, then, today.repository)

    places = [(place_of(path), entry) for path, entry in named.items()]
    found_then = [Folder(str(path), entry.name, entry.repo_url) for path, entry in places if path]
    settings.options.dirs = [*(found_then or named.values())]
    folders = [path for folder in today.folders if (path := place_of(folder))]
    return project_in(then, settings, folders or today.folders, others)


def _checkout_at(other: Project, name: str, hub: Repository, day: str | None) -> Project | None:
    now = other.repository
    commit = (hub.git("rev-parse", "--verify", "--quiet", f"{hub.tip}:{name}") or "").strip()
    if not (commit and git.has_commit(now.root, commit)):
        if day is None:
            return other
        commit = last_commit_by(now, day)
    if not commit:
        return None
    then = CommittedRepository(now.root, commit, other.settings.docs_dir, CommitSource(now.root, commit))
    return Project(then, other.settings, [], chosen=True)


def _settings_then(today: Project, source: CommitSource) -> Settings:
    """Returns the settings of a commit.

    Today's settings stand in for those that the commit lacks, as a log is older than its settings.
    """
    root, now = today.repository.root, today.settings
    file = now.file if now.file and source.is_file(now.file) else None
    file = file or find_config(now.file.parent if now.file else root, root, source)
    try:
        config = read_config(file, source) if file else {}
        then = settings_of(file, config, find_own_file(root, source), source)
    except DecisionsError:  # they were broken then
        return msgspec.structs.replace(now, options=msgspec.structs.replace(now.options))
    if not then.options.dirs:
        then.base = now.base if now.options.dirs else then.base
    for key in ("dirs", "statuses", "labels", "default_status", "date_order", "exclude"):
        setattr(then.options, key, getattr(then.options, key) or getattr(now.options, key))
    return then


def _place_then(path: Path, then: Repository, now: Repository) -> Path | None:
    """Returns where a log was at a commit.

    `path` if it was there. Else the place, now empty of them, that held most files of the same names.
    """
    if then.source.exists(path):
        return path
    place = now.relative(path)
    if place is None:
        return None
    gone = [file for file in then.files if is_markdown(file) and not now.existing(file)]
    if not now.is_folder(place):
        return next((then.root / file for file in gone if posixpath.basename(file) == path.name), None)
    inner = {file[len(place) :].lstrip("/") for file in now.walk(place)}
    folders = Counter(
        "/".join(parts[:depth])
        for parts in (file.split("/") for file in gone)
        for depth in range(len(parts))
        if (rest := "/".join(parts[depth:])) in inner and ("/" in rest or not is_index(rest))
    )
    return then.root / folders.most_common(1)[0][0] if folders else None
