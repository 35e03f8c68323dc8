"""What one value says, as the rules gather it."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from ...markdown import inline
from ...markdown.document import Place
from ...model import PENDING, Claim, Reason
from ...words.dates import Written
from ...words.lexicon import Status
from .clauses import Clause
from .tokens import Token, content, opens_with

_GUIDANCE = 9  # words: as many as make a template's advice

# Where a value stands, which sets how far its words are trusted.
#   status    under a Status label        relation  under a label such as Supersedes
#   history   in a changelog              notice    in a box or quote near the title, or in the title
#   prose     in a paragraph there        note      in a quote further down
#   sentence  anywhere in the text. It retires nothing, and may raise a doubt.
Setting = Literal["status", "relation", "history", "notice", "prose", "note", "sentence"]


class StatusEvent(NamedTuple):
    """One status that a value gives the record."""

    status: Status
    place: Place
    quote: str
    date: Written | None = None
    later: bool = False  # marked as coming after the one before: `then`, an arrow
    opens_line: bool = False
    weak: bool = False  # it counts only if nothing else does: `partly superseded`
    unsure: bool = False  # it may be about something else


class Unaccounted(NamedTuple):
    """Words that may change the status, and that no rule understands."""

    place: Place
    quote: str
    reason: Reason = "status"


def quoted(markdown: str, most: int) -> str:
    """Returns words as a reader sees them, in `most` characters or fewer."""
    words = inline.plain(markdown[: 5 * most]).replace("**", "").strip("*_` ")
    return words if len(words) <= most else f"{words[: most - 1].rstrip()}…"


@dataclass
class Statement:
    """The statuses, claims and doubts that the rules have so far found in one value."""

    value: str
    setting: Setting
    label: str = ""  # the relation that the field's label states
    label_words: list[Token] = field(default_factory=list)  # `Supersedes (in part)` limits each value
    number: int | None = None  # the record's own
    today: date | None = None  # without it, every day has come
    last_end: date | None = None  # the latest day on which it says that something ends
    events: list[StatusEvent] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    unaccounted: list[Unaccounted] = field(default_factory=list)
    dates: list[Written] = field(default_factory=list)  # all that it holds
    former: list[tuple[Status, Written]] = field(default_factory=list)  # `previously accepted on …`

    @property
    def awaits_status(self) -> bool:
        """Whether this is a Status field that has not yet given one. Its next words are trusted most."""
        undecided = all(event.weak and event.status == "other" for event in self.events[:4])
        return self.setting == "status" and undecided and len(self.events) < 4

    @property
    def last_status(self) -> Status | None:
        return self.events[-1].status if self.events else None

    @property
    def is_partly_replaced(self) -> bool:
        """Whether it has said that another record replaces a part. Its next words are about that part."""
        return any(claim.kind == "amended_by" and not claim.unsure for claim in self.claims[-3:])

    def is_to_come(self, end: date | None) -> bool:
        """Whether the day of an end is after today. Notes the day, as the reading depends on it."""
        if end is None:
            return False
        self.last_end = max(end, self.last_end or end)
        return self.today is not None and end > self.today

    def has_come(self, end: Written | None) -> bool:
        """Whether there is a date, and it is not in the future."""
        return end is not None and not self.is_to_come(end.resolve())

    def would_change(self, status: Status) -> bool:
        """Whether `status`, if it were the record's, would put it in force or take it out."""
        return status not in PENDING and (status == "accepted") != (self.last_status == "accepted")

    def speaks_of_this_record(self, clause: Clause, lead: list[Token]) -> bool:
        """Whether a notice says `this record`. Prose must open with that, and `it` may be anything."""
        is_named = any(token.plays("self") and not token.plays("pronoun") for token in lead[:3])
        return is_named and not clause.follows and (self.setting != "prose" or clause.is_first)

    def quote(self, clause: Clause) -> str:
        """Returns the clause's words as plain text, cut short for a message."""
        if not clause.quote:
            start, end = (
                clause.tokens[0].start,
                max(token.end for token in (clause.tokens[-1], *clause.tokens[-1].inside)),
            )
            clause.quote = quoted(self.value[start:end], 80)
        return clause.quote

    def add(self, status: Status, word: Token, clause: Clause, **marks: bool) -> None:
        """Note that `word`, in `clause`, gives a status."""
        dates = (token.date for token in clause.tokens if token.date)
        self.events.append(
            StatusEvent(
                status,
                word.place,
                self.quote(clause),
                next(dates, None),
                opens_line=clause.opens_line,
                **marks,
            )
        )

    def date_last(self, written: Written | None) -> None:
        """Give the last status a date, unless it has one."""
        if written and self.events and not self.events[-1].date:
            self.events[-1] = self.events[-1]._replace(date=written)

    def add_unknown(self, clause: Clause) -> None:
        """Notes a status that we cannot map.

        A note or a template's advice gives way to any status that follows.
        """
        weak = len(clause.tokens) >= _GUIDANCE or opens_with(clause.tokens, "note") or bool(self.events)
        if content(clause.tokens):
            self.add("other", clause.tokens[0], clause, weak=weak)

    def doubt(self, clause: Clause, is_doubtful: bool = True) -> bool:
        """Note that `clause` may change the status. Returns true, for the rule that has taken it."""
        if is_doubtful:
            self.unaccounted.append(Unaccounted(clause.tokens[0].place, self.quote(clause)))
        return True
