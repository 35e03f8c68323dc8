"""The one place that decides what of the repository may be published.

A file is judged by where it really is, so that a symlink lets out nothing that a link would not.
"""

from __future__ import annotations

import posixpath
from collections.abc import Sequence
from pathlib import Path

from ...core.checkouts import holder_of, outer
from ...core.library.logs.log import Log
from ...core.library.resolving.targets import Verdict
from ...core.model import Page, Record
from ...core.reading.naming.names import is_markdown
from ..finding.discovery import Project

MEDIA_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp", ".ico", ".pdf")
# Hidden only to be out of the way. Forges and wikis keep a project's pictures in these.
_PUBLIC_FOLDERS = frozenset({".github", ".gitlab", ".gitbook", ".attachments", ".assets"})


class Gate:
    """Says of each path whether a site or an export may have it."""

    def __init__(self, project: Project, logs: Sequence[Log], exported: bool = False) -> None:
        """Judges for a site, or for an export if `exported`.

        What is in `docs_dir` is MkDocs' to publish, but not in an export or with `--log-only`.
        """
        self._repository = project.repository
        self._project = project
        self._logs = logs
        self._exported = exported or project.settings.log_only

    def docs_dir_of(self, checkout: str) -> str | None:
        folder = None if self._exported else self._project.checkout(checkout).repository.docs_dir
        return None if folder is None else outer(folder, checkout)

    def existing(self, path: str) -> str | None:
        return self._repository.existing(path)

    def is_folder(self, path: str) -> bool:
        return self._repository.is_folder(path)

    def _real(self, path: str | Path) -> str | None:
        return self._repository.relative(self._repository.root / path)

    def _is_mkdocs_own(self, path: str) -> bool:
        return not self._exported and self._project.docs.holds(path)

    def _is_hidden(self, path: str) -> bool:
        """Whether a path has a hidden part below its log, which may itself stand in one such as `.adr`."""
        starts = [
            holder_of(path, self._project.others),
            *(log.folder for log in self._logs if log.holds(path)),
        ]
        *folders, name = path[max(map(len, starts)) :].split("/")
        return name.startswith(".") or any(
            folder.startswith(".") and folder not in _PUBLIC_FOLDERS for folder in folders
        )

    def admits(self, path: str | Path) -> bool:
        """Whether a path meets what anything must: it is inside the repository, and not hidden or ignored."""
        real = self._real(path)
        if real is None or self._is_hidden(real):
            return False
        return self._is_mkdocs_own(real) or not self._repository.ignores(real)

    def read(self, path: str) -> bytes | None:
        """Returns a file's bytes, or None if it may not be published."""
        is_allowed = self.existing(path) and self.admits(path) and self._repository.is_file(path)
        return self._repository.read(path) if is_allowed else None

    def _is_an_asset(self, path: str) -> bool:
        """Whether a file may be copied to the site: an image, a PDF, or one that stands among the records."""
        real = self._real(path) or ""
        among_records = any(log.folder and log.holds(real) for log in self._logs) and not is_markdown(real)
        return (among_records or real.lower().endswith(MEDIA_SUFFIXES)) and self.admits(path)

    def verdict(self, path: str) -> Verdict:
        """Says what becomes of a file that a record links to."""
        if self._is_mkdocs_own(path):
            return "docs"
        if self._repository.ignores(path):
            return "ignored"
        if self._is_an_asset(path):
            return "asset"
        return "docs" if not self._exported and self._project.docs.uri_of(path) else "repository"

    def admits_as_a_page(self, source: str) -> bool:
        """Whether a symlink that is named like a record leads to Markdown that may be published."""
        return is_markdown(self._real(source) or "") and self.admits(source)

    def admits_among_records(self, source: str) -> bool:
        """Whether a file that MkDocs found in a log's folder may stay. MkDocs follows any symlink."""
        real = self._real(source)
        is_own = real is not None and (real == source or self._is_mkdocs_own(real))
        return is_own or self._is_an_asset(source) or self.admits_as_a_page(source)

    def _is_unpublished(self, source: str, uri_from_outside: str | None) -> bool:
        for project, path in ((self._project, source), self._project.owner_of(source)):
            unpublished, uri = project.settings.unpublished, project.docs.uri_of(path) or uri_from_outside
            if unpublished and uri and unpublished.match_file(uri):
                return True
        return False

    def is_unpublished(self, page: Page, log: Log) -> bool:
        """Whether `exclude_docs` or `draft_docs` covers a page."""
        uri = posixpath.join(log.name, page.path) if isinstance(page, Record) else None
        return self._is_unpublished(page.source, uri)

    def is_private(self, source: str, log: Log) -> bool:
        """Whether git ignores this file of a log, and the team's own site does not have it either."""
        ignores = self._repository.ignores
        return ignores(source) and not ignores(log.file or log.folder) and not self._is_mkdocs_own(source)

    def holds_back(self, page: Page, log: Log) -> bool:
        """Whether a page that the commands read stays off the site."""
        return self.is_unpublished(page, log) or (self._exported and self.is_private(page.source, log))

    def may_name(self, source: str, log: Log) -> bool:
        """Whether the index may list a file that was skipped. A name alone can tell a secret."""
        uri = posixpath.join(log.name, log.path_of(source))
        return not self.is_private(source, log) and not self._is_unpublished(source, uri)
