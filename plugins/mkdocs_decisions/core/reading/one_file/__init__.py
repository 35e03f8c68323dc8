"""A log that is one file, with a heading or a table's row for each decision."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from ...markdown.body import Body
from ...markdown.document import Document
from ...model import Name, Page
from ...model.values import Entries, Part
from ...words.vocabulary import Vocabulary
from ..naming.codes import is_a_records_slug
from ..naming.log_words import is_named_as_a_log
from .headings import heading_entries
from .marks import Found, without_its_slug
from .rest import header_around
from .rows import row_entries

_CONVINCING = 3  # entries with a code or date, and a decision: they make a log of a file of any name
_OF_A_MANUAL = re.compile(
    r"(?i)\b(?:m?adrs?|(?:an?|the|new|decision) (?:record|decision)s?)\b|^(?:how|when) to "
)


def find_entries(document: Document, vocabulary: Vocabulary, expected: bool) -> list[Found]:
    """Finds a file's entries, in order. Unless a log is `expected`, they must show that it is one."""
    body = Body(*document.parse(), [])
    found = heading_entries(body, document, vocabulary, expected)
    if expected:
        found = [] if _is_a_manual(found) else found
        return sorted(
            _with_rows(found, list(row_entries(body, vocabulary))), key=lambda decision: decision.entry.line
        )
    telling = [
        decision
        for decision in found
        if (decision.mark.code or decision.mark.date) and decision.states_a_decision
    ]
    return found if len(telling) >= _CONVINCING else []


def read_entries(file: Page, vocabulary: Vocabulary, chosen: bool) -> Entries:
    """Finds the decisions in a file that is named or titled as a log, was `chosen`, or plainly is one."""
    document = file.document
    title = next((block.text for block in document.parse()[0] if block.kind == "heading"), "")
    is_expected = chosen or is_named_as_a_log(file.name.stem) or is_named_as_a_log(title)
    found = _with_slugs_settled(find_entries(document, vocabulary, is_expected))
    parts = tuple(_part(one, name, document) for one, name in zip(found, _names(found), strict=True))
    return Entries(parts, header_around(file, [part.entry for part in parts])) if parts else Entries()


def _is_a_manual(headed: list[Found]) -> bool:
    """Whether headings tell how to keep a log: `When to write an ADR`, `2. Number the record`.

    Few of them have a code or date or state a decision, and a third speak of records.
    """
    marks = [found.mark for found in headed]
    shown = sum(bool(found.mark.prefix or found.mark.date or found.states_a_decision) for found in headed)
    about_records = sum(bool(_OF_A_MANUAL.search(mark.title)) for mark in marks)
    return 2 * shown < len(marks) <= 3 * about_records and (about_records > 1 or not marks[0].code)


def _with_slugs_settled(found: list[Found]) -> list[Found]:
    """Leaves a slug to each entry that goes by it, and takes that out of its title.

    `adr-brass-keys:` is an id. `build-tools:` may be a topic, unless every entry has one of its own.
    """
    are_all_ids = len(found) > 1 and len({decision.mark.slug for decision in found} - {""}) == len(found)
    return [
        decision._replace(entry=decision.entry._replace(title=without_its_slug(decision.mark)))
        if decision.mark.slug and (are_all_ids or is_a_records_slug(decision.mark.slug))
        else decision._replace(mark=decision.mark._replace(slug=""))
        for decision in found
    ]


def _with_rows(headed: list[Found], rows: list[Found]) -> list[Found]:
    """Joins the entries that have headings with those that are rows.

    Beside headings, a table is their index, and its status column a witness. Other codes are entries.
    """
    if not headed:
        return rows
    listed = {row.mark.key: row for row in rows if row.mark.code}
    for at, decision in enumerate(headed):
        if (row := listed.pop(decision.mark.key, None)) and row.status:
            headed[at] = decision._replace(
                entry=decision.entry._replace(filed_under=(*decision.entry.filed_under, row.status))
            )
    prefixes = {decision.mark.prefix for decision in headed if decision.mark.code}
    return headed + [row for row in listed.values() if row.mark.prefix in prefixes]


def _names(found: list[Found]) -> Iterator[Name]:
    """Yields a name for each entry. No two have one stem, as that is their address."""
    seen: Counter[str] = Counter()
    for decision in found:
        name = decision.mark.name()
        seen[name.stem] += 1
        yield name if seen[name.stem] == 1 else name._replace(stem=f"{name.stem}-{seen[name.stem]}")


def _part(found: Found, name: Name, whole: Document) -> Part:
    """Cuts out an entry's own lines. A row comes under the head of its table, and keeps its place."""
    head, lines, starts = found.head, found.entry.lines, whole.byte_starts
    text = "".join([*whole.saved_lines[head.start : head.stop], *whole.saved_lines[lines.start : lines.stop]])
    bytes_above = starts[lines.start] - (starts[head.stop] - starts[head.start])
    return Part(found.entry, name, text, lines.start - len(head), bytes_above)
