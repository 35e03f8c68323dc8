"""What a log has turned down, why, and for what: options that lost, and rejected records."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..library.library import Library
from ..library.logs.log import Log
from ..markdown.body import shorten
from ..model import Option, Record
from ..words.folding import words_of
from ..words.lexicon import listed

_END_OF_A_NAME = re.compile(r"(?:\s[-–—]+|[:：.。,，;—])\s*$")
_LAST_ASIDE = re.compile(r"(?<=.)[(（]([^()（）]+)[)）]$")
_OPENING_OF_A_REASON = 30  # characters
_MORE_THAN_A_STATUS = re.compile(r"(?:[^\W\d]+[\W\d]+){3}[^\W\d]|[\u3040-\u9fff]{8}")


class RuledOut(NamedTuple):
    """An option that lost, or a record that was rejected, with the record's own words on it."""

    record: Record
    option: Option | None  # None where the record itself was rejected
    name: str
    reason: str | None
    instead: tuple[str, ...] = ()  # the names of the options that it lost to


def ruled_out(library: Library, log: Log) -> list[RuledOut]:
    """Returns all that a log turned down, record by record."""
    return [loser for record in log.originals for loser in ruled_out_by(library, record)]


def ruled_out_by(library: Library, record: Record) -> list[RuledOut]:
    """Returns what one record turned down: itself, if it was rejected, and then its options that lost."""
    options = library.options(record)
    return [_rejected_record(record)] * (record.status == "rejected") + [
        RuledOut(record, option, *_name_and_reason(option), _winners(record, option, options))
        for option in options
        if option.outcome == "rejected"
    ]


def _rejected_record(record: Record) -> RuledOut:
    """Returns a rejected record. Its reason is its status, if that says more: `Rejected, as it is slow`."""
    status = record.status_text or ""
    return RuledOut(
        record, None, record.title, shorten(status) if _MORE_THAN_A_STATUS.search(status) else None
    )


def _name_and_reason(option: Option) -> tuple[str, str | None]:
    """Parts a name from a reason that it holds: `Polling` and `too slow` of `Polling - too slow`."""
    name, reason = option.name, option.reason
    if not reason:
        return name, None
    before, opening, _ = name.partition(reason[:_OPENING_OF_A_REASON])
    bare = _END_OF_A_NAME.sub("", before)
    if opening and bare and bare != before and bare.count("(") == bare.count(")"):
        return bare, reason
    return name, None if reason in name else reason


def _winners(record: Record, loser: Option, options: Sequence[Option]) -> tuple[str, ...]:
    """Returns the names of the chosen options that `loser` was weighed against.

    A rejected record has none, as its choice was turned down with it.
    """
    rivals = (option for option in options if option.group == loser.group and record.status != "rejected")
    return tuple(
        _less_its_mark(_name_and_reason(option)[0]) for option in rivals if option.outcome == "chosen"
    )


def _less_its_mark(name: str) -> str:
    """`Queues` of `Queues (chosen)`."""
    aside = _LAST_ASIDE.search(name)
    is_a_mark = aside and any(words_of(aside[1]) == words_of(mark) for mark, _ in listed("choices", "chosen"))
    return name[: aside.start()].rstrip() if aside and is_a_mark else name
