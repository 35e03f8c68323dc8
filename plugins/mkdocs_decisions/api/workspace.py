"""A project on disk, joined to the library that was read from it. Private: hosts share this."""

from __future__ import annotations

import os
import posixpath
import re
import unicodedata
from collections.abc import Sequence
from datetime import UTC, date, datetime
from functools import cache, cached_property
from pathlib import Path

from ..core.library.library import Library
from ..core.library.logs.log import Log
from ..core.library.logs.versions import Versions
from ..core.library.resolving.targets import Targets
from ..core.model import Record
from ..core.problems import DecisionsError, Finding
from ..core.queries.checks import Surroundings, run_checks, unsilenced
from ..core.queries.citations import Citation
from ..core.queries.history import Event
from ..project.files.gate import Gate
from ..project.files.ownership import Ownership
from ..project.files.scanning import Scanner
from ..project.finding.absence import no_records, notes_on, why_not_read
from ..project.finding.discovery import Project
from ..project.finding.past import project_at
from ..project.git.history import histories
from ..project.loading.logs import conventions_of, load_library, load_without
from ..render.links.addresses import Site


def today() -> date:
    """The date by `SOURCE_DATE_EPOCH` if that is set, so that builds can be reproduced."""
    epoch = os.environ.get("SOURCE_DATE_EPOCH", "")
    return datetime.fromtimestamp(int(epoch), UTC).date() if epoch.isdecimal() else date.today()


class Workspace:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.library, self.passed_over = load_library(project)
        self.targets = Targets(self.library, Gate(project, self.library.logs))
        self.lines = cache(lambda path: project.repository.text_of(path).split("\n"))

    def require_records(self, unless_reported: bool = False) -> None:
        """A missing or empty log is an error, never an empty answer."""
        if not self.library.logs:
            raise no_records(self.project, None, self.passed_over)
        for log in self.library.logs:
            if not (log.records or (log.findings and (unless_reported or self.library.records))):
                raise no_records(self.project, log, self.passed_over)

    def require_answers(self, unless_reported: bool = False) -> None:
        """A service with no log of its own can still ask those that it imports."""
        if self.library.logs or not self.library.imported:
            self.require_records(unless_reported)

    def logs_to_write_in(self) -> list[Log]:
        """An empty folder can take a first record. A missing one, or a file with no entry, cannot."""
        logs = self.library.logs or self.project.logs
        first = logs[0] if logs else None
        if (
            not first
            or not self.project.repository.is_folder(first.folder)
            or (first.file and not first.records)
        ):
            self.require_records()
        return logs

    @property
    def notes(self) -> list[str]:
        """A sentence on each log that was seen and not taken."""
        return notes_on(self.passed_over)

    def skipped(self, published: Library, exported: bool = False) -> list[tuple[str, str]]:
        """For the index: each file that is no record and each log that was not taken, with the reason."""
        gate, found = Gate(self.project, self.library.logs, exported), []
        for log in published.logs:
            found += [
                (source, why) for source, why in sorted(log.skipped.items()) if gate.may_name(source, log)
            ]
            if any(gate.is_private(source, log) for source in log.skipped):
                found.append((log.place, "also holds files ignored by git, which are neither read nor named"))
        return found + [(seen.place or ".", why_not_read(seen)) for seen in self.passed_over]

    @cached_property
    def unpublished_logs(self) -> list[str]:
        """A sentence on each log that the site's settings leave out as a whole."""
        gate = Gate(self.project, self.library.logs)
        return [
            f"Every record of {log.place} is kept off the site by `exclude_docs` or `draft_docs`."
            for log in self.library.logs
            if log.records and all(gate.is_unpublished(record, log) for record in log.records)
        ]

    def require_published(self) -> None:
        """An index with nothing in it would say that nothing was decided."""
        self.require_records()
        if len(self.unpublished_logs) == sum(bool(log.records) for log in self.library.logs):
            message = " ".join([*self.unpublished_logs, "The other commands still read them."])
            raise DecisionsError("no-records", message, hint="decisions list --json")

    @cached_property
    def versions(self) -> Versions:
        return Versions(conventions_of(self.project))

    def versions_of(self, checkout: str) -> Versions:
        return Versions(conventions_of(self.project, checkout)) if checkout else self.versions

    @cached_property
    def scanner(self) -> Scanner:
        return Scanner(self.project, self.library)

    @cached_property
    def citations(self) -> list[Citation]:
        return self.scanner.everywhere()

    @cached_property
    def ownership(self) -> Ownership:
        return Ownership(self.project, self.library)

    @cached_property
    def _citations_to_check(self) -> list[Citation]:
        """Leaves out what is no fault of the team: in a file that is not theirs, or about another log."""
        is_anothers = cache(self.ownership.is_anothers)

        def is_ours(citation: Citation) -> bool:
            record, (_, text, source, _) = citation
            if record:
                return not (record.retired and is_anothers(source))
            return not (
                is_anothers(source) or self.ownership.has_a_rival(source, int(re.findall(r"\d+", text)[-1]))
            )

        return list(filter(is_ours, self.citations))

    def findings(self, day: date) -> list[Finding]:
        around = Surroundings(
            self.library,
            day,
            self.targets,
            lambda checkout: self.project.checkout(checkout).repository.files,
            lambda: self._citations_to_check,
            self.lines,
            lambda checkout: self.versions_of(checkout).conventions.vocabulary,
        )
        return unsilenced(run_checks(around), self.library, self.ignored_in)

    def ignored_in(self, source: str) -> list[str]:
        return self.project.settings.options.ignore + self.project.owner_of(source)[0].settings.options.ignore

    def at(self, commit: str) -> Workspace:
        return Workspace(project_at(self.project, commit))

    def histories(self, records: Sequence[Record]) -> dict[Record, list[Event]]:
        found: dict[Record, list[Event]] = {}
        for name in sorted({record.checkout for record in records if not record.is_imported}):
            own = [record for record in records if not record.is_apart_from(name)]
            found |= histories(self.project.checkout(name).repository, own, self.versions_of(name))
        return found

    def held_back(self, exported: bool = False) -> set[str]:
        """The files that commands read, and that stay off the site."""
        gate = Gate(self.project, self.library.logs, exported)
        return {
            page.source
            for log in self.library.logs
            for page in (*log.records, *log.pages, *log.templates)
            if gate.holds_back(page, log)
        }

    def published(self, exported: bool = False) -> Library:
        """The library as the site has it."""
        sources = self.held_back(exported)
        return load_without(self.project, self.library, sources) if sources else self.library

    def site(self) -> Site:
        """The site that the settings describe."""
        settings, docs = self.project.settings, self.project.docs
        if settings.log_only:
            return Site(site_url=settings.site_url, standalone=True)
        return Site(
            docs.uri_of,
            settings.site_url,
            settings.use_directory_urls,
            standalone=settings.file is None,
            has=docs.has,
        )

    def path_of(self, given: str, cwd: Path) -> str:
        """A path as a person gives it, from the repository's root. It need not exist."""
        repository = self.project.repository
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
