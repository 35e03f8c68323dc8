"""The commands. Each imports what only it needs, so that a look-up never loads MkDocs."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from .. import __version__
from ..api import Decisions, load, workspace
from ..core.problems import DecisionsError
from ..project.discovery import Project, open_project
from ..render.data import changes, published, reports
from . import output

Command = Callable[..., int | None]


@dataclass
class Call:
    """The options that all commands share."""

    dirs: tuple[str, ...]
    config_file: str | None
    json: bool

    def load(self, at: str | None = None) -> Decisions:
        """Says on standard error if a log was seen and not taken, as an answer may lack it."""
        found = load(self.dirs, config_file=self.config_file, at=at)
        output.text("".join(f"note: {note}\n" for note in found._workspace.notes), to_errors=True)
        return found

    def project(self) -> Project:
        return open_project(self.dirs, self.config_file, Path.cwd().resolve())

    @contextmanager
    def writing(self) -> Iterator[workspace.Workspace]:
        """The logs as they are once no other command is changing them."""
        from ..project.writing import one_writer

        with one_writer(self.project().repository.root):
            yield workspace.Workspace(self.project())

    def answer(self, for_people: Callable[[], None], **keys: Any) -> None:
        if self.json:
            output.json(published.answer(**keys))
        else:
            for_people()


@click.group(context_settings={"help_option_names": ["-h", "--help"]}, invoke_without_command=True)
@click.version_option(__version__, message="decisions %(version)s")
@click.pass_context
def decisions(context: click.Context) -> None:
    """Publish, check and query Architecture Decision Records."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


json_option = click.option("--json", is_flag=True, help="Answer with one JSON object.")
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
site_url_option = click.option(
    "--site-url", metavar="URL", help="Where the site will stand. Makes the index's URLs absolute."
)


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


@command("build")
@click.option("--site-dir", metavar="DIR", help="An empty folder, or an earlier build.  [default: site]")
@site_url_option
@layout_option
@citations_option
@click.option("--strict", is_flag=True, help="Fail on any error in the log, and on any MkDocs warning.")
def build(call: Call, site_dir: str | None, site_url: str | None, strict: bool, **settings: Any) -> None:
    """Build a site, with or without mkdocs.yml."""
    from ..site import driver

    project = call.project()
    folder = Path(site_dir or project.settings.site_dir or "site").resolve()
    warnings = driver.build(project, folder, site_url, settings, strict)
    call.answer(lambda: output.text(f"Built the site in {folder}\n"), site_dir=str(folder), warnings=warnings)


@command("serve", json=False)
@click.option(
    "--port", type=click.IntRange(1, 65535), default=8000, show_default=True, help="The port, on 127.0.0.1."
)
@layout_option
@citations_option
def serve(call: Call, port: int, **settings: Any) -> None:
    """Preview the site, reloading when a record changes."""
    from ..site import driver

    driver.serve(call.project(), port, settings)


@command("index")
@at_option
def index(call: Call, at: str | None) -> None:
    """Print the JSON index that the site publishes."""
    output.json(call.load(at).index())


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
    log = call.load(at)
    found, looked_at = log.explain(paths, diff=diff), log._looked_at
    answer: dict[str, Any] = log._brief(found) if brief else {"paths": found, "looked_at": looked_at}
    if form == "markdown":
        call.answer(lambda: output.text(reports.markdown(found, looked_at)), **answer)
    elif brief:
        call.answer(lambda: output.brief(found, answer["records"], looked_at), **answer)
    else:
        call.answer(lambda: output.explanations(found, looked_at), **answer)


@command("diff")
@click.argument("ref", metavar="REF|A..B")
@format_option
def diff(call: Call, ref: str, form: str) -> None:
    """Show what changed in the log since a branch, or between two commits."""
    found = call.load().diff(ref)
    if form == "markdown":
        call.answer(lambda: output.text(changes.markdown(found)), changes=found)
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
        "text": lambda: output.text(reports.for_people(found)),
        "github": lambda: output.text(reports.github(found)),
        "sarif": lambda: output.json(reports.sarif(found, __version__)),
    }
    call.answer(forms[form], findings=found)
    return int(any(strict or each.severity == "error" for each in found))


@command("queue")
@today_option
def queue(call: Call, today: datetime | None) -> None:
    """List waiting proposals, and records due for review."""
    entries = call.load().queue(today=today.date() if today else None)
    call.answer(lambda: output.queue(entries), queue=entries)


@command("new")
@click.argument("title")
@click.option("--supersedes", multiple=True, metavar="ID", help="A record that it would replace. Repeatable.")
@click.option("--folder", metavar="NAME", help="The sub-folder of the log to write it in.")
def new(call: Call, title: str, supersedes: tuple[str, ...], folder: str | None) -> None:
    """Write the next record, as a proposal, in the log's own style."""
    from ..project.creating import create_record

    with call.writing() as found:
        logs = found.logs_to_write_in()
        replaced = list(
            dict.fromkeys(record.translation_of or record for record in map(found.library.find, supersedes))
        )
        log = next((log for log in logs if replaced and log.name == replaced[0].log), logs[0])
        source, name = create_record(found.project, log, title, workspace.today(), replaced, folder)
    call.answer(lambda: output.text(f"{source}\n"), record=call.load().show(name) if call.json else None)


@command("init")
def init(call: Call) -> None:
    """Start a log, enable the plugin, and tell coding agents about both."""
    from ..project.initialising import initialise

    with call.writing() as found:
        changed = initialise(found.project, found.library, found.passed_over, workspace.today())
    call.answer(
        lambda: output.text("".join(f"Wrote {each}\n" for each in changed) or "Nothing to change.\n"),
        changed=changed,
    )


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
    files, warnings = publishing.export(workspace.Workspace(project), Path(folder).resolve(), site_url)
    output.text("".join(f"warning: {each}\n" for each in warnings), to_errors=True)
    call.answer(
        lambda: output.text(f"Wrote {len(files)} files in {folder}\n"), files=files, warnings=warnings
    )


@command("mcp", json=False)
def mcp(call: Call) -> None:
    """Serve the logs to an MCP client, read-only, on standard input and output."""
    try:
        from ..mcp import serve
    except ImportError:
        message = (
            "The MCP server needs the `mcp` extra. From a clone of mkdocs-decisions, run: "
            "pip install '.[mcp]'"
        )
        raise DecisionsError("missing-extra", message) from None
    serve(call.load)
