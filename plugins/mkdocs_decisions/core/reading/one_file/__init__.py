"""A log that is one file, with a heading or a table's row for each decision."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ...markdown.body import Body
from ...markdown.document import Document
from ...model import Entry, Name
from ...words.vocabulary import Vocabulary
from .headings import heading_entries
from .marks import Found, is_named_as_a_log
from .rows import row_entries

_CONVINCING = 3  # entries with a code or date, and a decision: they make a log of a file of any name


def entries_of(
    document: Document, stem: str, vocabulary: Vocabulary, chosen: bool
) -> list[tuple[Entry, Name, Document]]:
    """The decisions in a file that is named as a log, was `chosen` as one, or plainly is one."""
    body = Body(*document.parse(), [])
    title = next((block.text for block in body.blocks if block.kind == "heading"), "")
    expected = chosen or is_named_as_a_log(stem) or is_named_as_a_log(title)
    found = heading_entries(body, document, vocabulary, expected)
    if (
        not expected
        and sum(bool(each.mark.code or each.mark.date) and each.states_a_decision for each in found)
        < _CONVINCING
    ):
        return []
    found = _with_rows(found, list(row_entries(body, vocabulary))) if expected else found
    found.sort(key=lambda each: each.entry.line)
    return [
        (each.entry, name, _document(each.entry, each.head, document, body))
        for each, name in zip(found, _names(found), strict=True)
    ]


def _with_rows(headed: list[Found], rows: list[Found]) -> list[Found]:
    """Beside headings, a table is their index, and its status column a witness. Other codes are entries."""
    if not headed:
        return rows
    listed = {row.mark.key: row for row in rows if row.mark.code}
    for at, each in enumerate(headed):
        if (row := listed.pop(each.mark.key, None)) and row.status:
            headed[at] = each._replace(
                entry=each.entry._replace(filed_under=(*each.entry.filed_under, row.status))
            )
    prefixes = {each.mark.prefix for each in headed if each.mark.code}
    return headed + [row for row in listed.values() if row.mark.prefix in prefixes]


def _names(found: list[Found]) -> Iterator[Name]:
    """No two have one stem, as that is their address."""
    seen: Counter[str] = Counter()
    for each in found:
        name = each.mark.name()
        seen[name.stem] += 1
        yield name if seen[name.stem] == 1 else name._replace(stem=f"{name.stem}-{seen[name.stem]}")


def _document(entry: Entry, head: range, whole: Document, body: Body) -> Document:
    """An entry's own lines. A row comes under the `head` of its table, and is still at its own place."""
    above = "".join(whole.saved_lines[head.start : head.stop])
    text = "".join(whole.saved_lines[entry.lines.start : entry.lines.stop])
    bytes_above = (
        whole.byte_starts[head.start] - whole.byte_starts[head.stop] + whole.byte_starts[entry.lines.start]
    )
    return Document(above + text, entry.lines.start - len(head), bytes_above, body.definitions)
