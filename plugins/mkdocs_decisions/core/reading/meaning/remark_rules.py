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
        return said.doubt(clause)
    said.date_last(date)
    return True


def unknown_opening(clause: Clause, said: Statement) -> bool:
    """`Marinating`: a Status field that opens with other words has a status that we cannot map."""
    if not said.awaits_status:
        return False
    said.add_unknown(clause)
    return True


def unknown_event(clause: Clause, said: Statement) -> bool:
    """`…, now mothballed`, or a dated word on its own line: a later event, though we know not which."""
    first, words = opener(token for token in clause.tokens if not token.plays("not")), content(clause.tokens)
    if not first or not first.is_content or clause.follows or has(words, "note", "another", "stays"):
        return False
    is_an_entry = clause.opens_line and first_date(clause.tokens) is not None and len(words) == 1
    if not is_an_entry and (len(words) > SHORT or not clause.is_later(clause.around(first)[0])):
        return False
    said.add("other", first, clause, later=not is_an_entry, unsure=True)
    return True


def warning(clause: Clause, said: Statement) -> bool:
    """`This no longer reflects the system`, `kept for history`: words that hint at a dead record."""
    hint = next((token for token in clause.tokens if token.plays("stale")), None)
    if hint is None:
        return False
    lead = clause.around(hint)[0]
    is_at_once = len(content(lead)) < 2 and not has(lead, "another") and not clause.follows
    is_up_front = said.setting == "status" or (said.setting == "notice" and clause.sentence == 0)
    return said.doubt(clause, is_at_once and (is_up_front or said.speaks_of_this_record(clause, lead)))


def note(clause: Clause, said: Statement) -> bool:
    """`updated in May`, `shipped in v3`, `implementation under way`: news of the text, or of the work."""
    first = opener(clause.tokens)
    return (
        first is None
        or first.plays("note", "stays", "another", "progress")
        or has(content(clause.tokens)[-1:], "note")
    )


def remark(clause: Clause, said: Statement) -> bool:
    """`with conditions`, `Rollout starts next week.`: words that leave the status alone.

    Not so a contrast, a later event, or a word that may be a status: `mothballed`.
    """
    first = opener(clause.tokens)
    if first and not clause.follows and (_turns(first, clause) or _may_be_a_status(first, clause)):
        return False
    if (clause.aside or not clause.opens_sentence) and not has(clause.tokens, "note"):
        said.date_last(first_date(clause.tokens))
    return True


def _turns(first: Token, clause: Clause) -> bool:
    """`but see …`, `now served by …`, `since overtaken`. Not `but with conditions`."""
    if clause.contrasts:
        return first.plays("see") or not first.plays("link", "only")
    if first.plays("since"):
        following = opener(clause.around(first)[1])
        return following is not None and following.plays("event")
    return first.is_content and clause.is_later(clause.around(first)[0])


def _may_be_a_status(first: Token, clause: Clause) -> bool:
    """A short clause that opens with what looks like an event, or one small word by itself."""
    if first.plays("event"):
        return len(content(clause.tokens)) <= SHORT
    is_alone = all(token is first or token.kind in ("date", "stop") for token in clause.tokens)
    is_listed = clause.joint is not None and clause.joint.plays("and")
    return is_alone and not is_listed and first.is_content and first.text.islower() and first.text.isalpha()


def unaccounted(clause: Clause, said: Statement) -> bool:
    """`Accepted but frobnicated`: whatever is left in a Status field is a doubt."""
    return said.doubt(clause)
