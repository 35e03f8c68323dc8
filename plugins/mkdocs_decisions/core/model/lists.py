"""Splits a field's value into its items."""

from __future__ import annotations

import re

from ..markdown import inline
from ..markdown.plain_data import as_text
from ..words.folding import fold
from .values import Field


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
