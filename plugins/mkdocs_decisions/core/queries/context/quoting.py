"""What a record decided and what it ruled out, in its own words."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...library.library import Library
from ...markdown.body import shorten
from ...model import Option, Record
from ..passages import Passage, cut
from ..ranking import Wanted, share_in
from ..ruled_out import RuledOut, ruled_out_by
from .pieces import Piece, pieces_of

_OF_A_PIECE = 420  # characters. A longer one is cut, unless it is all that there is.
_OF_A_LEAD_IN = 160
_WEIGHTY = 0.15  # what a prohibition or a later update counts for, as a share of the task
_MOST_TRIED = 30  # pieces
_OF_THE_TASK = 0.15  # the share of it that a passage must hold, beyond what the decision does


def decision_of(library: Library, record: Record, wanted: list[Wanted], most: int) -> str:
    """Quotes up to `most` characters of a decision: its opening, what bears on `wanted`, and what follows.

    A sentence that does not fit is left out whole, as half a sentence may say the opposite.
    """
    pieces, terms = pieces_of(library, record).deciding, library.terms
    if len(whole := _joined(pieces, dict(enumerate(piece.text for piece in pieces)))) <= most:
        return whole
    shares = [
        share_in(wanted, set(terms.listed(" ".join([*piece.lead_ins, piece.text])))) for piece in pieces
    ]
    quoted = {0: cut(pieces[0].text, [], terms, most if len(pieces) == 1 else min(most, _OF_A_PIECE))}
    for at in sorted(range(1, len(pieces)), key=lambda at: -shares[at] - _WEIGHTY * pieces[at].is_weighty)[
        :_MOST_TRIED
    ]:
        left = most - len(_joined(pieces, {**quoted, at: ""}))
        text = cut(pieces[at].text, wanted, terms, min(left, _OF_A_PIECE)) if left > 0 else "…"
        if left >= _OF_A_PIECE or not text.endswith("…"):
            quoted[at] = text
        elif not (shares[at] or pieces[at].is_weighty):
            break
    return _joined(pieces, quoted)


def _joined(pieces: Sequence[Piece], quoted: dict[int, str]) -> str:
    """Joins the quoted pieces in their order, each after its lead-ins, with `…` where words are left out."""
    parts: list[str] = []
    said: tuple[str, ...] = ()
    for at, piece in enumerate(pieces):
        if (text := quoted.get(at)) is None:
            parts.append("…")
            continue
        parts += [_end_of(lead_in) for lead_in in piece.lead_ins if lead_in not in said]
        is_whole = piece.text.endswith(text.removeprefix("… "))
        parts.append(f"{text};" if is_whole and text[-1:].isalnum() else text if is_whole else f"{text} …")
        said = piece.lead_ins
    return re.sub(r"…(?: …)+", "…", " ".join(parts)).removesuffix(";")


def _end_of(lead_in: str) -> str:
    """Returns a lead-in or, of a long one, the end, which is what leads in."""
    if len(lead_in) <= _OF_A_PIECE:
        return lead_in
    return f"{shorten(lead_in, _OF_A_PIECE - _OF_A_LEAD_IN)} … {lead_in[-_OF_A_LEAD_IN:].partition(' ')[2]}"


def passage_of(
    library: Library, record: Record, wanted: list[Wanted], decision: str, most: int
) -> Passage | None:
    """Returns the piece of a record's context or consequences that adds most on a task, if any adds much."""
    terms = library.terms
    given = set(terms.listed(f"{record.title} {decision}"))

    def gain(piece: Piece) -> float:
        return share_in(wanted, set(terms.listed(piece.text)) - given)

    best = max(pieces_of(library, record).around, key=gain, default=None)
    if best is None or (decision and gain(best) < _OF_THE_TASK):
        return None
    lead_ins = [shorten(lead_in, _OF_A_LEAD_IN) for lead_in in best.lead_ins if lead_in[:-1] != best.heading]
    return Passage(best.heading, best.line, " ".join([*lead_ins, cut(best.text, wanted, terms, most)]))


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
        return share_in(wanted, set(library.terms.listed(f"{loser.name} {loser.reason or ''}")))

    return sorted(losers, key=lambda loser: (loser.option not in named, -likeness(loser)))
