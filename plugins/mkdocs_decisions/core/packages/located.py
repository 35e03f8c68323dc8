"""JSON, TOML and XML, read by the standard parsers, with the line of each piece of text.

`json` and `tomllib` tell no lines. So each key and string is given its line as a prefix before it is parsed.
"""

from __future__ import annotations

import json
import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.parsers import expat

_MARK = "\ue000"  # for private use, so no name holds it
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_JSON_TOKEN = re.compile(rf"\n|(?P<string>{_STRING})")
_TOML_TOKEN = re.compile(
    r"\n|#.*"
    r"""|(?P<long>"{3}(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}|'{3}(?:[^']|'(?!''))*+'{0,5})"""
    rf"|(?P<string>{_STRING}|'[^'\n]*+'?)"
    r"|(?<![\w+:-])(?P<bare>[A-Za-z_][\w-]*+|[\w-]++(?=[ \t]*=))"
)


class Text(str):
    """A key or a string, with its line."""

    line = 1


class Element(NamedTuple):
    """An XML element, less its namespace."""

    tag: str
    line: int
    attributes: dict[str, str]  # by their names in lower case
    children: list[Element]
    pieces: list[str]  # of its own text

    def text_of(self, tag: str) -> str:
        """Returns the text of its child with that tag."""
        return "".join(piece for child in self.children if child.tag == tag for piece in child.pieces).strip()


def from_json(text: str) -> Any:
    return _unmarked(json.loads(_marked(text, _JSON_TOKEN)))


def from_toml(text: str) -> Any:
    """Parses TOML. A bare word, such as `true`, comes back as text."""
    return _unmarked(tomllib.loads(_marked(text, _TOML_TOKEN)))


def values_at(value: Any, path: str) -> Iterator[Any]:
    """Yields what stands at a path of keys, such as `target.*.dependencies`."""
    first, _, rest = path.partition(".")
    if not path:
        yield value
    elif isinstance(value, dict):
        for key, inner in value.items():
            if first in ("*", key):
                yield from values_at(inner, rest)


def _marked(text: str, tokens: re.Pattern[str]) -> str:
    line = 1

    def mark(token: re.Match[str]) -> str:
        nonlocal line
        written, prefix = token[0], f"{line}{_MARK}"
        line += written.count("\n")
        if token.lastgroup == "bare":
            return f'"{prefix}{written}"'
        quotes = 3 if token.lastgroup == "long" else 1
        return written[:quotes] + prefix + written[quotes:] if token.lastgroup else written

    return tokens.sub(mark, text)


def _unmarked(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_unmarked, value))
    if isinstance(value, dict):
        table: dict[Text, Any] = {}
        for key, inner in value.items():
            _merge(table, _unmarked(key), _unmarked(inner))
        return table
    if not isinstance(value, str):
        return value
    line, mark, rest = value.partition(_MARK)
    text = Text(rest if mark else value)
    text.line = int(line) if mark else 1
    return text


def _merge(table: dict[Text, Any], key: Text, value: Any) -> None:
    """Sets a key. The prefixes have parted `[tool.a]` from `[tool.b]`, so tables are joined again."""
    if isinstance(table.get(key), dict) and isinstance(value, dict):
        for inner_key, inner in value.items():
            _merge(table[key], inner_key, inner)
    else:
        table[key] = value


def from_xml(text: str) -> Element:
    """Parses XML and returns its root. A document that declares an entity is refused, so none is expanded."""
    parser = expat.ParserCreate()
    unclosed = [Element("", 0, {}, [], [])]
    body = text.lstrip()
    skipped_lines = text[: len(text) - len(body)].count("\n")

    def start(tag: str, attributes: dict[str, str]) -> None:
        lowered = {name.lower(): value for name, value in attributes.items()}
        element = Element(tag.rpartition(":")[2], parser.CurrentLineNumber + skipped_lines, lowered, [], [])
        unclosed[-1].children.append(element)
        unclosed.append(element)

    def refuse(*_: object) -> None:
        raise ValueError(f"an entity is declared: line {parser.CurrentLineNumber + skipped_lines}")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: unclosed.pop()
    parser.CharacterDataHandler = lambda piece: unclosed[-1].pieces.append(piece)
    parser.EntityDeclHandler = refuse
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        raise ValueError(f"{expat.ErrorString(error.code)}: line {error.lineno + skipped_lines}") from error
    return unclosed[0].children[0]


def descendants(element: Element) -> Iterator[tuple[Element, Element]]:
    """Yields each element under one, after its parent: `(parent, child)`."""
    for child in element.children:
        yield element, child
        yield from descendants(child)
