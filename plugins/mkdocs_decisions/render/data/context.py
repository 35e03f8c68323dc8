"""What an agent is told of a few records, as published types that are cut to fit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from ...core.library.library import Library
from ...core.markdown.body import shorten
from ...core.model import Record
from ...core.queries.context.choosing import Choice
from ...core.queries.context.quoting import decision_of, passage_of, ruled_out_for
from ...core.queries.ranking import Wanted, share_in
from . import answers, published
from .agent_text import MOST_CHARACTERS, NAME, as_text
from .wording import piece_of_evidence

_MOST_RECORDS = 3
_SCALES = (1.4, 1.2, 1.0, 0.85, 0.7, 0.55, 0.4, 0.3)
_WITH_A_PASSAGE = 0.55
_LATER_RECORDS = 0.5  # their room, beside that of the first
_QUOTED_AMENDMENTS = 2
Item = TypeVar("Item")


class _Room(NamedTuple):
    """How much is given of one record."""

    scale: float

    def characters(self, at_full_scale: int) -> int:
        return max(int(at_full_scale * self.scale), 100)

    def first(self, items: Sequence[Item], at_full_scale: int) -> Sequence[Item]:
        return items[: max(round(at_full_scale * self.scale), 1)]


def briefings(
    library: Library, choices: Sequence[Choice], wanted: list[Wanted], most: int = MOST_CHARACTERS
) -> list[published.Briefing]:
    """Returns the first records, each cut as little as lets their text stay within `most` characters."""
    found: list[published.Briefing] = []
    for count in range(min(len(choices), _MOST_RECORDS), 0, -1):
        for scale in _SCALES:
            rooms = (_Room(scale * (_LATER_RECORDS if at else 1)) for at in range(count))
            given = [choice.record for choice in choices[:count]]
            found = [_briefing(library, choices[at], wanted, room, given) for at, room in enumerate(rooms)]
            if len(as_text(found)) <= most:
                return found
    return found


def _briefing(
    library: Library, choice: Choice, wanted: list[Wanted], room: _Room, given: Sequence[Record]
) -> published.Briefing:
    record = choice.record
    decision = decision_of(library, record, wanted, room.characters(1000))
    has_room = (choice.fit and room.scale >= _WITH_A_PASSAGE) or not decision
    passage = passage_of(library, record, wanted, decision, room.characters(300)) if has_room else None
    losers = ruled_out_for(
        library, record, wanted, choice.fit.candidate.as_a_match().options if choice.fit else []
    )
    ruled_out = [
        published.Option(
            shorten(loser.name, NAME),
            "rejected",
            loser.option.line if loser.option else record.line,
            loser.reason and shorten(loser.reason, room.characters(240 if at else 450)),
        )
        for at, loser in enumerate(room.first(losers, 5))
    ]
    rules = answers.rules(record) if record.in_force else []
    return published.Briefing(
        id=record.id,
        title=record.title,
        standing=record.standing,
        in_force=record.in_force,
        source=record.source,
        line=record.line,
        decision=decision,
        ruled_out=ruled_out,
        rules=list(room.first(rules, 6)),
        passage=passage and published.Passage(*passage),
        amendments=_amendments(library, record, wanted, room, given),
        doubts=answers.doubts(record)[:2],
        why="; ".join(islice(_reasons(choice), 2)),
        left_out=len(losers) - len(ruled_out) + len(rules) - len(room.first(rules, 6)),
    )


def _amendments(
    library: Library, record: Record, wanted: list[Wanted], room: _Room, given: Sequence[Record]
) -> list[published.Amendment]:
    """Returns all of a record's amendments. Those most like the task are quoted, unless they are `given`."""
    most = room.characters(300)
    decisions = {later: decision_of(library, later, wanted, most) for later in record.amendments}

    def likeness(later: Record) -> float:
        return share_in(wanted, set(library.terms.listed(f"{later.title} {decisions[later]}")))

    quoted = sorted((later for later in decisions if later not in given), key=likeness)[-_QUOTED_AMENDMENTS:]
    return [
        published.Amendment(later.id, later.title, later.standing, later.source, decision * (later in quoted))
        for later, decision in decisions.items()
    ]


def _reasons(choice: Choice) -> Iterator[str]:
    """Words why a record is given, the weightiest reason first."""
    for finding in choice.broken[:2]:
        yield f"{finding.source}:{finding.line} goes against it ({finding.code})"
    fit = choice.fit
    if choice.replaces:
        yield f"it replaces {choice.replaces.id}"
    elif fit and (old := fit.candidate.record) is not choice.record:
        yield f"it replaces {old.id}, which has words of the task"
    elif fit and fit.turns_it_down:
        yield "the task names something that it ruled out"
    elif fit and fit.shared:
        yield f"it has the task's words ({', '.join(fit.shared[:4])})"
    elif fit and not choice.files:
        yield "it is near the task"
    for path, evidence in choice.files[:2]:
        yield f"{path} ({shorten(piece_of_evidence(evidence[0]), 80)})"
    if choice.likeness and not choice.files:
        yield f"it shares words with {choice.most_like}"
