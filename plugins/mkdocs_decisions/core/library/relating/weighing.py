"""Weighs a claim against the record that it names."""

from __future__ import annotations

from collections.abc import Collection

from ...model import Claim
from ...words.folding import words_of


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
