"""One Markdown file, cleaned of the accidents of saving it and split from its front matter."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection
from functools import cached_property
from io import StringIO
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from ..store import digest
from ..words.vocabulary import section
from .blocks import Block, Definitions

if TYPE_CHECKING:
    from .front_matter import FrontMatter

_SPACES = re.compile("[\u00a0\u202f\u2007]")
_ATX = re.compile(r"(#{1,6})[ \t]+(.*)")
_HEADING_OR_HIDDEN = re.compile(
    r"^(?P<heading>#{1,6} )|^ {0,3}(?P<fence>`{3,}+|~{3,}+).*?(?:^ {0,3}(?P=fence)[`~]*+[ \t]*+$|\Z)"
    r"|<!--.*?(?:-->|\Z)",
    re.MULTILINE | re.DOTALL,
)
_NEEDS_ALL = re.compile(r"^(?:[ \t>*+\d.)-]{26}(?![-\n])| {0,3}\[[^\]\n]+\]:)", re.MULTILINE)
_MAY_HEAD = frozenset("# -=*_")
_UNDERLINE = re.compile(r" {0,3}(?:-+|=+)[ \t]*")


class Place(NamedTuple):
    """Where something is written: its line, and its bytes in the file as that was saved."""

    line: int
    start: int
    end: int


def _cleaned(text: str) -> str:
    """Returns a text with no byte-order mark, one kind of line end and space, and composed accents."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\0", "\ufffd")
    return text if text.isascii() else unicodedata.normalize("NFC", _SPACES.sub(" ", text))


def _size(text: str) -> int:
    return len(text.encode(errors="surrogatepass"))


def _byte_columns(saved: str) -> list[int]:
    """For each column of a cleaned line, its byte in the saved one. A letter and its accents count as one."""
    letters: list[list[str]] = []
    for character in saved:
        if not letters or not (
            unicodedata.category(character)[0] == "M" or "\u1160" <= character <= "\u11ff"
        ):
            letters.append([])
        letters[-1].append(character)
    columns, size = [], 0
    for letter in map("".join, letters):
        columns += [size] * (
            0 if letter == "\ufeff" and not size else len(unicodedata.normalize("NFC", letter))
        )
        size += _size(letter)
    return [*columns, size, size]


class Document:
    """A file, or one entry of a file, which then has `lines_above` and `bytes_above` before it.

    All is worked out when first asked for, and the parsers are imported then, as a look-up may need none.
    """

    def __init__(
        self, saved: str, lines_above: int = 0, bytes_above: int = 0, shared: Definitions | None = None
    ) -> None:
        self.lines_above = lines_above
        self._bytes_above = bytes_above
        self.saved = saved
        self._columns: dict[int, list[int]] = {}
        self._shared = shared or {}  # link definitions from elsewhere in the file

    @cached_property
    def digest(self) -> bytes:
        return digest(self.saved, self.lines_above, self._bytes_above, self._shared)

    @cached_property
    def text(self) -> str:
        return _cleaned(self.saved)

    @cached_property
    def front(self) -> FrontMatter | None:
        from .front_matter import find_front_matter

        return find_front_matter(self.text)

    @cached_property
    def line_starts(self) -> list[int]:
        """The offset in `text` of each line, and of the end."""
        return [0, *accumulate(len(line) + 1 for line in self.lines)]

    @cached_property
    def saved_lines(self) -> list[str]:
        """The lines as they were saved, each with its ending."""
        lines = StringIO(self.saved, newline="").readlines()
        return lines if self.saved[-1:] not in ("", "\r", "\n") else [*lines, ""]

    @cached_property
    def byte_starts(self) -> list[int]:
        return list(accumulate(map(_size, self.saved_lines), initial=self._bytes_above))

    def place(self, start: int, end: int) -> Place:
        """The place of `text[start:end]`."""
        return Place(bisect_right(self.line_starts, start), self._byte(start), self._byte(end))

    def offset_of(self, line: int, byte: int) -> int:
        """The offset in `text` of a `byte` of the file, which is on `line` or further down."""
        offsets = range(self.line_starts[line - 1], len(self.text) + 1)
        return offsets.start + bisect_left(offsets, byte, key=self._byte)

    def _byte(self, offset: int) -> int:
        number = bisect_right(self.line_starts, offset) - 1
        saved, column = self.saved_lines[number], offset - self.line_starts[number]
        if not saved.isascii() and number not in self._columns:
            self._columns[number] = _byte_columns(saved)
        return self.byte_starts[number] + (
            self._columns[number][column] if number in self._columns else column
        )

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
        return self._parse(self._body(without)) if without else self._whole

    @cached_property
    def _whole(self) -> tuple[list[Block], Definitions]:
        return self._parse(self._body())

    def _parse(self, lines: list[str]) -> tuple[list[Block], Definitions]:
        from .parsing import parse

        found, own = parse("\n".join(lines))
        return found, self._shared or own

    def parse_sections(self, offsets: Collection[int]) -> list[Block]:
        """The blocks of only those sections that hold one of `offsets`, each from a heading to the next."""
        starts = [0, *(match.start() for match in _HEADING_OR_HIDDEN.finditer(self.text) if match["heading"])]
        wanted = {bisect_right(starts, offset) for offset in offsets}
        return self.parse(
            [at for at, start in enumerate(self.line_starts) if bisect_right(starts, start) not in wanted]
        )[0]

    def parse_opening(self, wanted: Callable[[str], bool]) -> tuple[list[Block], Definitions]:
        """The blocks up to the end of the last section whose heading is `wanted`, or more.

        Most records keep their header at the top, so a look-up need not parse the rest.
        """
        lines = self._body()
        if not _NEEDS_ALL.search(self.text) and (cut := _first_unwanted(lines, wanted)):
            found, definitions = self._parse(lines[: cut + 1])
            if found and found[-1].kind == "heading" and found[-1].start == cut:
                return found, definitions
        return self._whole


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
