"""Weighs a claim against the record that it names. Only a bare claim retires that record."""

from __future__ import annotations

from collections.abc import Collection

from ...model import Claim, Limit, Record
from ...words.terms import terms_for


def settled(claim: Claim, other: Record, answers: Collection[str]) -> Claim:
    """Returns `claim` in the light of the other record: its title, and the relations that it claims back.

    The older record knows best what went.
    """
    if claim.kind == "amended_by" and claim.unsure and "supersedes" in answers:
        return claim._replace(kind="superseded_by", unsure="")
    if claim.kind not in ("supersedes", "amends"):
        return claim
    if "superseded_by" in answers:
        return claim._replace(kind="supersedes", unsure="")
    if "amended_by" in answers:
        return claim._replace(kind="amends", unsure="")
    if claim.limit and claim.limit.words:
        claim = _by_the_title(claim, claim.limit, other.title)
    elif claim.kind == "supersedes" and _points_into(claim, other):
        claim = claim._replace(kind="amends", unsure="extent")
    is_over = other.status in ("superseded", "deprecated")
    return claim._replace(kind="supersedes", unsure="") if claim.unsure == "extent" and is_over else claim


def _by_the_title(claim: Claim, limit: Limit, title: str) -> Claim:
    """`Supersedes ADR-2 (Use queues)` gives the title, and is bare. Most of a title may mean all of it."""
    words, beside, titled = (set(terms_for("en").listed(text)) for text in (limit.words, limit.beside, title))
    if words and words <= titled <= beside:
        return claim._replace(kind="supersedes", unsure="", limit=None)
    is_most = bool(titled) and 2 * len(words & titled) > len(titled)
    return claim._replace(unsure="extent") if is_most and not limit.is_explicit else claim


def _points_into(claim: Claim, other: Record) -> bool:
    """Whether a link leads to one section of a record, or its text has words that are not of the title."""
    terms = terms_for("en") if claim.reference.href else None
    if not terms or other.entry:
        return False
    text = claim.reference.text
    glossed = text.partition("(")[2] if text.endswith(")") else ""
    fragment = claim.reference.href.partition("#")[2].replace("-", " ")
    words = {word for word in terms.listed(f"{glossed} {fragment}") if word.isalpha()}
    return not words <= set(terms.listed(f"{other.title} adr status"))
