"""Looking through the repository's files for citations of records."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Collection, Iterable, Iterator

from ...core import globs
from ...core.library.library import Library
from ...core.queries.citations import Citation, Citations, Sighting
from ..finding.discovery import Project

_FEW_FOLDERS, _NEIGHBOURS = 50, 30
_CHANGELOG = re.compile(
    r"(?:^|/)(?:(?:changelogs?|changelog\.d|\.changeset)/"
    r"|(?:change[-_]?log(?:[-_.][\w.-]+?(?=\.\w+$))?|changes|history|news|release[-_]?notes)(?:\.(?:md|txt|rst|adoc))?$)",
    re.IGNORECASE,
)


class Scanner:
    """Finds the citations in one file, in some folders or everywhere."""

    def __init__(self, project: Project, library: Library) -> None:
        self._repository = repository = project.repository
        self._library = library
        self._project = project
        self.citations = {name: Citations(library, name) for name in library.lookup.checkouts}
        self._triggers = sorted({word for finder in self.citations.values() for word in finder.triggers})
        copies = (record.source for record in library.imported)
        self._configs = {*map(repository.relative, project.config_files), *copies}

    def is_excluded(self, path: str) -> bool:
        """Whether `scan_exclude` covers a path, in our settings or in its own checkout's."""
        return any(
            globs.matches(pattern, globs.tree_of([place]))
            for project, place in ((self._project, path), self._project.owner_of(path))
            for pattern in project.settings.options.scan_exclude
        )

    def _in_text(self, text: str, path: str) -> list[Citation]:
        return self.citations[self._library.lookup.checkout_of(path)].in_text(text, path)

    def in_line(self, line: str, path: str) -> Iterator[Sighting]:
        return self.citations[self._library.lookup.checkout_of(path)].in_line(line, path)

    def is_sought(self, path: str) -> bool:
        """Whether citations count in a file: not in a log, settings, a changelog or generated output."""
        for log in self._library.logs:
            if (log.folder and log.holds(path)) or path in log.skipped or self._library.lookup.page_at(path):
                return False
        if (
            path in self._configs
            or _CHANGELOG.search(self._project.owner_of(path)[1])
            or self.is_excluded(path)
        ):
            return False
        return not self._repository.is_generated(path)

    def text_of(self, path: str, since: str | None = None) -> str:
        """Reads a file, or one that is gone as it was at the commit `since`. Empty if git ignores it."""
        repository = self._repository
        if found := repository.existing(path):
            return "" if repository.ignores(path) else repository.text_of(found)
        return (repository.git("cat-file", "blob", f"{since}:{path}") or "") if since else ""

    def citations_in(self, path: str, text: str) -> list[Citation]:
        return self._in_text(text, path) if self.is_sought(path) else []

    def _in_files(self, paths: Iterable[str]) -> list[Citation]:
        repository = self._repository
        return [
            citation
            for path in paths
            if self.is_sought(path)
            for citation in self._in_text(repository.text_of(path), path)
            if repository.has_git or not repository.ignores(path)
        ]

    def may_cite(self) -> list[str]:
        """Lists the files that hold a word with which a citation is made."""
        return sorted(self._repository.holding(self._triggers))

    def everywhere(self) -> list[Citation]:
        return self._in_files(self.may_cite())

    def in_folders(self, folders: Collection[str]) -> dict[str, list[Citation]]:
        """Finds each folder's citations, in its first few files that may have any and in no sub-folder."""
        few = folders if len(folders) <= _FEW_FOLDERS else ()  # git is slow to match many
        files: dict[str, list[str]] = {folder: [] for folder in folders}
        for path in sorted(self._repository.holding(self._triggers, few) if folders else ()):
            files.get(posixpath.dirname(path), []).append(path)
        return {folder: self._in_files(paths[:_NEIGHBOURS]) for folder, paths in files.items()}
