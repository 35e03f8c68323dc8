"""The patterns in an `affects` field."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Any

from ... import globs, limits
from ...markdown import inline
from ...markdown.plain_data import as_text
from ...model import Affects, Field
from ...words.folding import fold
from .styles.outline import Outline

_AFFECTS_TYPES = ("path", "entity", "package", "resource", "api", "data")


def affects_fields(fields: Sequence[Field]) -> list[Field]:
    """Returns the fields that hold patterns: `affects`, and `files` in archgate's front matter.

    archgate's is known by `rules: true` or `false`, or by an `id` with a `domain`. Another team's `files`
    may be attachments.
    """
    front = {field.key: field.value.lower() for field in fields if field.literal}
    is_archgates = front.get("rules") in ("true", "false") or {"id", "domain"} <= front.keys()
    return [
        field
        for field in fields
        if field.key == "affects" or (is_archgates and field.key == "files" and isinstance(field.data, list))
    ]


def _entries(field: Field) -> list[Any]:
    if isinstance(field.data, list):
        return field.data
    if isinstance(field.data, dict):
        return field.data["paths"] if isinstance(field.data.get("paths"), list) else [field.data]
    code = [span.text.strip() for span in inline.spans(field.value) if span.kind == "code"]
    listed = [piece.strip() for piece in re.split(r"\n|,(?![^{]{0,200}\})", field.value)]
    # Outside front matter, `Affects: the billing team` is words, not a pattern.
    entries = code or [piece for piece in listed if field.literal or re.fullmatch(r"\S*[/*.]\S*", piece)]
    return [entry for entry in entries if fold(entry) not in ("n/a", "none")]


def read_affects(field: Field, outline: Outline) -> Iterator[Affects]:
    for entry in _entries(field):
        parts = (
            {key.lower(): as_text(value) for key, value in entry.items()} if isinstance(entry, dict) else {}
        )
        pattern = parts.get("pattern") or parts.get("path", "") if parts else as_text(entry)
        negate = pattern.startswith("!") or parts.get("negate", "").lower() in ("true", "yes", "on")
        kind, pattern = parts.get("type", "path").lower(), pattern.removeprefix("!")
        if not parts and pattern.partition(":")[0] in _AFFECTS_TYPES and ":" in pattern:
            kind, _, pattern = pattern.partition(":")
        if not pattern:
            continue
        line = (
            next((getattr(key, "line", field.line) for key in entry), field.line)
            if parts
            else _line(outline, field, pattern)
        )
        try:
            if kind == "path":
                globs.expand(pattern)
        except limits.LimitExceeded as error:
            outline.notes.report("limit-exceeded", line, str(error))
            continue
        repo = parts.get("repo") or None
        yield Affects(kind, pattern, negate, repo, line, parts.get("note", ""), None if repo else "")


def _line(outline: Outline, field: Field, text: str) -> int:
    """The line, in a field of several, that holds `text`."""
    starts = outline.text.document.line_starts
    start = starts[min(field.line, len(starts)) - 1]
    found = outline.text.document.text.find(text, start, start + limits.FIELD_CHARACTERS)
    return bisect_right(starts, found) if found >= 0 else field.line
