"""Whether a replacement takes the whole of a record or a part. This is the one place that decides it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from .objects import Named
from .tokens import Token, content, flattened, has, opener, opens_with

AS_A_PART = {"supersedes": "amends", "superseded_by": "amended_by"}
_SECTION_MARK = re.compile(r"^[^\]]*(?:§|\d#\w)")  # in an id, or in a link's text: `ADR-12#3`


class Extent(NamedTuple):
    """How much of a record is replaced."""

    size: Literal["whole", "part"]
    unsure: bool = False
    words: str = ""  # those that name the part
    is_explicit: bool = False  # a word such as `partly` or `section` says that it is one


WHOLE = Extent("whole")


def _part(tokens: list[Token], unsure: bool = False) -> Extent:
    words = " ".join(token.text for token in content(flattened(tokens)) if not token.plays("whole"))
    is_explicit = any(_names_a_piece(token) or token.plays("partly", "only") for token in tokens)
    return Extent("part", unsure, words, is_explicit and not unsure)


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
    """`in part`, `section 3`, `storage only` and `for the API` are sure. `mostly` is not."""
    words = [token for token in phrase if not token.is_idle]
    if not words or opens_with(words, "which", "not") or has([words[0], words[-1]], "reason"):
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
        return first.plays("part") and bool(content(words))
    return (
        _names_a_piece(last) or _has_a_numbered_piece(phrase) or (first.plays("of") and bool(content(words)))
    )


def _has_a_numbered_piece(phrase: list[Token]) -> bool:
    """`section 3`, `第 3 节`"""
    pairs = (pair for one, two in pairwise(phrase) for pair in ((one, two), (two, one)))
    return any(_names_a_piece(word) and other.kind == "number" for word, other in pairs)


def of_the_other(subject: list[Token], named: Named) -> Extent:
    """Returns how much of another record this one replaces. Only a bare claim takes the whole.

    Words that are tied to the record name a part: `the limit of ADR-1`, `ADR-1, section 2`. Words that
    only stand beside it may name a part, or the record, or a reason: `ADR-1 (mixer removal)`.
    """
    if has(flattened([*subject, *named.before]), "partly"):
        return Extent("part", is_explicit=True)
    before = [token for token in named.before if not token.plays("another")]
    if content(before):
        may_be_an_adverb = len(content(before)) == 1 and not has(before, "of", "part", "only")
        may_be_all = all(token.plays("whole") for token in content(before))
        return _part(before, unsure=may_be_an_adverb or may_be_all)
    touching, *further = _phrases(named.after)
    if limit := next(filter(None, map(_limit_in, (touching, *further, *_phrases(before)))), None):
        return limit
    if _is_numbered(touching) or _is_numbered(next(filter(None, further), []), strictly=True):
        return Extent("part", is_explicit=True)
    if _may_name_a_part(touching):
        return _part(named.after, unsure=len(content(touching)) < 2)  # one word may be an adverb
    if _may_name_a_part(next((phrase for phrase in further if opener(phrase)), [])) and not opener(touching):
        return _part(named.after, unsure=True)
    if _SECTION_MARK.search(named.token.text) or any(token.text[:1] == "#" for token in touching[:1]):
        return Extent("part", is_explicit=True)
    return Extent("part", unsure=True) if _limit_in(next(_phrases(named.shared))) else WHOLE


def _may_name_a_part(phrase: list[Token]) -> bool:
    """Whether a phrase opens with a thing, unlike `because …`, `see …`, `as agreed` and `now retired`."""
    first = opener(token for token in phrase if not token.plays("another"))
    if first is None or not first.is_content or first.plays("which", "reason"):
        return False
    return not (first.status and len(content(phrase)) == 1)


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
