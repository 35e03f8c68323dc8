"""`decisions build` and `decisions serve`: real MkDocs, with the user's configuration or with ours."""

from __future__ import annotations

import logging
import socket
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import yaml
from mkdocs.commands.build import build as mkdocs_build
from mkdocs.commands.serve import serve as mkdocs_serve
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException
from mkdocs.utils.yaml import yaml_load

from ..core.problems import DecisionsError
from ..project.config_files import plugin_block, read_config
from ..project.discovery import Project
from ..project.output import files_in, require_site_folder, write_site
from .configuration import Overrides
from .own_look import defaults
from .plugin import DecisionsPlugin
from .reporting import log
from .serving import our_error_in


class _Messages(logging.Handler):
    """MkDocs' log on standard error. It is held until `print_held`, so that a failure is told only once."""

    def __init__(self, everything: bool) -> None:
        super().__init__(logging.INFO)
        self.warnings: list[str] = []
        self._everything = everything
        self._held: list[tuple[str, str]] | None = []

    def emit(self, record: logging.LogRecord) -> None:
        message = "".join(each for each in record.getMessage() if each.isprintable() or each == "\n")
        if record.levelno >= logging.WARNING:
            self.warnings.append(message)
            self._say(f"{record.levelname.lower()}: ", message)
        elif self._everything or record.name.endswith(".decisions"):
            self._say("", message)

    def _say(self, level: str, message: str) -> None:
        if self._held is None:
            print(level + message, file=sys.stderr)
        else:
            self._held.append((level, message))

    def print_held(self, unless_in: str = "") -> None:
        held, self._held = self._held or [], None
        for level, message in held:
            if message.removeprefix("decisions: ") not in unless_in:
                self._say(level, message)


@contextmanager
def _mkdocs(
    project: Project, overrides: Overrides, serving: bool
) -> Iterator[tuple[dict[str, Any], _Messages]]:
    """The arguments for MkDocs' `load_config`, with its failures turned into ours."""
    messages = _Messages(everything=serving)
    logger = logging.getLogger("mkdocs")
    with ExitStack() as stack:
        logger.setLevel(logging.INFO)
        logger.addHandler(messages)
        stack.callback(logger.removeHandler, messages)
        stack.callback(messages.print_held)
        DecisionsPlugin.overrides = overrides  # `serve` makes the plugin itself, so the class carries this
        stack.callback(setattr, DecisionsPlugin, "overrides", None)
        file = project.settings.file
        try:
            if file is None:
                folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="decisions-")))
                (folder / "docs").mkdir()
                file = folder / "mkdocs.yml"
                file.write_text(yaml.safe_dump(defaults()), encoding="utf-8")
                yield {"config_file": str(file)}, messages
            else:
                yield {"config_file": str(file), **_with_plugin(file)}, messages
        except MkDocsException as error:
            message = " ".join([*messages.warnings[-3:], str(error)])
            failure = our_error_in(error) or DecisionsError(
                "invalid-config" if "onfiguration" in str(error) else "build-failed", message
            )
            messages.print_held(unless_in=failure.message)
            raise failure from None


def _with_plugin(file: Path) -> dict[str, Any]:
    """Settings that add our plugin to a configuration that lacks it."""
    if plugin_block(read_config(file)) is not None:
        return {}
    with file.open("rb") as stream:
        plugins = yaml_load(stream).get("plugins")
    plugins = ["search"] if plugins is None else plugins
    return {"plugins": {**plugins, "decisions": {}} if isinstance(plugins, dict) else [*plugins, "decisions"]}


def _overrides(project: Project, settings: dict[str, Any]) -> Overrides:
    repository = project.repository
    folders = [repository.root / log.place for log in project.logs] if project.chosen else []
    return Overrides(project, folders, {key: value for key, value in settings.items() if value})


def build(
    project: Project, site_dir: Path, site_url: str | None, settings: dict[str, Any], strict: bool
) -> list[str]:
    """Build the site, and return its warnings. MkDocs empties its folder, so it gets a temporary one."""
    require_site_folder(site_dir)
    overrides = _overrides(project, settings)
    with _mkdocs(project, overrides, serving=False) as (arguments, messages), ExitStack() as stack:
        config = load_config(
            **arguments, site_dir=str(site_dir), site_url=site_url or None, strict=strict or None
        )
        config.site_dir = stack.enter_context(tempfile.TemporaryDirectory(prefix="decisions-"))
        if sys.stderr.isatty():
            _show_progress(config, overrides, stack)
        config.plugins.on_startup(command="build", dirty=False)
        stack.callback(config.plugins.on_shutdown)
        mkdocs_build(config)
        if kept := write_site(site_dir, files_in(Path(config.site_dir))):
            names = ", ".join(kept[:5]) + (f" and {len(kept) - 5} more" if len(kept) > 5 else "")
            log.info("decisions: %s also holds %s, which we did not write and have left.", site_dir, names)
    return messages.warnings


def _show_progress(config: Any, overrides: Overrides, stack: ExitStack) -> None:
    from rich.console import Console
    from rich.progress import Progress

    # A thread of its own would rule out forking workers.
    bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True, auto_refresh=False))
    task = bar.add_task("Building", total=None)
    overrides.progress = lambda pages: bar.update(task, total=2 * pages)

    def advance() -> None:
        bar.update(task, advance=1, refresh=bar.tasks[0].completed % 20 == 0)

    for event in ("page_content", "post_page"):
        config.plugins.events[event].append(lambda *_, **__: advance())


def serve(project: Project, port: int, settings: dict[str, Any]) -> None:
    with socket.socket() as probe:  # say so now, not after the build
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("127.0.0.1", port))
        except OSError as error:
            message = f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
            raise DecisionsError("io-error", message, received=str(port)) from None
    overrides = _overrides(project, settings)
    with _mkdocs(project, overrides, serving=True) as (arguments, messages):
        overrides.progress = lambda _: messages.print_held()
        mkdocs_serve(**arguments, dev_addr=f"127.0.0.1:{port}")
