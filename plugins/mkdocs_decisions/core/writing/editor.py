"""Editing records by trial: an edit is kept only if the record then reads as meant, and else as before."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable

from ..library.library import Library
from ..library.logs.versions import Versions
from ..model import Record
from ..problems import DecisionsError
from .splices import Plan, Splice, spliced

Attempts = Iterable[list[Splice]]  # ways to make one edit, the best first


def refusal(record: Record, reason: str) -> DecisionsError:
    """Makes the error for an edit that we will not make, at the line of the record's status."""
    where = f"{record.source}:{record.line_in_file(record.line_of('status'))}"
    return DecisionsError("cannot-edit", f"{where}: {reason} Nothing was changed.", received=record.id)


class Editor:
    """Collects edits in a plan, and reads each back before keeping it."""

    def __init__(self, library: Library, versions: Versions) -> None:
        self.library = library
        self.versions = versions
        self.plan = Plan()

    def text_of(self, record: Record) -> str:
        """Returns the text of a record's whole file, with the edits so far."""
        file = self.library.lookup.page_at(record.source) or record
        return self.plan.texts.get(record.source, file.document.saved)

    def current(self, record: Record) -> Record:
        """Returns a record as it reads by itself, with the edits so far."""
        return self._read_from(self.text_of(record), record) or record

    def _read_from(self, text: str, record: Record) -> Record | None:
        found = self.versions.read_anew(record.source, text, record)
        return next((version for version in found if version.name.stem == record.name.stem), None)

    def claims(self, version: Record) -> set[tuple[str, Record | None]]:
        """Returns what a version surely says of other records, as each relation with its record."""
        resolve = self.library.lookup.resolve
        holding = (claim for claim in version.claims if not claim.if_accepted or version.pending)
        return {
            (claim.kind, resolve(claim.reference, version.source)) for claim in holding if not claim.unsure
        }

    def apply(self, record: Record, splices: list[Splice]) -> None:
        """Makes an edit without reading it back, as it only prepares the next one."""
        self.plan.texts[record.source] = spliced(self.text_of(record), splices)

    def edit(
        self,
        record: Record,
        attempts: Attempts,
        is_as_meant: Callable[[Record], bool],
        may_lose: Collection[str] = (),
    ) -> None:
        """Make the first of `attempts` that works. It may take away claims of the kinds `may_lose`."""
        before, text = self.current(record), self.text_of(record)
        for splices in attempts:
            edited = spliced(text, splices)
            after = self._read_from(edited, record)
            if after and is_as_meant(after) and self._is_unharmed(before, after, may_lose):
                self.plan.texts[record.source] = edited
                return
        raise refusal(
            record, "We found no way to edit this header that reads back as meant. Edit it by hand."
        )

    def _is_unharmed(self, before: Record, after: Record, may_lose: Collection[str]) -> bool:
        """Whether an edit kept the title, tags, deciders, date and relations, and brought no new fault."""

        def faults(version: Record) -> Counter[str]:
            codes = [finding.code for finding in version.findings] + [
                f"doubt {doubt.code}" for doubt in version.doubts
            ]
            return Counter(code for code in codes if code != "unknown-status")

        conditional = {claim.kind for claim in before.claims if claim.if_accepted}
        lost = {kind for kind, _ in self.claims(before) - self.claims(after)} - {*may_lose, *conditional}
        same = (before.title, before.tags, before.facts.deciders) == (
            after.title,
            after.tags,
            after.facts.deciders,
        )
        is_dated_by_status = "status" in before.dates and "date" not in before.dates
        keeps_its_date = before.date in (None, after.date) or is_dated_by_status
        return same and keeps_its_date and not lost and not faults(after) - faults(before)
