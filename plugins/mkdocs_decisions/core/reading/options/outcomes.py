"""Which options a record chose. Calling a chosen one rejected is the worst fault: doubt gives `unclear`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from ... import limits
from ...model import Outcome
from ...words.lexicon import plays
from ...words.terms import Terms
from .decision import QUOTED, Decision, affirmed, sentences_of
from .marks import marked
from .parts import Candidate, Group
from .wording import has, labelled, pattern, with_digits

Outcomes = dict[Candidate, Outcome]
# Shares of the words that tell an option from the others, found in the decision.
_NAMED, _TOUCHED, _AHEAD = 0.7, 0.4, 0.2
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
        can_pick = at < 2 or has(sentence, "chosen", "choosing")
        for run in () if _is_a_remark(sentence) else _keys_in(affirmed(sentence)):
            named = [
                candidate
                for candidate in group.candidates
                if keys[candidate] in run and candidate not in found
            ]
            found.update(dict.fromkeys(named, "chosen" if can_pick and not found else "unclear"))
    return found


def _head(candidate: Candidate) -> str:
    """A name without what explains it: `postgres` of `postgres (managed) - mature and well known`."""
    bare = re.sub(r"\([^()]*\)", " ", candidate.words)
    return re.split(r"\s[-–—]\s|[.:]\s|—", bare.strip(" :"))[0] or candidate.words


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
    for words in quoted or [affirmed(sentence).partition(":")[2]]:
        scores = {
            candidate: max(
                _likeness(name, words, decision.terms) for name in (candidate.words, _head(candidate))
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
    names = {candidate: set(terms.listed(_head(candidate))) for candidate in group.candidates}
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
    said = [affirmed(sentence) for sentence in (decision.title, *decision.sentences)]
    shares = _shares(group, " ".join(said[:2]), decision.terms)
    best, *rest = sorted(shares, key=lambda candidate: -shares[candidate])
    least = _NAMED if group.are_the_others or group.is_a_guess else _TOUCHED
    if not (rest and decision.sentences) or shares[best] < least or shares[best] - shares[rest[0]] < _AHEAD:
        return _resembling(group, decision)
    takes_several = any(has(sentence, "several") for sentence in said[1:3])
    close = [candidate for candidate in rest if shares[candidate] >= (0.1 if takes_several else _NAMED)]
    return {candidate: "chosen" if candidate is best else "unclear" for candidate in (best, *close)}


def _resembling(group: Group, decision: Decision) -> Outcomes:
    """Calls unclear the options that are much like the decision, where none is plainly picked."""
    opening = [decision.title, *decision.sentences[:1]]
    denies = any(pattern("against").match(sentence) for sentence in opening)  # `do not page on the server`
    said = [affirmed(sentence) for sentence in (*opening, *decision.sentences[1:])]
    shares = _shares(group, " ".join(said), decision.terms)
    return {
        candidate: "unclear"
        for candidate in group.candidates
        if shares[candidate] >= _NAMED or (denies and has(candidate.words[:12], "against"))
    }


def _picked(group: Group, decision: Decision) -> Outcomes:
    """Returns the outcomes that the decision's sentences give: by number, by quotation or by shared words."""
    remarks = [
        sentence
        for sentence in sentences_of(group.remarks[: limits.OPTIONS])
        if pattern("choosing").search(sentence[:60])
    ]
    by_key = _by_key(group, [] if group.shares_its_keys else decision.sentences) or _by_key(group, remarks)
    if "chosen" in by_key.values():
        return by_key
    return by_key | (_by_quotation(group, decision) or _by_words(group, decision))


def judge(group: Group, decision: Decision) -> list[Outcome]:
    """Returns the outcome of each option of a group, in their order.

    An option's own mark wins. One that has none lost if another won, or if it is filed as not taken by a
    record that says elsewhere what it does.
    """
    marks = {candidate: mark for candidate in group.candidates if (mark := marked(candidate))}
    found = marks if "chosen" in marks.values() else _picked(group, decision) | marks
    are_not_taken = group.are_the_others and (decision.sentences or has(group.heading, "rejected"))
    is_settled = "chosen" in found.values() or are_not_taken
    rest: Outcome = "rejected" if is_settled and not decision.is_rejected else "unclear"
    return [found.get(candidate, rest) for candidate in group.candidates]
