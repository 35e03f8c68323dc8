"""What a record says of an option, as paragraphs that may open with a label such as `Cons:`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from ...markdown.blocks import Block
from ...markdown.inline import plain
from .wording import is_an_aspect

TEXT_CHARACTERS = 1500
_LABELLED_LINE = re.compile(r"\n(?=\s*(?:\*\*[^*\n]{1,40}(?::\*\*|\*\*:)|[A-Z][\w -]{1,25}:\s))")


class Remark(NamedTuple):
    """A paragraph, a sub-heading or a cell about an option, as plain text."""

    text: str
    depth: int = 0  # how many lists it stands in


def remarks_of(text: str, depth: int = 0) -> list[Remark]:
    """Returns a paragraph as remarks. A line that opens with a label starts a new one."""
    pieces = map(plain, _LABELLED_LINE.split(text[:TEXT_CHARACTERS]))
    return [Remark(piece, depth) for piece in pieces if piece]


def remarks_in(blocks: list[Block], depth: int = 0) -> Iterator[Remark]:
    """Yields the remarks of all paragraphs in the blocks, those of lists and quotes included."""
    for block in blocks:
        if block.kind == "paragraph":
            yield from remarks_of(block.text, depth)
        else:
            yield from remarks_in(block.children, depth + (block.kind == "list"))


def after_because(text: str, because: re.Match[str]) -> str:
    """Returns what follows a word such as `because`. `because of its size` stays whole."""
    rest = text[because.end() :].strip(" :：")
    return text[because.start() :] if rest.startswith("of ") else rest


def joined(texts: list[str]) -> str:
    """Returns a list's items on one line, with a semicolon after those that end in no mark."""
    parted = [f"{text};" if text[-1] not in ".!?。;；:：," else text for text in texts[:-1]]
    return " ".join([*parted, *texts[-1:]])


def under(said: list[Remark], at: int) -> str:
    """Returns what a label introduces: the list below it, or else the next paragraph."""
    after = said[at + 1 :]
    listed = list(takewhile(lambda remark: remark.depth > said[at].depth, after))
    below = listed or [remark for remark in after[:1] if not is_an_aspect(remark.text)]
    return joined([remark.text for remark in below])
