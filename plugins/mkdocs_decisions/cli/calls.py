"""What all commands share: their group, their options, and how they load and answer."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from .. import __version__
from ..api import Decisions
from ..api.workspace import Workspace, open_workspace
from ..project.finding.discovery import Project, open_project
from ..render.data import published
from . import output

Command = Callable[..., int | None]


@dataclass
class Call:
    """The options that all commands share."""

    dirs: tuple[str, ...]
    config_file: str | None
    json: bool

    def open(self, at: str | None = None) -> Workspace:
        """Reads the logs. Names on standard error any that was seen and not taken, as an answer may lack it."""
        workspace = open_workspace(self.dirs, self.config_file, Path.cwd().resolve(), at)
        output.text("".join(f"note: {note}\n" for note in workspace.notes), to_errors=True)
        return workspace

    def load(self, at: str | None = None) -> Decisions:
        return Decisions(self.open(at))

    def project(self) -> Project:
        return open_project(self.dirs, self.config_file, Path.cwd().resolve())

    @contextmanager
    def writing(self) -> Iterator[Workspace]:
        """The logs as they are once no other command is changing them."""
        from ..project.writing.replacing import one_writer

        with one_writer(self.project().repository.root):
            yield Workspace(self.project(), Path.cwd().resolve())

    def answer(self, for_people: Callable[[], None], **keys: Any) -> None:
        if self.json:
            output.json(published.answer(**keys))
        else:
            for_people()


_JOBS = {
    "Publish": ("serve", "build", "export"),
    "Ask": ("search", "explain", "list", "show"),
    "Review": ("check", "diff", "queue"),
    "Change": ("init", "new", "status", "renumber", "toc", "sync"),
    "For programs": ("index", "schema", "mcp"),
}


class _ByJob(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for job, names in _JOBS.items():
            with formatter.section(job):
                formatter.write_dl(
                    [(name.ljust(8), self.commands[name].get_short_help_str(66)) for name in names]
                )


@click.group(
    cls=_ByJob, context_settings={"help_option_names": ["-h", "--help"]}, invoke_without_command=True
)
@click.version_option(__version__, message="decisions %(version)s")
@click.pass_context
def decisions(context: click.Context) -> None:
    """Publish, check and query Architecture Decision Records."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


json_option = click.option("--json", is_flag=True, help="Answer with one JSON object.")


def command(name: str, json: bool = True) -> Callable[[Command], click.Command]:
    """A command that reads a log. Its function takes a `Call` first."""

    def register(function: Command) -> click.Command:
        @functools.wraps(function)
        def run(
            dirs: tuple[str, ...], config_file: str | None, json: bool = False, **options: Any
        ) -> int | None:
            return function(Call(dirs, config_file, json), **options)

        made = decisions.command(name)(run)
        click.option(
            "--dir",
            "dirs",
            multiple=True,
            metavar="FOLDER",
            help="A folder of records, or a log in one file. Repeatable.",
        )(made)
        click.option("--config-file", "-f", metavar="FILE", help="The mkdocs.yml or .decisions.yml to read.")(
            made
        )
        return json_option(made) if json else made

    return register
