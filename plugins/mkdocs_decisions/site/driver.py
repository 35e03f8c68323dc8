"""Runs real MkDocs for `decisions build` and `decisions serve`, with the team's configuration or ours."""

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
from ..project.finding.discovery import Project
from ..project.settings.config_files import plugin_block, read_config
from ..project.writing.output import files_in, require_site_folder, write_site
from .configuration import Overrides, Progress
from .own_look import defaults
from .plugin import DecisionsPlugin
from .reporting import log
from .serving import our_error_in
from .teams_site import advice_on_failure


def _printable(text: str) -> str:
    return "".join(character for character in text if character.isprintable() or character == "\n")


class _Messages(logging.Handler):
    """Prints MkDocs' log on standard error. It is held until `print_held`, so a failure is told once."""

    def __init__(self, everything: bool) -> None:
        super().__init__(logging.INFO)
        self.warnings: list[str] = []
        self.are_all_ours = True  # of the warnings
        self._everything = everything
        self._held: list[tuple[str, str]] | None = []

    def emit(self, record: logging.LogRecord) -> None:
        message = _printable(record.getMessage())
        if record.levelno >= logging.WARNING:
            self.warnings.append(message)
            self.are_all_ours &= record.name == log.name
            self._print_or_hold(f"{record.levelname.lower()}: ", message)
        elif self._everything or record.name.endswith(".decisions"):
            self.inform(message)

    def inform(self, message: str) -> None:
        self._print_or_hold("", _printable(message))

    def _print_or_hold(self, level: str, message: str) -> None:
        if self._held is None:
            print(level + message, file=sys.stderr)
        else:
            self._held.append((level, message))

    def print_held(self, unless_in: str = "") -> None:
        """Prints what was held, less what the text `unless_in` repeats, and stops holding."""
        held, self._held = self._held or [], None
        for level, message in held:
            if message.removeprefix("decisions: ") not in unless_in:
                self._print_or_hold(level, message)


@contextmanager
def _mkdocs(
    project: Project, overrides: Overrides, serving: bool
) -> Iterator[tuple[dict[str, Any], _Messages]]:
    """Yields the arguments for MkDocs' `load_config`, and turns its failures into ours."""
    messages = _Messages(everything=serving)
    logger = logging.getLogger("mkdocs")
    with ExitStack() as stack:
        logger.setLevel(logging.INFO)
        logger.addHandler(messages)
        stack.callback(logger.removeHandler, messages)
        stack.callback(messages.print_held)
        DecisionsPlugin.overrides = overrides  # `serve` makes the plugin itself, so the class carries this
        stack.callback(setattr, DecisionsPlugin, "overrides", None)
        teams_file = None if overrides.log_only else project.settings.file
        try:
            if teams_file is None:
                folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="decisions-")))
                (folder / "docs").mkdir()
                file = folder / "mkdocs.yml"
                file.write_text(yaml.safe_dump(defaults()), encoding="utf-8")
                yield {"config_file": str(file)}, messages
            else:
                yield {"config_file": str(teams_file), **_with_plugin(teams_file)}, messages
        except (Exception, SystemExit) as error:  # a team's plugin or hook may raise anything
            if teams_file is None and not isinstance(error, MkDocsException):
                raise
            failure = our_error_in(error) or _failure(error, messages, teams_file, serving)
            messages.print_held(unless_in=failure.message)
            raise failure from None


def _failure(
    error: BaseException, messages: _Messages, teams_file: Path | None, serving: bool
) -> DecisionsError:
    """Makes our error of MkDocs'. It has advice, unless the log's own errors failed a strict build."""
    cause = str(error) if isinstance(error, MkDocsException) else f"{type(error).__name__}: {error}"
    message, hint = " ".join([*messages.warnings[-3:], cause]), None
    if teams_file and not (messages.are_all_ours and "strict mode" in cause):
        command = "serve" if serving else "build"
        message, hint = (
            f"{message}\n{advice_on_failure(teams_file, command)}",
            f"decisions {command} --log-only",
        )
    return DecisionsError("invalid-config" if "onfiguration" in cause else "build-failed", message, hint=hint)


def _with_plugin(file: Path) -> dict[str, Any]:
    """Returns settings that add our plugin to a configuration that lacks it."""
    if plugin_block(read_config(file)) is not None:
        return {}
    with file.open("rb") as stream:
        plugins = yaml_load(stream).get("plugins")
    plugins = ["search"] if plugins is None else plugins
    return {"plugins": {**plugins, "decisions": {}} if isinstance(plugins, dict) else [*plugins, "decisions"]}


def _overrides(project: Project, settings: dict[str, Any], log_only: bool) -> Overrides:
    return Overrides(project, {key: value for key, value in settings.items() if value}, log_only)


def build(
    project: Project,
    site_dir: Path,
    site_url: str | None,
    settings: dict[str, Any],
    strict: bool,
    log_only: bool,
) -> list[str]:
    """Builds the site, and returns its warnings. MkDocs empties its folder, so it gets a temporary one."""
    require_site_folder(site_dir)
    overrides = _overrides(project, settings, log_only)
    with tempfile.TemporaryDirectory(prefix="decisions-") as built:
        with _mkdocs(project, overrides, serving=False) as (arguments, messages), ExitStack() as stack:
            config = load_config(
                **arguments, site_dir=str(site_dir), site_url=site_url or None, strict=strict or None
            )
            config.site_dir = built
            if sys.stderr.isatty():
                overrides.progress = _progress_bar(stack)
            config.plugins.on_startup(command="build", dirty=False)
            stack.callback(config.plugins.on_shutdown)
            mkdocs_build(config)
        if kept := write_site(site_dir, files_in(Path(built))):
            names = ", ".join(kept[:5]) + (f" and {len(kept) - 5} more" if len(kept) > 5 else "")
            messages.inform(
                f"decisions: {site_dir} also holds {names}, which we did not write and have left."
            )
    return messages.warnings


def _progress_bar(stack: ExitStack) -> Progress:
    """Shows a bar on the terminal until `stack` is closed."""
    import rich.console
    import rich.progress

    bar = stack.enter_context(
        rich.progress.Progress(console=rich.console.Console(stderr=True), transient=True)
    )
    task = bar.add_task("Building", total=None)
    return Progress(lambda steps: bar.update(task, total=steps), lambda: bar.advance(task))


def serve(project: Project, port: int, settings: dict[str, Any], log_only: bool) -> None:
    """Previews the site on loopback until it is interrupted."""
    with socket.socket() as probe:  # say so now, not after the build
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("127.0.0.1", port))
        except OSError as error:
            message = f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
            raise DecisionsError("io-error", message, received=str(port)) from None
    overrides = _overrides(project, settings, log_only)
    with _mkdocs(project, overrides, serving=True) as (arguments, messages):
        overrides.progress = Progress(start=lambda _: messages.print_held())
        mkdocs_serve(**arguments, dev_addr=f"127.0.0.1:{port}")
