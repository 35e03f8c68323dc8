"""A new record's title and fields, each shaped as another record's is."""

from __future__ import annotations

import json
import posixpath
import re
from urllib.parse import quote

from ..markdown import inline
from ..markdown.body import github_slug
from ..model import Field, Record
from ..problems import DecisionsError
from ..reading.naming.titles import split_title, title_after
from .planning import Draft


def href_to(record: Record, source: str) -> str:
    """Returns the address of a record from the file `source`."""
    heading = record.heading if record.entry else None
    anchor = (
        f"#{github_slug(inline.plain(heading.text))}"
        if heading
        else f"#{record.name.stem}" * bool(record.entry)
    )
    path = posixpath.relpath(f"/{record.source}", f"/{posixpath.dirname(source)}")
    return (
        anchor
        if anchor and record.source == source
        else re.sub(r"[^\w./~-]", lambda character: quote(character[0]), path) + anchor
    )


def link_to(record: Record, source: str, log: str, checkout: str) -> str:
    """Returns the Markdown that names a record from the file `source`, which is in `log` and `checkout`.

    No path leads into another repository. In a log that is one file, a code is enough, and does not go stale
    as an anchor does.
    """
    if record.is_apart_from(checkout):
        _require_a_name(record, checkout)
        naming = record.name_to_write if record.code and not record.folder else record.id_to_write
        return inline.escape(naming("", checkout))
    if record.source == source and (record.code or record.name.slug):
        return record.code or record.name.slug
    return f"[{inline.escape(record.name_to_write(log, checkout))}]({href_to(record, source)})"


def _require_a_name(record: Record, checkout: str) -> None:
    """Raises if a checkout has no name for the record's log."""
    if record.log_elsewhere.get(checkout, record.log) is None:
        message = (
            f"In {checkout}, `{record.log}:` means a log of its own, so {record.id_in('')} cannot be named "
            "there. Give the hub's log another `name`. Nothing was changed."
        )
        raise DecisionsError("cannot-edit", message, received=record.id)


def values_of(draft: Draft, literal: bool) -> dict[str, str]:
    """Returns the fields that a new record must state, as YAML if `literal`, else as Markdown."""
    values = {"status": draft.proposed, "date": draft.today.isoformat()}
    log, checkout = draft.log.name, draft.log.checkout
    for kind, records in draft.relations.items():
        ids = json.dumps([record.id_to_write(log, checkout) for record in records], ensure_ascii=False)
        links = [link_to(record, draft.source, log, checkout) for record in records]
        values[kind] = ids if literal else ", ".join(links)
    return values


def heading_like(draft: Draft, like: Record | None) -> str:
    """Returns the new record's heading, with a number that is spelt as `like` spells its own."""
    title = inline.escape(draft.title)
    if not draft.digits:
        return f"# {title}"
    if like is None or (not draft.digits.isdigit() and not like.name.lead):
        return f"# {draft.digits.lstrip('0') if draft.digits.isdigit() else draft.digits}. {title}"
    text = inline.plain(like.heading.text) if like.heading else ""
    if like.name.lead:
        before = text.removesuffix(title_after(like.name, text).title)
        return (
            f"# {before.replace(like.name.digits, draft.digits) if like.name.digits in before else ''}{title}"
        )
    own = split_title(text, like.number, like.name.prefix)
    if not own.digits or not own.title:
        return (
            f"# {title}"
            if not split_title(draft.title, int(draft.digits)).digits
            else f"# ADR-{draft.digits}: {title}"
        )
    number = str(int(draft.digits)).zfill(len(own.digits) if own.digits.startswith("0") else 1)
    return f"# {text.removesuffix(own.title).replace(own.digits, number, 1)}{title}"


def front_line(like: Record, key: str, value: str) -> str:
    """Returns a line of front matter, in YAML or TOML as `like` has it."""
    toml = bool(like.document.front and like.document.front.toml)
    if toml and not value.startswith(("[", '"')):
        value = json.dumps(value, ensure_ascii=False)
    return f"{key} = {value}" if toml else f"{key}: {value}"


def identity_like(draft: Draft, like: Record) -> dict[str, str]:
    """Returns the `id` and `title` for front matter, where `like` has them."""
    has_letters = like.name.digits and like.text_of("id") == like.name.prefix + like.name.digits
    values = {"id": like.name.prefix + draft.digits if has_letters else draft.digits, "title": draft.title}
    own = {field.key for field in like.fields if field.literal}
    return {
        key: json.dumps(value, ensure_ascii=False) for key, value in values.items() if key in own and value
    }


def field_line(draft: Draft, like: Record, anchor: Field, key: str, value: str) -> str:
    """Returns a line or row for `key`, shaped as the one that holds `anchor`."""
    own = like.get(key)
    label = own.label if own and not own.literal else draft.label(key)
    if anchor.style in ("table", "wide-table"):
        return f"| {label} | {value} |"
    line = line_like(like, anchor, label, value)
    quoting = line[: len(line) - len(line.lstrip("> "))]
    return line if re.match(r"[\s>]*[-*+] ", line) else f"{line}\n{quoting}".rstrip(" ")


def line_like(like: Record, anchor: Field, label: str, value: str) -> str:
    """Returns a field with the bullet, emphasis and colon of the line that holds `anchor`."""
    row = like.document.lines[anchor.line - 1]
    shape = re.match(
        rf"([\s>]*(?:[-*+] +)?)(\**)(?:.*?\W)??{re.escape(anchor.label)}([*\s]*[:：][*]*\s*)", row
    )
    if not shape or (shape[2] and "*" not in shape[3]):
        return f"{shape[1] if shape else '- '}{label}: {value}"
    return f"{shape[1]}{shape[2]}{label}{shape[3]}{value}"
