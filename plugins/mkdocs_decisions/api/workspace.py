"""A project on disk, joined to the library that was read from it. Every job starts from one."""

from __future__ import annotations

import os
import posixpath
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.library.logs.versions import Versions
from ..core.model import Record
from ..core.problems import DecisionsError, Finding
from ..project.clock import today as today
from ..project.finding.absence import no_records, notes_on
from ..project.finding.discovery import Project, open_project
from ..project.loading.logs import load_library, reader_of

if TYPE_CHECKING:
    from ..core.library.resolving.targets import Targets
    from ..core.queries.citations import Citation
    from ..core.queries.search import Search
    from ..project.files.scanning import Scanner
    from .following import Moves


def open_workspace(
    dirs: Sequence[str | Path], config_file: str | Path | None, cwd: Path, at: str | None = None
) -> Workspace:
    """Reads the logs, as of the git ref or date `at` if that is given. Raises if there is none to ask."""
    project = open_project(dirs, config_file, cwd)
    if at is not None:
        from ..project.finding.past import project_at
        from ..project.git.revisions import commit_at, day_of

        day = day_of(project.repository, at) if project.others else None
        project = project_at(project, commit_at(project.repository, at), day)
    workspace = Workspace(project, cwd)
    workspace.require_answers(unless_reported=True)
    return workspace


class Workspace:
    """A project and its library. What only some jobs need is imported and made when it is first asked for."""

    def __init__(self, project: Project, cwd: Path | None = None) -> None:
        """Reads the logs. A path that a person gives starts from `cwd`, by default the repository's root."""
        self.project = project
        self.library, self.passed_over = load_library(project)
        self.versions_of = cache(lambda checkout: Versions(reader_of(project, checkout)))
        self.lines = cache(lambda path: project.repository.text_of(path).split("\n"))
        self._cwd = cwd or project.repository.root

    def on(self, day: date) -> Workspace:
        """Returns the logs as they read on `day`, which matters only to an end that has a date."""
        if not any(record.facts.last_end for record in self.library.records):
            return self
        return Workspace(replace(self.project, day=day), self._cwd)

    def require_records(self, unless_reported: bool = False) -> None:
        """Raises if a log is missing or empty, which must never pass for an empty answer.

        With `unless_reported`, a log whose files could not be read passes, so that `check` can say why.
        """
        if not self.library.logs:
            raise no_records(self.project, None, self.passed_over)
        for log in self.library.logs:
            if not (log.records or (log.findings and (unless_reported or self.library.records))):
                raise no_records(self.project, log, self.passed_over)

    def require_answers(self, unless_reported: bool = False) -> None:
        """Raises as `require_records` does, unless the project only asks the logs that it imports."""
        if self.library.logs or not self.library.imported:
            self.require_records(unless_reported)

    @property
    def notes(self) -> list[str]:
        """A sentence on each log that was seen and not taken."""
        return notes_on(self.passed_over)

    @cached_property
    def targets(self) -> Targets:
        """What each link of a page leads to."""
        from ..core.library.resolving.targets import Targets
        from ..project.files.gate import Gate

        return Targets(self.library, Gate(self.project, self.library.logs))

    @cached_property
    def search(self) -> Search:
        from ..core.queries.search import Search

        return Search(self.library)

    @cached_property
    def scanner(self) -> Scanner:
        from ..project.files.scanning import Scanner

        return Scanner(self.project, self.library)

    @cached_property
    def citations(self) -> list[Citation]:
        """Every citation of a record in the repository's other files."""
        return self.scanner.everywhere()

    @cached_property
    def moves(self) -> Moves:
        """What became of the paths that records name."""
        from .following import Moves

        return Moves(self)

    def line_of(self, finding: Finding) -> str:
        """Returns the text of a finding's line."""
        return "".join(self.lines(finding.source)[finding.line - 1 : finding.line]).strip()

    def original(self, name: str) -> Record:
        """Finds the record that a person means by `name` or, if that is a translation, its original."""
        record = self.library.find(name)
        return record.translation_of or record

    def path_of(self, given: str) -> str:
        """Returns a path that a person gave as one from the repository's root. It need not exist."""
        repository, cwd = self.project.repository, self._cwd
        text = given.replace("\\", "/")
        path = Path(os.path.normpath(cwd / text))
        from_root = (
            not os.path.lexists(path) and not text.startswith(("./", "../")) and repository.existing(text)
        )
        if from_root or repository.relative(cwd) is None:
            path = Path(os.path.normpath(repository.root / text))
        inside = (
            path.relative_to(repository.root).as_posix()
            if path.is_relative_to(repository.root)
            else repository.relative(path)
        )
        if inside is None:
            message = f"{given} is outside the repository at {repository.root}."
            raise DecisionsError("outside-repository", message, received=given)
        return unicodedata.normalize("NFC", posixpath.normpath(inside))
