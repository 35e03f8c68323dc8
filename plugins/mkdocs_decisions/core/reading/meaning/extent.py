"""Whether a replacement takes the whole of a record or a part. This is the one place that decides it."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from ...model import Claim
from ...words.folding import words_of
from .objects import Named
from .tokens import Token, content, flattened, has, opener, opens_with, references

AS_A_PART = {"supersedes": "amends", "superseded_by": "amended_by"}


class Extent(NamedTuple):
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
    """`in part`, `section 3`, `storage only`, `'s limit`; and, less surely, `for the API`."""
    words = [token for token in phrase if not token.is_idle]
    if not words or opens_with(words, "which", "reason", "not"):
        return _part(phrase, unsure=True) if has(words, "stays") else None
    if has(words, "partly") or any(
        _names_a_piece(each) or each.plays("only") for each in (words[0], words[-1])
    ):
        return _part(phrase)
    if any(_names_a_piece(word) and following.kind == "number" for word, following in pairwise(phrase)):
        return _part(phrase)
    if words[0].plays("of") and not words[0].plays("link") and content(words):
        return _part(phrase)
    return _part(phrase, unsure=True) if words[0].plays("part") or has(words, "stays", "only") else None


def of_the_other(subject: list[Token], named: Named) -> Extent:
    """How much of another record this one replaces: `Supersedes section 2 of ADR-1`."""
    if has(flattened(subject), "partly") or has(flattened(named.before), "partly"):
        return Extent("part")
    before = [token for token in flattened(named.before) if not token.plays("another")]
    if content(before) or has(before, "only"):
        return _part(before, unsure=not any(_names_a_piece(token) or token.plays("only") for token in before))
    touching, *further = _phrases(named.after)
    if limit := next(filter(None, map(_limit_in, (touching, *further))), None):
        return limit
    if _is_numbered(touching) or (further and _is_numbered(next(filter(None, further), []), strictly=True)):
        return Extent("part")
    first = opener(touching)
    return _part(touching, unsure=True) if first and first.is_content else WHOLE


def _is_numbered(phrase: list[Token], strictly: bool = False) -> bool:
    """`decision 5`. Further off than right after the reference, `phase 2` or `PR 12` may be anything."""
    at = next((at for at, token in enumerate(phrase[:4]) if token.kind == "number"), 0)
    short = at > 0 and len(phrase[at].text) < 3 and not has(phrase[:at], "link")
    return short and (not strictly or phrase[at - 1].plays("self"))


def of_this_record(subject: list[Token], named: Named | None, also_accepted: bool) -> Extent:
    """How much of this record is replaced. Its own word stands unless it is plainly limited."""
    around = [*flattened(subject), *flattened(named.before if named else [])]
    if has(around, "partly"):
        return Extent("part")
    if topic := content(subject):  # `The retry policy is superseded by ADR-5`
        is_all = has(subject, "self") and not has(subject, "of", "part")
        labels = subject[-1].stop == "colon" and not has(topic, "part")
        return Extent("whole", unsure=True) if is_all else Extent("part", unsure=labels)
    between = [token for token in flattened(named.before if named else []) if not token.plays("by")]
    phrases = [
        [*flattened(subject)],
        between,
        *(_phrases(named.after) if named and not has(between, "see") else ()),
    ]
    limiting = next((phrase for phrase in phrases if _limit_in(phrase) and not references(phrase)), None)
    if limiting is None:
        return WHOLE
    plain = has(limiting, "partly") and len(content(limiting)) == 0
    if plain or (has(limiting, "only") and (also_accepted or any(map(_names_a_piece, limiting)))):
        return Extent("part")
    if also_accepted and (opens_with(limiting, "part") or has(limiting, "stays")):
        return Extent("part", unsure=not any(map(_names_a_piece, limiting)))
    return Extent(
        "whole", unsure=opens_with(limiting, "part", "only", "partly") or has(limiting, "stays", "only")
    )


def settled(claim: Claim, title: str, answers: Collection[str]) -> Claim:
    """`claim` in the light of the other record: its `title`, and the relations that it claims back.

    `Supersedes ADR-2 Use queues` gives a title, not a part. And the older record knows best what went.
    """
    if claim.kind == "amended_by" and claim.unsure and "supersedes" in answers:
        return claim._replace(kind="superseded_by", unsure="")
    if claim.kind not in ("supersedes", "amends"):
        return claim
    if "superseded_by" in answers:
        return claim._replace(kind="supersedes", unsure="")
    if "amended_by" in answers:
        return claim._replace(kind="amends", unsure="")
    words = set(words_of(claim.limit))
    if words and words <= set(words_of(title)) and not _is_a_fraction(words, title):
        return claim._replace(kind="supersedes", unsure="")
    return claim


def _is_a_fraction(words: set[str], title: str) -> bool:
    """`the queue part of ADR-2` shares a word with the title `Queue, retry and log policy`, but is not it."""
    return 3 * len(words) < len(words_of(title))
