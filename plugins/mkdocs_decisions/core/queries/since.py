"""What a change brought: findings that were not there before, and those about the change itself."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from ..model import Record
from ..problems import Finding
from .changes import Change
from .edits import first_reworded_line

Key = TypeVar("Key")
LineText = Callable[[Finding], str]


def about_the_change(changes: Iterable[Change]) -> Iterator[Finding]:
    """Yields a finding for each record that was removed, or reworded or reversed after its acceptance.

    A draft or a proposal may be rewritten or dropped at will.
    """
    for change in changes:
        record, before = change.record, change.before
        if change.kind == "removed" and not record.pending and not record.translation_of:
            advice = "Restore it" + (
                "" if record.retired else f", and run `decisions status {record.id} deprecated`"
            )
            message = f"{record.full_title} was removed, and with it the reasons for a decision. {advice}."
            yield record.finding("record-removed", 1, message)
        elif before and before.in_force and not record.translation_of and change.reworded:
            message = (
                f"{record.short_name} was accepted, and its text has changed. Undo that, and add a note "
                "under a heading `## Amendments`, or supersede it with a new record."
            )
            yield record.finding("accepted-record-edited", first_reworded_line(before, record), message)
        elif before and _is_reversed(before, record):
            now = "has no status" if record.standing == "unknown" else f"is {record.standing}"
            message = (
                f"{record.short_name} was accepted, and now {now}, as if it never had been. Undo that, and "
                f"supersede it with a new record, or run `decisions status {record.id} deprecated`."
            )
            yield record.finding("accepted-record-edited", record.line_of("status"), message)


def _is_reversed(before: Record, after: Record) -> bool:
    """Whether an edit took back a record's acceptance. To deprecate or supersede it does not."""
    lost_its_status = any(finding.code == "missing-status" for finding in after.findings)
    is_undecided = after.standing in ("draft", "proposed", "rejected") or lost_its_status
    was_edited = (before.source, before.document.text) != (after.source, after.document.text)
    return (
        bool(before.in_force) and is_undecided and was_edited and not (after.replaced or after.translation_of)
    )


def new_findings(
    before: Sequence[Finding],
    after: Sequence[Finding],
    moved: Mapping[str, str],
    line_texts: tuple[LineText, LineText],
) -> list[Finding]:
    """Returns the findings of `after` that `before` did not have, whatever their line.

    `moved` gives new names by the old. Of several alike in one file, the new ones are those on a line that
    was not there.
    """
    then, now = line_texts
    old = [(_gist(finding, moved), then(finding)) for finding in before]
    new = {finding: (_gist(finding, {}), now(finding)) for finding in after}
    unmatched = Counter(old)
    rest = [finding for finding in after if not _take(unmatched, new[finding])]
    gists = Counter(gist for gist, _ in unmatched.elements())
    return [finding for finding in rest if not _take(gists, new[finding][0])]


def _take(stock: Counter[Key], key: Key) -> bool:
    """Takes one `key` out of `stock`. Returns whether there was one."""
    is_there = stock[key] > 0
    stock[key] -= is_there
    return is_there


def _gist(finding: Finding, moved: Mapping[str, str]) -> Hashable:
    """Returns what a finding is known by across versions: its file, its code and its subject.

    In the subject, a record goes by its present name and no line is given.
    """
    subject = re.sub(r"(?i)\bline \d+", "", finding.subject)
    subject = re.sub(r"[\w:/.-]*\w", lambda word: moved.get(word[0], word[0]), subject)
    return moved.get(finding.source, finding.source), finding.code, subject
