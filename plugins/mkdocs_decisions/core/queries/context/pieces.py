"""A record's prose in pieces that can be quoted: those that decide, and those around them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...library.library import Library
from ...model import Option, Record
from ...words.folding import words_of
from ...words.lexicon import phrases_with
from ...words.vocabulary import introduces_options, section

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
    is_weighty: bool = False  # it is of a later update, or opens with a word such as `not` or `never`

    def is_in(self, kind: str) -> bool:
        """Whether it is under a heading of that kind, and not under one within it such as `Consequences`."""
        return kind in self.kinds and _AROUND.isdisjoint(self.kinds[self.kinds.index(kind) :])


class Pieces(NamedTuple):
    deciding: list[Piece]
    around: list[Piece]  # the context and consequences. What is said of a lost option is in neither.


def _kind_of(heading: str, is_in_the_decision: bool) -> str:
    """Returns what a heading introduces. `later` is an update or an amendment that was added."""
    from ..edits import kind_of

    if introduces_options(heading) and not is_in_the_decision:
        return "options"
    is_later = section(heading, "notes") and not {"note", "notes"} & set(words_of(heading))
    return "later" if is_later else kind_of(heading)


def _pieces(record: Record, lost: set[int], won: set[int]) -> Iterator[Piece]:
    """Yields a record's prose, less what is under a heading or at a line where an option lost."""
    from .leaves import leaves

    above: dict[int, tuple[str, str]] = {}
    for block, text, lead_ins in leaves(record, lost):
        line = record.line_in_file(block.start + 1)
        if block.kind == "heading":
            above = {level: heading for level, heading in above.items() if level < block.level}
            is_decided = any(kind == "decision" for _, kind in above.values())
            kind = "" if line in won and is_decided else _kind_of(text, is_decided)
            above[block.level] = (text, "options" if line in lost else kind)
        else:
            heading, kind = above[max(above)] if above else ("", "")
            says_more = heading and (kind in ("", "later") or heading.partition(":")[2].strip())
            own = (f"{heading.rstrip(':.')}:",) if says_more else ()
            kinds = tuple(kind for _, kind in above.values())
            yield Piece(text, line, heading, (*own, *lead_ins), kinds, kind == "later" or _denies(text))


def _denies(text: str) -> bool:
    return not set(phrases_with("not")).isdisjoint(words_of(text[:_OPENING]))


def _sorted(record: Record, options: Sequence[Option]) -> Pieces:
    """Sorts a record's prose.

    What decides is its Decision section, else a summary, else any unknown part; and then any later update.
    """
    lost, won = (
        {option.line for option in options if option.outcome == end} for end in ("rejected", "chosen")
    )
    pieces = [piece for piece in _pieces(record, lost, won) if _NEVER_QUOTED.isdisjoint(piece.kinds)]
    deciding = (
        [piece for piece in pieces if piece.is_in("decision")]
        or [piece for piece in pieces if piece.is_in("gist")]
        or [Piece(summary, record.line, "", (), ()) for summary in [record.summary] if summary]
        or [piece for piece in pieces if _AROUND.isdisjoint(piece.kinds)]
    )[:_MOST_PIECES]
    taken = set(deciding)
    rest = [piece for piece in pieces[: 3 * _MOST_PIECES] if piece not in taken]
    later = [piece for piece in rest if "later" in piece.kinds]
    return Pieces([*deciding, *later], [piece for piece in rest if "later" not in piece.kinds])


def pieces_of(library: Library, record: Record) -> Pieces:
    """Returns what may be quoted of a record. Of an imported one, we have only the summary."""
    if record.is_imported:
        return Pieces([Piece(record.summary or "", record.line, "", (), ())], [])

    def read() -> Pieces:
        return _sorted(record, library.options(record))

    return record.kept(Pieces, read, "pieces", record.status, library.terms.language)
