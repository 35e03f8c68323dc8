"""Which options a record chose. Calling a chosen one rejected is the worst fault: doubt gives `unclear`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from ... import limits
from ...model import Outcome
from ...words.folding import squeezed
from ...words.lexicon import plays
from ...words.terms import Terms
from .decision import QUOTED, Decision, affirmed, sentences_of
from .marks import marked
from .parts import Candidate, Group
from .subjects import words
from .wording import has, labelled, pattern, small_words, with_digits

Outcomes = dict[Candidate, Outcome]
# Shares of the words that tell an option from the others, found in the decision.
_NAMED, _TOUCHED, _AHEAD = 0.7, 0.4, 0.2
_WORDS_OF_A_NAME = 12
_AND_MORE = re.compile(r"(?:\s*(?:[,+&/]|and|und|et|y|と|和)\s*(?:\w{3,12} )?\w\b)*")


def _keys_in(sentence: str) -> Iterator[set[str]]:
    """Yields each run of options' letters or numbers in a sentence.

    That is `2` and `3` of `options 2 and 3`, `b` of `采用 b`, and `a1` of `a1: use go`.
    """
    if bare := re.search(
        rf"{pattern('choosing').pattern}\W*(\d|[b-h]|a(?! \w))(?![a-z0-9]|[.-]\w)", sentence
    ):
        yield {bare[1]}
    if opening := re.match(r"\W*([a-h]\d)\b", sentence):
        yield {opening[1]}
    for match in labelled().finditer(sentence):
        more = _AND_MORE.match(sentence, match.end())
        yield {match["key"], *re.findall(r"\b\w\b", more[0] if more else "")}


def _is_a_remark(sentence: str) -> bool:
    """`option 2 costs more` names an option, and picks none."""
    opening = labelled().search(sentence[:30])
    after = re.match(r"\)? ([a-z]+)", sentence[opening.end() :]) if opening and opening.start() < 5 else None
    is_a_verb = after and not any(plays(after[1], role) for role in ("link", "and", "later"))
    return bool(is_a_verb) and not has(sentence, "several", "open", "chosen", "choosing")


def _by_key(group: Group, sentences: list[str]) -> Outcomes:
    """Returns the outcomes of the options that the sentences name by letter or number.

    The first to be named by number are picked, at the outset or by a word for it. Any other may be.
    """
    keys = {candidate: candidate.key or str(at) for at, candidate in enumerate(group.candidates, 1)}
    found: Outcomes = {}
    for at, sentence in enumerate(map(with_digits, sentences)):
        if found and re.match(words("conceding"), sentence) and has(sentence.partition(",")[2], "against"):
            continue  # `although option 4 came close, it is not …`
        can_pick = at < 2 or has(sentence, "chosen", "choosing")
        for run in () if _is_a_remark(sentence) else _keys_in(affirmed(sentence)):
            named = [
                candidate
                for candidate in group.candidates
                if keys[candidate] in run and candidate not in found
            ]
            found.update(dict.fromkeys(named, "chosen" if can_pick and not found else "unclear"))
    return found


def _likeness(one: str, other: str, terms: Terms) -> float:
    """Returns the share of their words that two texts have in common, from 0 to 1."""
    ours, theirs = ({*re.findall(r"\w+", text), *terms.listed(text)} for text in (one, other))
    return 2 * len(ours & theirs) / (len(ours) + len(theirs) or 1)


def _by_quotation(group: Group, decision: Decision) -> Outcomes:
    """`Chosen option: "X"`, where X is most like one name. With no quotes, it must be nearly that name."""
    sentence = next(
        (sentence for sentence in decision.sentences if pattern("choosing").search(sentence[:60])), ""
    )
    quoted = QUOTED.findall(affirmed(sentence))
    found: Outcomes = {}
    after_the_colon = small_words("reason").split(sentence.partition(":")[2])[0]
    unquoted = [after_the_colon, after_the_colon.partition(",")[0], affirmed(sentence).partition(":")[2]]
    for wordings in [[wording] for wording in quoted] or [unquoted]:
        scores = {
            candidate: max(
                _likeness(name, wording, decision.terms)
                for name in (candidate.words, candidate.head)
                for wording in wordings
            )
            for candidate in group.candidates
        }
        best, *rest = sorted(scores, key=lambda candidate: -scores[candidate])
        if scores[best] >= (_TOUCHED if quoted else _NAMED) and all(
            scores[candidate] < scores[best] for candidate in rest
        ):
            found[best] = "chosen"
    return found


def _shares(group: Group, text: str, terms: Terms) -> dict[Candidate, float]:
    """How much of each name stands in `text`. A word counts for less, the more of the names have it."""
    names = {candidate: set(terms.listed(candidate.head)) for candidate in group.candidates}
    counts = Counter(term for name in names.values() for term in name)
    present = set(terms.listed(text))

    def weight(of: set[str]) -> float:
        return sum(1 / counts[term] ** 2 for term in of)

    return {
        candidate: weight(name & present) / weight(name) if name else 0 for candidate, name in names.items()
    }


def _by_words(group: Group, decision: Decision) -> Outcomes:
    """Picks an option by the words that its name shares with the title and the first sentence.

    A title alone may only name the subject.
    """
    said = decision.said
    shares = _shares(group, " ".join(said[:2]), decision.terms)
    best, *rest = sorted(shares, key=lambda candidate: -shares[candidate])
    least = _TOUCHED if _must_hold_the_winner(group, decision) else _NAMED
    if not (rest and decision.sentences) or shares[best] < least or shares[best] - shares[rest[0]] < _AHEAD:
        return _resembling(group, decision)
    if _is_denied(best, group, decision):
        return dict.fromkeys(group.candidates, "unclear") if not group.are_the_others else {}
    if longer := _longer_names(best, rest, " ".join(said[:2]), decision.terms):
        return dict.fromkeys([best, *longer], "unclear")
    takes_several = any(has(sentence, "several") for sentence in said[1:3])
    close = [candidate for candidate in rest if shares[candidate] >= (0.1 if takes_several else _NAMED)]
    may_be_a_foil = group.are_the_others and best.said and best.line > decision.line  # `Only unit tests`
    found: Outcomes = dict.fromkeys(close, "unclear")
    return found | {best: "unclear" if may_be_a_foil else "chosen"}


def _longer_names(best: Candidate, rest: list[Candidate], text: str, terms: Terms) -> list[Candidate]:
    """Returns the options that hold all of the best one's name, and more words of the decision besides.

    `We use npm with scripts` has all of `npm`, and may still mean `npm behind scripts, for every task`.
    """
    name, present = set(terms.listed(best.head)), set(terms.listed(text))
    return [other for other in rest if name < present.intersection(terms.listed(other.head))]


def _must_hold_the_winner(group: Group, decision: Decision) -> bool:
    """Whether a group is the one list of options that leads up to the decision."""
    if group.are_the_others or group.is_a_guess or group.is_one_of_several:
        return False
    return group.candidates[0].line <= decision.end or not decision.line


def _is_denied(candidate: Candidate, group: Group, decision: Decision) -> bool:
    """Whether the decision opens by naming an option only to deny it, whatever its title holds."""
    first = decision.sentences[0]
    in_all, in_what_is_affirmed = (_shares(group, text, decision.terms) for text in (first, affirmed(first)))
    return in_all[candidate] >= _NAMED and not in_what_is_affirmed[candidate]


def _resembling(group: Group, decision: Decision) -> Outcomes:
    """Calls unclear the options that are much like the decision, where none is plainly picked."""
    opening = [decision.title, *decision.sentences[:1]]
    denies = any(pattern("against").match(sentence) for sentence in opening)  # `do not page on the server`
    shares = _shares(group, " ".join(decision.said), decision.terms)
    return {
        candidate: "unclear"
        for candidate in group.candidates
        if shares[candidate] >= _NAMED or (denies and has(candidate.words[:12], "against"))
    }


def _picked(group: Group, decision: Decision) -> Outcomes:
    """Returns the outcomes that the decision's sentences give: by number, by quotation or by shared words."""
    remarks = [
        sentence
        for sentence in sentences_of(group.among[: limits.OPTIONS])
        if pattern("choosing").search(sentence[:60])
    ]
    by_key = _by_key(group, [] if group.shares_its_keys else decision.sentences) or _by_key(group, remarks)
    if "chosen" in by_key.values():
        return by_key
    by_quotation = _by_quotation(group, decision)
    if by_quotation or group.needs_a_plain_pick:
        return by_key | by_quotation
    return by_key | (_by_words(group, decision) or _by_a_remark(group, remarks))


def _by_a_remark(group: Group, remarks: list[str]) -> Outcomes:
    """`We decided to build it ourselves`, among the options, where it ends in all of one's name."""
    endings = tuple(squeezed(affirmed(remark)) for remark in remarks if pattern("choosing").match(remark))
    named = [
        candidate
        for candidate in group.candidates
        if len(name := squeezed(candidate.head)) > 2 and any(name in ending for ending in endings)
    ]
    is_plain = len(named) == 1 and any(ending.endswith(squeezed(named[0].head)) for ending in endings)
    return {named[0]: "chosen"} if is_plain and not any(has(remark, "against") for remark in remarks) else {}


def _is_a_note(group: Group) -> bool:
    """Whether all that stands under `Alternatives` is one item of running text, which may say anything."""
    first, *rest = group.candidates
    return not rest and not first.is_set_off and len(first.head.split()) > _WORDS_OF_A_NAME


def _lacks_the_winner(group: Group, decision: Decision) -> bool:
    """Whether a group is filed as not taken, by a record that says elsewhere what it does.

    `Alternatives` that lead up to the decision often include the winner. They lack it only if each is
    discussed, and a decision was reached that picks from no list and is like none of them.
    """
    if not group.are_the_others or _is_a_note(group):
        return False
    if has(group.heading, "rejected"):
        return True
    labels = (sentence.partition(":")[0] for sentence in decision.sentences[:2] if ":" in sentence[:30])
    if not decision.sentences or any(has(label, "choosing") and has(label, "label") for label in labels):
        return False
    if group.candidates[0].line > decision.line or has(group.heading, "other"):
        return True
    said = " ".join(decision.said[:2])
    is_unlike = max(_shares(group, said, decision.terms).values()) < _NAMED
    are_discussed = all(candidate.said or candidate.also for candidate in group.candidates)
    return is_unlike and are_discussed and not decision.is_pending


def judge(group: Group, decision: Decision) -> list[Outcome]:
    """Returns the outcome of each option of a group, in their order.

    An option's own mark wins. One that has none lost if another won, or the winner is plainly elsewhere.
    """
    marks = {candidate: mark for candidate in group.candidates if (mark := marked(candidate))}
    found = marks if "chosen" in marks.values() else _picked(group, decision) | marks
    is_settled = "chosen" in found.values() or _lacks_the_winner(group, decision)
    rest: Outcome = "rejected" if is_settled and not decision.is_rejected else "unclear"
    return [found.get(candidate, rest) for candidate in group.candidates]
