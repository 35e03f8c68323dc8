"""Who does what to whom in a clause with a verb of relation. Word order comes from the words' roles."""

from __future__ import annotations

from itertools import pairwise, takewhile
from typing import NamedTuple

from ...model import INVERSE
from ...words.vocabulary import PASSIVE
from ..naming.references import likely_number
from .tokens import Token, content, flattened, has, opener, opens_with, points_here, references

UNSURE = "unsure"  # a replacement or an amendment, in one direction or the other
ELSEWHERE = "elsewhere"  # a relation between two other records


class Relation(NamedTuple):
    """A relation as a clause states it: its kind, and the words on each side."""

    kind: str  # with this record as its subject; or one of the two above
    subject: list[Token]  # what is said before the other record, of this one
    others: list[Token]  # the other records, with the words around them


def relation_in(before: list[Token], verb: Token, after: list[Token], number: int | None) -> Relation | None:
    """What `verb` states, if it is used as a verb of relation. `number` is this record's own."""
    before = [token for token in before if not _is_own(token, number)]
    if references(before):
        return _named_first(before, verb, after)
    after = _with_asides_opened(after)
    active, passive = _voices(verb)
    kind = (
        active if not passive else _either(verb, after, number) if active else _passive(verb, after, number)
    )
    return Relation(kind, before, after) if kind else None


def _either(verb: Token, after: list[Token], number: int | None) -> str | None:
    """`ersetzt` is both voices. A marker settles it, else word order, unless that acts on a later record."""
    if opens_with((token for token in after if not token.plays("partly")), "by", "see"):
        return _passive(verb, after, number)
    is_later = _steps_to(after, number) > 0
    if verb.plays("verb_last"):
        return UNSURE if references(after) and not is_later else _passive(verb, after, number)
    if _follows_directly(after):
        return UNSURE if is_later else _voices(verb)[0]
    return _passive(verb, after, number)


def _is_own(token: Token, number: int | None) -> bool:
    return number is not None and token.reference is not None and token.reference.number == number


def _voices(verb: Token) -> tuple[str | None, str | None]:
    """Returns the relation that a verb states in the active voice, and that in the passive."""
    active = min((kind for kind in verb.relations if kind not in PASSIVE), default=None)
    return active, min((kind for kind in verb.relations if kind in PASSIVE), default=None)


def _with_asides_opened(after: list[Token]) -> list[Token]:
    """`Superseded (see ADR-5)` names its successor in brackets. An aside with a verb speaks for itself."""
    if references(after):
        return after
    opened = []
    for token in after:
        inside = list(flattened(token.inside))
        if references(inside) and not any(inner.relations for inner in inside):
            opened += [Token("stop", token.start, token.start, "", stop="dash"), *inside]
        else:
            opened.append(token)
    return opened


def _before_first_reference(after: list[Token]) -> list[Token]:
    return after[: next((at for at, token in enumerate(after) if token.reference), len(after))]


def _follows_directly(after: list[Token]) -> bool:
    """Whether an object follows the verb, with no comma, dash or bracket between."""
    first = next((token for token in after if token.stop != "colon" and token.kind != "date"), None)
    return first is not None and first.kind not in ("stop", "aside") and not first.plays("link")


def _passive(verb: Token, after: list[Token], number: int | None) -> str | None:
    """`Superseded by X` is sure. `Superseded X` may be a past tense, so X must be the later record."""
    kind = _voices(verb)[1]
    between = _before_first_reference(after)
    words = [token for token in content(between) if not token.plays("another")]
    if verb.plays("note") and words and not _only_qualify(words, between):  # `Updated to agree with ADR-3`
        return None
    takes_an_object = bool(words) and opener(between) is words[0] and _follows_directly(after)
    marker = next((token for token in between if token.plays("by")), None)
    if marker and words and not _follows_directly(after) and _tells_of_its_origin(words, after, number):
        return None
    if marker and not (takes_an_object and marker.plays("of")):  # but not `replaced the cache in ADR-1`
        return kind
    if words:
        return UNSURE if takes_an_object and references(after) and verb.status != "deprecated" else None
    return _unmarked(verb, after, number)


def _tells_of_its_origin(words: list[Token], after: list[Token], number: int | None) -> bool:
    """`Deprecated, introduced by ADR-2`: the `by` has a verb of its own, and the record is an earlier one."""
    return words[-1].plays("event") and _steps_to(after, number) < 0


def _only_qualify(words: list[Token], between: list[Token]) -> bool:
    """Whether the words between a verb and its record are a part, or one adverb before `by`."""
    ends_in_by = between[-1].plays("by") and not between[-1].plays("of")
    return has(between, "part") or (words == between[:1] and ends_in_by)


def _unmarked(verb: Token, after: list[Token], number: int | None) -> str | None:
    """Returns what a passive verb states when no `by` follows it."""
    if verb.status not in (None, "superseded") and not (references(after) and has(after, "instead")):
        return None  # `Deprecated, see ADR-5` names no successor
    return UNSURE if verb.plays("maybe_active") and _steps_to(after, number) < 0 else _voices(verb)[1]


def _steps_to(after: list[Token], number: int | None) -> int:
    """How much higher than `number` that of the first record named is. Zero if either is not known."""
    other = next((likely_number(token.reference) for token in after if token.reference), None)
    return 0 if number is None or other is None else other - number


def _named_first(before: list[Token], verb: Token, after: list[Token]) -> Relation:
    """`durch X ersetzt`, `X を置き換える`: a marker shows who acts. With none, X is the subject."""
    active, passive = _voices(verb)
    acts, suffers = active or INVERSE[passive or ""], passive or INVERSE[active or ""]
    start = len(_before_first_reference(before))
    marked = next((at for at in reversed(range(start)) if before[at].plays("by_first")), None)
    if marked is not None and passive and not references(after):
        return Relation(passive, before[:marked], before[marked:] + after)
    subject, others = before[:start], before[start:]
    markers = [pair for pair in pairwise(others) if pair[1].plays("by_after", "object_after")]
    if acts == suffers or (verb.plays("verb_last") and not passive and not markers):  # `X の後継`
        return Relation(acts, subject, others + after)
    if markers:
        return Relation(_by_markers(markers, acts, suffers), subject, others + after)
    if content(subject) or references(after) or has(others + after, "not", "hedge", "will"):
        return Relation(ELSEWHERE, subject, others)
    return _with_the_other_as_subject(others, verb, after)


def _with_the_other_as_subject(others: list[Token], verb: Token, after: list[Token]) -> Relation:
    """`X is replaced by this record`, `X replaces this`, `X, which this replaces`, `X 已被本决策取代`"""
    active, passive = _voices(verb)
    acts, suffers = active or INVERSE[passive or ""], passive or INVERSE[active or ""]
    if points_here(others) and not content(after):
        return Relation(acts if active or has(others, "by_first") else ELSEWHERE, [], others + after)
    if points_here(takewhile(lambda token: not token.is_content or token.plays("part"), after)):
        is_by_this = passive and (not active or has(after, "by"))
        return Relation(acts, [], others) if is_by_this else Relation(suffers, after, others)
    stands_bare = active and not content(others + after) and not has(others, "by_first")  # `X (supersedes)`
    return Relation(UNSURE if stands_bare else ELSEWHERE, [], others)


def _by_markers(markers: list[tuple[Token, Token]], acts: str, suffers: str) -> str:
    """Returns the relation that the markers agree on.

    Each marker votes, with the word before it. `X を` and `ここで` both say that this record acts.
    """
    votes = {not word.plays("self") for word, marker in markers if marker.plays("object_after")}
    agents = [word for word, marker in markers if marker.plays("by_after")]
    if votes:  # then `X で決めた方式を` only describes the object, and `Redis で` is a means
        agents = [
            word for word in agents if word.plays("self") or (word.reference and word is not markers[0][0])
        ]
    votes |= {word.plays("self") for word in agents}
    return UNSURE if len(votes) != 1 else acts if True in votes else suffers
