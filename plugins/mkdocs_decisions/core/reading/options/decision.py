"""The sentences in which a record says what it does, less their denials and reasons."""

from __future__ import annotations

import re
from functools import cache, cached_property

from ...markdown.blocks import Block, walk
from ...markdown.body import lead_in
from ...markdown.inline import plain
from ...model import PENDING, Record
from ...words.folding import fold, fold_in_place
from ...words.lexicon import phrases_with, plays
from ...words.terms import Terms
from ...words.vocabulary import section
from .parts import Candidate, Part
from .remarks import after_because, remarks_in, under
from .wording import any_of, has, labelled, pattern, small_words

_OPENING_PARAGRAPHS = 3
_BARE_OPENING = 8  # characters, as in `because it:` above a list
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
            return _before(turn, start)
        start = resumed
    return sentence[start:]


def _before(turn: re.Match[str], start: int) -> str:
    """Returns what is affirmed before a turn. In `a is not fit` and `a was rejected`, that is nothing."""
    words = turn.string[start : turn.start()]
    if has(turn[0], "rejected"):
        return ""
    if plays(turn[0], "not") and words.endswith((" is ", " are ", " was ", " were ", " does ")):
        return "".join(re.split(r"(,|:| and | but | which | that | it )", words)[:-1])
    return words


def _where_it_resumes(sentence: str, start: int, turn: re.Match[str]) -> int | None:
    """Where what is chosen follows what is not: after `a ではなく`, `move from a to`, or `instead of a,`."""
    if has(turn[0], "against_before"):
        return turn.end()
    denies = any(plays(word, "not") for word in turn[0].split())
    is_first = not denies and not re.search(r"\w", sentence[start : turn.start()])
    mark = " to " if turn[0].endswith(" from") else "," if is_first else None
    found = sentence.find(mark, turn.end()) if mark else -1
    return found + 1 if found >= 0 else None


def _lists_others(line: str) -> bool:
    """`Alternatives: polling`, and not `Chosen alternative: queues`."""
    label = lead_in(line)
    return has(label, "others") and (has(label, "rejected") or not has(label, "chosen", "choosing"))


def sentences_of(blocks: list[Block]) -> list[str]:
    """Returns the folded sentences of the paragraphs, less a line that opens with `**Alternatives:**`."""
    paragraphs = (block.text[:1500].split("\n") for block in walk(blocks) if block.kind == "paragraph")
    kept = ("\n".join(line for line in lines if not _lists_others(line)) for lines in paragraphs)
    texts = (fold(plain(text)) for text in kept)
    return [sentence for text in texts for sentence in SENTENCE_END.split(text) if sentence.strip()]


class Decision:
    """The sentences in which a record says what it does."""

    def __init__(self, record: Record, root: Part, terms: Terms) -> None:
        self.terms = terms
        self.is_rejected = record.status == "rejected"
        self.is_pending = record.status in PENDING
        self.title = fold(record.title)
        parts = list(root.walk())
        found = [part for part in parts if section(part.title) == "decision"]
        found = found or [part for part in parts if pattern("result").fullmatch(fold(part.title))]
        self.sentences = [sentence for part in found[:3] for sentence in self._opening(part)]
        self.line = found[0].line if found else 0
        self.end = max((block.end for part in found[:1] for block in part.blocks), default=self.line)
        self._opening_blocks = [block for part in found[:3] for block in part.blocks[:_OPENING_PARAGRAPHS]]
        if not self.sentences and record.summary:
            self.sentences = SENTENCE_END.split(fold(record.summary))

    @cached_property
    def said(self) -> list[str]:
        """What the title affirms, and then each sentence."""
        return [affirmed(sentence) for sentence in (self.title, *self.sentences)]

    def reason_for(self, chosen: Candidate) -> str:
        """`it is small` of `Chosen option: "NATS", because it is small`, if that names the option."""
        remarks = list(remarks_in(self._opening_blocks))
        name = set(self.terms.listed(chosen.head))
        for at, remark in enumerate(remarks):
            because = small_words("reason").search(fold_in_place(remark.text))
            if not because:
                continue
            before = SENTENCE_END.split(because.string[: because.start()])[-1]
            named = name.intersection(self.terms.listed(before))
            has_its_key = any(label["key"] == chosen.key for label in labelled().finditer(before))
            opens_the_decision = not at and because.string.startswith(before) and affirmed(before) == before
            is_plain = opens_the_decision or pattern("choosing").match(before)
            if is_plain and (2 * len(named) > len(name) or (chosen.key and has_its_key)):
                words = after_because(remark.text, because)
                return words if len(words) > _BARE_OPENING else f"{words} {under(remarks, at)}".strip()
        return ""

    @staticmethod
    def _opening(part: Part) -> list[str]:
        """Returns the first sentences of a section, with any that its heading holds."""
        in_heading = fold(part.title).partition(":")[2]
        below = [] if part.blocks else part.parts[:1]
        blocks = [*part.blocks, *(block for child in below for block in child.blocks)]
        titles = [fold(child.title) for child in part.parts if child in below or has(child.title, "choosing")]
        return [*filter(None, [in_heading]), *titles, *sentences_of(blocks[:_OPENING_PARAGRAPHS])]
