"""Front matter: YAML or TOML, flat or nested, whole or broken."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from .... import limits
from ....markdown.front_matter import FrontMatter
from ....markdown.front_matter_values import Key, Unparsable, load_toml, load_yaml
from ....markdown.plain_data import as_text
from ....model import Field
from ....words.folding import snake
from ....words.vocabulary import FIELD_LABELS, RELATIONS, Vocabulary
from .outline import Outline

# Mappings whose keys are fields of the record itself.
_WRAPPERS = (
    "adr",
    "decision",
    "metadata",
    "meta",
    "params",
    "extra",
    "provenance",
    "taxonomies",
    "relations",
    "",
)
_REVIEW = {"tier_reason": "review_reason", "by": "review_by"}


def extract(outline: Outline) -> Iterator[Field]:
    front = outline.text.document.front
    if not front:
        return
    if len(front.text.encode()) > limits.FRONT_MATTER_BYTES:
        raise limits.LimitExceeded(
            "The front matter is over 64 KB. Move the long text to the body.", front.start + 1
        )
    outline.sound_front_matter = front.closed
    if not front.closed:
        outline.notes.report(
            "invalid-front-matter", front.start + 1, "The front matter is never closed. End it with `---`."
        )
    try:
        outline.meta = (load_toml if front.toml else load_yaml)(front.text, front.start + 2)
    except Unparsable as error:
        advice = "Put a value in quotes if it holds `: ` or starts with `@`, `[`, `{` or `*`."
        outline.notes.report(
            "invalid-front-matter", error.line, f"The front matter does not parse: {error}. {advice}"
        )
        outline.meta, outline.sound_front_matter = _salvage(front), False
    yield from _fields(outline.meta, outline.vocabulary)


def _salvage(front: FrontMatter) -> dict[str, Any]:
    """Each top-level entry read by itself, and as plain text if that fails too."""
    data: dict[str, Any] = {}
    line = front.start + 2
    for entry in re.split(r"(?m)^(?=[^\s#-])", front.text):
        try:
            data.update((load_toml if front.toml else load_yaml)(entry.replace("\t", "  "), line))
        except Unparsable:
            for offset, row in enumerate(entry.split("\n")):
                if match := re.match(r"""\s*+["']?(\w[\w .-]{0,80}?)["']?\s*+[:=：]\s*(.*)""", row):
                    data.setdefault(Key(match[1], line + offset), match[2].strip().strip("\"'"))
        line += entry.count("\n")
    return data


def _fields(data: dict[str, Any], vocabulary: Vocabulary, group: str = "") -> Iterator[Field]:
    for name, value in data.items():
        own = snake(name)
        key = vocabulary.key(name) or own
        if group:
            key = _REVIEW.get(own, f"review_{own}")
        if isinstance(value, dict) and not group and own in (*_WRAPPERS, "review"):
            yield from _fields(value, vocabulary, "review" if own == "review" else "")
            continue
        label = FIELD_LABELS.get(key) or (key.replace("_", " ").capitalize() if name.isascii() else str(name))
        text = _status_text(value) if key == "status" else as_text(value)
        line = name.line if isinstance(name, Key) else 1
        yield Field(key, label, text, line, "front-matter", data=value)
        for link in value if isinstance(value, list) else ():  # `links: [{kind: supersedes, target: 2}]`
            if isinstance(link, dict) and "target" in link:
                kind = as_text(link.get("kind") or link.get("type") or "")
                if vocabulary.key(kind) in RELATIONS:
                    yield from _fields({Key(kind, line): link["target"]}, vocabulary)


def _status_text(value: Any) -> str:
    """A status may be a mapping, or a list of them for a history. What it is comes first, then when."""
    if isinstance(value, list):
        return "\n".join(map(_status_text, value))
    if isinstance(value, dict):
        for name in value:
            if name.lower() in ("status", "state", "value", "name", "current"):
                rest = as_text({key: inner for key, inner in value.items() if key != name})
                return f"{as_text(value[name])} ({rest})" if rest else as_text(value[name])
    return as_text(value)
