"""What a header's value means: value → tokens → clauses → rules → events, claims and doubts."""

from __future__ import annotations

from ...words.lexicon import Status
from .clauses import Clause
from .cutting import clauses_of
from .events import outcome
from .menus import without_menus
from .rules import apply_rules
from .statement import Statement
from .tokenizer import Tokenizer
from .tokens import content, flattened, opener, references

_PROBE = 400  # characters: enough to tell how a text opens


def bare_status(text: str, tokenizer: Tokenizer) -> Status | None:
    """The status that `text` gives, if it says no more than that and a date: `**Accepted** 2024-03-05`."""
    tokens = list(flattened(without_menus(tokenizer.read(text)))) if len(text) < 80 else []
    words = [token for token in tokens if token.status or not (token.is_idle or token.plays("link"))]
    statuses = {token.status for token in words if not token.plays("self") or len(words) == 1}
    return statuses.pop() if len(statuses) == 1 else None


def is_statement(text: str, tokenizer: Tokenizer) -> bool:
    """Whether a line opens by stating a status or a relation, and so belongs to a header."""
    tokens = tokenizer.read(text[:_PROBE])
    clause = next(
        iter(clauses_of(tokens[0].inside if len(tokens) == 1 and tokens[0].inside else tokens)), Clause()
    )
    first = opener(token for token in clause.tokens if not token.plays("partly", "only", "by_first", "will"))
    if first is None:
        return False
    said = Statement(text, "history")
    apply_rules(clause.tokens, said)
    if first.status:
        return bool(said.events or said.claims) or len(content(clause.tokens)) == 1
    return bool(said.claims) and bool(first.relations or references([first]))


def status_in(text: str, tokenizer: Tokenizer) -> Status:
    """The status that `text` would give under a Status label."""
    said = Statement(text, "status")
    apply_rules(without_menus(tokenizer.read(text[:_PROBE])), said)
    event = outcome(said)
    return event.status if event else "unknown"
