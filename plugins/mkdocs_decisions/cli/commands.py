"""The commands that read. Each imports what only it needs, so that a look-up never loads MkDocs."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from .. import __version__
from ..api.workspace import Workspace
from ..core.problems import DecisionsError
from ..render.data import comments, findings
from . import output
from .calls import Call, command, decisions, json_option

today_option = click.option(
    "--today",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="DATE",
    help="Judge deadlines as of this YYYY-MM-DD.",
)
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
layout_option = click.option(
    "--layout", type=click.Choice(["table", "inline"]), help="How a record's page shows its header."
)
citations_option = click.option(
    "--publish-citations", is_flag=True, help="Put the paths of citing code in the code map."
)
log_only_option = click.option(
    "--log-only", is_flag=True, help="Keep our settings from mkdocs.yml, but not its pages, theme or plugins."
)
site_url_option = click.option(
    "--site-url", metavar="URL", help="Where the site will stand. Makes the index's URLs absolute."
)


@command("build")
@click.option("--site-dir", metavar="DIR", help="An empty folder, or an earlier build.  [default: site]")
@site_url_option
@layout_option
@citations_option
@log_only_option
@click.option("--strict", is_flag=True, help="Fail on any error in the log, and on any MkDocs warning.")
def build(
    call: Call, site_dir: str | None, site_url: str | None, strict: bool, log_only: bool, **settings: Any
) -> None:
    """Build a site, with or without mkdocs.yml."""
    from ..site import driver

    project = call.project()
    folder = Path(site_dir or project.settings.site_dir or "site").resolve()
    warnings = driver.build(project, folder, site_url, settings, strict, log_only)
    call.answer(lambda: output.text(f"Built the site in {folder}\n"), site_dir=str(folder), warnings=warnings)


@command("serve", json=False)
@click.option(
    "--port", type=click.IntRange(1, 65535), default=8000, show_default=True, help="The port, on 127.0.0.1."
)
@layout_option
@citations_option
@log_only_option
def serve(call: Call, port: int, log_only: bool, **settings: Any) -> None:
    """Preview the site, reloading when a record changes."""
    from ..site import driver

    driver.serve(call.project(), port, settings, log_only)


@command("index")
@at_option
def index(call: Call, at: str | None) -> None:
    """Print the JSON index that the site publishes."""
    from ..api.site_view import SiteView

    view = SiteView(call.open(at))
    published = view.index()
    output.text("".join(f"note: {note}\n" for note in view.unpublished_logs), to_errors=True)
    output.json(published)


@command("list")
@click.option("--status", metavar="STATUS", help="Only records with this status.")
@click.option("--tag", metavar="TAG", help="Only records with this tag.")
@click.option("--search", metavar="TEXT", help="Only records with all these words, best match first.")
@at_option
def list_(call: Call, at: str | None, status: str | None, tag: str | None, search: str | None) -> None:
    """List the records."""
    records = call.load(at).list(status=status, tag=tag, search=search)
    call.answer(lambda: output.rows(records), records=records)


@command("search")
@click.argument("words", nargs=-1, required=True, metavar="TEXT")
@click.option(
    "--limit", type=click.IntRange(1), default=5, metavar="N", help="How many records.  [default: 5]"
)
@at_option
def search(call: Call, at: str | None, words: tuple[str, ...], limit: int) -> None:
    """Ask whether something has been decided, or turned down."""
    matches = call.load(at).search(" ".join(words), limit=limit)
    call.answer(lambda: output.matches(matches), matches=matches)


@command("show")
@click.argument("id")
@at_option
def show(call: Call, at: str | None, id: str) -> None:
    """Show one record. 28, 0028 and ADR-28 all work."""
    record = call.load(at).show(id)
    call.answer(lambda: output.record(record), record=record)


@command("explain")
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--diff", metavar="REF", help="Explain every path changed since this branch or commit.")
@format_option
@click.option("--brief", is_flag=True, help="Only what to read first, and each of those records once.")
@at_option
def explain(
    call: Call, at: str | None, paths: tuple[str, ...], diff: str | None, form: str, brief: bool
) -> None:
    """Show the decisions that bear on each path."""
    if not paths and diff is None:
        raise DecisionsError(
            "usage", "Give at least one path, or --diff REF.", hint="decisions explain --help"
        )
    from ..api import explaining

    workspace = call.open(at)
    found, looked_at = explaining.explain(workspace, paths, diff), explaining.looked_at(workspace)
    answer: dict[str, Any] = explaining.in_brief(workspace, found) if brief else {"paths": found}
    answer["looked_at"] = looked_at
    if form == "markdown":
        call.answer(lambda: output.text(comments.on_paths(found, looked_at)), **answer)
    elif brief:
        call.answer(lambda: output.brief(found, answer["records"], looked_at), **answer)
    else:
        call.answer(lambda: output.explanations(found, looked_at), **answer)


@command("diff")
@click.argument("ref", metavar="REF|A..B")
@format_option
def diff(call: Call, ref: str, form: str) -> None:
    """Show what changed in the log since a branch, or in a range."""
    found = call.load().diff(ref)
    if form == "markdown":
        call.answer(lambda: output.text(comments.on_changes(found)), changes=found)
    else:
        call.answer(lambda: output.changed_records(found), changes=found)


@command("check")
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
    found = call.load().check(today=today.date() if today else None, since=since)
    forms: dict[str, Callable[[], None]] = {
        "text": lambda: output.text(findings.for_people(found)),
        "github": lambda: output.text(findings.github(found)),
        "sarif": lambda: output.json(findings.sarif(found, __version__)),
    }
    call.answer(forms[form], findings=found)
    return int(any(strict or each.severity == "error" for each in found))


@command("queue")
@today_option
def queue(call: Call, today: datetime | None) -> None:
    """List waiting proposals, and records due for review."""
    entries = call.load().queue(today=today.date() if today else None)
    call.answer(lambda: output.queue(entries), queue=entries)


@decisions.command("schema")
@json_option
def schema(json: bool) -> None:
    """Print the commands, fields and codes that programs can rely on."""
    from .contract import contract

    output.json(contract(decisions), compact=json)


@command("export")
@click.argument("folder", metavar="DIR")
@site_url_option
@layout_option
def export(call: Call, folder: str, site_url: str | None, layout: Any) -> None:
    """Write finished Markdown and assets, for a host with no plugins."""
    from ..api import publishing

    project = call.project()
    project.settings.options.layout = layout or project.settings.options.layout
    files, warnings = publishing.export(Workspace(project), Path(folder).resolve(), site_url)
    output.text("".join(f"warning: {each}\n" for each in warnings), to_errors=True)
    call.answer(
        lambda: output.text(f"Wrote {len(files)} files in {folder}\n"), files=files, warnings=warnings
    )


@command("mcp", json=False)
def mcp(call: Call) -> None:
    """Serve the logs to an MCP client over stdio, read-only."""
    try:
        from ..mcp import serve
    except ImportError:
        message = (
            "The MCP server needs the `mcp` extra. From a clone of mkdocs-decisions, run: "
            "pip install '.[mcp]'"
        )
        raise DecisionsError("missing-extra", message) from None
    serve(call.open)
