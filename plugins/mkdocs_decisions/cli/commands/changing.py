"""The commands that write. Each holds the lock while it reads, plans and changes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from ...api.workspace import today
from ...core.problems import DecisionsError
from ...render.data import answers
from .. import output, printing
from ..calls import Call
from ..declaring import Job

if TYPE_CHECKING:
    from ...api.editing import Outcome

job = Job("Change")

_CHANGED = {"changed": "text[]", "diff": "text"}
dry_run_option = click.option("--dry-run", is_flag=True, help="Show the change, and write nothing.")


def _report(call: Call, outcome: Outcome, dry_run: bool, more: str = "", **keys: Any) -> None:
    """Answers with what was changed. A person also gets `more`, and a program `keys`."""
    ending = "Nothing to change.\n" if not outcome.changed else "Nothing was written.\n" * dry_run
    call.answer(lambda: output.text(outcome.diff + more + ending), **outcome._asdict(), **keys)


@job.command("init", returns=_CHANGED | {"warnings": "text[]"})
@click.option("--hooks", is_flag=True, help="Also have Claude Code, Copilot CLI and Codex run `hook`.")
@dry_run_option
def init(call: Call, hooks: bool, dry_run: bool) -> None:
    """Start a log, enable the plugin, and tell coding agents about both."""
    from ...api import editing
    from ...project.writing.initialising import plan_setup

    with call.writing() as workspace:
        plan, warnings = plan_setup(
            workspace.project, workspace.library, workspace.passed_over, today(), hooks
        )
        outcome = editing.carry_out(workspace, plan, dry_run)
    output.remarks("warning", warnings)
    if outcome.changed and not (dry_run or call.json):
        output.text("".join(f"Wrote {source}\n" for source in outcome.changed))
    else:
        _report(call, outcome, dry_run, warnings=warnings)


@job.command("new", returns={"record": "record+markdown+history"})
@click.argument("title")
@click.option("--supersedes", multiple=True, metavar="ID", help="A record that it would replace. Repeatable.")
@click.option(
    "--amends", multiple=True, metavar="ID", help="A record that it would change in part. Repeatable."
)
@click.option("--folder", metavar="NAME", help="The sub-folder of the log to write it in.")
def new(
    call: Call, title: str, supersedes: tuple[str, ...], amends: tuple[str, ...], folder: str | None
) -> None:
    """Write the next record, as a proposal, in the log's own style."""
    from ...api.creating import write_new_record

    with call.writing() as workspace:
        source, name = write_new_record(
            workspace, title, {"supersedes": supersedes, "amends": amends}, folder
        )
    call.answer(lambda: output.text(f"{source}\n"), record=call.load().show(name) if call.json else None)


@job.command("status", returns=_CHANGED | {"warnings": "text[]"})
@click.argument("id")
@click.argument("status")
@click.option("--by", metavar="ID", help="The record that supersedes it.")
@dry_run_option
def status(call: Call, id: str, status: str, by: str | None, dry_run: bool) -> None:
    """Change a status in place, on both sides of a supersession."""
    from ...api import editing

    with call.writing() as workspace:
        plan = editing.plan_status(workspace, id, status, by, today())
        warnings = editing.warnings_on_status(workspace, id, status, by)
        _report(call, editing.carry_out(workspace, plan, dry_run), dry_run, warnings=warnings)
    output.remarks("warning", warnings)


@job.command("renumber", returns=_CHANGED | {"mentions": "{source,line,text}[]"})
@click.argument("file")
@click.argument("number", type=click.IntRange(0, 999_999), required=False)
@dry_run_option
def renumber(call: Call, file: str, number: int | None, dry_run: bool) -> None:
    """Give a record another number, by default the next free one."""
    from ...api import editing, renumbering

    with call.writing() as workspace:
        workspace.require_records()
        path = workspace.path_of(file)
        record = workspace.library.find(path if workspace.library.lookup.page_at(path) else file)
        plan, left = renumbering.plan_renumbering(workspace, record, number)
        outcome = editing.carry_out(workspace, plan, dry_run)
    lines = "".join(f"  {mention.source}:{mention.line}: {mention.text}\n" for mention in left)
    more = f"\nThese may mean this record or another, and were left for you:\n{lines}" if left else ""
    _report(call, outcome, dry_run, more, mentions=[mention._asdict() for mention in left])


@job.command("toc", returns=_CHANGED)
@dry_run_option
def toc(call: Call, dry_run: bool) -> None:
    """Bring the table in the log's README up to date, or add one."""
    from ...api import editing

    with call.writing() as workspace:
        _report(call, editing.carry_out(workspace, editing.plan_toc(workspace), dry_run), dry_run)


@job.command("sync", returns={"changed": "text[]", "changes": "change[]"})
@click.option(
    "--timeout",
    type=click.FloatRange(0.1, 3600),
    default=30,
    metavar="SECONDS",
    help="For each index.  [default: 30]",
)
def sync(call: Call, timeout: float) -> None:
    """Refresh each imported index from its url."""
    from ...project.loading.imports import copies
    from ...project.writing.replacing import one_writer
    from ...project.writing.syncing import refresh

    project = call.project()
    wanted = [copy for copy in copies(project) if copy.url and project.owner_of(copy.source)[0] is project]
    with one_writer(project.repository.root):
        changed, found, failures = refresh(project, wanted, timeout)
    changes = [answers.change(change) for change in found]
    if not call.json:
        printing.synced(changed, changes, len(wanted) - len(failures))
    if failures:
        words = [failure.message for failure in failures] + [f"{source} was refreshed." for source in changed]
        raise DecisionsError(failures[0].code, " ".join(words), received=failures[0].received)
    if not wanted:
        output.remarks("note", ["No entry of the `imports` setting has a `url`."])
    call.answer(lambda: None, changed=changed, changes=changes)
