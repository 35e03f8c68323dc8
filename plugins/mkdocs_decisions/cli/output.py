"""Standard output: JSON for programs, plain text for a pipe, tables for a person."""

from __future__ import annotations

import os
import re
import select
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TextIO

from ..core.queries.governing import GROUPS
from ..render.data import published, reports

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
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
    rest = memoryview(data)
    while rest:
        try:
            rest = rest[os.write(stream.fileno(), rest) :]
        except BlockingIOError:
            select.select([], [stream], [])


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
        [[each.id, reports.standing(each), str(each.date or ""), each.title] for each in records],
    )


def record(shown: published.Shown) -> None:
    force = {True: "in force", False: "NOT in force", None: "not known to be in force"}[shown.in_force]
    doubts = "".join(f"In doubt, line {each.line}: {each.text}\n" for each in shown.doubts)
    where = f"{shown.source}:{shown.line}" if shown.line > 1 else shown.source
    text(f"{shown.id}: {shown.title}\n{reports.standing(shown)} ({force})\n{doubts}{where}\n\n")
    text(f"{shown.markdown.rstrip()}\n")


def explanations(paths: Sequence[published.Explanation]) -> None:
    for each in paths:
        found = [
            [group, entry.id, reports.standing(entry), entry.title, reports.evidence(entry)]
            for group in GROUPS
            for entry in getattr(each, group)
        ]
        text(f"{each.path}\n" if found else f"{each.path}: no decision bears on it.\n")
        if found:
            table(["Bearing", "Id", "Status", "Title", "Evidence"], found)
            text("\n" if each is not paths[-1] else "")
    if not paths:
        text("Nothing has changed.\n")


def findings(found: Sequence[published.Finding]) -> None:
    for each in found:
        text(
            " ".join(f"{each.source}:{each.line}: {each.severity}: {each.message} [{each.code}]".splitlines())
            + "\n"
        )
    errors = sum(each.severity == "error" for each in found)
    counts = [
        f"{count} {word}{'s' * (count != 1)}"
        for count, word in ((errors, "error"), (len(found) - errors, "warning"))
    ]
    text(f"{', '.join(counts)}.\n" if found else "No findings.\n")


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
