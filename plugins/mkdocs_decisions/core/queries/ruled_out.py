"""What a log has turned down: options that lost, and rejected records."""

from __future__ import annotations

from typing import NamedTuple

from ..library.library import Library
from ..library.logs.log import Log
from ..model import Option, Record


class RuledOut(NamedTuple):
    record: Record
    option: Option | None = None  # None where the record itself was rejected


def ruled_out(library: Library, log: Log) -> list[RuledOut]:
    found = []
    for record in log.originals:
        found += [RuledOut(record)] if record.status == "rejected" else []
        found += [
            RuledOut(record, option) for option in library.options(record) if option.outcome == "rejected"
        ]
    return found
