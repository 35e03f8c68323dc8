"""A new record's title and fields, each shaped as another record's is."""

from __future__ import annotations

import json
import posixpath
import re
from urllib.parse import quote

from ..markdown import inline
from ..model import Field, Record
from ..reading.titles import split_title
from ..words.phrases import label_for
from .planning import Draft


def _links(draft: Draft, log_folder: str) -> str:
    here = posixpath.dirname(posixpath.join("/", log_folder, draft.path))
    return ", ".join(
        f"[{inline.escape(record.short_name)}]({quote(posixpath.relpath('/' + record.source, here))})"
        for record in draft.supersedes
    )


def values_of(draft: Draft, like: Record | None, literal: bool) -> dict[str, str]:
    """The fields that a new record must state, as YAML or as Markdown."""
    values = {"status": draft.proposed, "date": draft.today.isoformat()}
    if draft.supersedes:
        folder = like.source.removesuffix(like.path) if like else ""
        ids = json.dumps([record.id for record in draft.supersedes], ensure_ascii=False)
        values["supersedes"] = ids if literal else _links(draft, folder)
    return values


def heading_like(draft: Draft, like: Record | None) -> str:
    """The title, after a number that is spelt as `like` spells its own."""
    title = inline.escape(draft.title)
    if not draft.digits:
        return f"# {title}"
    if like is None:
        return f"# {int(draft.digits)}. {title}"
    text = inline.plain(like.heading.text) if like.heading else ""
    own = split_title(text, like.number)
    if not own.digits or not own.title:
        return (
            f"# {title}"
            if not split_title(draft.title, int(draft.digits)).digits
            else f"# ADR-{draft.digits}: {title}"
        )
    number = str(int(draft.digits)).zfill(len(own.digits) if own.digits.startswith("0") else 1)
    return f"# {text.removesuffix(own.title).replace(own.digits, number, 1)}{title}"


def front_line(like: Record, key: str, value: str) -> str:
    toml = bool(like.document.front and like.document.front.toml)
    if toml and not value.startswith(("[", '"')):
        value = json.dumps(value, ensure_ascii=False)
    return f"{key} = {value}" if toml else f"{key}: {value}"


def identity_like(draft: Draft, like: Record) -> dict[str, str]:
    """The `id` and `title` for front matter, where `like` has them."""
    values = {"id": draft.digits, "title": draft.title}
    own = {field.key for field in like.fields if field.literal}
    return {
        key: json.dumps(value, ensure_ascii=False) for key, value in values.items() if key in own and value
    }


def field_line(draft: Draft, like: Record, anchor: Field, key: str, value: str) -> str:
    """A line or row for `key`, shaped as the one that holds `anchor`."""
    own = like.get(key)
    label = own.label if own and not own.literal else label_for(draft.language, key)
    if anchor.style in ("table", "wide-table"):
        return f"| {label} | {value} |"
    row = like.document.lines[anchor.line - 1]
    shape = re.match(
        rf"([\s>]*(?:[-*+] +)?)(\**)(?:.*?\W)??{re.escape(anchor.label)}([*\s]*[:：][*]*\s*)", row
    )
    if not shape:
        return f"- {label}: {value}"
    return f"{shape[1]}{shape[2]}{label}{shape[3]}{value}" + (
        "" if shape[1].strip(" >") else f"\n{shape[1]}".rstrip(" ")
    )
