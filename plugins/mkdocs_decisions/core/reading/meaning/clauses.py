"""A clause: the tokens that a rule is given, and where they stand among the others."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from ...model import PENDING
from .tokens import Token, has

_STRONG = ("line", "end")  # joints that end a sentence


@dataclass
class Clause:
    tokens: list[Token] = field(default_factory=list)
    joint: Token | None = None  # the stop or the word, such as `but`, that it follows
    aside: bool = False  # it stands in brackets
    # What stands before it in its sentence, and may be its subject: `the old API (deprecated)`
    follows: Literal["", "record", "thing"] = ""
    sentence: int = 0  # how many come before its own
    quote: str = ""  # its words, once a message has needed them

    @property
    def opens_line(self) -> bool:
        return self.joint is not None and self.joint.stop == "line"

    @property
    def opens_sentence(self) -> bool:
        return self.joint is None or self.joint.stop in _STRONG

    @property
    def is_first(self) -> bool:
        return self.opens_sentence and not self.sentence

    @property
    def is_unparted(self) -> bool:
        """Whether nothing stands between it and the clause before: `Draft` `approved`."""
        return self.joint is not None and not self.joint.text

    def is_later(self, lead: list[Token]) -> bool:
        """Whether it follows an arrow, or has a word such as `then` in its `lead`."""
        return has(lead, "later") or (self.joint is not None and self.joint.stop == "arrow")

    @property
    def contrasts(self) -> bool:
        return has([self.joint] if self.joint else [], "but")

    @cached_property
    def status(self) -> Token | None:
        """Its word for a status. In `The proposal was rejected` and `Final draft`, that is the second."""
        found = [token for token in self.tokens if token.status]
        if len(found) > 1 and describes(found[0], found[1]):
            return found[1]
        return next((token for token in found if not token.plays("self")), found[0] if found else None)

    @cached_property
    def verb(self) -> Token | None:
        """Its verb of relation. One that says more than `relates to` is preferred."""
        found = [token for token in self.tokens if token.relations]
        return next((token for token in found if token.relations != {"relates_to"}), next(iter(found), None))

    def around(self, token: Token) -> tuple[list[Token], list[Token]]:
        """Returns the tokens before `token`, and those after it."""
        at = self.tokens.index(token)
        return self.tokens[:at], self.tokens[at + 1 :]


def describes(first: Token, second: Token) -> bool:
    """Whether one word for a status only describes the next: `Final draft`."""
    is_adjective = first.plays("vague") and first.status not in PENDING
    return is_adjective and second.status in PENDING and second.start - first.end < 2
