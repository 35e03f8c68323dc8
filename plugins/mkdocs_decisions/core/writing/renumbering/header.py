"""Where a record's own header has its number."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...model import Record

_OF_A_DATE_OR_A_TAG = re.compile(r"-\d\d-\d\d|>")  # what follows the digits of `2020-01-02`, or of `<h1>`


def numbers_in_header(record: Record) -> Iterator[tuple[str, int, str]]:
    """Yields the key, first byte and digits of the number that opens its `id`, `title` or heading."""
    document = record.document
    starts = [
        (field.key, field.start)
        for field in record.fields
        if field.key in ("id", "title") and field.in_header
    ]
    starts += [("heading", document.line_starts[record.heading.start])] if record.heading else []
    for key, start in starts:
        line = document.text[start : start + 2000].partition("\n")[0]
        title_at = line.find(record.title[:20]) if record.title != record.code else -1
        number = re.compile(f"(?<={re.escape(record.name.lead)})[0-9]+")
        digits = number.search(line, 0, title_at if title_at >= 0 else 40)
        if digits and not _OF_A_DATE_OR_A_TAG.match(line, digits.end()):
            yield key, document.place(start + digits.start(), start + digits.end()).start, digits[0]
