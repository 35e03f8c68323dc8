"""The rules for a clause that has a word for a status. `rules.RULES` gives their order.

Each returns whether it took the clause.
"""

from __future__ import annotations

from ...model import PENDING, RETIRED
from ...words.folding import is_unspaced
from .saying import Saying, on_a_status
from .statement import Statement
from .tokens import content, first_date, flattened, has, opens_with, references

SHORT = 3  # words: as many as a status that we do not know, or a bare subject, may have


@on_a_status
def former_status(saying: Saying, said: Statement) -> bool:
    """`Previously rejected`, `(was: proposed)`: what the record once was is not what it is."""
    lead = saying.lead
    set_apart = saying.clause.aside or any(token.stop == "colon" for token in lead)
    if not (has(lead, "formerly") or (has(lead[:1], "was") and set_apart and not saying.is_later)):
        return False
    if date := first_date(flattened(saying.rest)):
        said.former.append((saying.status, date))
    return saying.add(said, "other", weak=True) if said.awaits_status else True


@on_a_status
def no_longer(saying: Saying, said: Statement) -> bool:
    """`Accepted, no longer implemented`: it has probably ended."""
    ends = has(saying.lead, "later") and has(saying.lead, "not") and saying.status == "accepted"
    if not ends or saying.subject or said.awaits_status:
        return False
    return saying.add(said, "deprecated", later=True, unsure=True)


@on_a_status
def question(saying: Saying, said: Statement) -> bool:
    """`Accepted?` is no status that we know, and `Accepted; superseded?` is a doubt."""
    if not saying.rest or saying.rest[0].stop != "question":
        return False
    if said.awaits_status:
        return saying.add(said, "other")
    return said.doubt(saying.clause, saying.status in RETIRED and not saying.subject)


@on_a_status
def denial(saying: Saying, said: Statement) -> bool:
    """`Not superseded`, `Superseded: no`, `承認されていない`: the status is not the record's."""
    words = [token for token in saying.rest if token.kind not in ("stop", "aside")]
    answers_no = len(words) == 1 and words[0].plays("not", "nothing")
    if not (has(saying.lead, "not") or answers_no or _runs_on(saying)):
        return False
    return saying.add(said, "other") if said.awaits_status else True


def _runs_on(saying: Saying) -> bool:
    """Where no space ends a word, a status may be only the start of a longer one."""
    word, rest = saying.word, saying.rest
    if not rest or rest[0].start != word.end or not is_unspaced(word.text[-1]):
        return False
    following = next((token for token in rest[:4] if not token.plays("filler")), None)
    if following is None or not is_unspaced(following.text[:1] or " "):
        return False
    return following.is_content or following.plays("not", "hedge")


@on_a_status
def possibility(saying: Saying, said: Statement) -> bool:
    """`May be deprecated`, `The proposal is accepted once …`: it is not so yet."""
    is_an_outcome = saying.status not in PENDING and (has(saying.lead, "self") or not said.awaits_status)
    has_a_condition = opens_with(saying.rest, "hedge") and not opens_with(saying.rest, "until")
    if not (has(saying.lead, "hedge", "will") or (is_an_outcome and has_a_condition)):
        return False
    meanwhile = next((token.status for token in saying.lead if token.status), None)
    return saying.add(said, meanwhile or "other") if said.awaits_status else True


@on_a_status
def status_after_other_words(saying: Saying, said: Statement) -> bool:
    """`Half accepted`: a field that opens so has no status that we know. One word may be a mere adverb."""
    subject = saying.subject
    if not (subject and said.awaits_status):
        return False
    said.doubt(saying.clause, len(subject) == 1 and subject[0].kind == "word")
    said.add_unknown(saying.clause)
    return True


@on_a_status
def something_else(saying: Saying, said: Statement) -> bool:
    """`(TLS 1.0 deprecated)`, `option B: rejected`: a status with a subject of its own is not the record's.

    Out of brackets, `The feature was removed` may be the end of the decision too, and is a doubt.
    """
    if not saying.subject:
        return False
    is_plain = saying.clause.aside or has(saying.lead, "another", "part", "which") or references(saying.lead)
    return said.doubt(
        saying.clause, not is_plain and saying.is_a_statement and _may_be_the_decision(saying, said)
    )


def _may_be_the_decision(saying: Saying, said: Statement) -> bool:
    if said.setting != "status":  # `This design is obsolete`, in a box
        ends = saying.status in RETIRED and not saying.word.plays("vague")
        return ends and said.setting == "notice" and has(saying.lead[:2], "self")
    if saying.status in RETIRED:
        return len(saying.subject) <= SHORT
    return (
        len(saying.subject) == 1 and not has(saying.subject, "progress") and said.would_change(saying.status)
    )


@on_a_status
def partial_status(saying: Saying, said: Statement) -> bool:
    """`Partly superseded`, `implemented in part`: the record stands. `Mostly obsolete` is a doubt."""
    aside = saying.rest[0].inside if saying.rest and len(saying.rest[0].inside) == 1 else []
    is_partial = has(saying.lead, "partly") or opens_with(aside or saying.rest, "partly")
    if not (is_partial or has(saying.lead, "only")):
        return False
    if said.awaits_status:
        stands = saying.status in ("accepted", "superseded", "deprecated")
        saying.add(said, "accepted" if stands else "other", weak=saying.status != "accepted")
    return said.doubt(saying.clause, saying.status in RETIRED and not is_partial)


@on_a_status
def opening_status(saying: Saying, said: Statement) -> bool:
    """`Accepted with conditions`: the first words of a Status field are its status, whatever follows.

    A vague word is not, if it describes the next: `Complete rewrite needed`. An end date is a doubt.
    """
    is_vague = saying.word.plays("vague") and saying.status not in PENDING
    if not said.awaits_status or (is_vague and not saying.is_a_statement):
        return False
    saying.add(said)
    rest = saying.rest
    has_an_end = has(rest, "until") and bool(first_date(rest) or references(rest))
    return said.doubt(saying.clause, has_an_end or has(rest[:1], "event"))


@on_a_status
def adjective(saying: Saying, said: Statement) -> bool:
    """`Rejected options are below` states no status. One small word after it may be an adverb, though."""
    if saying.is_a_statement or said.awaits_status:
        return False
    is_one_word = [each.text.islower() for each in content(saying.rest)] == [True]
    may_be_stated = saying.is_later or (is_one_word and not has(saying.rest, "another", "progress", "filler"))
    return said.doubt(
        saying.clause, said.setting == "status" and may_be_stated and said.would_change(saying.status)
    )


@on_a_status
def noun(saying: Saying, said: Statement) -> bool:
    """`Draft proposal`: the second word names the record, and is no second status."""
    is_an_entry = saying.clause.opens_line or saying.is_later
    return saying.word.plays("self") and not is_an_entry and not said.awaits_status


@on_a_status
def note_on_the_text(saying: Saying, said: Statement) -> bool:
    """`2024-03-05: Reverted`, in a changelog, tells of an edit. `Done` alone is a status."""
    is_done = saying.status == "accepted" and not content(saying.rest) and len(saying.lead) < 2
    return saying.word.plays("vague") and not is_done


@on_a_status
def passing_mention(saying: Saying, said: Statement) -> bool:
    """`Rejected: Kafka`, `and it is refused`: with no label, a status must head a notice, or say `this`."""
    if said.speaks_of_this_record(saying.clause, saying.lead):
        return not saying.stops
    if said.setting == "prose" or saying.word.plays("vague") or has(saying.lead, "self"):
        return True
    heads_it = saying.clause.is_first and not saying.clause.aside
    return (
        not heads_it or _heads_a_list(saying) or (saying.status not in RETIRED and bool(content(saying.rest)))
    )


def _heads_a_list(saying: Saying) -> bool:
    has_a_colon = bool(saying.rest) and saying.rest[0].stop == "colon" and not first_date(saying.rest[:2])
    return has_a_colon and saying.status in ("rejected", "other")


@on_a_status
def unclear_end(saying: Saying, said: Statement) -> bool:
    """`Rejected for mobile`, `replaces ADR-1, now deprecated`: it may not be the record that ends."""
    clause = saying.clause
    trails_off = saying.goes_on and not saying.is_marked and not clause.opens_sentence
    if said.awaits_status or not saying.stops:
        return False
    return bool(clause.follows or trails_off or opens_with(saying.rest, "part", "only")) and said.doubt(
        clause
    )


@on_a_status
def later_end(saying: Saying, said: Statement) -> bool:
    """`…, later withdrawn`, `now on hold`. With no date or `later`, one in brackets is not sure."""
    if said.awaits_status or not saying.stops:
        return False
    is_loose = saying.clause.aside or saying.goes_on or saying.clause.is_unparted
    is_placed = saying.is_marked or first_date(flattened(saying.rest)) is not None
    later = saying.is_later or _follows_a_noun(saying, said)
    return saying.add(said, later=later, unsure=is_loose and not is_placed and said.setting == "status")


@on_a_status
def further_status(saying: Saying, said: Statement) -> bool:
    """`2024-03-05: Accepted`, `Draft approved`. `Proposed by the web team` only says by whom."""
    if said.awaits_status:
        return False
    if saying.status == "accepted" or not saying.goes_on:
        saying.add(said, later=saying.is_later or _follows_a_noun(saying, said))
    return True


def _follows_a_noun(saying: Saying, said: Statement) -> bool:
    """In `Draft approved`, the first word is what was approved."""
    is_an_outcome = saying.status not in PENDING and not saying.word.plays("vague")
    return is_an_outcome and saying.clause.is_unparted and said.last_status in PENDING
