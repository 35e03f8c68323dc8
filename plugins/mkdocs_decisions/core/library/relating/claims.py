"""Finding the record that each claim names, and reporting those that name none, or name it unsurely."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Sequence
from urllib.parse import unquote

from ...checkouts import leaves
from ...model import PENDING, SUPERSESSION, Claim, Notes, Record
from ...reading.naming.names import is_markdown, parse_name, stem_of
from ...reading.naming.references import likely_number
from ...reading.naming.titles import split_title
from ..logs.log import Log
from ..resolving.links import is_external, link_path
from ..resolving.lookup import Lookup

Said = dict[tuple[Record, str, Record], Claim]  # who says what of whom


class Notebook:
    """The notes on each record, begun with those that it has."""

    def __init__(self) -> None:
        self.by_key: dict[str, Notes] = {}

    def on(self, record: Record) -> Notes:
        if record.key not in self.by_key:
            self.by_key[record.key] = Notes(record, record.findings, record.doubts)
        return self.by_key[record.key]


class Claims:
    """Resolves the claims of all records, and notes what is wrong with them."""

    def __init__(self, logs: Sequence[Log], lookup: Lookup, notes: Notebook) -> None:
        self._notes = notes
        self._logs = logs
        self._lookup = lookup

    def resolved(self) -> Said:
        """Returns each claim by the two records and the relation.

        Where a record says one thing twice, the surer claim counts.
        """
        said: Said = {}
        for record in (record for log in self._logs for record in log.originals):
            for claim in record.claims:
                other = self._other(record, claim)
                holds = not claim.if_accepted or record.status in PENDING
                if other is record:
                    self._report_own_name(record, claim)
                elif other and holds:
                    earlier = said.setdefault((record, claim.kind, other), claim)
                    said[record, claim.kind, other] = claim if earlier.unsure else earlier
        return said

    def _report_own_name(self, record: Record, claim: Claim) -> None:
        """Reports `Supersedes: ADR-1` in ADR-1. `Supersedes the original ADR-1` tells of an earlier text."""
        if claim.kind == "superseded_by" or (claim.kind == "supersedes" and claim.stands_alone):
            message = "This record names itself in a supersession. Remove the claim, or name the other."
            self._notes.on(record).report("supersession-cycle", claim.place.line, message)

    def _other(self, record: Record, claim: Claim) -> Record | None:
        other = self._lookup.resolve(claim.reference, record.source)
        if claim.reference.href:
            self._check_target(record, claim, other)
            self._check_agreement(record, claim, other)
        elif not other:
            self._report_unresolved(record, claim)
        return other

    def _is_missing(self, record: Record, href: str) -> bool:
        path = link_path(record.source, href, record.checkout)[0]
        known = self._lookup.page_at(path) or any(path in log.skipped for log in self._logs)
        in_a_log = not leaves(path, record.checkout) and any(log.covers(path) for log in self._logs)
        return not is_external(href) and not known and is_markdown(path) and in_a_log

    def _check_target(self, record: Record, claim: Claim, other: Record | None) -> None:
        """Reports a relation's link that points at a record's file that is not there."""
        href = claim.reference.href
        path = link_path(record.source, href, record.checkout)[0]
        beside = posixpath.dirname(path) == posixpath.dirname(record.source) and not record.entry
        if self._is_missing(record, href) and (other or beside or parse_name(stem_of(path)).ordered):
            advice = f"Link to {other.source}." if other else "Correct the link, or remove the relation."
            self._notes.on(record).report(
                "broken-reference", claim.place.line, f"There is no record at {unquote(href)}. {advice}"
            )

    def _check_agreement(self, record: Record, claim: Claim, other: Record | None) -> None:
        """`[ADR-2](0003-x.md)`: a link whose number, text and target do not name one record."""
        reference = claim.reference
        in_text = reference.number if self._lookup.is_ours(reference.prefix, record.source) else None
        numbers = {in_text, likely_number(reference._replace(number=None, name=""))} - {None}
        link = f"The link “{reference.text[:80]}”"
        if other is None:
            by_number = [
                self._lookup.candidates(reference._replace(number=number), record.source)
                for number in numbers
            ]
            if any(by_number) and self._is_missing(record, reference.href):
                self._mismatch(record, claim, f"{link} leads nowhere, and its words fit no record.")
            return
        by_title = self._lookup.by_title(split_title(reference.text, in_text).title, record.source)
        if (other.number is not None and numbers - {other.number}) or by_title not in (None, other):
            text = f"{link} disagrees with its target, and was taken for {other.id_in(record.log)}."
            self._mismatch(record, claim, text, is_settled=by_title is other)

    def _mismatch(self, record: Record, claim: Claim, text: str, is_settled: bool = False) -> None:
        """Reports a link that disagrees with itself. If its text is the record's title, no doubt is left."""
        advice = "Make its number, its text and its target name one record."
        self._notes.on(record).report("mismatched-reference", claim.place.line, f"{text} {advice}")
        if not is_settled and claim.kind not in ("relates_to", "conflicts_with"):  # these bear on no status
            self._notes.on(record).doubt("mismatched-reference", claim.place.line, "reference", claim.quote)

    def _report_unresolved(self, record: Record, claim: Claim) -> None:
        """Reports a reference that names no record, or several."""
        reference, line = claim.reference, claim.place.line
        candidates = self._lookup.candidates(reference, record.source)
        log, colon, own = reference.text.rpartition(":")
        name = log + colon + (own.upper() if reference.prefix and not reference.name else own)
        is_certain = reference.certain or self._lookup.has_codes_like(reference)
        if is_certain and not self._lookup.has_number(reference, record.source) and not claim.unsure:
            self._notes.on(record).report(
                "broken-reference",
                line,
                f"There is no record {name}. Correct the id, or remove the relation.",
            )
        elif candidates and claim.kind in SUPERSESSION:
            ids = " or ".join(candidate.id_in(record.log) for candidate in candidates[:5])
            advice = f"{name} could be {ids}, so it counts for none. Link to the file."
            self._notes.on(record).doubt("doubtful-relation", line, "reference", claim.quote, advice=advice)
            for candidate in (
                candidates[:5] if claim.kind == "supersedes" and record.status == "accepted" else ()
            ):
                self._notes.on(candidate).doubt(
                    "doubtful-relation",
                    candidate.line_of("status"),
                    "claimed",
                    claim.quote,
                    record.id_in(candidate.log),
                )
        elif self._is_lost(record, claim):
            written = f"{reference.owner} {name}".strip()
            why = "could be several records" if candidates else "is no record that we read"
            message = f"{written[:80]} {why}, so the relation counts for nothing. Link to the file."
            self._notes.on(record).report("doubtful-relation", line, message)

    def _is_lost(self, record: Record, claim: Claim) -> bool:
        """Whether a reference that names no one record was meant to.

        Free words are not. A ticket or a page that is no record may be related or amended.
        """
        reference = claim.reference
        if self._lookup.is_anothers(reference, record.source):
            return claim.kind not in ("relates_to", "conflicts_with")
        if claim.kind not in SUPERSESSION:
            return (
                bool(reference.certain or reference.code or reference.prefix == "rfc#") and not reference.log
            )
        is_an_id = reference.prefix or re.fullmatch(r"\S*\w[-_./:]\w\S*", reference.text)
        return bool(is_an_id) and not reference.text.isdigit()  # as the numbers inside a range are
