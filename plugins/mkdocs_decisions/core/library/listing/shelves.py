"""The headings of a README that file records by status, such as `## Superseded decisions`."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ...markdown import inline
from ...markdown.blocks import Block
from ...model import PENDING, Page
from ...reading.meaning import bare_status
from ...reading.meaning.tokenizer import Tokenizer
from ...reading.meaning.tokens import Token, flattened
from ...words.folding import fold
from ...words.languages import LANGUAGES
from ...words.lexicon import Status
from ...words.phrases import words_for
from ...words.vocabulary import section

_NOUNS = re.compile(r"(?i)\b(?:adrs?|decisions?|records?)\b")
_BETWEEN_STATUSES = re.compile(r"[/,&]| and | or ")


def is_umbrella(word: Token) -> bool:
    """Whether a word says that a record is over, and not how: `retired`, but not `deprecated` itself."""
    exact = (words_for(language, "statuses", "deprecated")[0] for language in LANGUAGES)
    return word.status == "deprecated" and fold(word.text) not in map(fold, exact)


@dataclass(eq=False)
class Shelf:
    """A heading that names a status, with the section under it."""

    heading: Block
    words: list[Token]  # those in the heading that are statuses
    parent: Block | None
    end: int  # the zero-based line of the next heading that is not under it

    def holds(self, status: Status) -> bool:
        """Whether it is the place for a status."""
        return any(
            word.status == status or (status == "superseded" and is_umbrella(word)) for word in self.words
        )

    def tolerates(self, status: Status) -> bool:
        """Whether it will do where a status has no heading: a draft under `Proposed`, or under `Active`."""
        return self.holds(status) or any(_is_near(word, status) for word in self.words)


def _is_near(word: Token, status: Status) -> bool:
    """Whether a heading's word is close enough to a status that has no heading of its own."""
    if word.plays("self") or word.status == "other":  # `RFC` and `Archived` may head anything
        return word.plays("self") or status != "accepted"
    if status in PENDING:
        return word.status in PENDING or word.plays("vague")
    return (word.status, status) == ("deprecated", "superseded") or (
        is_umbrella(word) and status == "rejected"
    )


def shelves_in(page: Page, tokenizer: Tokenizer) -> list[Shelf]:
    """Finds the headings of a page that name statuses."""
    headings = [block for block in page.body.blocks if block.kind == "heading"]
    shelves = []
    for at, heading in enumerate(headings):
        if words := _statuses_in(heading.text, tokenizer):
            parent = next((other for other in reversed(headings[:at]) if other.level < heading.level), None)
            ends = (other.start for other in headings[at + 1 :] if other.level <= heading.level)
            shelves.append(Shelf(heading, words, parent, next(ends, len(page.document.lines))))
    return shelves


def _statuses_in(heading: str, tokenizer: Tokenizer) -> list[Token]:
    """Returns the statuses in a heading; none, unless it names statuses and no more."""
    parts = [part for part in _BETWEEN_STATUSES.split(_NOUNS.sub("", inline.plain(heading))) if part.strip()]
    if section(heading) or not all(bare_status(part, tokenizer) for part in parts):
        return []
    return [token for part in parts for token in flattened(tokenizer.read(part)) if token.status]
