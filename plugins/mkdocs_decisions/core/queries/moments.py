"""What happened in a log, with one moment for each thing: the entries of its timeline and its feed."""

from __future__ import annotations

import datetime
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ..library.resolving.lookup import Lookup
from ..markdown import inline
from ..markdown.body import shorten
from ..model import Record
from ..model.values import PENDING
from ..reading.naming.names import split_language
from .edits import added_notes, paragraphs
from .history import CommitEvent

# A record is dated when it is written, and lands after a review. Within this time the two are one thing.
_A_REVIEW = datetime.timedelta(days=31)
_MANY_RECORDS = 4  # a commit that only edits so many is one moment

_BLOCK_MARK = re.compile(r"(?m)^[ >]*(?:#+ |[-*+] |\[!\w+\]|!!! \w+)?")

Histories = Mapping[Record, Sequence[CommitEvent]]


@dataclass(eq=False)
class Moment:
    """What happened to one record on one day, or what one commit did to many."""

    day: datetime.date
    record: Record
    events: list[CommitEvent] = field(default_factory=list)  # oldest first; none on a day that it only states
    is_main: bool = False  # it is where the record itself stands on the timeline
    replaced: list[Record] = field(default_factory=list)
    amended: list[Record] = field(default_factory=list)
    others: list[Record] = field(default_factory=list)  # edited by the same commit

    @property
    def event(self) -> CommitEvent | None:
        """The event that matters most: the last that is no edit, or else the first."""
        weighty = [event for event in self.events if event.kind != "edited"]
        return next(iter(weighty[-1:] or self.events), None)

    @property
    def time(self) -> datetime.datetime:
        """When its last commit landed, or else the start of its day."""
        start = datetime.datetime.combine(self.day, datetime.time(), datetime.UTC)
        return max((event.stamp.time for event in self.events), default=start)

    @property
    def is_a_removal(self) -> bool:
        return any(event.kind == "removed" for event in self.events)

    @property
    def successors(self) -> list[Record]:
        """The records that replaced this one, if this is the day that it was retired."""
        return self.record.related("superseded_by") if any(map(_retires, self.events)) else []

    @property
    def note(self) -> str:
        """The opening of an amendment, or of a like note, that the record gained."""
        return next(filter(None, map(note_of, self.events)), "")


def note_of(event: CommitEvent) -> str:
    """Returns the note that an edit added to a record after it was decided. Empty if there is none."""
    before, after = event.before, event.after
    if before is None or before.status in PENDING or event.kind != "edited" or not event.amends:
        return ""
    known, notes = {paragraph.text for paragraph in paragraphs(before)}, added_notes(before, after)
    new = [
        paragraph for paragraph in paragraphs(after) if paragraph.text not in known and not paragraph.is_code
    ]
    quoted = [paragraph for paragraph in new if paragraph in notes and "links" not in paragraph.kinds] or new
    return shorten(" ".join(_as_a_sentence(paragraph.text, after) for paragraph in quoted))


def _as_a_sentence(text: str, record: Record) -> str:
    """Returns a paragraph as plain text, and a heading with a colon after it."""
    plain = inline.plain(_BLOCK_MARK.sub("", text[:2000]), record.definitions)
    return f"{plain}:" if text.startswith("#") else plain


def _retires(event: CommitEvent) -> bool:
    return event.kind == "status" and event.status in ("superseded", "deprecated")


def moments(
    records: Sequence[Record], histories: Histories, removed: Histories, lookup: Lookup
) -> list[Moment]:
    """Returns the moments of a log's `records` and of those that were `removed` from it, the newest first."""
    by_record = {record: _moments_of(record, histories.get(record, ())) for record in records}
    for record in records:
        for other in record.related("supersedes"):
            if record in other.related("superseded_by"):
                _tell_replacement(record, other, by_record, histories, lookup)
        for other in record.related("amends"):
            if record in other.related("amended_by"):
                since = _taking_effect(record, "amends", other, by_record[record], histories, lookup)
                if since:
                    since.amended.append(other)
    found = [moment for own in by_record.values() for moment in own]
    found += _removals(removed, records)
    return sorted(_with_sweeps_joined(found), key=_order)[::-1]


def _order(moment: Moment) -> tuple[datetime.date, datetime.datetime, bool]:
    """Orders moments by time. Within one commit, a mere edit counts as the earlier."""
    return moment.day, moment.time, not moment.event or moment.event.kind != "edited"


def _moments_of(record: Record, history: Sequence[CommitEvent]) -> list[Moment]:
    """Returns a moment for each day of a record's life.

    Upkeep makes none: a mended link, or a header that catches up with what a successor did long ago.
    """
    days: list[Moment] = []
    status = None
    for event in history:
        if event.status != status or event.reworded or note_of(event):
            _add(event, record, days)
        status = event.status
    main = _main(record, days)
    if main:
        main.is_main = True
    return [main, *days] if main and main not in days else days


def _add(event: CommitEvent, record: Record, days: list[Moment]) -> Moment:
    """Puts an event into the moment of its day, which is added to `days` if it is new."""
    moment = next((known for known in days if known.day == event.stamp.date), None)
    if moment is None:
        days.append(moment := Moment(event.stamp.date, record))
    if event not in moment.events:
        moment.events = sorted([*moment.events, event], key=lambda known: known.stamp.time)
    return moment


def _main(record: Record, days: list[Moment]) -> Moment | None:
    """Returns where a record stands: at the commit that goes with its date, or else at that date alone.

    An undated record stands at its first commit.
    """
    stated = record.date
    if stated is None:
        return next(iter(days), None)

    def goes_with_the_date(moment: Moment) -> bool:
        is_a_step = any(event.kind != "edited" and not _retires(event) for event in moment.events)
        return moment.day == stated or (is_a_step and abs(moment.day - stated) <= _A_REVIEW)

    near = filter(goes_with_the_date, days)
    return min(near, key=lambda moment: abs(moment.day - stated), default=Moment(stated, record))


def _tell_replacement(
    new: Record, old: Record, by_record: dict[Record, list[Moment]], histories: Histories, lookup: Lookup
) -> None:
    """Tells a replacement once: with the new record if that has news that day, else with the old."""
    end = next((moment for moment in by_record.get(old, ()) if moment.successors), None)
    if end is None:
        teller = _taking_effect(new, "supersedes", old, by_record[new], histories, lookup)
    else:
        teller = next((moment for moment in by_record[new] if moment.day == end.day and moment.events), None)
    if teller:
        teller.replaced.append(old)
    if teller and any(event.kind == "added" for event in teller.events):
        for stated in (moment for moment in by_record[new] if not moment.events):
            stated.replaced.append(old)  # it was decided then, long before it came into this repository
    if (
        teller
        and end
        and len(end.successors) == 1
        and not end.is_main
        and all(map(_only_retires, end.events))
    ):
        by_record[old].remove(end)


def _only_retires(event: CommitEvent) -> bool:
    return _retires(event) and not event.reworded


def _taking_effect(
    record: Record, kind: str, other: Record, days: list[Moment], histories: Histories, lookup: Lookup
) -> Moment | None:
    """Returns the moment from which `record` stands in a relation to `other`.

    That is when it first said so and was no longer a proposal. If only `other` says so, it is when it was
    first no proposal. With no history, it is where the record stands.
    """

    def says_so(event: CommitEvent) -> bool:
        references = (claim.reference for claim in event.after.claims if claim.kind == kind)
        return any(lookup.resolve(reference, record.source) is other for reference in references)

    decided = [event for event in histories.get(record, ()) if event.status not in PENDING]
    event = next(filter(says_so, decided), None) or next(iter(decided), None)
    return _add(event, record, days) if event else next((moment for moment in days if moment.is_main), None)


def _removals(removed: Histories, records: Sequence[Record]) -> Iterator[Moment]:
    """Yields the removal of each record that is gone. To lose a translation is not to lose the record."""
    stems = {record.name.stem for record in (*records, *removed)}
    for record, history in removed.items():
        original, language = split_language(record.name.stem)
        if not (language and original in stems):
            yield Moment(history[-1].stamp.date, record, [history[-1]])


def _is_a_mere_edit(event: CommitEvent) -> bool:
    return event.kind == "edited" and not event.changes_the_decision


def _with_sweeps_joined(found: Iterable[Moment]) -> Iterator[Moment]:
    """Yields the moments, with one for each commit that edited many records and changed no decision."""
    edits: dict[str, list[Moment]] = defaultdict(list)
    for moment in found:
        is_an_edit = len(moment.events) == 1 and _is_a_mere_edit(moment.events[0])
        if is_an_edit and not (moment.is_main or moment.replaced or moment.amended or moment.note):
            edits[moment.events[0].stamp.commit].append(moment)
        else:
            yield moment
    for first, *rest in edits.values():
        if len(rest) + 1 >= _MANY_RECORDS:
            first.others, rest = [moment.record for moment in rest], []
        yield from (first, *rest)
