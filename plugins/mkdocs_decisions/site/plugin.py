"""The MkDocs plugin. Its hooks only delegate."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from mkdocs.config import config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from ..core.problems import DecisionsError
from ..project.settings.options import Options
from .build import Build
from .configuration import Overrides
from .kept_markdown import KeptMarkdown
from .serving import Preview
from .watching import Watcher


class DecisionsPlugin(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    # The values are checked by `parse_options`, so that the command and the plugin agree on them.
    config_scheme = tuple(
        (name, config_options.Type(object, default=None))
        for name in Options.__struct_fields__
        if name != "enabled"
    )

    overrides: Overrides | None = None  # set by the `decisions` command
    _kept: KeptMarkdown | None = None  # under `serve`
    _preview: Preview | None = None
    _build: Build

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._kept = KeptMarkdown() if command == "serve" else None

    def on_shutdown(self) -> None:
        if self._kept:
            self._kept.close()
        if self._preview:
            self._preview.stop()

    # Early, before the monorepo plugin points `docs_dir` at a copy.
    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        try:
            self._build = Build(config, dict(self.config), self.overrides, self._kept)
        except DecisionsError as error:
            raise PluginError(f"decisions: {error.message}") from error

    # Early, so that mkdocs-redirects and others see our pages.
    @event_priority(50)
    def _add_files(self, files: Files, *, config: MkDocsConfig) -> None:
        try:
            self._build.add_files(files)
        except DecisionsError as error:
            raise PluginError(f"decisions: {error.message}") from error

    # mkdocs-static-i18n makes the files anew at -100.
    @event_priority(-99)
    def _before_languages(self, files: Files, *, config: MkDocsConfig) -> None:
        self._build.before_languages(files)

    @event_priority(-101)
    def _settle_files(self, files: Files, *, config: MkDocsConfig) -> None:
        self._build.settle_files(files)

    on_files = CombinedEvent(_add_files, _before_languages, _settle_files)

    @event_priority(-40)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._build.arrange(nav, files)

    def on_page_read_source(self, /, *, page: Page, config: MkDocsConfig) -> str | None:
        return self._build.pages.read(page)

    @event_priority(100)
    def _begin_page(self, markdown: str, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        return self._build.pages.begin(page, markdown)

    # The very last before MkDocs renders, and the very first after it, so no plugin sees what we swap.
    @event_priority(-math.inf)
    def _before_markdown(self, markdown: str, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        return self._build.pages.before_markdown(page, markdown, files)

    on_page_markdown = CombinedEvent(_begin_page, _before_markdown)

    @event_priority(math.inf)
    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        self._build.progress.advance()
        return self._build.pages.after_markdown(page, html, files)

    @event_priority(10)
    def _before_search(self, context: TemplateContext, /, *, page: Page, **_: Any) -> None:
        self._build.search.show_text(page)

    @event_priority(-10)
    def _after_search(self, context: TemplateContext, /, *, page: Page, **_: Any) -> None:
        self._build.search.restore(page)
        self._build.menu.focus(page)
        self._build.progress.advance()

    on_page_context = CombinedEvent(_before_search, _after_search)

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return self._build.announce_feeds(output, page.file.src_uri)

    # Late, but before mkdocs-static-i18n starts the next language's build.
    @event_priority(-99)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._build.finish()

    @event_priority(-100)
    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        watcher = Watcher(server, lambda: self._build.inputs, self._build.state_at_start)
        self._preview = Preview(server, watcher)
        self._preview.start()
