"""The words that go with a link: its text, and the number that opens its row or item."""

from __future__ import annotations

import re
from collections.abc import Iterator

_FURTHEST = 400  # characters before a link's address
# `**ADR-0002`, at the start of a text
_CODE = r"[\s*_`~]*(?:(?:[A-Z]{1,12}|[Aa]dr)[-_ #]{0,2}){0,3}?([0-9]+)(?![\w-]*\.md)(?!\w|\.\d|-\d)"
_OPENS_A_LABEL = re.compile(_CODE)
_OPENS_A_ROW = re.compile(rf"[ \t]*[-*+|]{_CODE}[^\w\[]*")
_IN_A_MENU = re.compile(rf"[ \t]*- [\"']?{_CODE}.*: [\"']?")  # `- ADR-2 Queues: adr/0002-queues.md`
_LABEL = re.compile(r"\[([^\[\]]*)\](?:\(|: *)<?\Z")
_DEFINITION = re.compile(r"(?m)^ {0,3}\[([^\[\]\n^]{1,200})\]: *")
_BRACKETED = re.compile(r"\[([^\[\]\n]{1,200})\](?!\()")


def label_before(line: str, address: int) -> range:
    """Finds the text of the link whose address starts at `address`. Empty if it has none."""
    label = _LABEL.search(line, max(address - _FURTHEST, 0), address)
    return range(*label.span(1)) if label else range(0)


def codes_before(line: str, address: int) -> Iterator[tuple[int, int]]:
    """Finds the number in `[2. Queues](`, in `| 2 | [Queues](` or in a site's menu."""
    label = label_before(line, address)
    codes = []
    if address < _FURTHEST:
        opening, end = (_OPENS_A_ROW, label.start - 1) if label else (_IN_A_MENU, address)
        codes.append(opening.fullmatch(line, 0, end))
    if label and not _only_counts_links(line, label):
        codes.append(_OPENS_A_LABEL.match(line, label.start, label.stop))
    return (code.span(1) for code in codes if code)


def _only_counts_links(line: str, label: range) -> bool:
    """Whether a label is that of a definition such as `[2]: …`, which is the second link and no record."""
    return line[label.stop + 1] == ":" and bool(re.fullmatch(r"[1-9]\d*", line[label.start : label.stop]))


def uses_of_definitions(text: str) -> Iterator[tuple[range, range]]:
    """Yields each `[label]` that is defined, the definition's own included, with that definition's label."""
    defined = {found[1].lower(): range(*found.span(1)) for found in _DEFINITION.finditer(text)}
    for use in _BRACKETED.finditer(text) if defined else ():
        if definition := defined.get(use[1].lower()):
            yield range(*use.span(1)), definition
