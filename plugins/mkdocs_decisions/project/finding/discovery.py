"""Finding the repository, its settings and its logs."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from ...core.checkouts import holder_of, inner
from ...core.library.logs.log import Log
from ...core.problems import DecisionsError
from ...core.reading.naming.names import is_index, stem_of
from ...core.store import Store
from ...core.words.folding import slug
from ..files.hub import Hub, other_checkout
from ..files.repository import Repository
from ..files.sources import Source
from ..git.running import top_level
from ..loading.cache import open_cache
from ..settings.config_files import OWN_NAMES, find_config, find_own_file, read_config
from ..settings.docs_folders import DocsFolders
from ..settings.options import Folder, Settings, settings_of
from .clones import require_clone

_PARENTS = (
    "docs",
    "doc",
    "",
    "documentation",
    "architecture",
    "docs/architecture",
    "doc/architecture",
    "docs/development",
    "docs/dev",
    "docs/design",
)
_LOG_NAME = re.compile(
    r"\.?(?:adrs?|(?:architectur(?:e|al)[-_ ])?decision(?:s|[-_ ](?:records?|log)))", re.IGNORECASE
)


@dataclass
class Project:
    """A repository with its settings, and the places of its logs."""

    repository: Repository
    settings: Settings
    logs: list[Log]  # not yet read
    chosen: bool  # by the user, as opposed to found in the usual places
    folders: Sequence[Path] = ()  # those of `--dir`
    others: Mapping[str, Project] = field(default_factory=dict)  # checkouts that hold a log, by their path
    day: date | None = None  # on which to read the logs, if not today

    @property
    def config_files(self) -> list[Path]:
        """The files of settings: our own, and those of the other checkouts."""
        settings = (checkout.settings for checkout in (self, *self.others.values()))
        return [file for own in settings for file in (own.file, own.own_file) if file]

    def checkout(self, name: str) -> Project:
        return self.others.get(name, self)

    def owner_of(self, path: str) -> tuple[Project, str]:
        """The checkout that holds `path`, with its own settings; and the path from its root."""
        name = holder_of(path, self.others)
        return self.checkout(name), inner(path, name)

    @cached_property
    def store(self) -> Store:
        return open_cache(checkout.repository.root for checkout in (self, *self.others.values()))

    @cached_property
    def docs(self) -> DocsFolders:
        return DocsFolders(self.repository, self.settings)


def open_project(dirs: Sequence[str | Path], config_file: str | Path | None, cwd: Path) -> Project:
    """The project that a command run in `cwd` works on."""
    file = (cwd / config_file).resolve() if config_file else None
    top = top_level(file.parent if file and file.parent.is_dir() else cwd)
    file = file or find_config(cwd, top or cwd)
    root = top or (file.parent if file else cwd)
    folders = [Path(os.path.normpath(cwd / folder)) for folder in dirs]
    if (
        folders
        and not config_file
        and not any(Path(os.path.realpath(f.parent), f.name).is_relative_to(root) for f in folders)
    ):
        # `--dir` names a log of another repository, so that is the repository.
        first = folders[0].resolve()
        folder = first.parent if first.is_file() else first
        top = top_level(folder) if folder.is_dir() else None
        root, file = top or first.parent, None
    file, own_file = (None, file) if file and file.name in OWN_NAMES else (file, find_own_file(root))
    settings = settings_of(file, read_config(file) if file else {}, own_file)
    return project_of(settings, folders, root, top is not None)


def project_of(settings: Settings, folders: Sequence[Path], root: Path, has_git: bool) -> Project:
    own, named = Repository(root, has_git, settings.docs_dir), named_in_dirs(settings, root)
    for path, entry in () if folders else named.items():
        require_clone(path, entry.repo_url, own)
    tops = dict.fromkeys(other_checkout(path, root) for path in folders or named)
    others = {Path(os.path.relpath(top, root)).as_posix(): _open_checkout(top) for top in tops if top}
    return project_in(own, settings, folders, others)


def _open_checkout(top: Path) -> Project:
    """Opens another checkout with the settings that it has alone. Its own `dirs` are not followed."""
    file = find_config(top, top)
    settings = settings_of(file, read_config(file) if file else {}, find_own_file(top))
    return Project(Repository(top, True, settings.docs_dir), settings, [], chosen=True)


def named_in_dirs(settings: Settings, root: Path) -> dict[Path, Folder]:
    entries = (Folder(entry) if isinstance(entry, str) else entry for entry in settings.options.dirs)
    return {(settings.base or root) / entry.path: entry for entry in entries}


def project_in(
    own: Repository, settings: Settings, folders: Sequence[Path], others: Mapping[str, Project]
) -> Project:
    """Returns the project, with the places of its logs.

    `folders` are those of `--dir`, which come before the settings' own.
    """
    repository = Hub(own, {name: other.repository for name, other in others.items()}) if others else own
    root, named = own.root, named_in_dirs(settings, own.root)
    given = {repository.relative(path): entry for path, entry in named.items()}
    chosen = list(folders or named)
    logs: list[Log] = []
    for path in chosen or usual_places(repository, settings.base or root):
        place = repository.relative(path)
        if place is None and chosen:
            message = f"{path} is outside the repository at {root}, and in no other git checkout."
            raise DecisionsError("outside-repository", message, received=str(path))
        if place and repository.is_exported(place):
            if chosen:
                message = f"{place} was written by `decisions export`. Name the log that it was made from."
                raise DecisionsError("no-records", message, received=place)
        elif place is not None and all(log.place != (place or ".") for log in logs):
            entry = given.get(place, Folder(place))
            log = log_at(place, repository.is_file(place), logs, entry.name)
            logs.append(replace(log, checkout=holder_of(place, others), repo_url=entry.repo_url))
    return Project(repository, settings, logs, bool(chosen), folders, others)


def log_at(place: str, is_file: bool, earlier: list[Log], name: str | None = None) -> Log:
    """The log that is the folder or the file `place`, not yet read."""
    if not is_file:
        return Log(_name(place, name, earlier), place)
    folder = posixpath.dirname(place)
    called = folder if is_index(place) else posixpath.join(folder, slug(stem_of(place)))
    return Log(_name(called, name, earlier), folder, frozenset({place}), place)


def _name(folder: str, given: str | None, earlier: list[Log]) -> str:
    """Returns a log's name.

    A log goes by its folder. If that name is taken, by the nearest folder above that is its own.
    """
    taken = {log.name for log in earlier}
    if given is not None:
        if given in taken or not re.fullmatch(r"\w[\w .-]*(?:/\w[\w .-]*)*", given):
            message = (
                f"The log {folder} cannot be named {given!r}. Give each log its own `name`, of letters, "
                "digits and `-`."
            )
            raise DecisionsError("invalid-config", message, received=given)
        return given
    parts = [part.lstrip(".") for part in folder.split("/") if part.strip(".")] or ["decisions"]
    names = [parts[-1], *(part for part in reversed(parts[:-1]) if part not in _PARENTS), "-".join(parts)]
    return next((name for name in names if name not in taken), f"{parts[-1]}-{len(earlier) + 1}")


def is_usual_place(folders: Sequence[str]) -> bool:
    """Whether logs in these folders would be found with no setting."""
    places = (folder.rpartition("/") for folder in folders)
    return all(parent in _PARENTS and _LOG_NAME.fullmatch(name) for parent, _, name in places)


def usual_places(repository: Repository, base: Path) -> list[Path]:
    """Returns the folders that another tool was told of, or else those with a log's usual name."""
    bases, source = list(dict.fromkeys((base, repository.root))), repository.source
    if declared := [path for folder in bases for path in _declared(folder, source) if source.is_folder(path)]:
        return declared
    parents = [folder / parent for folder in bases for parent in _PARENTS]
    if repository.docs_dir is not None:
        parents[:0] = [
            repository.root / repository.docs_dir,
            repository.root / repository.docs_dir / "architecture",
        ]
    return [
        parent / name
        for parent in dict.fromkeys(parents)
        for name in sorted(source.names(parent))
        if _LOG_NAME.fullmatch(name) and source.is_folder(parent / name)
    ]


def _declared(folder: Path, source: Source) -> Iterator[Path]:
    """The folders that adr-tools and Log4brains were told of."""
    for name, pattern in (
        (".adr-dir", r"\A\s*(\S.*?)\s*$"),
        (".log4brains.yml", r"""adrFolder:\s*["']?([^"'\s#]+)"""),
    ):
        if source.is_file(folder / name):
            text = source.read(folder / name).decode("utf-8-sig", errors="replace")
            yield from (
                folder / declared.replace("\\", "/") for declared in re.findall(pattern, text, re.MULTILINE)
            )
