"""The rules that find statuses, and those that account for other words. `rules.RULES` gives their order."""

from __future__ import annotations

from ...model import PENDING, RETIRED
from ...words.folding import is_unspaced
from .clauses import Clause
from .statement import Statement
from .tokens import Token, content, first_date, flattened, has, opener, opens_with, references

_SHORT = 3  # words: as many as a status that we do not know may have
_GUIDANCE = 9  # words: as many as make a template's advice


def _is_later(clause: Clause, lead: list[Token]) -> bool:
    return has(lead, "later") or (clause.joint is not None and clause.joint.stop == "arrow")


def _subject(lead: list[Token]) -> list[Token]:
    """What a status is said of, if not of the record. `Review: approved` and `Final: rejected` have none."""
    return [token for token in lead if token.reference or (token.is_content and not token.plays("vague"))]


def lone_date(clause: Clause, said: Statement) -> bool:
    """`Accepted, on 2024-03-05`: a clause with no more than a date gives that to the status before it."""
    if content(clause.tokens) or references(clause.tokens) or clause.status:
        return False
    if has(clause.tokens, "until") and first_date(clause.tokens):
        return False
    said.date_last(first_date(clause.tokens))
    return True


def former_status(clause: Clause, said: Statement) -> bool:
    """`Previously rejected`, `(was: proposed)`: what the record once was is not what it is."""
    lead = clause.around(clause.status)[0] if clause.status else []
    was = has(lead[:1], "was") and (clause.aside or _has_colon(lead)) and not has(lead, "later")
    if not clause.status or not (was or has(lead, "formerly")):
        return False
    if said.awaits_status:
        said.add("other", clause.status, clause, weak=True)
    return True


def _has_colon(tokens: list[Token]) -> bool:
    return any(token.stop == "colon" for token in tokens)


def denied_or_possible(clause: Clause, said: Statement) -> bool:
    """`Not superseded`, `may be deprecated`, `Accepted?`, `Superseded: no`: the status is not given."""
    word = clause.status
    if not word:
        return False
    lead, rest = clause.around(word)
    words = [token for token in rest if token.kind not in ("stop", "aside")]
    denied = (len(words) == 1 and words[0].plays("not", "nothing")) or _runs_on(word, rest)
    asked = bool(rest) and rest[0].stop == "question"
    is_outcome = word.status not in PENDING and (has(lead, "self") or not said.awaits_status)
    conditional = is_outcome and opens_with(rest, "hedge") and not opens_with(rest, "until")
    if not (has(lead, "not", "hedge", "will") or denied or asked or conditional):
        return False
    if said.awaits_status:
        named = next((token for token in lead if token.status), None)  # `Proposal is accepted once …`
        said.add(named.status if named and named.status else "other", named or word, clause)
    elif has(lead, "later") and has(lead, "not") and word.status == "accepted" and not _subject(lead):
        said.add("deprecated", word, clause, later=True, unsure=True)  # `no longer implemented`
    elif asked and word.status in RETIRED and not _subject(lead):
        said.doubt(clause)
    return True


def _runs_on(word: Token, rest: list[Token]) -> bool:
    """Where no space ends a word, a status may be only the start of another: `承認されていない`."""
    if not rest or rest[0].start != word.end or not is_unspaced(word.text[-1]):
        return False
    following = next((token for token in rest[:4] if not token.plays("filler")), None)
    if following is None or not is_unspaced(following.text[:1] or " "):
        return False
    return following.is_content or following.plays("not", "hedge")


def something_else(clause: Clause, said: Statement) -> bool:
    """`(TLS 1.0 deprecated)`, `option B: rejected`: a status with a subject of its own is not the record's.

    Out of brackets, `The feature was removed` may be the end of the decision too, and is a doubt.
    """
    word = clause.status
    lead, rest = clause.around(word) if word else ([], [])
    subject = _subject(lead) or [token for token in lead if token.kind == "number" and clause.aside]
    if not word or not subject:
        return False
    if said.awaits_status:
        if len(subject) == 1 and subject[0].kind == "word" and _is_a_statement(rest):  # it may be an adverb
            said.doubt(clause)
        return False
    is_plain = clause.aside or has(lead, "another", "part", "which") or bool(references(subject))
    if (
        not is_plain
        and _is_a_statement(rest)
        and _may_be_the_decision(subject, word, has(lead[:2], "self"), said)
    ):
        said.doubt(clause)
    return True


def _may_be_the_decision(subject: list[Token], word: Token, says_this: bool, said: Statement) -> bool:
    if said.setting != "status":  # `This design is obsolete`, in a box
        return said.setting == "notice" and says_this and word.status in RETIRED and not word.plays("vague")
    if word.status in RETIRED:
        return len(subject) <= _SHORT
    return len(subject) == 1 and not has(subject, "progress") and _would_change(word, said)


def _would_change(word: Token, said: Statement) -> bool:
    """Whether a status, if it were the record's, would put it in force or out of it."""
    last = said.events[-1].status if said.events else None
    return word.status not in PENDING and (word.status == "accepted") != (last == "accepted")


def _is_a_statement(rest: list[Token]) -> bool:
    """Whether a status is stated (`Rejected by …`), and is no adjective or verb (`Rejected options …`)."""
    following = next((token for token in rest if token.kind == "stop" or not token.is_idle), None)
    if rest and rest[0].kind == "number" and rest[0].text.startswith("0"):  # `the archived 0046`
        return False
    return following is None or not (following.is_content or following.reference)


def partial_status(clause: Clause, said: Statement) -> bool:
    """`Partly superseded`, `implemented in part`: the record stands, unless another status says otherwise."""
    word = clause.status
    lead, rest = clause.around(word) if word else ([], [])
    aside = rest[0].inside if rest and len(rest[0].inside) == 1 else []
    if not word or _subject(lead) or not (has(lead, "partly", "only") or opens_with(aside or rest, "partly")):
        return False
    if said.awaits_status:
        stands = word.status in ("accepted", "superseded", "deprecated")
        said.add("accepted" if stands else "other", word, clause, weak=word.status != "accepted")
    if word.status in RETIRED and has(lead, "only") and not has(lead, "partly"):  # `mostly obsolete`
        said.doubt(clause)
    return True


def opening_status(clause: Clause, said: Statement) -> bool:
    """`Accepted with conditions`: the first words of a Status field are its status, whatever follows.

    A vague word is not, if it describes the next: `Final draft`, `Complete rewrite needed`.
    """
    word = clause.status
    if not word or not said.awaits_status or _subject(clause.around(word)[0]):
        return False
    rest = clause.around(word)[1]
    if word.plays("vague") and word.status not in PENDING and not _is_a_statement(rest):
        return False
    said.add(word.status or "other", word, clause)
    if (has(rest, "until") and (first_date(rest) or references(rest))) or (
        (first := opener(rest)) and _may_be_an_event(first) and first is rest[0]
    ):
        said.doubt(clause)
    return True


def later_status(clause: Clause, said: Statement) -> bool:
    """`…, later withdrawn`, `2024-03-05: Accepted`: a further status that stands as a statement.

    One that goes on in other words, or may be about the thing before it, is only a doubt.
    """
    word = clause.status
    if not word or said.awaits_status or not word.status:
        return False
    lead, rest = clause.around(word)
    if not _is_a_statement(rest):  # `rejected options`; but one word after it may be an adverb
        is_one_word = [each.text.islower() for each in content(rest)] == [True]
        may_be_stated = is_one_word and not has(rest, "another", "progress", "filler")
        if said.setting == "status" and (may_be_stated or has(lead, "later")) and _would_change(word, said):
            said.doubt(clause)
        return True
    if not _is_trusted(word, lead, rest, clause, said):
        return True
    marked = _is_later(clause, lead) or clause.contrasts or has(lead, "self")
    wordy = bool(content(rest)) and not opens_with(rest, "reason") and not _names_a_time(rest)
    limited = opens_with(rest, "part", "only")
    stops = word.status in (*RETIRED, "other")
    if stops and (clause.follows or limited or (wordy and not marked and not clause.opens_sentence)):
        said.doubt(clause)
    elif stops or not wordy or word.status == "accepted":
        unsure = (
            stops
            and not marked
            and (clause.aside or wordy or _is_unparted(clause))
            and not first_date(flattened(rest))
        )
        follows_a_noun = _is_unparted(clause) and bool(said.events) and said.events[-1].status in PENDING
        later = _is_later(clause, lead) or (
            follows_a_noun and not word.plays("vague") and word.status not in PENDING
        )
        said.add(word.status, word, clause, later=later, unsure=unsure and said.setting == "status")
    return True


def _is_unparted(clause: Clause) -> bool:
    """Whether nothing stands between a clause and the one before: `Draft approved`."""
    return clause.joint is not None and not clause.joint.text


def _names_a_time(rest: list[Token]) -> bool:
    """`in v3`, `since 2021`"""
    return all(any(map(str.isdigit, token.text)) for token in content(rest))


def _is_trusted(word: Token, lead: list[Token], rest: list[Token], clause: Clause, said: Statement) -> bool:
    """Away from a Status label, only some statements count."""
    if said.setting == "status":
        return not word.plays("self") or clause.opens_line or _is_later(clause, lead)  # `Draft proposal`
    if said.setting == "history":
        return not word.plays("vague") or (word.status == "accepted" and not content(rest) and not lead[1:])
    if _is_of_this_record(lead, clause, said):
        return word.status in (*RETIRED, "other") and not word.plays("self")
    if said.setting == "prose" or word.plays("vague", "self") or has(lead, "self"):
        return False
    lists_something = (
        bool(rest) and rest[0].stop == "colon" and word.status in ("rejected", "other")
    )  # `Rejected: Kafka`
    is_opening = clause.is_first and not clause.aside
    return (
        is_opening
        and not (lists_something and not first_date(rest[:2]))
        and (word.status in RETIRED or not content(rest))
    )


def _is_of_this_record(lead: list[Token], clause: Clause, said: Statement) -> bool:
    """Whether a notice says `this record`. Prose must open with that, and `it` may be anything."""
    is_named = any(token.plays("self") and not token.plays("pronoun") for token in lead[:3])
    return is_named and not clause.follows and (said.setting != "prose" or clause.is_first)


def unknown_opening(clause: Clause, said: Statement) -> bool:
    """`Marinating`: a Status field that opens with other words has a status that we cannot map.

    A note (`Updated 2024`) or a template's advice gives way to any status that follows.
    """
    if not said.awaits_status:
        return False
    weak = len(clause.tokens) >= _GUIDANCE or opens_with(clause.tokens, "note") or bool(said.events)
    if content(clause.tokens):
        said.add("other", clause.tokens[0], clause, weak=weak)
    return True


def _may_be_an_event(token: Token) -> bool:
    return token.kind == "word" and token.plays("event") and len(token.text) > 1


def unknown_event(clause: Clause, said: Statement) -> bool:
    """`…, now mothballed`, or a dated line of its own: a later event, though we do not know which."""
    first, words = opener(token for token in clause.tokens if not token.plays("not")), content(clause.tokens)
    if not first or not first.is_content or first.plays("note", "stays") or has(words, "note", "another"):
        return False
    lead = clause.around(first)[0]
    dated = clause.opens_line and first_date(clause.tokens) is not None and len(words) == 1
    if len(words) > _SHORT or not (_is_later(clause, lead) or dated) or clause.follows:
        return False
    said.add("other", first, clause, later=not dated, unsure=True)
    return True


def warning(clause: Clause, said: Statement) -> bool:
    """`This no longer reflects the system`, `kept for history`: words that hint at a dead record."""
    hint = next((token for token in clause.tokens if token.plays("stale")), None)
    if hint is None:
        return False
    lead = clause.around(hint)[0]
    is_at_once = len(content(lead)) < 2 and not has(lead, "another") and not clause.follows
    is_up_front = said.setting == "status" or (said.setting == "notice" and clause.sentence == 0)
    if is_at_once and (is_up_front or _is_of_this_record(lead, clause, said)):
        said.doubt(clause)
    return True


def remark(clause: Clause, said: Statement) -> bool:
    """`with conditions`, `updated in May`, `Rollout starts next week.`: words that leave the status alone.

    Not so a contrast, a later event, an end date, or a word that may be a status: `mothballed`.
    """
    first, words = opener(clause.tokens), content(clause.tokens)
    if first is None or first.plays("note", "stays", "another", "progress") or has(words[-1:], "note"):
        return True
    turns = clause.contrasts and not (first.plays("link", "only") and not first.plays("see"))
    is_later = first.is_content and _is_later(clause, clause.around(first)[0])
    has_an_end = first.plays("until") and not words
    if has_an_end or (not clause.follows and (turns or is_later or _may_be_a_status(first, words, clause))):
        return False
    if (clause.aside or not clause.opens_sentence) and not has(clause.tokens, "note"):
        said.date_last(first_date(clause.tokens))
    return True


def _may_be_a_status(first: Token, words: list[Token], clause: Clause) -> bool:
    """A short clause that opens with what looks like an event, or one small word by itself."""
    if _may_be_an_event(first):
        return len(words) <= _SHORT
    is_alone = all(token is first or token.kind in ("date", "stop") for token in clause.tokens)
    is_listed = clause.joint is not None and clause.joint.plays("and")
    return is_alone and not is_listed and first.is_content and first.text.isalpha() and first.text.islower()


def unaccounted(clause: Clause, said: Statement) -> bool:
    """`Accepted but frobnicated`: whatever is left in a Status field is a doubt."""
    said.doubt(clause)
    return True
