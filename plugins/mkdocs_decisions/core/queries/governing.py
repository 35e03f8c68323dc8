"""Which decisions bear on a path. This is the one definition of "governs"."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from .. import globs, limits
from ..library.library import Library
from ..library.lookup import is_external, link_path
from ..markdown import inline
from ..model import Record

Group = Literal["governing", "mentioned", "proposed", "retired"]
GROUPS: tuple[Group, ...] = ("governing", "mentioned", "proposed", "retired")

# Folders that nearly every repository has. Naming one of them says nothing about the files in it.
_COMMONPLACE = frozenset(
    "src source lib libs app apps packages pkg internal cmd test tests spec doc docs scripts bin build dist "  # noqa: SIM905
    "main java kotlin python resources modules crates services components examples tools .github * **".split()
)
_PATH = re.compile(
    r"(?<![\w/.@:~$-])(?=[^\s/.]{0,99}+(?:/|\.\S)|[*(\[]{0,3}[A-Z])"
    r"(?:\./|/)?[\w.@*\[(-][\w.@*\[\]()+-]*+(?:/(?:[\w.@*\[\]()+-]|\{[\w.,-]+\})*+)*+"
)
_FILE = re.compile(r"[\w-]*(?:\.[A-Za-z][\w-]*)+|[A-Z]\w*file|LICEN[CS]E|NOTICE|CODEOWNERS")
_EXTENSION = re.compile(r"\.[a-z]")


class Evidence(NamedTuple):
    kind: Literal["affects", "citation", "mention"]
    text: str  # the pattern, the citation or the path, as written
    source: str
    line: int


def group_of(record: Record, evidence: Iterable[Evidence]) -> Group:
    if record.retired:
        return "retired"
    if record.pending:
        return "proposed"
    return "governing" if any(each.kind != "mention" for each in evidence) else "mentioned"


def _specific(path: str) -> bool:
    return not all(part in _COMMONPLACE or part[:1] in ("", "*") for part in path.split("/"))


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


def named_paths(record: Record) -> list[Evidence]:
    """The files and folders that a record's text names, each once."""
    found: dict[str, int] = {}
    values = [
        (f.value, f.line) for f in record.fields if f.in_header and not f.literal and f.key != "affects"
    ]
    for text, line in (*values, *((block.text, block.start + 1) for block in record.body.texts)):
        if "/" not in text and "`" not in text and "]" not in text and not _EXTENSION.search(text):
            continue
        position = 0
        for span in inline.spans(text, record.definitions):
            line, position = line + text.count("\n", position, span.start), span.start
            if span.kind == "link" and not is_external(span.href):
                found.setdefault(link_path(record.source, span.href)[0], line)
            if span.kind in ("text", "code", "link"):
                for offset, path in _paths_in(span.text, span.kind == "code"):
                    found.setdefault(path, line + span.text.count("\n", 0, offset))
    return [
        Evidence("mention", path, record.source, record.line_in_file(line))
        for path, line in found.items()
        if path not in (".", record.source)
        and not path.startswith("..")
        and _specific(path)
        and _expands(path)
    ]


def _expands(pattern: str) -> bool:
    try:
        return bool(globs.expand(pattern))
    except limits.LimitExceeded:
        return False


class Governing:
    """Answers for any number of paths, each judged alone."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._named: dict[Record, list[Evidence]] = {}

    def explain(
        self, path: str, cited: Sequence[tuple[Record | None, Evidence]]
    ) -> dict[Record, list[Evidence]]:
        tree = globs.tree_of([path])
        found: dict[Record, list[Evidence]] = {}
        for record in self._library.originals:
            matching = [
                each for each in record.affects if each.local_path and globs.matches(each.pattern, tree)
            ]
            vetoed = any(each.negate for each in matching)
            evidence = (
                []
                if vetoed
                else [
                    Evidence("affects", each.pattern, record.source, record.line_in_file(each.line))
                    for each in matching
                ]
            )
            evidence += [each for other, each in cited if other is record]
            if not evidence and not vetoed and _may_name(record, path):
                if record not in self._named:
                    self._named[record] = named_paths(record)
                evidence = [each for each in self._named[record] if globs.matches(each.text, tree)]
            if evidence:
                found[record] = evidence
        return found


def _may_name(record: Record, path: str) -> bool:
    """A quick test on the raw text, which spares us parsing most records."""
    text = record.document.text
    parts = path.split("/")
    telling = next((index for index, part in enumerate(parts) if part not in _COMMONPLACE), None)
    if telling is None:
        return False
    shared = len(posixpath.commonprefix([record.source.split("/")[:-1], parts]))
    if telling < shared or not re.fullmatch(r"[\w./-]+", path, re.ASCII):
        return True  # a link can name it without spelling it out
    start = "" if shared else r"(?<![^\W_]/)"  # `web/README.md` is not `README.md`
    for depth in range(telling, len(parts)):
        ending = "/".join(parts[shared : depth + 1])
        if ending in text and re.search(rf"{start}{re.escape(ending)}(?![^\W_]|[/.-][^\W_])", text):
            return True
    tree = globs.tree_of([path])
    return any(globs.matches(pattern, tree) for pattern in _patterns_in(text))


def _patterns_in(text: str) -> set[str]:
    """Whatever in raw text could turn out to be a path with a wildcard."""
    words = {word for word in text.split() if "/" in word and ("*" in word or "{" in word)}
    found = {each for word in words for in_code in (True, False) for _, each in _paths_in(word, in_code)}
    return {each for each in found if _specific(each) and _expands(each)}
