"""Puts a doubt on each record whose standing would differ if some words were read the other way.

A record that is retired anyway gets none, and nor does one that only does the replacing.
"""

from __future__ import annotations

from collections.abc import Mapping

from ...model import ONCE_ACCEPTED, Claim, Record
from ..resolving.lookup import Lookup
from . import weighing
from .claims import Notebook, Said

FIRM = ("supersedes", "superseded_by", "amends", "amended_by")
_MAY_RETIRE = (*ONCE_ACCEPTED, "unknown", "other")  # a proposal's word, or a rejected record's, cannot
Pair = tuple[Record, Record]


def _sure_claims(pair: Pair, said: Said) -> list[Claim]:
    claims = (said.get((one, kind, other)) for one, other in (pair, pair[::-1]) for kind in FIRM)
    return [claim for claim in claims if claim and not claim.unsure]


def doubt_claim(record: Record, claim: Claim, other: Record, said: Said, notes: Notebook) -> None:
    """Notes the doubts that one claim of a header leaves."""
    if claim.kind == "supersedes" and record.status in ("unknown", "other"):
        _may_be_replaced(other, record, claim, notes)
    if not claim.unsure or record.status == "rejected" or _sure_claims((record, other), said):
        return
    line, own = claim.place.line, notes.on(record)
    advice = "Name the record alone, or write `Amends` or `Amended by`."
    if claim.unsure == "direction":
        advice = "Write `Supersedes`, `Superseded by`, `Amends` or `Relates to` before the record."
        own.doubt("doubtful-relation", line, "relation", claim.quote, advice=advice)
    elif claim.kind in ("superseded_by", "amended_by"):
        own.doubt("doubtful-relation", line, "extent", claim.quote, advice=advice)
    elif claim.unsure == "extent":
        text = f"“{claim.quote}” does not show whether all of {other.id_in(record.log)} is replaced."
        own.report("doubtful-relation", line, f"{text} {advice}")
    if claim.kind in ("amends", "relates_to") and record.status in _MAY_RETIRE:
        _may_be_replaced(other, record, claim, notes)


def _may_be_replaced(older: Record, newer: Record, claim: Claim, notes: Notebook) -> None:
    if not older.retired:
        name = newer.id_in(older.log)
        notes.on(older).doubt("doubtful-relation", older.line_of("status"), "claimed", claim.quote, name)


def doubt_hearsay(records: Mapping[str, Record], lookup: Lookup, said: Said, notes: Notebook) -> None:
    """Notes a doubt for each sentence that would retire a record, where no header settles the matter."""
    for record in (record for record in records.values() if not record.original_key):
        for claim in record.facts.hearsay:
            found = lookup.resolve(claim.reference, record.source) if claim.reference.text else None
            other = records[found.key] if found else None
            if claim.kind == "superseded_by":
                _own_end(record, claim, other, notes)
            elif other and other is not record and record.status in _MAY_RETIRE:
                _end_of_another(record, weighing.settled(claim, other, ()), other, said, notes)


def _own_end(record: Record, claim: Claim, successor: Record | None, notes: Notebook) -> None:
    """`This ADR has been superseded by ADR-5`, under a header that says nothing of ADR-5."""
    is_known = any(
        stated.kind == "amended_by" and stated.place.line == claim.place.line for stated in record.claims
    )
    if not (record.retired or is_known or successor is record):
        advice = "Correct the status, or the sentence."
        notes.on(record).doubt("doubtful-status", claim.place.line, "text", claim.quote, advice=advice)


def _end_of_another(record: Record, claim: Claim, other: Record, said: Said, notes: Notebook) -> None:
    """`This decision supersedes ADR-2`, where neither header relates the two."""
    is_stated = any(
        (one, kind, two) in said for one, two in ((record, other), (other, record)) for kind in FIRM
    )
    if (claim.kind == "supersedes" or claim.unsure) and not (is_stated or other.retired):
        _may_be_replaced(other, record, claim, notes)
        text = f"“{claim.quote}” would retire {other.id_in(record.log)}, but no header says so."
        notes.on(record).report(
            "doubtful-relation", claim.place.line, f"{text} Add `Supersedes` or `Amends` to the header."
        )
