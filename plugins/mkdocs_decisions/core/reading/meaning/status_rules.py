"""The rules for a clause that has a word for a status. `rules.RULES` gives their order.

Each returns whether it took the clause.
"""

from __future__ import annotations

from ...model import PENDING, RETIRED
from ...words.folding import is_unspaced
from .statement import Statement
from .status_phrase import StatusPhrase, on_a_status
from .tokens import content, first_date, flattened, has, opens_with, references

SHORT = 3  # words: as many as a status that we do not know, or a bare subject, may have


@on_a_status
def not_asserted(phrase: StatusPhrase, said: Statement) -> bool:
    """`Not superseded`, `previously rejected`, `may be deprecated`, `Accepted?`: the status is not stated.

    A field that opens so has no status that we know. Later on, only an end that is asked about, or an
    acceptance that is taken back, is a doubt: `Accepted; superseded?`, `Accepted, no longer implemented`.
    """
    is_asked = bool(phrase.rest) and phrase.rest[0].stop == "question"
    is_former = _is_former(phrase)
    if not (is_asked or is_former or _is_denied(phrase) or _is_only_possible(phrase, said)):
        return False
    if is_former and (date := first_date(flattened(phrase.rest))):
        said.former.append((phrase.status, date))
    if said.awaits_status:
        meanwhile = next((token.status for token in phrase.lead if token.status), None)
        return phrase.add(said, meanwhile or "other", weak=is_former)
    is_taken_back = phrase.status == "accepted" and has(phrase.lead, "later") and has(phrase.lead, "not")
    may_end = is_taken_back or (is_asked and phrase.status in RETIRED)
    return said.doubt(phrase.clause, may_end and not phrase.subject)


def _is_former(phrase: StatusPhrase) -> bool:
    """`Previously rejected`, `(was: proposed)`"""
    lead = phrase.lead
    set_apart = phrase.clause.aside or any(token.stop == "colon" for token in lead)
    return has(lead, "formerly") or (has(lead[:1], "was") and set_apart and not phrase.is_later)


def _is_denied(phrase: StatusPhrase) -> bool:
    """`Not superseded`, `Superseded: no`, `承認されていない`"""
    words = [token for token in phrase.rest if token.kind not in ("stop", "aside")]
    answers_no = len(words) == 1 and words[0].plays("not", "nothing")
    return has(phrase.lead, "not") or answers_no or _runs_on(phrase)


def _runs_on(phrase: StatusPhrase) -> bool:
    """Whether the status is only the start of a longer word, in a script that has no spaces."""
    word, rest = phrase.word, phrase.rest
    if not rest or rest[0].start != word.end or not is_unspaced(word.text[-1]):
        return False
    following = next((token for token in rest[:4] if not token.plays("filler")), None)
    if following is None or not is_unspaced(following.text[:1] or " "):
        return False
    return following.is_content or following.plays("not", "hedge")


def _is_only_possible(phrase: StatusPhrase, said: Statement) -> bool:
    """`May be deprecated`, `The proposal is accepted once …`"""
    is_an_outcome = phrase.status not in PENDING and (has(phrase.lead, "self") or not said.awaits_status)
    has_a_condition = opens_with(phrase.rest, "hedge") and not opens_with(phrase.rest, "until")
    return has(phrase.lead, "hedge", "will") or (is_an_outcome and has_a_condition)


@on_a_status
def something_else(phrase: StatusPhrase, said: Statement) -> bool:
    """`(TLS 1.0 deprecated)`, `option B: rejected`: a status with a subject of its own is not the record's.

    Out of brackets, `The feature was removed` may be the end of the decision too, and is a doubt. So is
    `Half accepted`, whose subject may be a mere adverb.
    """
    subject, clause = phrase.subject, phrase.clause
    if not subject:
        return False
    if said.awaits_status:
        said.add_unknown(clause)
        return said.doubt(clause, [token.kind for token in subject] == ["word"] and _is_firm(phrase))
    is_plain = clause.aside or has(phrase.lead, "another", "part", "which") or references(subject)
    is_stated = phrase.is_a_statement or (phrase.is_later and len(subject) == 1)
    return said.doubt(clause, not is_plain and is_stated and _may_be_the_decision(phrase, said))


def _is_firm(phrase: StatusPhrase) -> bool:
    """Whether the word is used of decisions, and not of work: unlike `Design completed`, `Phase 1 built`."""
    return not phrase.word.plays("vague") and not any(token.kind == "number" for token in phrase.lead)


def _may_be_the_decision(phrase: StatusPhrase, said: Statement) -> bool:
    """Whether the subject of a status may be the decision itself under another name."""
    if said.setting != "status":  # `This design is obsolete`, in a box
        ends = phrase.status in RETIRED and not phrase.word.plays("vague")
        return ends and said.setting == "notice" and has(phrase.lead[:2], "self")
    if said.is_partly_replaced:  # the words tell which part
        return False
    if phrase.status in RETIRED:
        return len(phrase.subject) <= SHORT
    return (
        len(phrase.subject) == 1 and not has(phrase.subject, "progress") and said.would_change(phrase.status)
    )


@on_a_status
def partial_status(phrase: StatusPhrase, said: Statement) -> bool:
    """`Partly superseded`, `implemented in part`: the record stands. `Mostly obsolete` is a doubt."""
    aside = phrase.rest[0].inside if phrase.rest and len(phrase.rest[0].inside) == 1 else []
    is_partial = has(phrase.lead, "partly") or opens_with(aside or phrase.rest, "partly")
    if not (is_partial or has(phrase.lead, "only")):
        return False
    if said.awaits_status:
        stands = phrase.status in ("accepted", "superseded", "deprecated")
        phrase.add(said, "accepted" if stands else "other", weak=phrase.status != "accepted")
    return said.doubt(phrase.clause, phrase.status in RETIRED and not is_partial)


@on_a_status
def opening_status(phrase: StatusPhrase, said: Statement) -> bool:
    """`Accepted with conditions`: the first words of a Status field are its status, whatever follows.

    A vague word is not, if it describes the next: `Complete rewrite needed`. An end date is a doubt.
    """
    is_vague = phrase.word.plays("vague") and phrase.status not in PENDING
    if not said.awaits_status or (is_vague and not phrase.is_a_statement):
        return False
    phrase.add(said)
    rest = phrase.rest
    has_an_end = has(rest, "until") and bool(references(rest) or said.has_come(first_date(rest)))
    return said.doubt(phrase.clause, has_an_end or has(rest[:1], "event"))


@on_a_status
def mention(phrase: StatusPhrase, said: Statement) -> bool:
    """`Rejected options are below`, `Draft proposal`: a word that describes or names states no status.

    What follows it may be an adverb, though, so one that would change the standing may be a doubt.
    """
    if said.awaits_status:
        return False
    if phrase.is_a_statement:
        return _only_names(phrase, said)
    is_one_word = [token.text.islower() for token in content(phrase.rest)] == [True]
    is_an_event = phrase.is_later or first_date(flattened(phrase.rest[:2])) is not None
    may_be_stated = is_an_event or (is_one_word and not has(phrase.rest, "another", "progress", "filler"))
    return said.doubt(
        phrase.clause, said.setting == "status" and may_be_stated and said.would_change(phrase.status)
    )


def _only_names(phrase: StatusPhrase, said: Statement) -> bool:
    """Whether the word names the record, as in `Draft proposal`; or an edit, as a changelog's `Reverted`."""
    if said.setting == "history":
        is_done = phrase.status == "accepted" and not content(phrase.rest) and len(phrase.lead) < 2
        return phrase.word.plays("vague") and not is_done
    if phrase.word.plays("self") and not (phrase.clause.opens_line or phrase.is_later):
        return True
    return said.setting != "status" and _is_in_passing(phrase, said)


def _is_in_passing(phrase: StatusPhrase, said: Statement) -> bool:
    """`Rejected: Kafka`, `and it is refused`: with no label, a status must head a notice, or say `this`."""
    if said.speaks_of_this_record(phrase.clause, phrase.lead):
        return not phrase.stops
    if said.setting == "prose" or phrase.word.plays("vague") or has(phrase.lead, "self"):
        return True
    heads_it = phrase.clause.is_first and not phrase.clause.aside
    return (
        not heads_it or _heads_a_list(phrase) or (phrase.status not in RETIRED and bool(content(phrase.rest)))
    )


def _heads_a_list(phrase: StatusPhrase) -> bool:
    has_a_colon = bool(phrase.rest) and phrase.rest[0].stop == "colon" and not first_date(phrase.rest[:2])
    return has_a_colon and phrase.status in ("rejected", "other")


@on_a_status
def later_status(phrase: StatusPhrase, said: Statement) -> bool:
    """`…, later withdrawn`, `2024-03-05: Accepted`: a further status is an event of the record.

    `Proposed by the web team`, `drafted at B2` and `Accepted, provisional` only tell how it came about.
    """
    if said.awaits_status:
        return False
    clause, later = phrase.clause, phrase.is_later or _follows_a_noun(phrase, said)
    if not phrase.stops:
        tells_how = phrase.word.plays("manner") or (
            has(phrase.rest[:1], "link") and not first_date(phrase.rest)
        )
        only_qualifies = (
            (tells_how or said.is_partly_replaced) and said.last_status == "accepted" and not later
        )
        is_an_event = phrase.status == "accepted" or not (phrase.goes_on or only_qualifies)
        return phrase.add(said, later=later) if is_an_event else True
    if _may_end_something_else(phrase):
        return said.doubt(clause, phrase.status in RETIRED or not said.is_partly_replaced)
    is_loose = clause.aside or phrase.goes_on or clause.is_unparted
    is_placed = phrase.is_marked or first_date(flattened(phrase.rest)) is not None
    return phrase.add(said, later=later, unsure=is_loose and not is_placed and said.setting == "status")


def _may_end_something_else(phrase: StatusPhrase) -> bool:
    """`Rejected for mobile`, `replaces ADR-1, now deprecated`"""
    trails_off = phrase.goes_on and not phrase.is_marked and not phrase.clause.opens_sentence
    return bool(phrase.clause.follows) or trails_off or opens_with(phrase.rest, "part", "only")


def _follows_a_noun(phrase: StatusPhrase, said: Statement) -> bool:
    """Whether the status before this one only names what it is said of, as in `Draft approved`."""
    is_an_outcome = phrase.status not in PENDING and not phrase.word.plays("vague")
    return is_an_outcome and phrase.clause.is_unparted and said.last_status in PENDING
