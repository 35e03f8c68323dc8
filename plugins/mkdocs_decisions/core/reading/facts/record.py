"""From located fields to what a record says of itself."""

from __future__ import annotations

import re

from ...markdown import inline
from ...model import Field, Record
from ...words.folding import fold
from ..header.styles.front_matter import as_text
from ..meaning.tokenizer import Tokenizer
from .affects import read_affects
from .dating import WrittenDates, written_dates
from .statements import statements_of
from .witnesses import hear


def read_record(record: Record, tokenizer: Tokenizer) -> WrittenDates:
    """Fill in status, claims, doubts and lists. Returns the dates as written, for `settle_dates`."""
    statements = list(statements_of(record, tokenizer))
    agreeing = hear(record, statements)
    for field in record.fields:
        if field.key == "affects":
            record.affects += read_affects(field, record)
    record.tags = _tags(record)
    record.deciders = items(record.get("deciders"))
    return written_dates(record, statements, agreeing)


def _tags(record: Record) -> list[str]:
    """From `tags`, `keywords` and `topics` alike."""
    fields = (each for each in record.fields if each.in_header and each.key in ("tags", "topics"))
    return list(dict.fromkeys(tag for each in fields for tag in items(each, spaced=True)))


def items(field: Field | None, spaced: bool = False) -> list[str]:
    """A field as a list. Without commas, `spaced` items and @handles are split at spaces."""
    if not field:
        return []
    if isinstance(field.data, list):
        values = [
            as_text(item.get("name", item) if isinstance(item, dict) else item, ", ") for item in field.data
        ]
        return list(dict.fromkeys(filter(None, values)))
    rows = re.split(r"\n|<br ?/?>", field.value)
    text = ", ".join(row if field.literal else inline.plain(row) for row in rows).strip("{}[] ")
    values = re.split(
        r"[,;，、；](?![^(]{0,200}\))|(?<=\S) (?=[@#]\w)(?![^(]{0,200}\))"
        if text[:1] in "@#"
        else r"[,;，、；](?![^(]{0,200}\))",
        text,
    )
    if spaced and len(values) == 1 and not field.literal:
        values = text.split()
    values = [value.strip().removeprefix("#").removeprefix("and ") for value in values]
    return list(
        dict.fromkeys(value for value in values if fold(value) not in ("", "-", "n/a", "none", "tbd"))
    )
