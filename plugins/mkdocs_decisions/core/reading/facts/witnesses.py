"""One status from all that speak of it: fields, notices, a history, the folder and the file's name."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...model import PENDING, RETIRED, Field, Record
from ...words.folding import fold, words_of
from ...words.lexicon import STATUSES, Lexicon, Status, pieces_of, plays
from ..meaning.events import outcome
from ..meaning.statement import Event, Statement

_ATTICS = ("archive", "archives", "attic", "old", "graveyard")  # folders for what is no longer in force
_NOTICES = ("notice", "prose", "note")
_SAY_IT_PLAINLY = "State the status in one plain word, and put remarks in the text."


class Witness(NamedTuple):
    field: Field
    event: Event
    names_successor: bool

    @property
    def status(self) -> Status:
        return self.event.status


def hear(record: Record, statements: Sequence[tuple[Field, Statement]]) -> list[Witness]:
    """Set the record's status, claims and doubts. Returns the witnesses that agree with the status."""
    witnesses = list(_witnesses(statements))
    record.claims = [claim for _, said in statements for claim in said.claims]
    record.notices = frozenset(each.field.line for each in witnesses if each.field.style in _NOTICES)
    if chosen := _choose(witnesses):
        record.status, record.status_field = chosen.status, chosen.field
        record.status_text = chosen.field.text.strip("{} ") or None
        record.status_place = chosen.event.place
        for other in witnesses:
            _compare(record, chosen, other)
    if record.replaced and record.status not in RETIRED:
        record.status = "superseded"
    if not record.retired:  # what goes on after the end cannot mislead
        for each in (each for _, said in statements for each in said.unaccounted):
            text = f"“{each.quote}” may change its status."
            record.doubt("doubtful-status", each.place.line, text, _SAY_IT_PLAINLY)
    elif chosen and chosen.event.unsure and not chosen.names_successor:
        text = f"“{chosen.event.quote}” may be about something else."
        record.doubt("doubtful-status", chosen.event.place.line, text, _SAY_IT_PLAINLY)
    return [each for each in witnesses if chosen and each.status == chosen.status]


def _witnesses(statements: Sequence[tuple[Field, Statement]]) -> Iterator[Witness]:
    """All of a record's history is one witness, and the last to be heard."""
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
    stated = [each for each in witnesses if each.field.in_header and not each.event.weak]
    retiring = [
        each
        for each in witnesses
        if each.status in RETIRED
        and not (stated and each.field.style == "history" and each.status == "rejected")
    ]
    if retiring:
        return next((each for each in retiring if each.status != "rejected"), retiring[0])
    if stated and stated[0].status == "other" and stated[0].field.literal:  # a site generator's own `status`
        stated = [each for each in stated if each.status != "other"] or stated
    return next(iter(stated + witnesses), None)


def _standing(status: Status) -> str:
    return "pending" if status in PENDING else "retired" if status in RETIRED else status


def _compare(record: Record, chosen: Witness, other: Witness) -> None:
    """Report `other` if it disagrees. An earlier stage in a history does not, nor does a sure successor."""
    if other.status == chosen.status or other.event.weak or (other.status == "other" and other.field.literal):
        return
    line = record.line_in_file(chosen.field.line)
    differs = _standing(other.status) != _standing(chosen.status)
    if other.field.in_header and chosen.field.in_header and "other" not in (other.status, chosen.status):
        text = f"This says {other.status}, but line {line} says {chosen.status}."
        if differs:
            there = record.line_in_file(other.field.line)
            record.doubt(
                "conflicting-status",
                other.field.line,
                f"Line {there} says {other.status}, but line {line} says {chosen.status}.",
            )
        record.report("conflicting-status", other.field.line, f"{text} Keep one status.")
    elif differs and not _is_overtaken(other, chosen):
        text = f"“{other.event.quote}” disagrees with “{chosen.event.quote}” at line {line}."
        record.doubt("doubtful-status", other.field.line, text, "Keep the one that is true.")


def _is_overtaken(other: Witness, chosen: Witness) -> bool:
    if chosen.names_successor or (chosen.status == "other" and other.status not in RETIRED):
        return True
    if other.field.in_header:
        return False
    return other.status in PENDING or chosen.status in RETIRED


def hear_the_path(record: Record, lexicon: Lexicon) -> None:
    """A folder named `superseded`, or a name that ends in `-rejected`, retires nothing, but is a doubt."""
    for sign, status in _statuses_in_path(record, lexicon):
        if _gainsays(status, record):
            own = "states no status" if record.status == "unknown" else f"says {record.status}"
            text = f"{sign}, but the record {own}."
            advice = "Correct whichever is wrong."
            record.doubt("doubtful-status", record.line_of("status"), text, advice)


def _statuses_in_path(record: Record, lexicon: Lexicon) -> Iterator[tuple[str, Status]]:
    words = [] if record.entry else re.findall(r"[^\W_]+", record.name.rest)
    for word in dict.fromkeys([*filter(str.isupper, words[:1]), *words[-1:]]):
        status = lexicon.status_of(word)
        if status and status in RETIRED and fold(word) not in words_of(record.title):
            yield f"Its name says “{word}”", status
    for folder in record.entry.filed_under if record.entry else record.folder.split("/"):
        if status := _status_of_a_place(folder, lexicon):
            yield f"It is filed under “{folder[:60]}”", status
    titles = (
        [record.heading.text]
        if record.heading
        else [field.value for field in record.fields[:3] if record.entry]
    )
    if any(title.strip("* ").startswith("~~") for title in titles):
        yield "Its title is struck through", "deprecated"


def _status_of_a_place(name: str, lexicon: Lexicon) -> Status | None:
    """`superseded`, `02-drafts`, `Rejected decisions`, `archive`. Not `proposals`, which may hold any."""
    words = [word for word in pieces_of(name) if not word.isdigit()]
    if words[:1] and words[0] in _ATTICS and all(plays(word, "filler") for word in words[1:]):
        return "other"
    found = lexicon.longest(words) or lexicon.longest([word.removesuffix("s") for word in words])
    if not found or found[0].roles & {"self", "vague"}:
        return None
    is_whole = all(plays(word, "filler") or plays(word, "by") for word in words[found[1] : found[1] + 1])
    return found[0].status if is_whole else None


def _gainsays(status: Status, record: Record) -> bool:
    if status in (*RETIRED, "other"):
        return not record.retired and record.status != "other"
    return record.status in ("accepted", *PENDING) and _standing(status) != _standing(record.status)


def report_status(record: Record, default: str | None, lexicon: Lexicon) -> None:
    if record.status == "unknown" and default:
        record.status = STATUSES[STATUSES.index(default)]
    elif record.status == "unknown":
        message = (
            "No status is stated. Add one, such as `Status: accepted`, or set `default_status` for the log."
        )
        record.report("missing-status", record.line_of("status"), message)
    elif (
        record.status == "other"
        and record.status_field
        and not lexicon.is_the_teams(record.status_text or "")
    ):
        line = record.line_in_file(record.status_field.line)  # one finding is enough for a line
        record.findings = [
            each for each in record.findings if (each.code, each.line) != ("doubtful-status", line)
        ]
        word = (record.status_text or "")[:60]
        message = (
            f"The status {word!r} does not tell us whether this is in force. Use one of ours, "
            "or map it in the `statuses` setting, if only to `other`."
        )
        record.report("unknown-status", record.status_field.line, message)
