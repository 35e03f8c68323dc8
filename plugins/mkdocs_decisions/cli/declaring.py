"""Declaring a command: its heading in the help, its answer in the schema, and the options that many share."""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import click

from .calls import Call

Function = Callable[..., int | None]  # it may return an exit status

at_option = click.option(
    "--at", metavar="REF|DATE", help="Answer from git, as of this ref or the end of this YYYY-MM-DD."
)
format_option = click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown"]),
    default="text",
    help="Markdown suits a pull request.",
)
_dir_option = click.option(
    "--dir",
    "dirs",
    multiple=True,
    metavar="FOLDER",
    help="A folder of records, or a log in one file. Repeatable.",
)
_config_option = click.option(
    "--config-file", "-f", metavar="FILE", help="The mkdocs.yml or .decisions.yml to read."
)
_json_option = click.option("--json", is_flag=True, help="Answer with one JSON object.")


class Command(click.Command):
    """A command, with the keys of its JSON answer and the type of what each holds."""

    def __init__(self, *arguments: Any, returns: Mapping[str, str], **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.returns = returns


@dataclass
class Job:
    """A heading of the help, with its commands in the order in which they were declared."""

    heading: str
    commands: dict[str, Command] = field(default_factory=dict)

    def command(
        self, name: str, returns: Mapping[str, str], reads_a_log: bool = True
    ) -> Callable[[Function], Command]:
        """Declares a command, whose function takes a `Call` and then its own options.

        `returns` is as `schema` prints it, such as `{"records": "row[]"}`, with the types of `contract.py`.
        A command that returns nothing has no `--json`.
        """

        def declare(function: Function) -> Command:
            @functools.wraps(function)
            def run(
                dirs: tuple[str, ...] = (), config_file: str | None = None, json: bool = False, **options: Any
            ) -> int | None:
                return function(Call(dirs, config_file, json), **options)

            command = self.commands[name] = click.command(name, Command, returns=returns)(run)
            if reads_a_log:
                _config_option(_dir_option(command))
            return _json_option(command) if returns else command

        return declare
