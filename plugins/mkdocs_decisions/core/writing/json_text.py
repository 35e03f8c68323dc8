"""Adding to a JSON text, and leaving every character that it has."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

_BLANK = " \t\r\n"
_BETWEEN = re.compile(r"[ \t\r\n,:]*")
_LINE_BREAK = re.compile(r"(\r\n?|\n)([ \t]*)\Z")
_DECODER = json.JSONDecoder(parse_int=float)  # `int` refuses a very long number


class Node(NamedTuple):
    """A value, and the range of the text that holds it."""

    value: Any
    start: int
    end: int


def root(text: str) -> Node:
    """Reads a whole text. Raises `JSONDecodeError` if it is not JSON."""
    return Node(_DECODER.decode(text), len(text) - len(text.lstrip(_BLANK)), len(text.rstrip(_BLANK)))


def member(text: str, parent: Node, key: str) -> Node | None:
    """Finds the value of an object's key. Of two keys that are the same, the last counts."""
    parts = _parts(text, parent)
    return {name.value: value for name, value in zip(parts[::2], parts[1::2], strict=True)}.get(key)


def with_item(text: str, path: Sequence[str], item: object) -> str:
    """Returns the text with `item` last in the list at `path`. Keys that are missing are added.

    What there is of `path` must be objects, and at its end a list.
    """
    node = root(text)
    for depth, key in enumerate(path, 1):
        inner = member(text, node, key)
        if inner is None:
            value: object = [item]
            for missing in reversed(path[depth:]):
                value = {missing: value}
            return _appended(text, node, f"{json.dumps(key)}: ", value)
        node = inner
    return _appended(text, node, "", item)


def _parts(text: str, parent: Node) -> list[Node]:
    """Lists the items of a list, or the keys and values of an object in turn."""
    parts, end = [], parent.start + 1
    while (between := _BETWEEN.match(text, end)) and between.end() < parent.end - 1:
        value, end = _DECODER.raw_decode(text, between.end())
        parts.append(Node(value, between.end(), end))
    return parts


def _appended(text: str, parent: Node, label: str, value: object) -> str:
    """Adds a last item or member to `parent`, laid out as its first is."""
    parts, (newline, step) = _parts(text, parent), _layout(text)
    laid_out = label + json.dumps(value, indent=step or None, ensure_ascii=False)
    if not parts:
        at, added = parent.start + 1, _first_inside(text, parent, laid_out, newline, step)
    elif line_break := _break_after(text, parent):
        at, added = parts[-1].end, f",\n{laid_out}".replace("\n", "".join(line_break))
    else:
        at, added = parts[-1].end, f", {label}{json.dumps(value, ensure_ascii=False)}"
    return text[:at] + added + text[at:]


def _first_inside(text: str, parent: Node, laid_out: str, newline: str, step: str) -> str:
    """Lays out what goes into an empty list or object: one step further in than the line that opens it."""
    if not step:
        return laid_out
    line = re.split(r"[\r\n]", text[: parent.start + 1])[-1]
    margin = newline + line[: len(line) - len(line.lstrip(_BLANK))]
    closing = "" if _break_after(text, parent) else margin
    return f"\n{laid_out}".replace("\n", margin + step) + closing


def _break_after(text: str, parent: Node) -> tuple[str, str] | None:
    """Returns the line end and the indentation that follow an opening bracket, if its line ends there."""
    inside = text[parent.start + 1 : parent.end]
    found = _LINE_BREAK.search(inside[: len(inside) - len(inside.lstrip(_BLANK))])
    return (found[1], found[2]) if found else None


def _layout(text: str) -> tuple[str, str]:
    """Returns a text's line end and one step of its indentation, which is empty if it has none."""
    top, newline = root(text), "\r\n" if "\r\n" in text else "\n"
    return (_break_after(text, top) or (newline, "")) if top.value else (newline, "  ")
