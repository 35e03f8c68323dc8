"""A new record made by filling in the log's template."""

from __future__ import annotations

import re

from ..model import Field, Record
from ..reading.sorting.record_or_not import has_placeholder_title
from ..words.vocabulary import RELATIONS, says_nothing
from .pieces import field_line, front_line, heading_like, identity_like, values_of
from .planning import Draft


def from_template(draft: Draft, template: Record) -> str:
    """Returns the template with its title, status and date filled in, and its other placeholders emptied."""
    rows: list[str | None] = list(template.document.lines)
    anchor = next(
        (field for field in template.fields if field.key in ("status", "date") and field.in_header), None
    )
    literal = anchor.literal if anchor else template.document.front is not None
    wanted = values_of(draft, literal)
    for field in (field for field in template.fields if field.in_header):
        fresh = {**identity_like(draft, template), **values_of(draft, field.literal)}
        if field.key in fresh and (field.literal or field.key not in ("id", "title")):
            _set(rows, template, field, fresh[field.key])
            wanted.pop(field.key, None)
        elif field.value and _is_placeholder(field):
            _set(rows, template, field, "")
    for key, value in reversed(wanted.items()):
        _add(rows, draft, template, anchor, key, value)
    if heading := template.heading:
        rest = (rows[heading.end - 1] or "").partition("\n")
        rows[heading.start : heading.end] = [None] * (heading.end - heading.start)
        rows[heading.start] = heading_like(draft, draft.model) + rest[1] + rest[2]
    return "\n".join(row for row in rows if row is not None)


def _add(
    rows: list[str | None], draft: Draft, template: Record, anchor: Field | None, key: str, value: str
) -> None:
    """Adds a field that the template lacks, beside `anchor`."""
    if (not anchor or anchor.literal) and template.document.front:
        at = template.document.front.end - 1
        rows[at] = f"{front_line(template, key, value)}\n{rows[at]}"
    elif (status := template.get("status")) and status.style == "section" and key in RELATIONS:
        rows[status.line - 1] = f"{rows[status.line - 1]}\n\n{draft.label(key)} {value}"
    elif anchor and anchor.style in ("line", "table"):
        line = field_line(draft, template, anchor, key, value).rstrip("\n> ")
        rows[anchor.line - 1] = (
            f"{rows[anchor.line - 1]}{'' if line[0] in '-*+|' and line[1] == ' ' else chr(10)}\n{line}"
        )
    elif template.heading:
        label = draft.label(key)
        rows[template.heading.end - 1] = f"{rows[template.heading.end - 1]}\n\n{label}: {value}"


def _is_placeholder(field: Field) -> bool:
    if field.literal and isinstance(field.data, dict):
        return not any(field.data.values())
    if field.key in RELATIONS:
        return not says_nothing(field.value) or len(field.value) > 8
    return "yyyy" in field.value.lower() or (has_placeholder_title(field.value) and "\n" not in field.value)


def _set(rows: list[str | None], template: Record, field: Field, value: str) -> None:
    """Puts `value` in place of a field's. A row that is no longer needed becomes None."""
    at = field.line - 1
    row = rows[at] or ""
    if field.literal:
        key = re.split(r"\s*[:=]", row, maxsplit=1)[0]
        rows[at] = front_line(template, key, value).rstrip()
        indent = len(row) - len(row.lstrip())
        while re.match(rf" {{{indent}}}(?: +\S|- )", rows[at + 1] or ""):
            at += 1
            rows[at] = None
    elif field.style == "section" and at > field.lifts.start:
        rows[at : field.lifts.stop] = [value, *[None] * (field.lifts.stop - at - 1)]
    elif field.style == "section":
        rows[at] = re.sub(r"[:：].*", "", row) + f"\n\n{value}"
    else:
        old = field.value.split("\n")[0]
        label = re.search(rf"{re.escape(field.label)}[*_:： ]*\|? ?", row)
        start = label.end() if label else 0
        rows[at] = (
            row[:start] + row[start:].replace(old, value, 1)
            if old
            else f"{row[:start].rstrip()} {value} {row[start:]}"
        ).rstrip()
