"""Standard output: JSON for programs, plain text for a pipe, tables for a person."""

from __future__ import annotations

import re
import select
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, TextIO

from ..render.data import published

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_WIDEST_PADDING = 40  # a longer cell pushes the rest of its own row, and no other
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
    """Writes all of `data`.

    A pipe may take only part of a write, and Python's unbuffered streams drop the rest.
    """
    raw, rest = getattr(stream.buffer, "raw", stream.buffer), memoryview(data)
    while rest:
        if (taken := raw.write(rest)) is None:
            select.select([], [stream], [])
        rest = rest[taken or 0 :]


def _write_out(data: bytes) -> None:
    if sys.stdout is None:
        raise OutputLost("it is closed")
    try:
        sys.stdout.flush()
        _write(sys.stdout, data)
    except OSError as error:
        raise OutputLost(error.strerror) from error


def json(value: Any, compact: bool = False) -> None:
    _write_out(published.encode(value, compact))


def text(value: str, to_errors: bool = False) -> None:
    """Prints text without control characters, with which a record could steer the terminal."""
    data = _CONTROL.sub("", value).encode(errors="replace")
    if not to_errors:
        _write_out(data)
        return
    with suppress(OSError):  # there is nowhere left to say so
        _write(sys.stderr, data)


def remarks(label: str, sentences: Iterable[str]) -> None:
    """Prints each sentence on standard error, after a label such as `note`."""
    text("".join(f"{label}: {sentence}\n" for sentence in sentences), to_errors=True)


def table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Prints a table: in colour on a terminal, and as plain columns to a pipe."""
    cells = [[" ".join(_CONTROL.sub("", cell).split()) for cell in row] for row in rows]
    if sys.stdout and sys.stdout.isatty():
        _coloured_table(columns, cells)
    else:
        _plain_table([columns, *cells])


def _plain_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [min(max(map(len, column)), _WIDEST_PADDING) for column in zip(*rows, strict=True)]
    lines = ("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) for row in rows)
    text("".join(f"{line.rstrip()}\n" for line in lines))


def _coloured_table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in columns:
        grid.add_column(column, overflow="fold", no_wrap=column in ("Date", "Due"))
    for row in rows:
        grid.add_row(*(Text(cell, _COLOURS.get(cell.partition(";")[0], "")) for cell in row))
    Console().print(grid)
