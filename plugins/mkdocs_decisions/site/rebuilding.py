"""What `serve` keeps from one build for the next, so that a save costs only the pages that it changes.

Every plugin still sees every page. We spare the slow steps between their hooks: making a record's content,
rendering its Markdown, indexing it for search, and applying the theme. Each is kept with its inputs.
"""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Generic, TypeVar

import jinja2
from jinja2.bccache import Bucket
from mkdocs.config.defaults import MkDocsConfig

from ..project.finding.discovery import Project
from ..project.settings.config_files import read_config
from ..render.pages.keeping import KeptContent
from ..render.pages.site_page import Content

Result = TypeVar("Result")


class Step(logging.Handler, Generic[Result]):
    """One step's last result for each page. One that logged is not kept, so that it is said again."""

    def __init__(self) -> None:
        super().__init__(logging.INFO)
        self.kept: dict[str, tuple[object, Result]] = {}
        self._has_logged = False

    def emit(self, record: logging.LogRecord) -> None:
        self._has_logged = True

    def find(self, page: str, inputs: object) -> Result | None:
        """If there is none, the log is watched until `keep`."""
        kept = self.kept.get(page)
        if kept and kept[0] == inputs:
            return kept[1]
        self._has_logged = False
        logging.getLogger("mkdocs").addHandler(self)
        return None

    def keep(self, page: str, inputs: object, result: Result) -> Result:
        logging.getLogger("mkdocs").removeHandler(self)
        if not self._has_logged:
            self.kept[page] = inputs, result
        return result

    def get(self, page: str, inputs: object, make: Callable[[], Result]) -> Result:
        found = self.find(page, inputs)
        return self.keep(page, inputs, make()) if found is None else found


class _CompiledTemplates(jinja2.BytecodeCache):
    """Jinja checks each against its source."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


class Kept:
    """All of it holds for one state of the settings, and one language."""

    def __init__(self) -> None:
        self.templates = _CompiledTemplates()
        self.content: KeptContent[Content] = KeptContent()
        self.markdown: Step[Any] = Step()
        self.search: Step[list[Any]] = Step()
        self.theme: Step[str] = Step()


class Rebuilds:
    def __init__(self) -> None:
        self._settings: list[object] = []
        self._kept: dict[str, Kept] = {}

    def kept_for(self, config: MkDocsConfig, project: Project, language: str) -> Kept:
        if (settings := list(_settings(config, project))) != self._settings:
            self._settings, self._kept = settings, {}
        if language not in self._kept:
            self._kept[language] = Kept()
        return self._kept[language]


def _settings(config: MkDocsConfig, project: Project) -> Iterator[object]:
    """The files that the team configures a site with. A change to any of them may change every page."""
    for file in project.config_files:
        yield file.read_bytes(), read_config(file)  # the second has what it inherits
    overrides = sorted(Path(config.theme.custom_dir).rglob("*")) if config.theme.custom_dir else []
    hooks = (Path(hook.__file__ or "") for hook in config.hooks.values())  # type: ignore[attr-defined]
    yield from ((file, file.stat().st_mtime_ns) for file in (*overrides, *hooks) if file.is_file())
