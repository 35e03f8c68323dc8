"""An outcome that is written on the option itself."""

from __future__ import annotations

import re

from ...markdown.inline import plain
from ...model import Outcome
from ...words.folding import fold
from .decision import SENTENCE_END
from .parts import Candidate
from .wording import has, is_an_aspect, labelled, pattern

_SIGNS: dict[Outcome, str] = {"chosen": "✅✔✓⭐★🏆", "rejected": "❌✗✘🚫⛔"}


def _verdict_in(text: str) -> Outcome | None:
    """Returns the outcome that a few words give, where they are nothing but a verdict."""
    if has(text, "open"):
        return "unclear"
    if has(text, "rejected"):
        return "rejected"
    return "chosen" if has(text, "chosen") and not has(text, "against") else None


def _marked_in_name(name: str) -> Outcome | None:
    """`Queues (chosen)`, `Rejected: polling`, `Files ❌`"""
    asides = re.findall(r"[(\[]([^()\[\]]{1,60})[)\]]", fold(name))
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


def _marked_in_text(paragraph: str) -> Outcome | None:
    """A sentence that opens with a verdict: `Rejected because…`, `Verdict: chosen`, `This was rejected`."""
    for sentence in SENTENCE_END.split(fold(plain(paragraph))):
        head, colon, rest = sentence.partition(":")
        if colon and has(head, "rejected") and len(head.split()) < 4 and re.search(r"\w\w", rest):
            return _verdict_in(rest[:20]) if has(rest[:20], "chosen") else "rejected"
        text = re.sub(
            r"^\W+", "", rest if colon and is_an_aspect(head) and not has(head, "against") else sentence
        )
        text = re.sub(r"^(?:this (?:option |approach |alternative )?|it )(?:was |is )|^we ", "", text)
        if pattern("rejected", "open").match(text):
            verdict = pattern("rejected").match(text)
            if verdict or re.match(r"\w+(?:\W*$|[,:]| (?:to|until|because|for) )", text):
                return "rejected" if verdict else "unclear"
        if (verdict := pattern("chosen").match(text)) and re.match(
            r"\W*$|\s*[,:(—–-]| because", text[verdict.end() :]
        ):
            return "chosen"
    return None


def marked(candidate: Candidate) -> Outcome | None:
    """Returns the outcome that is written in an option's name, or else in what is said of it."""
    mentions = [candidate, *candidate.also]
    in_names = (_marked_in_name(mention.name) for mention in mentions)
    in_texts = (_marked_in_text(text) for mention in mentions for text in mention.said)
    return next(filter(None, in_names), None) or next(filter(None, in_texts), None)
