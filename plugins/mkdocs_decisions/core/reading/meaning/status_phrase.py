"""A clause that has a word for a status, and what its other words do to that word."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps

from ...model import RETIRED
from ...words.lexicon import Status
from .clauses import Clause
from .objects import with_numbers_read
from .statement import Statement
from .tokens import Token, content, has, opens_with


@dataclass
class StatusPhrase:
    """A clause cut at its word for a status.

    In `The old API is now deprecated in v2`, the word is `deprecated`, the lead is all before it, and the
    rest is `in v2`.
    """

    clause: Clause
    lead: list[Token]
    word: Token
    status: Status
    rest: list[Token]

    @property
    def subject(self) -> list[Token]:
        """What the status is said of, if not of the record. `Review: approved` has none."""
        lead = with_numbers_read(self.lead, certain=False, padded_only=True)
        things = [
            token for token in lead if token.reference or (token.is_content and not token.plays("vague"))
        ]
        return things or [token for token in self.lead if token.kind == "number" and self.clause.aside]

    @property
    def is_a_statement(self) -> bool:
        """Whether the word states a status, and does not describe what follows.

        `Rejected by …` is one. In `rejected options` and `the archived 0046` the word is an adjective.
        """
        if self.rest and self.rest[0].kind == "number" and self.rest[0].text.startswith("0"):
            return False
        following = next((token for token in self.rest if token.kind == "stop" or not token.is_idle), None)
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
        """Whether the status takes a record out of force."""
        return self.status in (*RETIRED, "other")

    @property
    def goes_on(self) -> bool:
        """Whether words follow that are neither a reason nor a time: not `since …`, nor `in v3`."""
        words = [token for token in content(self.rest) if not any(map(str.isdigit, token.text))]
        return bool(words) and not opens_with(self.rest, "reason")

    def add(self, said: Statement, status: Status | None = None, **marks: bool) -> bool:
        """Notes the status, or `status` in its place. Returns true, for the rule that took the clause."""
        said.add(status or self.status, self.word, self.clause, **marks)
        return True


def on_a_status(rule: Callable[[StatusPhrase, Statement], bool]) -> Callable[[Clause, Statement], bool]:
    """Makes a rule that is offered only the clauses with a word for a status."""

    @wraps(rule)
    def offered(clause: Clause, said: Statement) -> bool:
        word = clause.status
        if word is None or word.status is None:
            return False
        lead, rest = clause.around(word)
        return rule(StatusPhrase(clause, lead, word, word.status, rest), said)

    return offered
