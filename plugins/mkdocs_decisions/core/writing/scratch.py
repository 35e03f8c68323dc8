"""A new record written from nothing, in the style of another."""

from __future__ import annotations

from ..model import Record
from ..words.phrases import word_for
from ..words.vocabulary import section
from .pieces import field_line, front_line, heading_like, identity_like, values_of
from .planning import Draft

_SECTIONS = ("context", "decision", "consequences")


def from_scratch(draft: Draft, like: Record | None) -> str:
    """Returns a record's text, with a header and sections like those of `like`."""
    anchor = like and (like.status_field or like.get("date"))
    parts = [heading_like(draft, like)]
    if like and anchor and anchor.literal:
        fence = "+++" if like.document.front and like.document.front.toml else "---"
        values = identity_like(draft, like) | values_of(draft, literal=True)
        parts.insert(
            0, "\n".join([fence, *(front_line(like, key, value) for key, value in values.items()), fence])
        )
    elif like and anchor and anchor.in_header and (anchor.key != "status" or not _has_status_section(like)):
        values = values_of(draft, literal=False)
        order = {field.key: index for index, field in reversed(list(enumerate(like.fields)))}
        rows = [
            field_line(draft, like, anchor, key, values[key])
            for key in sorted(values, key=lambda key: order.get(key, 99))
        ]
        parts.append(
            "\n".join(["| | |", "|---|---|", *rows] if "table" in anchor.style else rows).rstrip("\n> ")
        )
    else:
        values = values_of(draft, literal=False)
        label = anchor.label if anchor and anchor.key == "status" else "Status"
        parts += [f"{draft.label('date')}: {values['date']}", f"## {label}", values["status"]]
        parts += [f"{draft.label(kind)} {values[kind]}" for kind in draft.relations]
    return "\n\n".join([*parts, *_sections(draft, like)]) + "\n"


def _sections(draft: Draft, like: Record | None) -> list[str]:
    blocks = reversed(like.body.blocks if like else [])
    headings = {section(block.text): block.text for block in blocks if block.kind == "heading"}
    return [f"## {headings.get(kind) or word_for(draft.language, 'sections', kind)}" for kind in _SECTIONS]


def _has_status_section(record: Record) -> bool:
    return record.status_field is not None and record.status_field.style == "section"
