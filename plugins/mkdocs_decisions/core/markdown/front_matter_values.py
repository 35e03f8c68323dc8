"""YAML and TOML as text, lists and mappings, with the line of each key.

Typed YAML turns `0010` into 8 and `no` into false. Building from the parser's events keeps what was
written, and lets us stop at a limit before an alias or a deep nest costs anything.
"""

from __future__ import annotations

import re
from typing import Any, Self

import yaml

from .. import limits

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP = f"The front matter is nested more than {limits.NESTING} deep. Flatten it."
_NULLS = ("~", "null", "Null", "NULL")


class Key(str):
    """A mapping's key that knows its line."""

    line: int

    def __new__(cls, text: str, line: int = 1) -> Self:
        key = super().__new__(cls, text)
        key.line = line
        return key


class Unparsable(Exception):
    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


class _Builder:
    """Builds text, lists and mappings from YAML's events, and stops at a limit."""

    def __init__(self, text: str, first_line: int) -> None:
        self.events = yaml.parse(text, Loader=_LOADER)
        self.first_line = first_line
        self.anchors: dict[str, tuple[Any, int, int, int]] = {}
        self.values = self.characters = self.deepest = 0

    def spend(self, values: int, characters: int, depth: int, line: int) -> None:
        """Counts what was read, and raises `LimitExceeded` if that is too much."""
        self.values += values
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if self.values > limits.FRONT_MATTER_VALUES or self.characters > limits.RECORD_BYTES:
            raise limits.LimitExceeded(
                "The front matter holds over 10,000 values or 2 MB, aliases counted. Shorten it.", line
            )
        if depth > limits.NESTING:
            raise limits.LimitExceeded(_TOO_DEEP, line)

    def line(self, event: Any) -> int:
        return self.first_line + int(event.start_mark.line)

    def build(self, event: Any, depth: int) -> Any:
        line = self.line(event)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise Unparsable(f"the alias *{event.anchor} has no anchor before it", line)
            value, values, characters, height = self.anchors[event.anchor]
            self.spend(values, characters, depth + height, line)
            return value
        before = self.values, self.characters, self.deepest
        self.deepest = depth
        if isinstance(event, yaml.ScalarEvent):
            self.spend(1, len(event.value), depth, line)
            value = "" if not event.style and event.value in _NULLS else event.value
        else:
            self.spend(1, 0, depth + 1, line)
            value = (
                self.sequence(depth + 1)
                if isinstance(event, yaml.SequenceStartEvent)
                else self.mapping(depth + 1)
            )
        if event.anchor:
            self.anchors[event.anchor] = (
                value,
                self.values - before[0],
                self.characters - before[1],
                self.deepest - depth,
            )
        self.deepest = max(self.deepest, before[2])
        return value

    def sequence(self, depth: int) -> list[Any]:
        items = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.build(event, depth))
        return items

    def mapping(self, depth: int) -> dict[str, Any]:
        pairs: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            line = self.line(event)
            name = self.build(event, depth)
            self.values -= isinstance(event, yaml.ScalarEvent)  # a key is not a value
            key = Key(name if isinstance(name, str) else " ".join(map(str, name)), line)
            if key in pairs and depth == 1:
                raise Unparsable(f"`{key}` is given twice", key.line)
            pairs[key] = self.build(next(self.events), depth)
        merged = pairs.pop("<<", None) if isinstance(pairs.get("<<"), dict) else None
        return {**merged, **pairs} if merged else pairs


def load_yaml(text: str, first_line: int) -> dict[str, Any]:
    builder = _Builder(text, first_line)
    data: Any = {}
    try:
        for event in builder.events:
            if isinstance(event, yaml.NodeEvent):
                data = builder.build(event, 0)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = first_line + min(mark.line if mark else 0, max(text.count("\n") - 1, 0))
        problem = getattr(error, "problem", None) or "it holds a control character"
        if (
            "nesting depth" in problem
        ):  # libyaml looks ahead, and can reach its own limit before we reach ours
            raise limits.LimitExceeded(_TOO_DEEP, line) from None
        raise Unparsable(problem, line) from None
    if not isinstance(data, dict):
        raise Unparsable("it is not a list of `key: value` lines", first_line)
    return data


def load_toml(text: str, first_line: int) -> dict[str, Any]:
    import tomllib

    lines = {match[1]: text.count("\n", 0, match.start()) for match in re.finditer(r"(?m)^\[*([\w-]+)", text)}

    def untype(value: Any, depth: int) -> Any:
        if depth > limits.NESTING:
            raise RecursionError
        if isinstance(value, dict):
            return {
                Key(key, first_line + lines.get(key, 0)): untype(inner, depth + 1)
                for key, inner in value.items()
            }
        return [untype(inner, depth + 1) for inner in value] if isinstance(value, list) else str(value)

    try:
        data: dict[str, Any] = untype(tomllib.loads(text, parse_float=str), 0)
    except RecursionError:
        raise limits.LimitExceeded(_TOO_DEEP, first_line) from None
    except ValueError as error:
        raise Unparsable(str(error), first_line) from None
    return data
