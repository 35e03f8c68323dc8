"""The logs as a site or an export has them: the commands read some records that are never published."""

from __future__ import annotations

from functools import cached_property

from ..core.library.library import Library
from ..core.problems import DecisionsError
from ..project.files.gate import Gate
from ..project.finding.absence import why_not_read
from ..project.finding.discovery import Project
from ..project.loading.logs import load_without
from ..render.data import index, published
from ..render.links.addresses import Addresses, Site
from .workspace import Workspace


def site_of(project: Project) -> Site:
    """Returns the site that the settings describe."""
    settings, docs = project.settings, project.docs
    if settings.log_only:
        return Site(site_url=settings.site_url, standalone=True)
    return Site(
        docs.uri_of,
        settings.site_url,
        settings.use_directory_urls,
        standalone=settings.file is None,
        has=docs.has,
    )


class SiteView:
    """What a site, or an export if `exported`, may show of a workspace."""

    def __init__(self, workspace: Workspace, exported: bool = False) -> None:
        self.workspace = workspace
        self.exported = exported
        self._logs = workspace.library.logs
        self._gate = Gate(workspace.project, self._logs, exported)

    @cached_property
    def held_back(self) -> set[str]:
        """The files that the commands read, and that stay off the site."""
        return {
            page.source
            for log in self._logs
            for page in (*log.records, *log.pages, *log.templates)
            if self._gate.holds_back(page, log)
        }

    @cached_property
    def library(self) -> Library:
        """The library without the files that are held back."""
        whole = self.workspace.library
        return load_without(self.workspace.project, whole, self.held_back) if self.held_back else whole

    @cached_property
    def unpublished_logs(self) -> list[str]:
        """A sentence on each log that the site's settings leave out as a whole."""
        return [
            f"Every record of {log.place} is kept off the site by `exclude_docs` or `draft_docs`."
            for log in self._logs
            if log.records and all(self._gate.is_unpublished(record, log) for record in log.records)
        ]

    def require_published(self) -> None:
        """Raises if no record is published, as an empty index would say that nothing was decided."""
        self.workspace.require_records()
        if len(self.unpublished_logs) == sum(bool(log.records) for log in self._logs):
            message = " ".join([*self.unpublished_logs, "The other commands still read them."])
            raise DecisionsError("no-records", message, hint="decisions list --json")

    def skipped(self) -> list[tuple[str, str]]:
        """Lists each file that is no record and each log that was not taken, with the reason."""
        gate, found = self._gate, []
        for log in self.library.logs:
            found += [
                (source, why) for source, why in sorted(log.skipped.items()) if gate.may_name(source, log)
            ]
            if any(gate.is_private(source, log) for source in log.skipped):
                found.append((log.place, "also holds files ignored by git, which are neither read nor named"))
        return found + [(seen.place or ".", why_not_read(seen)) for seen in self.workspace.passed_over]

    def index(self) -> published.Index:
        """Returns the index, with the addresses of the site that the settings describe."""
        self.require_published()
        addresses = Addresses(self.library, site_of(self.workspace.project))
        return index.index(self.library, addresses, self.skipped())
