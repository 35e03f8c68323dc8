"""What a word or phrase can mean in a header: a status, a verb of relation, a part of the grammar."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, cast, get_args

from .folding import UNSPACED, fold
from .languages import LANGUAGES, Role

Status = Literal["draft", "proposed", "accepted", "rejected", "deprecated", "superseded", "other", "unknown"]
STATUSES: tuple[Status, ...] = get_args(Status)

# The smallest piece of a phrase: a word, or one character of a script that has no spaces.
PIECE = re.compile(rf"[{UNSPACED}§]|'s\b|[^\W_{UNSPACED}]+")
_SHORTEST_STEM = 3  # letters before an ending, so that `fly` is no adverb


@dataclass(slots=True)
class Sense:
    """All that one spelling can mean, over every language. Do not change one that you are given."""

    status: Status | None = None
    verbs: list[tuple[str, str]] = field(default_factory=list)  # a spelling, and the relation that it states
    roles: set[Role] = field(default_factory=set)

    def relations(self, written: str) -> frozenset[str]:
        """The relations that it may state. Accents count if they can: `remplace`, `remplacé`."""
        exact = {kind for spelling, kind in self.verbs if spelling == written.casefold()}
        return frozenset(exact or (kind for _, kind in self.verbs))


def listed(group: str, only: str | None = None) -> Iterator[tuple[str, str]]:
    """Each (phrase, meaning) of a group, over all languages."""
    for language in LANGUAGES.values():
        for meaning, phrases in language.get(group, {}).items():
            if only in (None, meaning):
                for phrase in phrases.split(", "):
                    yield phrase, meaning


def pieces_of(text: str) -> tuple[str, ...]:
    """Cuts a text into folded words, or into characters where its script has no spaces."""
    return tuple(PIECE.findall(fold(text)))


@cache
def _senses() -> dict[tuple[str, ...], Sense]:
    """Returns what each phrase of every language can mean, by its pieces."""
    senses: dict[tuple[str, ...], Sense] = {}

    def sense(phrase: str) -> Sense:
        return senses.setdefault(pieces_of(phrase), Sense())

    for phrase, status in listed("statuses"):
        sense(phrase).status = cast(Status, status)
    for phrase, role in listed("grammar"):
        sense(phrase).roles.add(cast(Role, role))
    for language in LANGUAGES.values():
        for kind, verbs in language["verbs"].items():
            for verb in verbs.split(", "):
                sense(verb).verbs.append((verb.casefold(), kind))
                if language.get("order", {}).get("verb") == "last":
                    sense(verb).roles.add("verb_last")
    return senses


@cache
def _endings(kind: str) -> tuple[str, ...]:
    return tuple(ending for ending, _ in listed("endings", kind))


def roles_by_ending(word: str) -> frozenset[Role]:
    """What the ending of an unknown word suggests: `promptly` is an adverb, `mothballed` an event."""
    word = word.casefold()
    roles: tuple[Role, ...] = () if word.endswith(_endings("neither")) else ("adverb", "event")
    return frozenset(role for role in roles if word[_SHORTEST_STEM:].endswith(_endings(role)))


class Lexicon:
    """Our words, with a team's own words for statuses on top."""

    def __init__(self, statuses: Mapping[str, str]) -> None:
        own = {pieces_of(word): Sense(cast(Status, status)) for word, status in statuses.items()}
        self._own = own
        self._senses = _senses() | own
        self._openings = {phrase[:end] for phrase in self._senses for end in range(1, len(phrase))}
        self.signs = {
            fold(word): cast(Status, status) for word, status in statuses.items() if not pieces_of(word)
        }

    def longest(self, pieces: Sequence[str], start: int = 0) -> tuple[Sense, int] | None:
        """The longest phrase that starts at `start` in folded `pieces`, and where it ends."""
        found = None
        for end in range(start + 1, len(pieces) + 1):
            phrase = tuple(pieces[start:end])
            if phrase in self._senses:
                found = self._senses[phrase], end
            if phrase not in self._openings:
                break
        return found

    def is_the_teams(self, text: str) -> bool:
        """Whether `text` opens with a word that the team has mapped."""
        pieces = pieces_of(text)
        return any(pieces[: len(word)] == word and bool(word) == bool(pieces) for word in self._own)

    def status_of(self, text: str) -> Status | None:
        """The status that the whole of `text` is a word for."""
        sense = self._senses.get(pieces_of(text))
        return sense.status if sense else None


@cache
def our_words() -> Lexicon:
    """Returns the lexicon with no team's words on top."""
    return Lexicon({})


def relations_of(text: str) -> frozenset[str]:
    """The relations that the whole of `text` is a verb for."""
    return _senses().get(pieces_of(text), Sense()).relations(text)


def plays(text: str, role: Role) -> bool:
    """Whether the whole of `text` is a word with that role."""
    sense = _senses().get(pieces_of(text))
    return sense is not None and role in sense.roles


@cache
def phrases_with(role: Role) -> tuple[str, ...]:
    """The folded words that play a role, the longest first."""
    return tuple(sorted({fold(phrase) for phrase, _ in listed("grammar", role)}, key=len, reverse=True))
