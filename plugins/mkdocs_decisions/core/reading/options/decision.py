"""The sentences in which a record says what it does, less their denials and reasons."""

from __future__ import annotations

import re
from functools import cache

from ...markdown.blocks import Block, walk
from ...markdown.body import lead_in
from ...markdown.inline import plain
from ...model import Record
from ...words.folding import fold
from ...words.lexicon import phrases_with, plays
from ...words.terms import Terms
from ...words.vocabulary import section
from .parts import Part
from .wording import any_of, has, pattern

_OPENING_PARAGRAPHS = 3
SENTENCE_END = re.compile(r"(?<=[\w)\"”])[.!?;](?:\s+|$)|[。；！]")
QUOTED = re.compile(r"""["“„«「](.+?)["”“»」]""")


@cache
def _turn() -> re.Pattern[str]:
    """A pattern for where a sentence leaves what is chosen, for what is not or for the reason."""
    return re.compile(f"{pattern('against', 'against_before').pattern}|{any_of(phrases_with('reason'))}")


def affirmed(sentence: str) -> str:
    """`we use a` of `we use a rather than b`, and `we use b` of `instead of a, we use b`."""
    quoted = [match.span() for match in QUOTED.finditer(sentence)]
    start = 0
    for turn in _turn().finditer(sentence):
        if turn.start() < start or any(opening < turn.start() < end for opening, end in quoted):
            continue
        resumed = _where_it_resumes(sentence, start, turn)
        if resumed is None:
            return "" if has(turn[0], "rejected") else sentence[start : turn.start()]
        start = resumed
    return sentence[start:]


def _where_it_resumes(sentence: str, start: int, turn: re.Match[str]) -> int | None:
    """Where what is chosen follows what is not: after `a ではなく`, `move from a to`, or `instead of a,`."""
    if has(turn[0], "against_before"):
        return turn.end()
    denies = any(plays(word, "not") for word in turn[0].split())
    is_first = not denies and not re.search(r"\w", sentence[start : turn.start()])
    mark = " to " if turn[0].endswith(" from") else "," if is_first else None
    found = sentence.find(mark, turn.end()) if mark else -1
    return found + 1 if found >= 0 else None


def sentences_of(blocks: list[Block]) -> list[str]:
    """Returns the folded sentences of the paragraphs, less a line that opens with `**Alternatives:**`."""
    paragraphs = (block.text[:1500].split("\n") for block in walk(blocks) if block.kind == "paragraph")
    kept = ("\n".join(line for line in lines if not has(lead_in(line), "others")) for lines in paragraphs)
    texts = (fold(plain(text)) for text in kept)
    return [sentence for text in texts for sentence in SENTENCE_END.split(text) if sentence.strip()]


class Decision:
    """The sentences in which a record says what it does."""

    def __init__(self, record: Record, root: Part, terms: Terms) -> None:
        self.terms = terms
        self.is_rejected = record.status == "rejected"
        self.title = fold(record.title)
        parts = list(root.walk())
        found = [part for part in parts if section(part.title) == "decision"]
        found = found or [part for part in parts if pattern("result").fullmatch(fold(part.title))]
        self.sentences = [sentence for part in found[:3] for sentence in self._opening(part)]
        if not self.sentences and record.summary:
            self.sentences = SENTENCE_END.split(fold(record.summary))

    @staticmethod
    def _opening(part: Part) -> list[str]:
        """Returns the first sentences of a section, with any that its heading holds."""
        in_heading = fold(part.title).partition(":")[2]
        below = [] if part.blocks else part.parts[:1]
        blocks = [*part.blocks, *(block for child in below for block in child.blocks)]
        titles = [fold(child.title) for child in below]
        return [*filter(None, [in_heading]), *titles, *sentences_of(blocks[:_OPENING_PARAGRAPHS])]
