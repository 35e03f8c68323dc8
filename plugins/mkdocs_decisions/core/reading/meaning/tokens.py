"""The typed pieces of a header's value, and the questions that rules ask of a run of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ...markdown.document import Place
from ...model import Reference
from ...words.dates import Written
from ...words.languages import Role
from ...words.lexicon import Status

# A `number` is also a version, an issue's `#12` or a person's `@handle`.
Kind = Literal["status", "verb", "reference", "date", "number", "word", "aside", "stop"]
Stop = Literal["line", "end", "comma", "dash", "colon", "arrow", "choice", "question"]

# Words with one of these roles are grammar. Any other word says something of its own.
_GRAMMAR = frozenset(
    "filler self link by by_first by_after object_after of see to and or but not later formerly partly only "  # noqa: SIM905
    "hedge will instead adverb".split()
)


@dataclass(slots=True, eq=False)
class Token:
    """One piece of a value: a word or phrase, a reference, a date, a stop, or an aside in brackets.

    A word may be two things: `superseded` is a verb with a status, and `amended` one with a role.
    """

    kind: Kind
    start: int  # in the value
    end: int
    text: str
    place: Place = Place(0, 0, 0)  # noqa: RUF009 (a tuple)
    status: Status | None = None
    relations: frozenset[str] = frozenset()
    roles: frozenset[Role] = frozenset()
    reference: Reference | None = None
    date: Written | None = None
    stop: Stop | None = None
    inside: list[Token] = field(default_factory=list)  # an aside's own tokens
    bold: bool = False

    def plays(self, *roles: Role) -> bool:
        """Whether it has any of these roles in the grammar."""
        return not self.roles.isdisjoint(roles)

    @property
    def is_content(self) -> bool:
        """Whether it speaks of something: `cache` and `section` do; `the`, `by` and a date do not."""
        return self.kind in ("word", "status", "verb") and self.roles.isdisjoint(_GRAMMAR)

    @property
    def is_idle(self) -> bool:
        """Whether a sentence means the same without it: `has been`, `this`, `promptly`, a date."""
        if self.kind == "word":
            return self.plays("filler", "self", "adverb", "later") and not self.plays("not")
        return self.kind in ("date", "number", "stop", "aside")


def flattened(tokens: Iterable[Token]) -> Iterator[Token]:
    """`tokens` in order, with what each aside holds in its place."""
    for token in tokens:
        if token.kind == "aside":
            yield from flattened(token.inside)
        else:
            yield token


def has(tokens: Iterable[Token], *roles: Role) -> bool:
    """Whether any of the tokens has one of these roles."""
    return any(token.plays(*roles) for token in tokens)


def points_here(tokens: Iterable[Token]) -> bool:
    """Whether a word such as `this` or `here` is among them. `record` alone may be any."""
    return any(token.plays("self") and not token.plays("noun") for token in tokens)


def names_this_record(tokens: Sequence[Token]) -> bool:
    """Whether they say `this decision` or `this ADR`. `This`, `it` and `this approach` may be anything."""
    has_a_noun = any(token.plays("noun") and not token.plays("pronoun") for token in tokens)
    return has(tokens, "record") or (has_a_noun and points_here(tokens))


def denies_its_object(after: Sequence[Token]) -> bool:
    """Whether the words after a verb end in a record and a denial: `ersetzt ADR-1 nicht`."""
    return len(after) > 1 and after[-2].reference is not None and after[-1].plays("not")


def content(tokens: Iterable[Token]) -> list[Token]:
    """Returns the tokens that speak of something, without grammar, dates and stops."""
    return [token for token in tokens if token.is_content]


def references(tokens: Iterable[Token]) -> list[Token]:
    return [token for token in tokens if token.reference]


def opener(tokens: Iterable[Token]) -> Token | None:
    """The first token that is not idle."""
    return next((token for token in tokens if not token.is_idle), None)


def opens_with(tokens: Iterable[Token], *roles: Role) -> bool:
    """Whether the first token that is not idle has one of these roles."""
    first = opener(tokens)
    return first is not None and first.plays(*roles)


def first_date(tokens: Iterable[Token]) -> Written | None:
    return next((token.date for token in tokens if token.date), None)


def split(tokens: Sequence[Token], *stops: Stop) -> list[list[Token]]:
    """The runs of tokens between the given stops."""
    runs: list[list[Token]] = [[]]
    for token in tokens:
        if token.stop in stops:
            runs.append([])
        else:
            runs[-1].append(token)
    return runs
