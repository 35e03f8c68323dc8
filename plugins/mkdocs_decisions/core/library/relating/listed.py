"""The list of records that a team keeps in the log's README, as a witness to which of them are over."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from ...model import RETIRED, Page, Record
from ...words.lexicon import our_words, plays
from ..logs.log import Log
from ..resolving.links import link_path
from ..resolving.lookup import Lookup
from .claims import Notebook

_ROW = re.compile(r"^[ \t]*(?:[-*+|]|\d+\.)[^\n\[]*\[[^\n]*?\]\(([^\s()]+)\)(.*)", re.MULTILINE)
_BETWEEN_CELLS = re.compile(r"[|()（）\[:,–—]| - ")
_LONGEST_ROW = 1000  # characters


def doubt_listed(logs: Sequence[Log], records: Mapping[str, Record], lookup: Lookup, notes: Notebook) -> None:
    """Notes a doubt on each live record that the list calls over: `* [5. Use FTP](0005-ftp.md) (superseded)`.

    The other way round, it is the list that has fallen behind, and no reader is misled.
    """
    for readme in (log.introduction for log in logs if log.introduction):
        for href, words in readme.kept(list[tuple[str, str]], partial(_rows_that_end, readme), "listed"):
            page = lookup.page_at(*link_path(readme.source, href, readme.checkout))
            record = records[page.key] if isinstance(page, Record) else None
            if record and record.in_force:
                line, name = record.line_of("status"), readme.source.rpartition("/")[2]
                advice = "Correct the status, or the list."
                notes.on(record).doubt("doubtful-status", line, "listed", words, name, advice=advice)


def _rows_that_end(readme: Page) -> list[tuple[str, str]]:
    """Returns the first link of each row that gives no status but an end, with the words for that."""
    found = []
    for line in readme.document.lines:
        row = _ROW.match(line[:_LONGEST_ROW])
        statuses = dict(_statuses_in(row[2])) if row else {}
        if row and statuses and all(status in RETIRED for status in statuses.values()):
            found.append((row[1], next(iter(statuses))))
    return found


def _statuses_in(rest: str) -> Iterator[tuple[str, str]]:
    """Yields each cell or aside that is no more than a status, or `superseded by`, with that status."""
    for cell in _BETWEEN_CELLS.split(rest):
        words = re.sub(r"^\W+|\W+$", "", cell)
        first, _, last = words.rpartition(" ")
        if words and (status := our_words().status_of(first if plays(last, "by") and first else words)):
            yield words, status
