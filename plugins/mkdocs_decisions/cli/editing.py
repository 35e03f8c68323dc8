"""The commands that write: each holds the lock while it reads, plans and changes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from ..api import workspace
from ..core.problems import DecisionsError
from ..render.data import answers
from . import output
from .calls import Call, command

if TYPE_CHECKING:
    from ..api.editing import Outcome

dry_run_option = click.option("--dry-run", is_flag=True, help="Show the change, and write nothing.")


@command("new")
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
    from ..api.creating import write_new_record

    with call.writing() as found:
        source, name = write_new_record(found, title, {"supersedes": supersedes, "amends": amends}, folder)
    call.answer(lambda: output.text(f"{source}\n"), record=call.load().show(name) if call.json else None)


def _tell(call: Call, outcome: Outcome, dry_run: bool, more: str = "", **keys: Any) -> None:
    ending = "Nothing to change.\n" if not outcome.changed else "Nothing was written.\n" * dry_run
    call.answer(lambda: output.text(outcome.diff + more + ending), **outcome._asdict(), **keys)


@command("status")
@click.argument("id")
@click.argument("status")
@click.option("--by", metavar="ID", help="The record that supersedes it.")
@dry_run_option
def status(call: Call, id: str, status: str, by: str | None, dry_run: bool) -> None:
    """Change a status in place, on both sides of a supersession."""
    from ..api import editing

    with call.writing() as found:
        plan = editing.plan_status(found, id, status, by, workspace.today())
        _tell(call, editing.carry_out(found, plan, dry_run), dry_run)


@command("renumber")
@click.argument("file")
@click.argument("number", type=click.IntRange(0, 999_999), required=False)
@dry_run_option
def renumber(call: Call, file: str, number: int | None, dry_run: bool) -> None:
    """Give a record another number, by default the next free one."""
    from ..api import editing, renumbering

    with call.writing() as found:
        found.require_records()
        path = found.path_of(file)
        record = found.library.find(path if found.library.lookup.page_at(path) else file)
        plan, unsure = renumbering.plan_renumbering(found, record, number)
        outcome = editing.carry_out(found, plan, dry_run)
    lines = "".join(f"  {each.source}:{each.line}: {each.text}\n" for each in unsure)
    more = f"\nThese may mean this record or another, and were left for you:\n{lines}" if unsure else ""
    _tell(call, outcome, dry_run, more, mentions=[each._asdict() for each in unsure])


@command("toc")
@dry_run_option
def toc(call: Call, dry_run: bool) -> None:
    """Bring the table in the log's README up to date, or add one."""
    from ..api import editing

    with call.writing() as found:
        _tell(call, editing.carry_out(found, editing.plan_toc(found), dry_run), dry_run)


@command("sync")
@click.option(
    "--timeout",
    type=click.FloatRange(0.1, 3600),
    default=30,
    metavar="SECONDS",
    help="For each index.  [default: 30]",
)
def sync(call: Call, timeout: float) -> None:
    """Refresh each imported index from its url."""
    from ..project.loading.imports import copies
    from ..project.writing.replacing import one_writer
    from ..project.writing.syncing import refresh

    project = call.project()
    wanted = [each for each in copies(project) if each.url and project.owner_of(each.source)[0] is project]
    with one_writer(project.repository.root):
        changed, found, failures = refresh(project, wanted, timeout)
    changes = [answers.change(each) for each in found]
    if not call.json:
        output.synced(changed, changes, len(wanted) - len(failures))
    if failures:
        words = [*(each.message for each in failures), *(f"{each} was refreshed." for each in changed)]
        raise DecisionsError(failures[0].code, " ".join(words), received=failures[0].received)
    if not wanted:
        output.text("note: No entry of the `imports` setting has a `url`.\n", to_errors=True)
    call.answer(lambda: None, changed=changed, changes=changes)


@command("init")
@dry_run_option
def init(call: Call, dry_run: bool) -> None:
    """Start a log, enable the plugin, and tell coding agents about both."""
    from ..api import editing
    from ..project.writing.initialising import plan_setup

    with call.writing() as found:
        plan, warnings = plan_setup(found.project, found.library, found.passed_over, workspace.today())
        outcome = editing.carry_out(found, plan, dry_run)
    output.text("".join(f"warning: {warning}\n" for warning in warnings), to_errors=True)
    if outcome.changed and not (dry_run or call.json):
        output.text("".join(f"Wrote {source}\n" for source in outcome.changed))
    else:
        _tell(call, outcome, dry_run, warnings=warnings)
