"""One build of a site: from MkDocs' configuration to our files in it."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import Files
from mkdocs.utils import write_file

from ..api.publishing import publish
from ..api.workspace import Workspace, today
from ..core.problems import Finding
from ..project.config_files import edit_template_in, read_config
from ..project.discovery import Project, project_of
from ..project.git import top_level
from ..project.settings import Settings, parse_options
from ..render.publication import SCRIPT, STYLESHEET
from .cache import RenderCache
from .files import add_generated, is_built, place_files
from .menu import Menu
from .pages import PageHooks
from .search import SearchText

log = logging.getLogger("mkdocs.plugins.decisions")


@dataclass
class Overrides:
    """What the `decisions` command says, over the configuration."""

    root: Path
    has_git: bool
    standalone: bool
    folders: Sequence[Path] = ()
    options: dict[str, Any] = field(default_factory=dict)
    progress: Callable[[int], None] | None = None  # told the number of pages


def _project(config: MkDocsConfig, block: dict[str, Any], overrides: Overrides | None) -> Project:
    block = {key: value for key, value in block.items() if key != "enabled"}
    settings = Settings(parse_options(block | (overrides.options if overrides else {})))
    settings.site_url, settings.use_directory_urls = config.site_url, config.use_directory_urls
    if not (overrides and overrides.standalone):
        settings.docs_dir = Path(config.docs_dir).resolve()
        settings.file = Path(config.config_file_path or settings.docs_dir.parent / "mkdocs.yml").resolve()
        settings.repo_url = config.repo_url
        # MkDocs makes up an `edit_uri` where none is written, on a branch that few repositories have.
        settings.edit_template = edit_template_in(
            read_config(settings.file) if settings.file.is_file() else {}
        )
        specs = [spec for spec in (config.exclude_docs, config.draft_docs) if spec]
        settings.unpublished = sum(specs[1:], specs[0]) if specs else None
    if overrides:
        return project_of(settings, overrides.folders, overrides.root, overrides.has_git)
    folder = settings.file.parent if settings.file else Path.cwd()
    top = top_level(folder)
    return project_of(settings, [], top or folder, top is not None)


def _report(findings: Iterable[Finding]) -> None:
    """Errors are MkDocs warnings, so that `--strict` fails on them. The rest are summed up."""
    warnings: Counter[str] = Counter()
    for finding in findings:
        if finding.severity == "error":
            log.warning("%s:%d: %s: %s", finding.source, finding.line, finding.code, finding.message)
        else:
            warnings[finding.code] += 1
    if warnings:
        counts = ", ".join(f"{count} {code}" for code, count in warnings.most_common())
        log.info("decisions: %s. `decisions check` lists them.", counts)


class Build:
    def __init__(
        self,
        config: MkDocsConfig,
        block: dict[str, Any],
        overrides: Overrides | None,
        cache: RenderCache | None,
    ) -> None:
        self._config = config
        self._overrides = overrides
        self._cache = cache
        self._project = _project(config, block, overrides)
        # Ours come first, so that the user's own stylesheets win.
        if STYLESHEET not in config.extra_css:
            config.extra_css.insert(0, STYLESHEET)
            config.extra_javascript.insert(0, SCRIPT)

    def add_files(self, files: Files) -> None:
        config = self._config
        workspace = Workspace(self._project)
        workspace.require_records()
        _report(workspace.findings(today()))
        for note in workspace.notes:
            log.info("decisions: %s", note)
        self._publication = publication = publish(workspace, workspace.site(), set(), config.theme.dirs)
        place_files(publication, self._project, files, config)
        self.menu = Menu(publication, config)
        self.pages = PageHooks(publication, self._project, config, self._cache)
        self.search = SearchText(self.pages, len(workspace.library.records))

    def settle_files(self, files: Files) -> None:
        """Other plugins have had their turn, so every address is known."""
        contents = self._publication.contents
        for file in files:
            if is_built(file):
                contents.has.add(file.src_uri)
                contents.addresses.moved[file.src_uri] = "" if file.url == "./" else file.url
        for uri, data in self._publication.data_files():
            if uri == "decisions.json" or uri not in files.src_uris:
                add_generated(files, self._config, uri, data)
        if self._cache:
            self._publication.templates.bytecode_cache = self._cache.templates
            self._cache.begin(self._config, contents.addresses.moved)
        if self._overrides and self._overrides.progress:
            self._overrides.progress(len(files.documentation_pages()))

    def prepare(self, theme: Environment) -> None:
        if self._cache:
            theme.bytecode_cache = self._cache.templates

    def finish(self) -> None:
        site = Path(self._config.site_dir)
        for uri, data in self._publication.twins():
            write_file(data, str(site / uri))
        for uri, data in self._publication.short_addresses():
            if not (site / uri).exists() and not (site / uri).parent.is_file():
                write_file(data, str(site / uri))

    def watch(self, server: LiveReloadServer) -> None:
        root, contents = self._project.repository.root, self._publication.contents
        logs = contents.library.logs
        paths = [path for log in logs for path in (log.only if log.only and not log.folder else [log.place])]
        outside = [root / path for path in paths if contents.addresses.in_docs(path) is None]
        assets = [root / source for source in self._publication.assets().values()]
        for path in (*outside, *(asset for asset in assets if not any(map(asset.is_relative_to, outside)))):
            server.watch(str(path))
