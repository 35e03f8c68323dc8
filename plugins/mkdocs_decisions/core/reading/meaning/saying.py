"""A clause that has a word for a status, and what its other words do to that word."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps

from ...model import RETIRED
from ...words.lexicon import Status
from .clauses import Clause
from .statement import Statement
from .tokens import Token, content, has, opens_with


@dataclass
class Saying:
    """`The old API is now` `deprecated` `in v2`: the lead, the word and the rest."""

    clause: Clause
    lead: list[Token]
    word: Token
    status: Status
    rest: list[Token]

    @property
    def subject(self) -> list[Token]:
        """What the status is said of, if not of the record. `Review: approved` has none."""
        things = [
            each for each in self.lead if each.reference or (each.is_content and not each.plays("vague"))
        ]
        return things or [each for each in self.lead if each.kind == "number" and self.clause.aside]

    @property
    def is_a_statement(self) -> bool:
        """`Rejected by …` is one. In `rejected options` and `the archived 0046` the word is an adjective."""
        if self.rest and self.rest[0].kind == "number" and self.rest[0].text.startswith("0"):
            return False
        following = next((each for each in self.rest if each.kind == "stop" or not each.is_idle), None)
        return following is None or not (following.is_content or following.reference)

    @property
    def is_later(self) -> bool:
        return self.clause.is_later(self.lead)

    @property
    def is_marked(self) -> bool:
        """Whether it is plainly of the record: after `then`, `but` or `this decision`."""
        return self.is_later or self.clause.contrasts or has(self.lead, "self")

    @property
    def stops(self) -> bool:
        return self.status in (*RETIRED, "other")

    @property
    def goes_on(self) -> bool:
        """Whether words follow that are neither a reason nor a time: not `since …`, nor `in v3`."""
        words = [each for each in content(self.rest) if not any(map(str.isdigit, each.text))]
        return bool(words) and not opens_with(self.rest, "reason")

    def add(self, said: Statement, status: Status | None = None, **marks: bool) -> bool:
        said.add(status or self.status, self.word, self.clause, **marks)
        return True


def on_a_status(rule: Callable[[Saying, Statement], bool]) -> Callable[[Clause, Statement], bool]:
    """Makes a rule that is offered only the clauses with a word for a status."""

    @wraps(rule)
    def offered(clause: Clause, said: Statement) -> bool:
        word = clause.status
        if word is None or word.status is None:
            return False
        lead, rest = clause.around(word)
        return rule(Saying(clause, lead, word, word.status, rest), said)

    return offered
