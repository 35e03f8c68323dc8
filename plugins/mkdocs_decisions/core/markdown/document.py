"""One Markdown file, cleaned of the accidents of saving it and split from its front matter."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection
from typing import NamedTuple

from ..words.vocabulary import section
from . import blocks
from .blocks import Block, Definitions

_SPACES = re.compile("[\u00a0\u202f\u2007]")
_OPENER = re.compile(r"(?:\s++|<!--.*?-->)*+(?<![^\n])(-{3,}|\+\+\+)[ \t]*\n", re.DOTALL)
_CLOSER = re.compile(r"^(?:-{3,}|\+\+\+|\.\.\.)[ \t]*$", re.MULTILINE)
_KEY = re.compile(r"""(?:[ \t]*(?:#.*)?\n)*+[ \t]*(?:\{|\[\w|["']?[^\W\d][\w .-]{0,60}["']?[ \t]*[:=])""")
_UNCLOSED_END = re.compile(r"^#{1,6} |^[ \t]*\n(?![ \t]|[\w-]+:|\n)", re.MULTILINE)
_BODY_INSIDE = re.compile(r"\n\n#{1,6} .*\n\n(?![ \t#]|[\w-]+[ \t]*[:=])")
_ATX = re.compile(r"(#{1,6})[ \t]+(.*)")
_NEEDS_ALL = re.compile(r"^(?:[ \t>*+\d.)-]{26}(?![-\n])| {0,3}\[[^\]\n]+\]:)", re.MULTILINE)
_MAY_HEAD = frozenset("# -=*_")
_UNDERLINE = re.compile(r" {0,3}(?:-+|=+)[ \t]*")


class FrontMatter(NamedTuple):
    text: str
    start: int  # the zero-based line of its opening fence
    end: int
    toml: bool
    closed: bool


class Document:
    """The lines of a file. Those of the front matter are blank in `body`, so line numbers hold."""

    def __init__(self, text: str) -> None:
        text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\0", "\ufffd")
        if not text.isascii():
            text = unicodedata.normalize("NFC", _SPACES.sub(" ", text))
        self.text = text
        self.front = _front_matter(text)

    @property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def _body(self, without: Collection[int] = ()) -> list[str]:
        lines = self.lines
        for number in (*without, *(range(self.front.start, self.front.end) if self.front else ())):
            if number < len(lines):
                lines[number] = ""
        return lines

    def parse(self, without: Collection[int] = ()) -> tuple[list[Block], Definitions]:
        """All blocks, less those on the lines `without`."""
        return blocks.parse("\n".join(self._body(without)))

    def parse_opening(self, wanted: Callable[[str], bool]) -> tuple[list[Block], Definitions]:
        """The blocks up to the end of the last section whose heading is `wanted`, or more.

        Most records keep their header at the top, so a look-up need not parse the rest.
        """
        lines = self._body()
        if not _NEEDS_ALL.search(self.text) and (cut := _first_unwanted(lines, wanted)):
            found, definitions = blocks.parse("\n".join(lines[: cut + 1]))
            if found and found[-1].kind == "heading" and found[-1].start == cut:
                return found, definitions
        return blocks.parse("\n".join(lines))


def _first_unwanted(lines: list[str], wanted: Callable[[str], bool]) -> int | None:
    """The line of the first subheading that follows the title and every wanted heading."""
    cut, level, seen = None, 6, 0
    for number, line in enumerate(lines):
        if line[:1] not in _MAY_HEAD:
            continue
        heading = _ATX.match(line.lstrip(" ")) if "#" in line[:4] else None
        if heading:
            seen += 1
            if wanted(heading[2]):
                cut, level = None, max(2, len(heading[1]))
            elif cut is None and 1 < len(heading[1]) <= level and seen > (1 if section(heading[2]) else 2):
                cut = number
        elif line.startswith(("-", "=", "**", "__")):
            text = lines[number - 1] if _UNDERLINE.fullmatch(line) else line if line[0] != "-" else ""
            if 0 < len(text) < 40 and wanted(text):
                return None
    return cut


def _front_matter(text: str) -> FrontMatter | None:
    opener = _OPENER.match(text)
    if not opener:
        return None
    begin = opener.end()
    start = text.count("\n", 0, begin) - 1
    closer = _CLOSER.search(text, begin)
    inside = text[begin : closer.start()] if closer else text[begin:]
    only_comments = closer and all(line.lstrip()[:1] in "#" for line in inside.split("\n"))
    if not only_comments and not _KEY.match(inside):
        return None  # a horizontal rule
    closed = bool(closer) and not _BODY_INSIDE.search(inside)
    if not closed and (end := _UNCLOSED_END.search(inside, 1)):
        inside = inside[: end.start()]
    return FrontMatter(inside, start, start + 1 + inside.count("\n") + closed, opener[1] == "+++", closed)
