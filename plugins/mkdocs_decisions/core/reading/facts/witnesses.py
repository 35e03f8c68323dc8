"""One status from all that speak of it: fields, notices and a history."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...model import PENDING, RETIRED, Claim, Field, Notes, Page
from ...model.values import stage_of
from ...words.lexicon import Status
from ..meaning.events import outcome
from ..meaning.statement import Statement, StatusEvent

_NOTICES = ("notice", "prose", "note")
_SAY_IT_PLAINLY = "State the status in one plain word, and put remarks in the text."


class Witness(NamedTuple):
    """A field, a notice or a history, with the status that it gives the record."""

    field: Field
    event: StatusEvent
    names_successor: bool

    @property
    def status(self) -> Status:
        return self.event.status


class Verdict(NamedTuple):
    """The status that a record's witnesses give it."""

    status: Status
    field: Field | None  # of the witness that counts
    agreeing: list[Witness]
    claims: tuple[Claim, ...]
    notices: frozenset[int]  # their lines


def weigh(page: Page, statements: Sequence[tuple[Field, Statement]], notes: Notes) -> Verdict:
    """Chooses the witness that counts, and notes a doubt for what disagrees or is not understood."""
    witnesses = list(_witnesses(statements))
    claims = tuple(claim for _, said in statements for claim in said.claims)
    chosen = _choose(witnesses)
    status = chosen.status if chosen else "unknown"
    for other in witnesses:
        _compare(page, chosen or other, other, notes)
    if status not in RETIRED and any(claim.kind == "superseded_by" for claim in claims):
        status = "superseded"
    if status not in RETIRED:  # what goes on after the end cannot mislead
        for rest in (rest for _, said in statements for rest in said.unaccounted):
            advice = _SAY_IT_PLAINLY if rest.reason == "status" else ""
            notes.doubt("doubtful-status", rest.place.line, rest.reason, rest.quote, advice=advice)
    elif chosen and chosen.event.unsure and not chosen.names_successor:
        event = chosen.event
        notes.doubt("doubtful-status", event.place.line, "subject", event.quote, advice=_SAY_IT_PLAINLY)
    return Verdict(
        status,
        chosen.field if chosen else None,
        [witness for witness in witnesses if chosen and witness.status == chosen.status],
        claims,
        frozenset(witness.field.line for witness in witnesses if witness.field.style in _NOTICES),
    )


def _witnesses(statements: Sequence[tuple[Field, Statement]]) -> Iterator[Witness]:
    """Yields a witness for each statement that gives a status. All of a history is one, and the last."""
    history = Statement("", "history")
    entries = []
    for field, said in statements:
        if said.setting == "history":
            history.events += [event._replace(opens_line=True) for event in said.events[:1]] + said.events[1:]
            history.claims += said.claims
            entries.append((field, said))
        elif event := outcome(said):
            yield Witness(field, event, _names_successor(said))
    event = outcome(history)
    if event and not (event.status == "draft" and any("\n" in said.value for _, said in entries)):
        field = next(field for field, said in entries if any(e.place == event.place for e in said.events))
        yield Witness(field, event, _names_successor(history))  # `Initial draft` is about the text


def _names_successor(said: Statement) -> bool:
    return any(claim.kind == "superseded_by" for claim in said.claims)


def _choose(witnesses: list[Witness]) -> Witness | None:
    """The first that retires the record, else the first that we understand, else the first.

    A history that rejects, or anything that revives, does not overrule a Status field.
    """
    stated = [witness for witness in witnesses if witness.field.in_header and not witness.event.weak]
    retiring = [
        witness
        for witness in witnesses
        if witness.status in RETIRED
        and not (stated and witness.field.style == "history" and witness.status == "rejected")
    ]
    if retiring:
        return next((witness for witness in retiring if witness.status != "rejected"), retiring[0])
    if stated and stated[0].status == "other" and stated[0].field.literal:  # a site generator's own `status`
        stated = [witness for witness in stated if witness.status != "other"] or stated
    return next(iter(stated + witnesses), None)


def _compare(page: Page, chosen: Witness, other: Witness, notes: Notes) -> None:
    """Report `other` if it disagrees. An earlier stage in a history does not, nor does a sure successor."""
    if other.status == chosen.status or other.event.weak or (other.status == "other" and other.field.literal):
        return
    line = page.line_in_file(chosen.field.line)
    quotes = other.event.quote, chosen.event.quote
    differs = stage_of(other.status) != stage_of(chosen.status)
    if other.field.in_header and chosen.field.in_header and "other" not in (other.status, chosen.status):
        text = f"This says {other.status}, but line {line} says {chosen.status}."
        if differs and not (chosen.names_successor and other.status == "accepted"):  # that was before
            notes.doubt("conflicting-status", other.field.line, "conflict", *quotes)
        notes.report("conflicting-status", other.field.line, f"{text} Keep one status.")
    elif differs and not _is_overtaken(other, chosen):
        advice = f"The other is at line {line}. Keep the one that is true."
        notes.doubt("doubtful-status", other.field.line, "conflict", *quotes, advice=advice)


def _is_overtaken(other: Witness, chosen: Witness) -> bool:
    """Whether `other` tells of an earlier stage, and so does not contradict `chosen`."""
    if chosen.names_successor or (chosen.status == "other" and other.status not in RETIRED):
        return True
    if other.field.in_header:
        return False
    return other.status in PENDING or chosen.status in RETIRED
