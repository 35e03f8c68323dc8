"""The options that a record sets out, which of them it chose, and why."""

from __future__ import annotations

from ...model import Option, Record
from ...words.terms import Terms
from .candidates import groups_in
from .decision import Decision
from .outcomes import judge
from .parts import outline
from .reasons import reason_for


def read_options(record: Record, terms: Terms) -> list[Option]:
    """Returns the options that a record sets out, each with its outcome and the reason for that."""
    root = outline(record.body.blocks)
    groups = groups_in(record, root)
    if not groups:
        return []
    decision = Decision(record, root, terms)
    found = []
    for number, group in enumerate(groups):
        outcomes = judge(group, decision)
        if "chosen" not in outcomes and (group.is_a_guess or group.needs_a_plain_pick):
            continue
        are_dismissals = group.are_the_others and "chosen" not in outcomes
        for candidate, outcome in zip(group.candidates, outcomes, strict=True):
            reason = reason_for(candidate, outcome, decision, are_dismissals)
            found.append(Option(candidate.name, outcome, record.line_in_file(candidate.line), reason, number))
    return found
