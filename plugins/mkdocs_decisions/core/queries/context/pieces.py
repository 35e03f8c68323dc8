"""A record's prose in pieces that can be quoted: those that decide, and those around them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...markdown.blocks import Block
from ...markdown.body import split_explicit_id
from ...markdown.inline import plain
from ...model import Option, Record
from ...words.folding import words_of
from ...words.lexicon import phrases_with
from ...words.vocabulary import introduces_options

_READ_OF_A_BLOCK = 4000
_MOST_PIECES = 300
_OPENING = 120  # characters
_AROUND = {"context", "prose", "consequences"}
_NEVER_QUOTED = {"options", "history", "links", "metadata", "status"}


class Piece(NamedTuple):
    """A paragraph, an item or a row."""

    text: str
    line: int
    heading: str
    # What it would mislead without: a heading of the author's own, `Never do this:`, a table's head.
    lead_ins: tuple[str, ...]
    kinds: tuple[str, ...]  # of the headings above it, the outermost first
    denies: bool = False  # its opening has a word such as `not` or `never`

    def is_in(self, kind: str) -> bool:
        """Whether it is under a heading of that kind, and not under one within it such as `Consequences`."""
        return kind in self.kinds and _AROUND.isdisjoint(self.kinds[self.kinds.index(kind) :])


class Pieces(NamedTuple):
    deciding: list[Piece]
    around: list[Piece]  # the context and consequences. What is said of a lost option is in neither.


def _leaves(
    record: Record, blocks: Sequence[Block], lead_ins: tuple[str, ...] = ()
) -> Iterator[tuple[Block, str, tuple[str, ...]]]:
    """Yields each heading, paragraph and row, with its words and what leads in to it."""

    def words(block: Block) -> str:
        cells = block.children if block.kind == "row" else [block]
        texts = (split_explicit_id(cell.text[:_READ_OF_A_BLOCK])[0] for cell in cells)
        return " | ".join(plain(text, record.definitions) for text in texts)

    opening: tuple[str, ...] = ()
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if block.kind in ("heading", "paragraph", "row") and not block.text.startswith("!["):
            text = words(block)
            if block.kind == "paragraph" and text.endswith((":", "：")) and following and following.children:
                opening = (text,)
                continue
            yield block, text, lead_ins
        elif block.kind == "table":
            yield from _leaves(
                record, block.children[1:], (*lead_ins, *opening, f"({words(block.children[0])})")
            )
        else:
            yield from _leaves(record, block.children, (*lead_ins, *opening))
        opening = ()


def _pieces(record: Record, lost: set[int]) -> Iterator[Piece]:
    """Yields a record's prose, less what is under a heading or at a line where an option lost."""
    from ..edits import kind_of

    above: dict[int, tuple[str, str]] = {}
    for block, text, lead_ins in _leaves(record, record.body.blocks):
        line = record.line_in_file(block.start + 1)
        if block.kind == "heading":
            above = {level: heading for level, heading in above.items() if level < block.level}
            is_decided = any(kind == "decision" for _, kind in above.values())
            is_of_options = line in lost or (introduces_options(text) and not is_decided)
            above[block.level] = (text, "options" if is_of_options else kind_of(text))
        elif text and line not in lost:
            heading, kind = above[max(above)] if above else ("", "")
            says_more = heading and (not kind or heading.partition(":")[2].strip())
            own = (f"{heading.rstrip(':.')}:",) if says_more else ()
            kinds = tuple(kind for _, kind in above.values())
            yield Piece(text, line, heading, (*own, *lead_ins), kinds, _denies(text))


def _denies(text: str) -> bool:
    return not set(phrases_with("not")).isdisjoint(words_of(text[:_OPENING]))


def pieces_of(record: Record, options: Sequence[Option]) -> Pieces:
    """Sorts a record's prose. What decides is its Decision section, else a summary, else any unknown part."""
    lost = {option.line for option in options if option.outcome == "rejected"}
    pieces = [piece for piece in _pieces(record, lost) if _NEVER_QUOTED.isdisjoint(piece.kinds)]
    deciding = (
        [piece for piece in pieces if piece.is_in("decision")]
        or [piece for piece in pieces if piece.is_in("gist")]
        or [Piece(summary, record.line, "", (), ()) for summary in [record.summary] if summary]
        or [piece for piece in pieces if _AROUND.isdisjoint(piece.kinds)]
    )
    around = [piece for piece in pieces if piece.heading and piece not in deciding]
    return Pieces(deciding[:_MOST_PIECES], around[:_MOST_PIECES])
