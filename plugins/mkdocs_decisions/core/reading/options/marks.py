"""An outcome that is written on the option itself."""

from __future__ import annotations

import re
from itertools import chain

from ...model import Outcome
from ...words.folding import fold
from .decision import SENTENCE_END
from .parts import Candidate
from .wording import has, is_an_aspect, labelled, pattern, small_words

_SIGNS: dict[Outcome, str] = {"chosen": "✅✔✓⭐★🏆", "rejected": "❌✗✘🚫⛔"}
_SUBJECT = re.compile(
    r"^(?:(?:this (?:option |approach |alternative )?|it )?(?:was|is) |we )(?:considered but )?"
)


def _verdict_in(text: str) -> Outcome | None:
    """Returns the outcome that a few words give, where they are nothing but a verdict."""
    if has(text, "open"):
        return "unclear"
    if verdict := pattern("rejected").search(text):
        return "unclear" if small_words("not").search(text[: verdict.start()][-8:]) else "rejected"
    return "chosen" if has(text, "chosen") and not has(text, "against") else None


def _marked_in_name(name: str) -> Outcome | None:
    """`Queues (chosen)`, `Rejected: polling`, `Files ❌`"""
    asides = re.findall(r"[(\[]([^()\[\]:]{1,60})[):\]]", fold(name))
    pieces = re.split(r"\s[-–—→]+\s|[:,.]\s|[—:]", fold(name))
    verdicts = pattern("chosen", "rejected", "open")
    asides = [aside for aside in asides if verdicts.match(aside.strip()) or len(aside.split()) < 4]
    pieces = [
        piece
        for piece in pieces
        if len(pieces) > 1 and not re.search(r"\w", labelled().sub("", verdicts.sub("", piece)))
    ]
    signs = [outcome for outcome, signs in _SIGNS.items() if any(sign in name for sign in signs)]
    return next(filter(None, map(_verdict_in, asides + pieces)), signs[0] if signs else None)


def verdict_of(sentence: str) -> Outcome | None:
    """Returns the verdict that a sentence opens with: `Rejected because…`, `Verdict: chosen`."""
    folded = fold(sentence)
    head, colon, rest = folded.partition(":")
    is_a_label = bool(colon) and len(head.split()) < 4
    if is_a_label and has(head, "rejected"):  # which may head a column that has the chosen option too
        is_blank = rest.strip() and not re.search(r"\w\w", rest)
        return None if is_blank else _verdict_in(rest[:20]) if has(rest[:20], "chosen") else "rejected"
    if is_a_label and has(head, "open") and has(head, "considered", "chosen"):  # `Considered for later:`
        return "unclear"
    text = re.sub(r"^\W+", "", rest if colon and is_an_aspect(head) and not has(head, "against") else folded)
    text = _SUBJECT.sub("", text)
    if pattern("rejected").match(text):
        return "rejected"
    if pattern("open").match(text) and re.match(r"\w+(?:\W*$|[,:]| [(—–-]| (?:to|until|because|for) )", text):
        return "unclear"
    verdict = pattern("chosen").match(text)
    if verdict and re.match(r"\W*$|\s*[,:(—–-]| because", text[verdict.end() :]):
        return "chosen"
    return None


def _was_taken_up_later(sentence: str) -> bool:
    """`Later adopted in ADR-9`, `Update: now chosen`"""
    text = fold(sentence)
    laters = small_words("later").finditer(text)
    return any(
        pattern("chosen").match(text, later.end() + 1) and not has(later[0], "against") for later in laters
    )


def marked(candidate: Candidate) -> Outcome | None:
    """Returns the outcome that is written in an option's name, or else in what is said of it.

    Striking an option out may mean that it lost, or that it won and is no longer an alternative.
    """
    mentions = [candidate, *candidate.also]
    texts = [remark.text for mention in mentions for remark in mention.said]
    sentences = [sentence for text in texts for sentence in SENTENCE_END.split(text)]
    in_names = (_marked_in_name(mention.name) for mention in mentions)
    found = next(filter(None, chain(in_names, map(verdict_of, sentences))), None)
    if found != "chosen" and any(map(_was_taken_up_later, [candidate.name, *sentences])):
        return "unclear"
    return found or ("unclear" if candidate.is_struck_out else None)
