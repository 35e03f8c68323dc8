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
def former_status(phrase: StatusPhrase, said: Statement) -> bool:
    """`Previously rejected`, `(was: proposed)`: what the record once was is not what it is."""
    lead = phrase.lead
    set_apart = phrase.clause.aside or any(token.stop == "colon" for token in lead)
    if not (has(lead, "formerly") or (has(lead[:1], "was") and set_apart and not phrase.is_later)):
        return False
    if date := first_date(flattened(phrase.rest)):
        said.former.append((phrase.status, date))
    return phrase.add(said, "other", weak=True) if said.awaits_status else True


@on_a_status
def no_longer(phrase: StatusPhrase, said: Statement) -> bool:
    """`Accepted, no longer implemented`: it has probably ended."""
    ends = has(phrase.lead, "later") and has(phrase.lead, "not") and phrase.status == "accepted"
    if not ends or phrase.subject or said.awaits_status:
        return False
    return phrase.add(said, "deprecated", later=True, unsure=True)


@on_a_status
def question(phrase: StatusPhrase, said: Statement) -> bool:
    """`Accepted?` is no status that we know, and `Accepted; superseded?` is a doubt."""
    if not phrase.rest or phrase.rest[0].stop != "question":
        return False
    if said.awaits_status:
        return phrase.add(said, "other")
    return said.doubt(phrase.clause, phrase.status in RETIRED and not phrase.subject)


@on_a_status
def denial(phrase: StatusPhrase, said: Statement) -> bool:
    """`Not superseded`, `Superseded: no`, `承認されていない`: the status is not the record's."""
    words = [token for token in phrase.rest if token.kind not in ("stop", "aside")]
    answers_no = len(words) == 1 and words[0].plays("not", "nothing")
    if not (has(phrase.lead, "not") or answers_no or _runs_on(phrase)):
        return False
    return phrase.add(said, "other") if said.awaits_status else True


def _runs_on(phrase: StatusPhrase) -> bool:
    """Whether the status is only the start of a longer word, in a script that has no spaces."""
    word, rest = phrase.word, phrase.rest
    if not rest or rest[0].start != word.end or not is_unspaced(word.text[-1]):
        return False
    following = next((token for token in rest[:4] if not token.plays("filler")), None)
    if following is None or not is_unspaced(following.text[:1] or " "):
        return False
    return following.is_content or following.plays("not", "hedge")


@on_a_status
def possibility(phrase: StatusPhrase, said: Statement) -> bool:
    """`May be deprecated`, `The proposal is accepted once …`: it is not so yet."""
    is_an_outcome = phrase.status not in PENDING and (has(phrase.lead, "self") or not said.awaits_status)
    has_a_condition = opens_with(phrase.rest, "hedge") and not opens_with(phrase.rest, "until")
    if not (has(phrase.lead, "hedge", "will") or (is_an_outcome and has_a_condition)):
        return False
    meanwhile = next((token.status for token in phrase.lead if token.status), None)
    return phrase.add(said, meanwhile or "other") if said.awaits_status else True


@on_a_status
def status_after_other_words(phrase: StatusPhrase, said: Statement) -> bool:
    """`Half accepted`: a field that opens so has no status that we know. One word may be a mere adverb."""
    subject = phrase.subject
    if not (subject and said.awaits_status):
        return False
    said.doubt(phrase.clause, len(subject) == 1 and subject[0].kind == "word")
    said.add_unknown(phrase.clause)
    return True


@on_a_status
def something_else(phrase: StatusPhrase, said: Statement) -> bool:
    """`(TLS 1.0 deprecated)`, `option B: rejected`: a status with a subject of its own is not the record's.

    Out of brackets, `The feature was removed` may be the end of the decision too, and is a doubt.
    """
    if not phrase.subject:
        return False
    is_plain = phrase.clause.aside or has(phrase.lead, "another", "part", "which") or references(phrase.lead)
    return said.doubt(
        phrase.clause, not is_plain and phrase.is_a_statement and _may_be_the_decision(phrase, said)
    )


def _may_be_the_decision(phrase: StatusPhrase, said: Statement) -> bool:
    """Whether the subject of a status may be the decision itself under another name."""
    if said.setting != "status":  # `This design is obsolete`, in a box
        ends = phrase.status in RETIRED and not phrase.word.plays("vague")
        return ends and said.setting == "notice" and has(phrase.lead[:2], "self")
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
    has_an_end = has(rest, "until") and bool(first_date(rest) or references(rest))
    return said.doubt(phrase.clause, has_an_end or has(rest[:1], "event"))


@on_a_status
def adjective(phrase: StatusPhrase, said: Statement) -> bool:
    """`Rejected options are below` states no status. One small word after it may be an adverb, though."""
    if phrase.is_a_statement or said.awaits_status:
        return False
    is_one_word = [token.text.islower() for token in content(phrase.rest)] == [True]
    may_be_stated = phrase.is_later or (is_one_word and not has(phrase.rest, "another", "progress", "filler"))
    return said.doubt(
        phrase.clause, said.setting == "status" and may_be_stated and said.would_change(phrase.status)
    )


@on_a_status
def noun(phrase: StatusPhrase, said: Statement) -> bool:
    """`Draft proposal`: the second word names the record, and is no second status."""
    is_an_entry = phrase.clause.opens_line or phrase.is_later
    return phrase.word.plays("self") and not is_an_entry and not said.awaits_status


@on_a_status
def note_on_the_text(phrase: StatusPhrase, said: Statement) -> bool:
    """`2024-03-05: Reverted`, in a changelog, tells of an edit. `Done` alone is a status."""
    is_done = phrase.status == "accepted" and not content(phrase.rest) and len(phrase.lead) < 2
    return phrase.word.plays("vague") and not is_done


@on_a_status
def passing_mention(phrase: StatusPhrase, said: Statement) -> bool:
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
def unclear_end(phrase: StatusPhrase, said: Statement) -> bool:
    """`Rejected for mobile`, `replaces ADR-1, now deprecated`: it may not be the record that ends."""
    clause = phrase.clause
    trails_off = phrase.goes_on and not phrase.is_marked and not clause.opens_sentence
    if said.awaits_status or not phrase.stops:
        return False
    return bool(clause.follows or trails_off or opens_with(phrase.rest, "part", "only")) and said.doubt(
        clause
    )


@on_a_status
def later_end(phrase: StatusPhrase, said: Statement) -> bool:
    """`…, later withdrawn`, `now on hold`. With no date or `later`, one in brackets is not sure."""
    if said.awaits_status or not phrase.stops:
        return False
    is_loose = phrase.clause.aside or phrase.goes_on or phrase.clause.is_unparted
    is_placed = phrase.is_marked or first_date(flattened(phrase.rest)) is not None
    later = phrase.is_later or _follows_a_noun(phrase, said)
    return phrase.add(said, later=later, unsure=is_loose and not is_placed and said.setting == "status")


@on_a_status
def further_status(phrase: StatusPhrase, said: Statement) -> bool:
    """`2024-03-05: Accepted`, `Draft approved`. `Proposed by the web team` only says by whom."""
    if said.awaits_status:
        return False
    if phrase.status == "accepted" or not phrase.goes_on:
        phrase.add(said, later=phrase.is_later or _follows_a_noun(phrase, said))
    return True


def _follows_a_noun(phrase: StatusPhrase, said: Statement) -> bool:
    """Whether the status before this one only names what it is said of, as in `Draft approved`."""
    is_an_outcome = phrase.status not in PENDING and not phrase.word.plays("vague")
    return is_an_outcome and phrase.clause.is_unparted and said.last_status in PENDING
