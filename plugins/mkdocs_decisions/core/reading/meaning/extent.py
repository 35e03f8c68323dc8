"""Whether a replacement takes the whole of a record or a part. This is the one place that decides it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from .objects import Named
from .tokens import Token, content, flattened, has, opener, opens_with

AS_A_PART = {"supersedes": "amends", "superseded_by": "amended_by"}


class Extent(NamedTuple):
    """How much of a record is replaced."""

    size: Literal["whole", "part"]
    unsure: bool = False
    words: str = ""  # those that name the part


WHOLE = Extent("whole")


def _part(tokens: list[Token], unsure: bool = False) -> Extent:
    return Extent("part", unsure, " ".join(token.text for token in content(tokens)))


def _phrases(after: list[Token]) -> Iterator[list[Token]]:
    """What follows a reference, cut at stops and brackets. The first phrase touches it, and may be empty."""
    phrase: list[Token] = []
    for token in after:
        if token.kind in ("stop", "aside") or token.plays("but"):
            yield phrase
            yield from _phrases(token.inside) if token.inside else ()
            phrase = []
        else:
            phrase.append(token)
    yield phrase


def _names_a_piece(token: Token) -> bool:
    """`section` does. `for` may: `for the API`, but `for good reasons`."""
    return token.plays("part") and not token.plays("link")


def _limit_in(phrase: list[Token]) -> Extent | None:
    """`in part`, `section 3`, `storage only` and `'s limit` are sure. `for the API` and `mostly` are not."""
    words = [token for token in phrase if not token.is_idle]
    if not words or opens_with(words, "which", "reason", "not"):
        return _part(phrase, unsure=True) if has(words, "stays") else None
    if _is_plainly_a_part(phrase, words):
        return _part(phrase)
    if words[0].plays("hedge"):  # `once deployed`; but `once accepted` is so of every replacement
        return None if any(word.status == "accepted" for word in words) else Extent("part", unsure=True)
    hints = words[0].plays("part") or has(words, "stays", "only") or _has_a_numbered_piece(phrase)
    return _part(phrase, unsure=True) if hints else None


def _is_plainly_a_part(phrase: list[Token], words: list[Token]) -> bool:
    first, last = words[0], words[-1]
    if has(words, "partly") or (content(words) and (first.plays("only") or last.plays("only"))):
        return True
    if first.plays("link"):
        return False
    return (
        _names_a_piece(last) or _has_a_numbered_piece(phrase) or (first.plays("of") and bool(content(words)))
    )


def _has_a_numbered_piece(phrase: list[Token]) -> bool:
    """`section 3`, `第 3 节`"""
    pairs = (pair for one, two in pairwise(phrase) for pair in ((one, two), (two, one)))
    return any(_names_a_piece(word) and other.kind == "number" for word, other in pairs)


def of_the_other(subject: list[Token], named: Named) -> Extent:
    """How much of another record this one replaces: `Supersedes section 2 of ADR-1`."""
    if has(flattened([*subject, *named.before]), "partly"):
        return Extent("part")
    before = [token for token in named.before if not token.plays("another")]
    if content(before):
        return _part(before, unsure=not any(_names_a_piece(token) or token.plays("only") for token in before))
    touching, *further = _phrases(named.after)
    if limit := next(filter(None, map(_limit_in, (touching, *further, *_phrases(before)))), None):
        return limit
    if _is_numbered(touching) or _is_numbered(next(filter(None, further), []), strictly=True):
        return Extent("part")
    first = opener(touching)
    return _part(touching, unsure=True) if first and first.is_content else WHOLE


def _is_numbered(phrase: list[Token], strictly: bool = False) -> bool:
    """`decision 5`. Further off than right after the reference, `phase 2` or `PR 12` may be anything."""
    at = next((at for at, token in enumerate(phrase[:4]) if token.kind == "number"), 0)
    short = at > 0 and len(phrase[at].text) < 3 and not has(phrase[:at], "link")
    return short and (not strictly or phrase[at - 1].plays("self"))


def of_this_record(subject: list[Token], named: Named, also_accepted: bool) -> Extent:
    """How much of this record is replaced. Its own word stands unless it is plainly limited."""
    if has(flattened([*subject, *named.before]), "partly"):
        return Extent("part")
    if content(subject):
        return _by_its_subject(subject)
    between = [token for token in named.before if not token.plays("by")]
    phrases = [
        *_phrases(subject),
        *_phrases(between),
        *(() if has(between, "see") else _phrases(named.after)),
    ]
    for phrase in phrases:
        if limit := _limit_in(phrase):
            is_explicit = not limit.unsure and has(phrase, "partly", "only")
            return limit if also_accepted or is_explicit else Extent("whole", unsure=True)
    return WHOLE


def of_a_passage(subject: list[Token], named: Named) -> Extent:
    """`> Superseded by ADR-5`, deep in the text, may speak of its own section alone."""
    size = of_this_record(subject, named, also_accepted=True)
    return size if size.size == "part" else Extent("part", unsure=True)


def _by_its_subject(subject: list[Token]) -> Extent:
    """`The retry policy is superseded` is a part. `This storage decision is superseded` may be all."""
    if has(subject, "self") and not has(subject, "of", "part") and len(content(subject)) < 4:
        return Extent("whole", unsure=True)
    may_be_no_topic = subject[-1].stop == "colon" or len(content(subject)) == 1  # a label, or an adverb
    return Extent("part", unsure=may_be_no_topic and not has(subject, "part"))
