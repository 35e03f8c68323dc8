"""Changing a record's status, on both sides of a supersession."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date

from ..library.library import Library
from ..library.logs.log import Log
from ..library.logs.versions import Versions
from ..model import ONCE_ACCEPTED, PENDING, Record
from ..words.lexicon import Status
from ..words.phrases import cased_like
from .adding import Value, additions, removals
from .editor import Attempts, Editor, refusal
from .foretelling import Settled, without_fulfilled_notes
from .pieces import link_to
from .restating import NewStatus, restatements
from .splices import Plan
from .status_words import Wording


class StatusChange:
    """Plans one record's new status, and what follows from it for others."""

    def __init__(self, library: Library, versions: Versions, today: date) -> None:
        self._library = library
        self._editor = Editor(library, versions)
        self._today = today
        self.meant: dict[Record, Status] = {}  # how each record that it concerns must then stand
        self.without_notes: dict[Record, Record] = {}  # of those that had one which has now come true

    def plan(self, record: Record, status: Status, word: str | None, successor: Record | None) -> Plan:
        """Returns the edits that give `record` the `status`. `word` is the user's own for it, if any."""
        if record.is_imported:
            raise refusal(
                record, f"{record.id} is imported. Change it where it is kept, then run `decisions sync`."
            )
        if status == "superseded":
            self._supersede(record, [successor] if successor else record.related("superseded_by"), word)
            return self._editor.plan
        self._refuse_a_revival(record, status)
        if status in ("accepted", "rejected"):
            replaced = record.related("supersedes") if status == "accepted" else []
            self._drop_notes(record, replaced, is_decided=record.status in PENDING)
        self._set(record, status, word)
        for old in record.related("supersedes") if status == "accepted" else ():
            if not old.is_apart_from(record.checkout):
                self._supersede(old, [record])
        return self._editor.plan

    def _refuse_a_revival(self, record: Record, status: Status) -> None:
        """Raises if a record would be live again while another still says that it replaces it."""
        for other in record.related("superseded_by") if status not in ("deprecated", "rejected") else ():
            if (
                not other.is_imported
                and other.status in ONCE_ACCEPTED
                and ("supersedes", record) in self._editor.claims(other)
            ):
                reason = (
                    f"{other.id_in(record.log)} says that it replaces this record. Take that out of "
                    f"{other.source} first."
                )
                raise refusal(record, reason)

    def _supersede(self, old: Record, successors: list[Record], word: str | None = None) -> None:
        """Marks `old` as superseded, and has it and its successors name each other."""
        decided = [new for new in successors if self.meant.get(new, new.status) in ONCE_ACCEPTED]
        self._drop_notes(old, decided, is_replaced=decided == successors)
        self._set(old, "superseded", word, next(iter(successors), None))
        for new in successors:
            self._relate(old, "superseded_by", new)
            if not new.is_apart_from(old.checkout):
                self._drop_notes(new, [old] if new in decided else [])
                self._relate(new, "supersedes", old)

    def _drop_notes(
        self, record: Record, others: Sequence[Record], is_decided: bool = False, is_replaced: bool = False
    ) -> None:
        """Takes out the notes that waited for a supersession with `others`, or for what has now happened."""
        resolve, now = self._library.lookup.resolve, self._editor.current(record)
        settled = Settled(is_decided, is_replaced, lambda named: resolve(named, record.source) in others)
        if splices := without_fulfilled_notes(now, self._editor.versions.tokenizer(now), settled):
            self._editor.apply(record, splices)
            self.without_notes[record] = self._editor.current(record)

    def _log_of(self, record: Record) -> Log:
        return next(log for log in self._library.logs if log.name == record.log)

    def _peers(self, record: Record) -> list[Record]:
        """Returns the records whose fields show how the log writes one, the best last."""
        log = self._log_of(record)
        return [*log.templates, *log.originals]

    def _set(self, record: Record, status: Status, word: str | None, successor: Record | None = None) -> None:
        """Sets the status of a record, and of each of its translations that states one."""
        self.meant[record] = status
        for version in (record, *(other for other in record.translations if other.status_field)):
            now = self._editor.current(version)
            if now.status != status or not now.status_field or word or now.doubts:
                self._restate(version, status, word if version is record else None, successor)

    def _restate(self, record: Record, status: Status, word: str | None, successor: Record | None) -> None:
        """Edits one version's status.

        A record that stays retired goes on naming its successors, if need be in a field of their own.
        """
        editor, stays_retired = self._editor, status in ("superseded", "deprecated")
        now = editor.current(record)
        named = [other for kind, other in editor.claims(now) if kind == "superseded_by" and other]
        if not stays_retired:
            editor.apply(record, removals(now, "superseded_by"))
        attempts = self._attempts(record, status, word, successor)
        editor.edit(record, attempts, lambda after: after.status == status, may_lose=["superseded_by"])
        for other in sorted(named, key=lambda other: other.id) if stays_retired else ():
            self._relate(record, "superseded_by", other)

    def _attempts(
        self, record: Record, status: Status, word: str | None, successor: Record | None
    ) -> Attempts:
        """Yields the ways to restate a status or, if the record states none, to add one."""
        now, peers, versions = self._editor.current(record), self._peers(record), self._editor.versions
        wording = Wording(self._log_of(record), versions.reader.vocabulary.lexicon)
        word = word or wording.word(status, now)
        new = NewStatus(status, word, self._today, wording.sign(status))
        by = wording.by(word, now.header_language)
        if successor and by and not self._has_a_field_for_successors(now, peers):
            value = self._naming(record, successor)
            new.ending = f" {by} {value.markdown}"
            is_usual = any(
                peer.status_field and peer.status_field.literal and by in (peer.status_text or "").split()
                for peer in self._log_of(record).originals
            )
            new.literal_ending = (
                f" {by} {self._library.lookup.name_from(record.source, successor)}" * is_usual
            )
        yield from restatements(now, new, versions.tokenizer(now))
        model = next((peer.status_text for peer in reversed(peers) if peer.status_text), None)
        stated = Value(cased_like(word, model or "A") + new.ending, cased_like(word, model or "a"))
        yield from additions(now, "status", stated, peers) if not _states_a_status(now) else ()

    @staticmethod
    def _has_a_field_for_successors(record: Record, peers: list[Record]) -> bool:
        is_a_row = bool(record.entry and record.entry.is_row)
        fields = (field for peer in (record, *([] if is_a_row else peers)) for field in peer.fields)
        return any(field.key == "superseded_by" and field.in_header for field in fields)

    def _naming(self, record: Record, other: Record) -> Value:
        """Returns what `record` calls `other`, in its body and in its front matter."""
        lookup = self._library.lookup
        is_plain = other.id.isdigit() and lookup.name_from(record.source, other) == other.code
        literal = other.id if is_plain else lookup.name_from(record.source, other)
        return Value(link_to(other, record.source, record.log, record.checkout), literal)

    def _relate(self, record: Record, kind: str, other: Record) -> None:
        """Has `record` state a relation to `other`, unless it does already."""
        editor = self._editor
        now = editor.current(record)
        if (kind, other) not in editor.claims(now):
            attempts = additions(now, kind, self._naming(record, other), self._peers(record))
            editor.edit(
                record,
                attempts,
                lambda after: (kind, other) in editor.claims(after) and after.status == now.status,
            )


def _states_a_status(record: Record) -> bool:
    return record.status_field is not None and record.status_field.in_header
