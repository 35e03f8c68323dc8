"""An end that is dated in the future has not happened."""

from __future__ import annotations

import re
from datetime import date
from itertools import dropwhile

from ...model import RETIRED, SUPERSESSION
from ...words.dates import end_of_month
from ...words.folding import fold
from .clauses import Clause
from .statement import Statement, Unaccounted
from .tokens import Token, content, flattened, has, references


def put_off(clause: Clause, following: Clause | None, said: Statement, events: int, claims: int) -> None:
    """Takes back the end that `clause` has just stated, if its day has not come, and notes a doubt.

    `events` and `claims` are how many `said` had before the clause.
    """
    ends = [event for event in said.events[events:] if event.status in RETIRED]
    ending = [claim for claim in said.claims[claims:] if claim.kind in SUPERSESSION]
    if not (ends or ending) or not said.is_to_come(_first_day(clause, following, said)):
        return
    if ends or any(claim.kind == "superseded_by" for claim in ending):
        said.unaccounted.append(Unaccounted(clause.tokens[0].place, said.quote(clause), "future"))
    said.events[events:] = [
        event._replace(status="accepted", weak=True, date=None, unsure=False)
        for event in ends
        if event.status != "rejected"
    ]
    said.claims[claims:] = [
        claim._replace(kind="relates_to", unsure="time" if claim.kind == "supersedes" else "")
        for claim in said.claims[claims:]
    ]


def _first_day(clause: Clause, following: Clause | None, said: Statement) -> date | None:
    """Returns the day from which a clause holds: `deprecated from …`, `superseded, effective …`.

    A date after other words is of something else: `deprecated (removal on …)`.
    """
    tokens = list(flattened(clause.tokens))
    if following and not (following.opens_line or references(following.tokens)):
        tokens += flattened(following.tokens)
    for at, token in enumerate(tokens):
        if day := _day_of(token, tokens[max(at - 1, 0)], said.value):
            after_the_verb = dropwhile(lambda word: not (word.status or word.relations), tokens[:at])
            between = list(after_the_verb)[1:] if clause.status or clause.verb else tokens[:at]
            words = content(between if token.date else between[:-1])  # the last may name a month
            return None if words or has(between, "until", "hedge", "will") else day
    return None


def _day_of(token: Token, before: Token, value: str) -> date | None:
    """Returns the earliest day that a date, a month or a year can mean."""
    if token.date:
        return min(filter(None, (token.date.dmy, token.date.mdy)), default=None)
    if token.kind != "number" or not re.fullmatch(r"20\d\d(?:-\d\d)?", token.text):
        return None
    month = end_of_month(fold(value[before.start : token.end]))
    return month.dmy.replace(day=1) if month and month.dmy else date(int(token.text[:4]), 1, 1)
