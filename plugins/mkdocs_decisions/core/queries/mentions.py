"""The files and folders that a record's text names."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from .. import globs, limits
from ..library.resolving.links import is_external, link_path
from ..markdown import inline
from ..model import Record
from .evidence import Evidence

# Folders that nearly every repository has. Naming one of them says nothing about the files in it.
COMMONPLACE = frozenset(
    "src source lib libs app apps packages pkg internal cmd test tests spec doc docs scripts bin build dist "  # noqa: SIM905
    "main java kotlin python resources modules crates services components examples tools .github * **".split()
)
IN_EVERY_FOLDER = re.compile(
    r"(?i)(?:index|main|mod|lib|__init__|readme|package|types|utils?|config|cargo)\.\w+"
)
_PATH = re.compile(
    r"(?<![\w/.@:~$-])(?=[^\s/.]{0,99}+(?:/|\.\S)|[*(\[]{0,3}[A-Z])"
    r"(?:\./|/)?[\w.@*\[(-][\w.@*\[\]()+-]*+(?:/(?:[\w.@*\[\]()+-]|\{[\w.,-]+\})*+)*+"
)
_FILE = re.compile(r"[\w-]*(?:\.[A-Za-z][\w-]*)+|[A-Z]\w*file|LICEN[CS]E|NOTICE|CODEOWNERS")
_MAY_BE_A_PATH = re.compile(r"/|\.[A-Za-z]|file|LICEN|NOTICE|CODEOWNERS")
_LINK_TARGET = re.compile(r"\](?:\(|:)\s{0,9}(<[^<>\n]{1,300}>|(?:[^\s()]|\([^\s()]{0,99}\)){1,300})")
_EXTENSION = re.compile(r"\.[a-z]")


def is_specific(path: str) -> bool:
    """Whether a path says more than `src` or `docs` does."""
    return not all(part in COMMONPLACE or part[:1] in ("", "*") for part in path.split("/"))


def _paths_in(text: str, in_code: bool) -> Iterator[tuple[int, str]]:
    for match in _PATH.finditer(text):
        path = match[0].rstrip(".") if in_code else match[0].strip("*").rstrip(".")
        while path[-1:] in (")", "]") and path.count(")") + path.count("]") > path.count("(") + path.count(
            "["
        ):
            path = path[:-1].rstrip(".")
        if path[:1] in ("(", "[") and not re.match(r"[(\[][\w.]+[)\]]/", path):
            path = path[1:].rstrip(")].")
        if ("/" in path or _FILE.fullmatch(path)) and len(path) < 300 and ".." not in path.split("/"):
            yield match.start(), path.removeprefix("./").strip("/")


def paths_with_lines(text: str, line: int, record: Record) -> Iterator[tuple[str, int]]:
    """Yields each path, with its line, in inline Markdown that starts at `line`."""
    position = 0
    for span in inline.spans(text, record.definitions):
        line, position = line + text.count("\n", position, span.start), span.start
        if span.kind == "link" and not is_external(span.href):
            yield link_path(record.source_at_home, span.href)[0], line
        if span.kind in ("text", "code", "link"):
            for offset, path in _paths_in(span.text, span.kind == "code"):
                yield path, line + span.text.count("\n", 0, offset)


def named_paths(record: Record) -> list[Evidence]:
    """Returns the files and folders that a record's text names, each once, from its checkout's root."""
    return record.kept(list[Evidence], lambda: _named_paths(record), "named paths")


def _named_paths(record: Record) -> list[Evidence]:
    found: dict[str, int] = {}
    values = [
        (f.value, f.line) for f in record.fields if f.in_header and not f.literal and f.key != "affects"
    ]
    for text, line in (*values, *((block.text, block.start + 1) for block in record.body.texts)):
        if "/" in text or "`" in text or "]" in text or _EXTENSION.search(text):
            for path, at in paths_with_lines(text, line, record):
                found.setdefault(path, at)
    return [
        Evidence("mention", path, record.source, record.line_in_file(line))
        for path, line in found.items()
        if path not in (".", record.source_at_home)
        and not path.startswith("..")
        and is_specific(path)
        and expands(path)
    ]


def expands(pattern: str) -> bool:
    """Whether a pattern's braces expand within our limit."""
    try:
        return bool(globs.expand(pattern))
    except limits.LimitExceeded:
        return False


def possible_paths(record: Record) -> list[str]:
    """All that `named_paths` could give and some more, from the raw text. It spares parsing most records."""
    return record.kept(list[str], lambda: _possible_paths(record), "possible paths")


def _possible_paths(record: Record) -> list[str]:
    text = record.document.text
    links = (href for target in _LINK_TARGET.findall(text) if not is_external(href := target.strip("<>")))
    found = [link_path(record.source_at_home, href)[0] for href in links]
    words = dict.fromkeys(text.replace("](", " ").replace("\\", "").split())
    found += [path for word in filter(_MAY_BE_A_PATH.search, words) for path in _possible_in(word)]
    return [path for path in dict.fromkeys(found) if path != "." and is_specific(path) and expands(path)]


@lru_cache(maxsize=4096)
def _possible_in(word: str) -> tuple[str, ...]:
    """Returns the paths that a word may hold.

    A star is part of a pattern in code and emphasis in prose, so a word with one is read both ways.
    """
    readings = (True, False) if "*" in word else (True,)
    return tuple(path for in_code in readings for _, path in _paths_in(word, in_code))
