"""The record's own words on why an option lost or won. Words that may only describe it are no reason."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...markdown.body import shorten
from ...model import Outcome
from ...words.folding import fold, fold_in_place
from ...words.languages import Role
from .decision import Decision
from .marks import verdict_of
from .parts import Candidate
from .remarks import Remark, after_because, joined, under
from .wording import Kind, has, is_an_aspect, pattern, small_words, speaks_of_reasons

REASON_CHARACTERS = 300
_SENTENCE = re.compile(r"(?<=[.!?])(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)\s+(?![a-z])|(?<=[。！])")
_LABEL = re.compile(r"([^:：.]{1,40})(?:[:：]|\.?$)\s*")
_SIGNS: dict[Kind, tuple[str, ...]] = {"pros": ("✅", "➕", "👍"), "cons": ("❌", "➖", "👎")}
_END_OF_A_NAME = re.compile(r"^(?:[(（][^()（）]*[)）](?=\s*[:：—–-]))?(?:[\s:：,，.。;–—]|-+\s)*")
_POINTER = re.compile(r"see below|comes out best")  # a template's words, which only point to the reasons


def reason_for(
    candidate: Candidate, outcome: Outcome, decision: Decision, are_dismissals: bool
) -> str | None:
    """Returns why an option lost or won, from the surest place that says so.

    `are_dismissals` is for a group that lists only what was not taken, and so is written to say why.
    """
    if outcome == "unclear":
        return None
    said = [remark for mention in (candidate, *candidate.also) for remark in mention.said]
    found = _with_the_verdict(said, outcome) or _in_an_aside(candidate.name, outcome)
    if not found and outcome == "chosen":
        given = decision.reason_for(candidate)
        found = ("" if _POINTER.search(given[:40]) else given) or _weighed(said, "pros")
    elif not found:
        found = _weighed(said, "cons") or _in_prose(said, are_dismissals, not candidate.blocks)
    return shorten(_END_OF_A_NAME.sub("", found).strip(), REASON_CHARACTERS - 1) or None


def _with_the_verdict(said: list[Remark], outcome: Outcome) -> str:
    """`Rejected because it is slow`, `Rejected. It is slow`, or `Why not:` above a list."""
    for at, remark in enumerate(said):
        sentences = _SENTENCE.split(remark.text)
        for number, sentence in enumerate(sentences):
            if aside := _in_an_aside(sentence, outcome):
                return aside
            if verdict_of(sentence) != outcome and not _says_why(sentence, outcome):
                continue
            words = _less_the_verdict(" ".join(sentences[number:]))
            if not words or words.endswith((":", "：")):
                is_a_label = remark.text.endswith((":", "：")) or len(sentences) == 1
                words = f"{words} {under(said, at)}".strip() if is_a_label else " ".join(sentences[:number])
            if words and not _is_only_a_verdict(words):
                return words
    return ""


def _in_an_aside(sentence: str, outcome: Outcome) -> str:
    """`slow` of `Polling (rejected: slow)` and of `Polling — rejected: slow`."""
    for aside in re.finditer(r"([(（—–]|\s--?)\s*([^():：—–]{2,20})[:：—]\s*", sentence):
        if verdict_of(aside[2]) == outcome:
            rest = sentence[aside.end() :]
            return re.sub(r"[)）]\W*$", "", rest) if aside[1] in "(（" else rest
    return ""


def _is_only_a_verdict(text: str) -> bool:
    """`We dismissed this option early on.`"""
    gives_a_reason = small_words("reason").search(fold(text)) or not text.isascii() or len(text.split()) > 7
    return not gives_a_reason and has(text, "rejected", "chosen") and has(text, "label")


def _says_why(sentence: str, outcome: Outcome) -> bool:
    """`We tried it, and dropped it because it is slow`"""
    kind: Kind = "rejected" if outcome == "rejected" else "chosen"
    verdict = pattern(kind).search(fold(sentence))
    is_denied = outcome == "chosen" and has(sentence, "against")
    return bool(verdict and not is_denied and small_words("reason").match(verdict.string, verdict.end() + 1))


def _less_the_verdict(text: str) -> str:
    """`it is slow` of `Verdict: rejected. it is slow`. A sentence such as `Rejected as slow` stays whole."""
    while opening := re.match(r"\W*([^:：.。—–]{1,40}?)\s*(?:[:：。—–]|\.(?!\S)|\s-\s|$)\s*", text):
        label = opening[1]
        known = pattern("chosen", "rejected", "aspect").sub("", fold(label))
        ends_as_a_label = opening[0].rstrip().endswith((":", "：")) and has(label, "chosen", "rejected")
        if re.search(r"\w", small_words("reason").sub("", known)) and not ends_as_a_label:
            break
        text = text[opening.end() :]
    return text


def _weighed(said: list[Remark], side: Kind) -> str:
    """`Cons: slow`, the list under `Cons`, and items such as `Bad, because it is slow` or `❌ slow`."""
    return joined([text for text in _points(said, side) if text])


def _points(said: list[Remark], side: Kind) -> Iterator[str]:
    """Yields the points of one side. Those under a label are all of them."""
    for at, remark in enumerate(said):
        text = re.sub(r"^\W+", "", remark.text)
        label = _LABEL.match(text)
        opening = pattern(side).match(fold_in_place(text))
        if label and pattern(side).fullmatch(fold(label[1]).strip()):
            yield text[label.end() :] or under(said, at)
            if not text[label.end() :]:
                return
        elif opening and (because := small_words("reason").match(opening.string, opening.end() + 2)):
            yield after_because(text, because)
        elif remark.text.startswith(_SIGNS[side]):
            yield text


def _in_prose(said: list[Remark], are_dismissals: bool, is_beside_the_name: bool) -> str:
    """Returns the words under a label such as `Reason`, or the sentences from a `but` on.

    Failing those, an alternative's only paragraph is its reason, if we can give all of it.
    """
    for at, remark in enumerate(said):
        label = _LABEL.match(remark.text)
        if label and are_dismissals and len(label[1].split()) < 3 and speaks_of_reasons(label[1]):
            return remark.text[label.end() :] or under(said, at)
    prose = [remark.text for remark in said if not is_an_aspect(remark.text) and not remark.depth]
    is_whole = len(said) == len(prose) == 1 and len(prose[0]) < REASON_CHARACTERS
    if is_whole and are_dismissals and _argues(prose[0], is_beside_the_name):
        return prose[0]
    for text in prose:
        sentences = _SENTENCE.split(text)
        for number, sentence in enumerate(sentences):
            if small_words("but").search(fold(sentence)):
                return " ".join(sentences[number:])
    return ""


def _argues(paragraph: str, is_beside_the_name: bool) -> bool:
    """Whether an alternative's only paragraph says why not.

    Words beside its name do. A paragraph under a heading may only describe it, unless it denies or supposes.
    """
    if paragraph.endswith((":", "：")) or _is_only_a_verdict(paragraph) or _less_the_verdict(paragraph) == "":
        return False
    roles: list[Role] = ["not", "will", "reason", "but"]
    return is_beside_the_name or any(small_words(role).search(fold(paragraph)) for role in roles)
