"""The records that a relation names, each with the words before and after it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, zip_longest
from typing import NamedTuple

from ...model import Reference
from .tokens import Token, content, has, opens_with

_LONGEST_RANGE = 50


class Named(NamedTuple):
    """A record that a relation names, with the words around it: `the limit of` `ADR-2` `(in part)`."""

    before: list[Token]
    token: Token
    reference: Reference
    after: list[Token]
    first: bool
    shared: list[Token] = []  # noqa: RUF012 (never changed). What follows the plain list that it is in.

    @property
    def is_background(self) -> bool:
        """Whether a later reference only explains the first: `Supersedes ADR-1, as agreed in ADR-7`."""
        if self.first:
            return False
        explains = opens_with(self.before, "link", "see", "which") and not opens_with(self.before, "part")
        is_agent = bool(self.before) and self.before[-1].plays("by") and not content(self.before)
        return (explains and not is_agent) or has(self.before, "not") or opens_with(self.after, "stays")


def _separates(token: Token) -> bool:
    return token.stop not in (None, "colon") or (token.kind == "word" and token.plays("and", "or", "but"))


def with_numbers_read(tokens: list[Token], certain: bool, padded_only: bool = False) -> Iterator[Token]:
    """Yields the tokens, with each number that stands for a record turned into a reference.

    A number stands for a record if it is padded, or is one of a plain list: `0007`, `3, 4 and 5`.
    """
    in_a_list, named = not padded_only, False
    for token, following in zip_longest(tokens, tokens[1:]):
        closed = following is None or following.kind in ("stop", "aside") or following.plays("and", "to")
        if token.kind == "number":
            token = _as_reference(token, certain, listed=in_a_list and closed)
        elif token.inside:
            inside = with_numbers_read(token.inside, certain, padded_only=named or not in_a_list)
            token = replace(token, inside=list(inside))
        is_noun = token.plays("self") and not named  # `by decision 5`, but not `ADR-6 decision 5`
        joins = is_noun or token.plays("and", "by", "see", "to")
        in_a_list = in_a_list and (token.kind in ("reference", "stop", "aside", "date") or joins)
        named = named or token.reference is not None
        yield token


def _as_reference(token: Token, certain: bool, listed: bool) -> Token:
    """Returns a number as a reference if it is padded or `listed`, and else as it is."""
    digits = token.text.lstrip("#")
    padded = digits.startswith("0") and len(digits) > 1
    if not (digits.isdecimal() and len(digits) < 8 and (padded or (listed and digits == token.text))):
        return token
    reference = Reference(token.text, number=int(digits), certain=padded or (certain and int(digits) < 1900))
    return replace(token, kind="reference", reference=reference)


def named_records(tokens: list[Token]) -> Iterator[Named]:
    """Yields each record that `tokens` name, with the words that belong to it.

    Words between two references go to the first up to the last separator, and from there to the second.
    """
    places = [at for at, token in enumerate(tokens) if token.reference]
    before = tokens[: places[0]] if places else []
    breaks = (end for start, end in pairwise(places) if not _only_lists(tokens[start + 1 : end]))
    list_start = max(breaks, default=0)
    for index, at in enumerate(places):
        is_last = index + 1 == len(places)
        between = tokens[at + 1 : None if is_last else places[index + 1]]
        cut = len(between) if is_last else _cut(between)
        token = tokens[at]
        assert token.reference
        shared = tokens[places[-1] + 1 :] if at >= list_start and not is_last else []
        yield Named(before, token, token.reference, between[:cut], index == 0, shared)
        if not is_last and len(between) == 1 and (between[0].plays("to") or between[0].text == "–"):
            yield from _range(token, tokens[places[index + 1]], before)
        elif not (_only_lists(between) and (content(before) or has(before, "partly"))):
            before = between[cut:]  # else `the night shift of ADR-1 and ADR-2`


def _only_lists(between: list[Token]) -> bool:
    """Whether two references are members of one list: `, and`, `(Use queues) and in`."""
    return all(
        token.kind == "aside" or token.stop in ("comma", "choice") or token.plays("and", "or", "of")
        for token in between
    )


def _cut(between: list[Token]) -> int:
    """Returns where the words between two references stop belonging to the first."""
    asides = next((at for at, token in enumerate(between) if token.kind != "aside"), len(between))
    separators = [at for at, token in enumerate(between) if _separates(token)]
    if has(between, "part") and separators and not opens_with(between[: separators[0]], "part"):
        part = next(at for at, token in enumerate(between) if token.plays("part"))
        if between[-1].plays("of"):  # `ADR-1 and sections 2 and 3 of ADR-4`
            separators = [at for at in separators if at < part] or separators
    return separators[-1] + 1 if separators else asides


def _range(first: Token, last: Token, before: list[Token]) -> Iterator[Named]:
    """`ADR-2 to ADR-5` names 3 and 4 too, though they need not exist."""
    assert first.reference and last.reference
    low, high = first.reference.number, last.reference.number
    if low is not None and high is not None and high - low < _LONGEST_RANGE:
        for number in range(low + 1, high):
            yield Named(
                before, first, Reference(str(number), prefix=first.reference.prefix, number=number), [], True
            )
