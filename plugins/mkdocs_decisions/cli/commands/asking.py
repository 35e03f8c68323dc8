"""The commands that look a decision up."""

from __future__ import annotations

from typing import Any

import click

from ...core.problems import DecisionsError
from .. import output, printing
from ..calls import Call
from ..declaring import Job, at_option, format_option

job = Job("Ask")


@job.command("context", returns={"records": "briefing[]", "looked_at": "text"})
@click.argument("words", nargs=-1, metavar="[TASK]")
@click.option("--path", "paths", multiple=True, metavar="PATH", help="A file that it may touch. Repeatable.")
@click.option("--diff", metavar="REF", help="Go by the lines changed since this branch or commit.")
def context(call: Call, words: tuple[str, ...], paths: tuple[str, ...], diff: str | None) -> None:
    """Give the decisions to know before starting a task."""
    from ...api import briefing

    answer = briefing.answer(call.open(), " ".join(words), paths, diff)
    call.answer(lambda: output.text(briefing.as_text(**answer)), **answer)


@job.command("search", returns={"matches": "match[]", "note": "text?"})
@click.argument("words", nargs=-1, required=True, metavar="TEXT")
@click.option(
    "--limit", type=click.IntRange(1), default=5, metavar="N", help="How many records.  [default: 5]"
)
@at_option
def search(call: Call, at: str | None, words: tuple[str, ...], limit: int) -> None:
    """Ask whether something has been decided, or turned down."""
    from ...api import searching

    answer = searching.answer(call.open(at), " ".join(words), limit)
    call.answer(lambda: printing.matches(answer["matches"], answer["note"]), **answer)


@job.command("explain", returns={"paths": "path[]", "looked_at": "text"})
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--diff", metavar="REF", help="Explain every path changed since this branch or commit.")
@format_option
@click.option("--brief", is_flag=True, help="Only what to read first, and each of those records once.")
@at_option
def explain(
    call: Call, at: str | None, paths: tuple[str, ...], diff: str | None, form: str, brief: bool
) -> None:
    """Show the decisions that bear on each path."""
    from ...api import explaining

    if not paths and diff is None:
        raise DecisionsError(
            "usage", "Give at least one path, or --diff REF.", hint="decisions explain --help"
        )
    workspace = call.open(at)
    if form == "markdown" and diff is not None and not call.json:
        from ...api.summarising import summarise

        output.text(summarise(workspace, paths, diff))
        return
    found, looked_at = explaining.explain(workspace, paths, diff), explaining.looked_at(workspace)
    answer: dict[str, Any] = explaining.in_brief(workspace, found) if brief else {"paths": found}
    answer["looked_at"] = looked_at
    if form == "markdown":
        from ...render.data import comments

        call.answer(lambda: output.text(comments.on_paths(found, looked_at)), **answer)
    elif brief:
        call.answer(lambda: printing.brief(found, answer["records"], looked_at), **answer)
    else:
        call.answer(lambda: printing.explanations(found, looked_at), **answer)


@job.command("list", returns={"records": "row[]"})
@click.option("--status", metavar="STATUS", help="Only records with this status.")
@click.option("--tag", metavar="TAG", help="Only records with this tag.")
@click.option("--search", metavar="TEXT", help="Only records with all these words, best match first.")
@at_option
def list_(call: Call, at: str | None, status: str | None, tag: str | None, search: str | None) -> None:
    """List the records."""
    records = call.load(at).list(status=status, tag=tag, search=search)
    call.answer(lambda: printing.rows(records), records=records)


@job.command("show", returns={"record": "record+markdown+history"})
@click.argument("id")
@at_option
def show(call: Call, at: str | None, id: str) -> None:
    """Show one record. 28, 0028 and ADR-28 all work."""
    record = call.load(at).show(id)
    call.answer(lambda: printing.record(record), record=record)
