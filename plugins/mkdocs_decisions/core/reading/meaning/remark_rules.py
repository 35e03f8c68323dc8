"""The rules that account for words with no status in them. `rules.RULES` gives their order."""

from __future__ import annotations

from .clauses import Clause
from .statement import Statement
from .status_rules import SHORT
from .tokens import Token, content, first_date, has, opener, references


def lone_date(clause: Clause, said: Statement) -> bool:
    """`Accepted, on 2024-03-05`: a clause with no more than a date gives that to the status before it."""
    date = first_date(clause.tokens)
    if content(clause.tokens) or references(clause.tokens) or clause.status:
        return False
    if date and has(clause.tokens, "until"):
        return said.doubt(clause, said.has_come(date))
    said.date_last(date)
    return True


def warning(clause: Clause, said: Statement) -> bool:
    """`This no longer reflects the system`, `kept for history`: words that hint at a dead record."""
    hint = next((token for token in clause.tokens if token.plays("stale")), None)
    if hint is None or said.awaits_status:
        return False
    lead = clause.around(hint)[0]
    is_at_once = len(content(lead)) < 2 and not has(lead, "another") and not clause.follows
    is_up_front = said.setting == "status" or (said.setting == "notice" and clause.sentence == 0)
    return said.doubt(clause, is_at_once and (is_up_front or said.speaks_of_this_record(clause, lead)))


def other_words(clause: Clause, said: Statement) -> bool:
    """`with conditions`, `shipped in v3`: words that no other rule takes leave the status alone.

    Not so a contrast, a later event or a word that may be a status, which are a doubt: `but see ADR-7`,
    `now mothballed`. A field that opens with such words has a status that we cannot map: `Marinating`.
    """
    first = opener(clause.tokens)
    if said.awaits_status:
        said.add_unknown(clause)
    elif first and not _is_news(first, clause):
        if not clause.follows and (_turns(first, clause) or _may_be_a_status(first, clause)):
            return said.doubt(clause)
        if (clause.aside or not clause.opens_sentence) and not has(clause.tokens, "note"):
            said.date_last(first_date(clause.tokens))
    return True


def _is_news(first: Token, clause: Clause) -> bool:
    """`updated in May`, `implementation under way`: news of the text, or of the work."""
    return first.plays("note", "stays", "another", "progress") or has(content(clause.tokens)[-1:], "note")


def _turns(first: Token, clause: Clause) -> bool:
    """`but see …`, `now served by …`, `since overtaken`. Not `but with conditions`."""
    if clause.contrasts:
        return first.plays("see") or not first.plays("link", "only")
    if first.plays("since"):
        following = opener(clause.around(first)[1])
        return following is not None and following.plays("event")
    is_short = len(content(clause.tokens)) <= SHORT or has(clause.tokens[:2], "later")  # not a gloss after →
    return first.is_content and is_short and clause.is_later(clause.around(first)[0])


def _may_be_a_status(first: Token, clause: Clause) -> bool:
    """A short clause that opens with what looks like an event, or one small word by itself."""
    if first.plays("event"):
        return len(content(clause.tokens)) <= SHORT
    is_alone = all(token is first or token.kind in ("date", "stop") for token in clause.tokens)
    is_listed = clause.joint is not None and clause.joint.plays("and")
    return is_alone and not is_listed and first.is_content and first.text.islower() and first.text.isalpha()
