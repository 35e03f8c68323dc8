"""`decisions` itself: the group of all commands, and its help."""

from __future__ import annotations

import click

from .. import __version__
from .commands import JOBS


class _GroupedByJob(click.Group):
    """Lists the commands under their jobs' headings, where click would list them by the alphabet."""

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for job in JOBS:
            with formatter.section(job.heading):
                commands = job.commands.items()
                formatter.write_dl(
                    [(name.ljust(8), command.get_short_help_str(66)) for name, command in commands]
                )


@click.group(
    cls=_GroupedByJob,
    commands=[command for job in JOBS for command in job.commands.values()],
    context_settings={"help_option_names": ["-h", "--help"]},
    invoke_without_command=True,
)
@click.version_option(__version__, message="decisions %(version)s")
@click.pass_context
def decisions(context: click.Context) -> None:
    """Publish, check and query Architecture Decision Records."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())
