"""The folders of the repository that MkDocs publishes by itself, and where each stands in the site."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from ...core.words.folding import slug
from ..files.repository import Repository
from ..files.sources import Source
from .config_files import nav_entries, read_config
from .options import Settings


def _moved(path: str, old: str, new: str) -> str | None:
    """Moves a path from under `old` to under `new`: `y/b` for `x/b`, `x` and `y`. None if it is elsewhere."""
    if not f"{path}/".startswith(f"{old}/".lstrip("/")):
        return None
    return posixpath.join(new, path[len(old) :].lstrip("/")).rstrip("/")


class DocsFolders:
    """`docs_dir`, the sites that the monorepo plugin includes, and folders that `docs_dir` links to."""

    def __init__(self, repository: Repository, settings: Settings) -> None:
        self._repository = repository
        self._source = repository.source
        self._settings = settings

    @cached_property
    def _folders(self) -> list[tuple[Path, str]]:
        """`docs_dir` and the folder of each included site, each with its uri."""
        docs, file = self._settings.docs_dir, self._settings.file
        if docs is None or file is None:
            return []
        return [
            (docs, ""),
            *_included_sites(file.parent, list(nav_entries(self._settings.nav)), self._source),
        ]

    def _from_the_root(self, folders: list[tuple[Path, str]]) -> list[tuple[str, str]]:
        places = ((self._repository.relative(folder), uri) for folder, uri in folders)
        return [(place, uri) for place, uri in places if place is not None]

    @cached_property
    def _own_places(self) -> list[tuple[str, str]]:
        return self._from_the_root(self._folders)

    @cached_property
    def _places(self) -> list[tuple[str, str]]:
        """The folders from the root, and last what a symlink in one, such as `docs/adr`, leads to."""
        links = [
            (link, posixpath.join(uri, link.relative_to(folder).as_posix()))
            for folder, uri in self._folders
            for pattern in ("[!.]*", "[!.]*/[!.]*")
            for link in self._source.glob(folder, pattern)
            if self._source.is_symlink(link)
        ]
        return [*self._own_places, *self._from_the_root(links)]

    def uri_of(self, source: str) -> str | None:
        """Returns where MkDocs has a path of the repository. It leaves out hidden ones."""
        uris = (_moved(source, place, uri) for place, uri in self._places)
        return next((uri for uri in uris if uri is not None and "/." not in f"/{uri}"), None)

    def holds(self, source: str) -> bool:
        """Whether a path is in one of the folders itself, and not by way of a symlink."""
        inner = (_moved(source, place, "") for place, _ in self._own_places)
        return any(path is not None and "/." not in f"/{path}" for path in inner)

    def has(self, uri: str) -> bool:
        """Whether MkDocs finds something on the disk for `uri`."""
        paths = ((folder, _moved(uri, start, "")) for folder, start in self._folders)
        return any(path is not None and self._source.exists(folder / path) for folder, path in paths)


def _included_sites(base: Path, entries: list[str], source: Source) -> Iterator[tuple[Path, str]]:
    """Yields the folder and uri of each site that the monorepo plugin includes.

    `!include billing/mkdocs.yml` in `nav` publishes that site's pages under its `site_name`.
    """
    for entry in entries:
        word, _, path = entry.partition(" ")
        is_a_pattern = word == "*include" and path and not Path(path).is_absolute()
        for file in source.glob(base, path) if is_a_pattern else [base / path] * (word == "!include"):
            config = read_config(file, source) if source.is_file(file) else {}
            if name := str(config.get("site_name") or ""):
                uri = name if re.fullmatch(r"[\w./-]+", name, re.ASCII) else slug(name)
                yield file.parent / str(config.get("docs_dir") or "docs"), uri.strip("/")
