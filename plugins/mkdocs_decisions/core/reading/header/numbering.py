"""Reads a record's number, and reports a header that has another than the file's name."""

from __future__ import annotations

import re
import shlex

from ...model.values import stated
from ..naming.titles import Title
from .styles.outline import Outline


def read_number(outline: Outline, title: Title) -> tuple[int | None, str, str]:
    """Returns the number, prefix and code: by the file's name, else by the heading or an `id` field."""
    name, field = outline.text.name, stated(outline.fields, "id")
    match = re.fullmatch(r"(?i)(?:adr[-_ ]?)?([0-9]{1,6})", field.text if field else "")
    in_id = match[1] if match else ""
    digits = name.digits or title.digits or in_id
    if not digits:
        return None, "", ""
    number = name.number if name.digits else int(digits)
    in_heading = title.prefix if title.digits and int(title.digits) == number else ""
    prefix = name.prefix.strip("-_ .") if name.series and name.digits else in_heading or "ADR"
    prefix = prefix.upper() if prefix.islower() else prefix
    is_named_by_its_file = name.number is not None and not name.lead and not outline.text.entry
    for place, other in {"heading": title.digits, "id": in_id}.items():
        if is_named_by_its_file and other and int(other) != number:
            _report_another_number(outline, place, other)
    return number, prefix, f"{prefix}-{digits}"


def _report_another_number(outline: Outline, place: str, digits: str) -> None:
    """Reports what is left when a record was copied from another, or its file was renumbered by hand."""
    name, heading = outline.text.name, outline.title[0] if outline.title else None
    command = shlex.join(["decisions", "renumber", outline.text.source, str(name.number)])
    message = f"Its {place} says {digits}, but its file's name says {name.digits}. Run `{command}`."
    is_in_heading = place == "heading" and heading and digits in heading.text
    field = None if is_in_heading else stated(outline.fields, "title" if place == "heading" else "id")
    line = field.line if field else heading.start + 1 if heading else 1
    outline.notes.report("mismatched-reference", line, message)
