"""Standard output: JSON for programs, plain text for a pipe, tables for a person."""

from __future__ import annotations

import re
import select
import sys
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TextIO

import msgspec

from ..render.data import published, wording

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_FORCE = {True: "in force", False: "NOT in force", None: "not known to be in force"}
_COLOURS = {
    "accepted": "green",
    "proposed": "blue",
    "superseded": "yellow",
    "deprecated": "yellow",
    "rejected": "red",
    "error": "red",
    "warning": "yellow",
    "overdue": "red",
}


class OutputLost(Exception):
    """Standard output is closed or full. It is no `OSError`, which click would turn into exit status 1."""


def _write(stream: TextIO, data: bytes) -> None:
    """A pipe may take only part of a write, and Python's unbuffered streams drop the rest."""
    raw, rest = getattr(stream.buffer, "raw", stream.buffer), memoryview(data)
    while rest:
        if (taken := raw.write(rest)) is None:
            select.select([], [stream], [])
        rest = rest[taken or 0 :]


def _answer(data: bytes) -> None:
    if sys.stdout is None:
        raise OutputLost("it is closed")
    try:
        sys.stdout.flush()
        _write(sys.stdout, data)
    except OSError as error:
        raise OutputLost(error.strerror) from error


def json(value: Any, compact: bool = False) -> None:
    _answer(published.encode(value, compact))


def text(value: str, to_errors: bool = False) -> None:
    """A record's text must not be able to steer the terminal, so control characters are dropped."""
    data = _CONTROL.sub("", value).encode(errors="replace")
    if not to_errors:
        _answer(data)
        return
    with suppress(OSError):  # there is nowhere left to say so
        _write(sys.stderr, data)


def table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    cells = [[" ".join(_CONTROL.sub("", cell).split()) for cell in row] for row in rows]
    if not (sys.stdout and sys.stdout.isatty()):
        widths = [max(len(row[at]) for row in (columns, *cells)) for at in range(len(columns))]
        lines = (
            "  ".join(cell.ljust(min(width, 40)) for cell, width in zip(row, widths, strict=True))
            for row in (columns, *cells)
        )
        text("".join(f"{line.rstrip()}\n" for line in lines))
        return
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in columns:
        grid.add_column(column, overflow="fold", no_wrap=column in ("Date", "Due"))
    for row in cells:
        grid.add_row(*(Text(cell, _COLOURS.get(cell.partition(";")[0], "")) for cell in row))
    Console().print(grid)


def rows(records: Sequence[published.Row]) -> None:
    if not records:
        text("No record matches.\n")
        return
    table(
        ["Id", "Status", "Date", "Title"],
        [[each.id, wording.standing(each), str(each.date or ""), each.title] for each in records],
    )


def record(shown: published.Shown) -> None:
    force = _FORCE[shown.in_force]
    doubts = "".join(f"In doubt, line {each.line}: {each.text}\n" for each in shown.doubts)
    where = f"{shown.source}:{shown.line}" if shown.line > 1 else shown.source
    text(f"{shown.id}: {shown.title}\n{wording.standing(shown)} ({force})\n{doubts}{where}\n\n")
    is_imported = shown.source.endswith(".json")
    about = (
        f"Imported in short. The whole record: {shown.url or 'no address'}\n"
        if is_imported
        else wording.history(shown.history)
    )
    text(f"{about}\n{shown.markdown.rstrip()}\n")


def changed_records(found: Sequence[published.Change]) -> None:
    if found:
        table(
            ["Id", "Change", "Title"],
            [[each.id, wording.change_in_words(each), each.title] for each in found],
        )
    else:
        text(f"{wording.NO_CHANGE}\n")


def synced(changed: Sequence[str], found: Sequence[published.Change], fetched: int) -> None:
    if found:
        changed_records(found)
    text("".join(f"Wrote {each}\n" for each in changed) or "Nothing has changed.\n" * bool(fetched))


def matches(found: Sequence[published.Match]) -> None:
    if not found:
        text("No record has any of these words. It may have been decided in others: see `decisions list`.\n")
    elif not any(each.strong for each in found):
        text("No record seems to answer this, unless in other words. The nearest are:\n\n")
    for at, each in enumerate(found):
        if at and found[at - 1].strong and not any(later.strong for later in found[at:]):
            text("Less near:\n\n")
        text(f"{each.id}: {each.title} [{wording.standing(each)}]\n")
        for option in each.options:
            outcome = "weighed, with no clear outcome," if option.outcome == "unclear" else option.outcome
            text(f'  "{option.name}" was {outcome} in {each.id}, which is {_FORCE[each.in_force]}.\n')
        section, line, words = msgspec.structs.astuple(each.passage)
        text(f"  {each.source}:{line}{f' ({section})' if section else ''}\n")
        text(textwrap.fill(words, 100, initial_indent="  > ", subsequent_indent="  > ") + "\n\n")


def _opening(each: published.Explanation) -> str:
    if each.read_first:
        return f"{each.path}: read first {', '.join(each.read_first)}\n"
    is_empty = not any(getattr(each, group) for group in wording.GROUP_TITLES)
    return f"{each.path}: {'we found nothing' if is_empty else 'the evidence is weak'}.\n"


def explanations(paths: Sequence[published.Explanation], looked_at: str) -> None:
    for each in paths:
        found = [
            [group, entry.id, wording.standing(entry), entry.title, wording.evidence(entry)]
            for group in wording.GROUP_TITLES
            for entry in getattr(each, group)
        ]
        text(_opening(each))
        if found:
            table(["Bearing", "Id", "Status", "Title", "Evidence"], found)
            text("\n" if each is not paths[-1] else "")
    _ending(paths, looked_at)


def brief(paths: Sequence[published.Explanation], records: Sequence[published.Row], looked_at: str) -> None:
    text("".join(map(_opening, paths)))
    if records:
        text("\n")
        rows(records)
    _ending(paths, looked_at)


def _ending(paths: Sequence[published.Explanation], looked_at: str) -> None:
    if not paths:
        text("Nothing has changed.\n")
    elif not all(each.read_first for each in paths):
        text(f"\n{textwrap.fill(looked_at, 100)}\n")


def queue(entries: Sequence[published.Queued]) -> None:
    if not entries:
        text("Nothing waits for a decision or a review.\n")
        return

    def notes(each: published.Queued) -> str:
        parts = ["overdue"] * each.overdue + ["in doubt"] * bool(each.doubts)
        parts += (
            [f"waiting {each.age_days} days"] if each.kind == "proposal" and each.age_days is not None else []
        )
        if each.approvals or each.quorum:
            parts.append(f"approvals: {len(each.approvals)}" + (f" of {each.quorum}" if each.quorum else ""))
        return "; ".join(parts + [f"objection: {objection}" for objection in each.objections])

    table(
        ["Id", "For", "Due", "Title", "Notes"],
        [[each.id, each.kind, str(each.deadline or ""), each.title, notes(each)] for each in entries],
    )
