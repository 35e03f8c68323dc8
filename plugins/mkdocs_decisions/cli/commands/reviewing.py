"""The commands that say what is wrong, what has changed and what waits."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime

import click

from ... import __version__
from ...api import Decisions
from .. import output, printing
from ..calls import Call
from ..declaring import Job, format_option

job = Job("Review")

today_option = click.option(
    "--today",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="DATE",
    help="Judge deadlines as of this YYYY-MM-DD.",
)


@job.command("check", returns={"findings": "finding[]"})
@click.option("--since", metavar="REF", help="Only what is new since this branch or commit.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@today_option
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "github", "sarif"]),
    default="text",
    help="How to print findings.",
)
def check(call: Call, since: str | None, strict: bool, today: datetime | None, form: str) -> int:
    """Find what is inconsistent, or has drifted from the code."""
    from ...render.data import findings

    workspace = call.open()
    severities = workspace.project.settings.options.severity
    found = Decisions(workspace).check(today=today.date() if today else None, since=since)
    forms: dict[str, Callable[[], None]] = {
        "text": lambda: output.text(findings.for_people(found)),
        "github": lambda: output.text(findings.github(found)),
        "sarif": lambda: output.json(findings.sarif(found, __version__, severities)),
    }
    call.answer(forms[form], findings=found)
    return int(any(strict or finding.severity == "error" for finding in found))


@job.command("diff", returns={"changes": "change[]"})
@click.argument("ref", metavar="REF|A..B")
@format_option
def diff(call: Call, ref: str, form: str) -> None:
    """Show what changed in the log since a branch, or in a range."""
    from ...render.data import comments

    found = call.load().diff(ref)
    if form == "markdown":
        call.answer(lambda: output.text(comments.on_changes(found)), changes=found)
    else:
        call.answer(lambda: printing.changed_records(found), changes=found)


@job.command("queue", returns={"queue": "queued[]"})
@today_option
def queue(call: Call, today: datetime | None) -> None:
    """List waiting proposals, and records due for review."""
    entries = call.load().queue(today=today.date() if today else None)
    call.answer(lambda: printing.queue(entries), queue=entries)
