"""What a record decided and what it ruled out, in its own words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...library.library import Library
from ...markdown.body import shorten, split_explicit_id
from ...markdown.inline import plain
from ...model import Option, Record
from ...words.terms import Terms
from ..passages import cut, texts_of
from ..ranking import Wanted, share_in
from ..ruled_out import RuledOut, ruled_out_by

_READ_OF_A_BLOCK = 4000
_MOST_PIECES = 200
_LEAST = 80  # characters that are worth quoting of a piece that must be cut
_NOT_THE_DECISION = {"context", "prose", "consequences", "options", "history", "links", "metadata", "status"}


class _Piece(NamedTuple):
    """A paragraph, an item, a row or a heading."""

    text: str
    kinds: tuple[str, ...]  # of the headings above it, the outermost first

    def is_in(self, kind: str) -> bool:
        """Whether it is under a heading of that kind, and not under one within it such as `Consequences`."""
        return kind in self.kinds and _NOT_THE_DECISION.isdisjoint(self.kinds[self.kinds.index(kind) :])


def _pieces(record: Record) -> Iterator[_Piece]:
    """Yields a record's prose. A heading counts if it says more than what kind of section it opens."""
    from ..edits import kind_of

    above: dict[int, str] = {}
    for block, written in texts_of(record.body.blocks):
        text = plain(split_explicit_id(written[:_READ_OF_A_BLOCK])[0], record.definitions)
        if block.kind == "heading":
            above = {level: kind for level, kind in above.items() if level < block.level}
            above[block.level] = kind_of(text)
            if not above[block.level] or text.partition(":")[2].strip():
                yield _Piece(f"{text.rstrip(':.')}:", tuple(above.values()))
        elif text and block.kind != "code" and not written.startswith("!["):
            yield _Piece(text, tuple(above.values()))


def _deciding(record: Record) -> list[str]:
    """Returns the Decision section; else a summary; else the text that is not known to be something else."""
    pieces, summary = list(_pieces(record)), [record.summary] if record.summary else []
    of_no_kind = [piece.text for piece in pieces if _NOT_THE_DECISION.isdisjoint(piece.kinds)]
    decision, gist = ([piece.text for piece in pieces if piece.is_in(kind)] for kind in ("decision", "gist"))
    return (decision or gist or summary or of_no_kind)[:_MOST_PIECES]


def decision_of(record: Record, wanted: list[Wanted], terms: Terms, most: int) -> str:
    """Quotes about `most` characters of a decision: its opening, what bears on `wanted`, and what follows."""
    if record.is_imported:
        return shorten(record.summary or "", most)
    pieces = record.kept(list[str], lambda: _deciding(record), "deciding")
    shares = [share_in(wanted, set(terms.listed(piece))) for piece in pieces]
    wanted_first = sorted(range(len(pieces)), key=lambda at: (at > 0, -shares[at]))
    quoted: dict[int, str] = {}
    for at in wanted_first:
        for piece in (piece for piece in _with_its_neighbours(pieces, at) if piece not in quoted):
            left = most - sum(map(len, quoted.values()))
            room = left if len(pieces) == 1 else min(left, max(most // 2, 2 * _LEAST))
            if room >= min(len(pieces[piece]), _LEAST):
                quoted[piece] = cut(pieces[piece], wanted if piece else [], terms, room)
    return _joined(pieces, quoted)


def _with_its_neighbours(pieces: Sequence[str], at: int) -> list[int]:
    """Returns a piece's place, with that of the one that it leads in to, if it ends in a colon."""
    return [at, at + 1] if pieces[at].endswith((":", "：")) and at + 1 < len(pieces) else [at]


def _joined(pieces: Sequence[str], quoted: dict[int, str]) -> str:
    """Joins the quoted pieces in their order, with `…` wherever words are left out."""
    text = ""
    for at, piece in enumerate(pieces):
        part = quoted.get(at, "…")
        if part != piece and not part.endswith("…") and not piece.endswith(part.removeprefix("… ")):
            part += " …"
        if text.endswith("…"):
            part = part.removeprefix("…").lstrip()
        elif text[-1:].isalnum() and not part.startswith("…"):
            text += ";"
        text = f"{text} {part}".strip()
    return text


def ruled_out_for(
    library: Library, record: Record, wanted: list[Wanted], named: Sequence[Option]
) -> list[RuledOut]:
    """Returns what a record turned down: first what the task names, and then what is most like the task.

    A rejected record turned down only itself. The options that it would have refused are open again.
    """
    losers = ruled_out_by(library, record)
    if record.retired:
        return [loser for loser in losers if loser.option is None]

    def likeness(loser: RuledOut) -> float:
        return share_in(wanted, set(library.terms.listed(loser.name)))

    return sorted(losers, key=lambda loser: (loser.option not in named, -likeness(loser)))
