"""One build of a site: from MkDocs' configuration to our files in it."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.utils import write_file

from ..api.checking import findings_in
from ..api.publishing import publish
from ..api.site_view import SiteView, site_of
from ..api.workspace import Workspace, today
from ..core.problems import Finding
from ..project.files.gate import Gate
from ..render.pages.messages import Messages
from ..render.publication import SCRIPT, STYLESHEET
from .configuration import Overrides, Progress, project_for, theme_language
from .extensions import own_slugs
from .feeds import NO_FEED, sitemaps_beside_feeds, with_feed_links
from .files import add_generated, find_by_real_path, is_built, place_files, remove_earlier_output
from .kept_markdown import KeptMarkdown
from .languages import Languages
from .menu import Menu
from .own_look import set_name_and_language
from .pages import PageHooks
from .reporting import log, report_findings, report_links
from .search import SearchText
from .watching import Inputs


class Build:
    """The state of one build, with a method for each of its stages."""

    def __init__(
        self,
        config: MkDocsConfig,
        block: dict[str, Any],
        overrides: Overrides | None,
        kept: KeptMarkdown | None,
    ) -> None:
        self._config = config
        self._kept = kept
        self.progress = overrides.progress if overrides else Progress()
        self._project = project_for(config, block, overrides)
        self.inputs = Inputs(self._project)
        self.state_at_start = self.inputs.state() if kept else {}
        self._languages = Languages(config)
        self._workspace: Workspace | None = None
        self._findings: list[Finding] = []
        if self._project.settings.is_standalone:
            self._set_up_own_theme()
        # Ours come first, so that the user's own stylesheets win.
        if STYLESHEET not in config.extra_css:
            config.extra_css.insert(0, STYLESHEET)
            config.extra_javascript.insert(0, SCRIPT)

    def _set_up_own_theme(self) -> None:
        """Names the site and sets its language, where there is no `mkdocs.yml`.

        The search plugin sets itself up by the theme's language, so the log is read this early.
        """
        settings = self._project.settings
        self._workspace = Workspace(self._project)
        language = settings.language or self._workspace.library.language
        self._config.site_url = self._config.site_url or settings.site_url
        set_name_and_language(
            self._config, self._project, language, Messages(language, settings.options.messages)
        )

    def add_files(self, files: Files) -> None:
        """Reads the log, reports its findings, and adds our pages and assets to MkDocs' files."""
        config, project = self._config, self._project
        # Under `serve`, MkDocs has put the preview's own address in place of the one that was written.
        has_feeds = bool(project.settings.site_url or (config.site_url and not self._kept))
        project.settings.site_url = config.site_url or project.settings.site_url  # mike has added its version
        project.settings.language = theme_language(config)
        workspace = self._workspace or Workspace(project)
        workspace.require_records()
        view = SiteView(workspace)
        if project.settings.log_only:
            view.require_published()
        if self._kept:
            self._kept.start_build(project.settings.language)
        if self._languages.is_first:
            findings = findings_in(workspace, today())
            self._findings = [finding for finding in findings if finding.source not in view.held_back]
            report_findings(self._findings)
            for note in (*workspace.notes, *view.unpublished_logs, *([] if has_feeds else [NO_FEED])):
                log.info("decisions: %s", note)
        self._publication = publication = publish(
            view,
            replace(site_of(project), has_feeds=has_feeds),
            config.theme.dirs,
            partial(own_slugs, config),
        )
        gate = Gate(project, workspace.library.logs)
        place_files(publication, project, gate, files, config)
        self.menu = Menu(publication, config)
        self.pages = PageHooks(publication, project, gate, config, self._kept)
        self.search = SearchText(self.pages, len(workspace.library.records))
        self.inputs.paths = self._read_from_outside(workspace)

    def _read_from_outside(self, workspace: Workspace) -> list[Path]:
        """Returns the logs and linked files that lie outside `docs_dir`, for `serve` to watch."""
        project, logs = self._project, workspace.library.logs
        paths = [path for log in logs for path in (log.only if log.only and not log.folder else [log.place])]
        paths += [
            path for path in self._publication.assets().values() if not any(log.holds(path) for log in logs)
        ]
        paths += {record.source for record in workspace.library.imported}
        settings = project.settings
        outside = [path for path in paths if settings.log_only or not project.docs.holds(path)]
        return [(project.repository.root / path).resolve() for path in outside]

    def before_languages(self, files: Files) -> None:
        """Prepares our pages for mkdocs-static-i18n, which sorts the files next."""
        self._languages.point_into_docs_dir(files, self.pages.ours)

    def settle_files(self, files: Files) -> None:
        """Takes the final address of each file, and adds the files that depend on those.

        Other plugins have had their turn, so every address is known.
        """
        contents = self._publication.contents
        self._languages.restore_paths(files)
        contents.addresses.moved.update(self._languages.urls_of_the_absent(files, self.pages.ours))
        for file in filter(is_built, files):
            contents.has.add(file.src_uri)
            contents.addresses.moved[file.src_uri] = "" if file.url == "./" else file.url
            if file.src_uri in self.pages.ours:
                remove_earlier_output(file)
        for uri, data in self._publication.disarmed_files():
            if linked := files.src_uris.get(uri):
                linked.content_bytes = data
        find_by_real_path(self._publication, self._project, files)
        if self._languages.is_first:
            self._add_data_files(files)
            if "broken-link" not in self._project.settings.options.ignore:
                report_links(contents, self._config, self._findings)
        self.progress.start(2 * len(files.documentation_pages()))  # each is rendered, and then themed

    def _add_data_files(self, files: Files) -> None:
        for uri, data in (*self._publication.data_files(), *sitemaps_beside_feeds(self._publication)):
            if uri == "decisions.json" or uri not in files.src_uris:
                add_generated(files, self._config, uri, data)

    def arrange(self, nav: Navigation, files: Files) -> None:
        """Places the log in the navigation."""
        self.menu.arrange(nav, files)
        self._languages.keep_in_menu(nav, self.menu.is_ours)

    def announce_feeds(self, html: str, uri: str) -> str:
        """Returns the finished page at `uri`, with the feed in its head if the page is ours."""
        ours = self.pages.ours.get(uri)
        return with_feed_links(html, ours, self._publication) if ours else html

    def finish(self) -> None:
        """Writes each record's Markdown, and the redirects from its number."""
        if not self._languages.is_first:
            return
        site = Path(self._config.site_dir)
        for uri, data in self._publication.twins():
            write_file(data, str(site / uri))
        for uri, data in self._publication.short_addresses():
            if not (site / uri).exists() and not (site / uri).parent.is_file():
                write_file(data, str(site / uri))
