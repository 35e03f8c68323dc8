"""Looking through the repository's files for citations of records."""

from __future__ import annotations

import re
from collections.abc import Collection

from ..core import globs
from ..core.library.library import Library
from ..core.queries.citations import Citation, Citations
from .discovery import Project
from .repository import Repository

_CHANGELOG = re.compile(
    r"(?:^|/)(?:(?:changelogs?|changelog\.d|\.changeset)/"
    r"|(?:change[-_]?log(?:[-_.][\w.-]+?(?=\.\w+$))?|changes|history|news|release[-_]?notes)(?:\.(?:md|txt|rst|adoc))?$)",
    re.IGNORECASE,
)


def _worth_reading(repository: Repository, words: list[str]) -> Collection[str]:
    """git is far quicker than we are at telling which files hold one of `words`.

    It would call a file binary for a `-diff` attribute, and it skips one that is both tracked and ignored.
    """
    if not repository.has_git:
        return repository.files
    options = "-z", "-l", "--text", "-i", "-F", "--untracked", "--no-recurse-submodules"
    return {
        *repository.listed("grep", *options, *(f"-e{word}" for word in words)),
        *repository.listed("ls-files", "-z", "-ci", "--exclude-standard"),
    }


class Scanner:
    def __init__(self, project: Project, library: Library) -> None:
        self._repository = repository = project.repository
        self._library = library
        self._citations = Citations(library)
        self._exclude = project.settings.options.scan_exclude
        files = (project.settings.file, project.settings.own_file)
        self._configs = [repository.relative(file) for file in files if file]

    def _is_sought(self, path: str) -> bool:
        for log in self._library.logs:
            if (log.folder and log.holds(path)) or path in log.skipped or self._library.lookup.page_at(path):
                return False
        if path in self._configs or _CHANGELOG.search(path):
            return False
        if self._exclude and any(globs.matches(pattern, globs.tree_of([path])) for pattern in self._exclude):
            return False
        return not self._repository.is_generated(path)

    def _cited(self, path: str, text: str) -> list[Citation]:
        return self._citations.in_text(text, path)

    def in_file(self, path: str, since: str | None = None) -> list[Citation]:
        """The citations in one file. One that is gone is read as it was at the commit `since`."""
        repository = self._repository
        if not self._is_sought(path):
            return []
        if repository.existing(path) is None:
            return (
                self._cited(path, repository.git("cat-file", "blob", f"{since}:{path}") or "")
                if since
                else []
            )
        found = self._cited(path, repository.text_of(repository.existing(path) or path))
        return [] if found and repository.ignores(path) else found

    def everywhere(self) -> list[Citation]:
        repository = self._repository
        return [
            each
            for path in sorted(_worth_reading(repository, self._citations.triggers))
            if self._is_sought(path)
            for each in self._cited(path, repository.text_of(path))
            if repository.has_git or not repository.ignores(path)
        ]
