"""The options that a record sets out, and which of them it chose."""

from __future__ import annotations

from ...model import Option, Record
from ...words.terms import Terms
from .candidates import groups_in
from .decision import Decision
from .outcomes import judge
from .parts import outline


def read_options(record: Record, terms: Terms) -> list[Option]:
    """Returns the options that a record sets out, each with its outcome."""
    root = outline(record.body.blocks)
    groups = groups_in(record, root)
    if not groups:
        return []
    decision = Decision(record, root, terms)
    judged = [(group, judge(group, decision)) for group in groups]
    return [
        Option(candidate.name, outcome, record.line_in_file(candidate.line), None, number)
        for number, (group, outcomes) in enumerate(judged)
        if "chosen" in outcomes or not group.is_a_guess
        for candidate, outcome in zip(group.candidates, outcomes, strict=True)
    ]
