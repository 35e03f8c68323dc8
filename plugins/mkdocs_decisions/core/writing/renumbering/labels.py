"""The words that go with a link: its text, and the number that opens its row or item."""

from __future__ import annotations

import re
from collections.abc import Iterator

_REACH = 400  # characters before a link's address
# `**ADR-0002`, at the start of a text
_CODE = r"[\s*_`~]*(?:(?:[A-Z]{1,12}|[Aa]dr)[-_ #]{0,2}){0,3}?([0-9]+)(?![\w-]*\.md)(?!\w|\.\d|-\d)"
_OPENS_A_LABEL = re.compile(_CODE)
_OPENS_A_ROW = re.compile(rf"[ \t]*[-*+|]{_CODE}[^\w\[]*")
_IN_A_MENU = re.compile(rf"[ \t]*- [\"']?{_CODE}.*: [\"']?")  # `- ADR-2 Queues: adr/0002-queues.md`
_LABEL = re.compile(r"\[([^\[\]]*)\](?:\(|: *)<?\Z")
_DEFINITION = re.compile(r"(?m)^ {0,3}\[([^\[\]\n^]{1,200})\]: *")
_BRACKETED = re.compile(r"\[([^\[\]\n]{1,200})\](?!\()")


def label_before(line: str, address: int) -> range:
    """Where the text stands of the link whose address starts at `address`. Empty if it has none."""
    label = _LABEL.search(line, max(address - _REACH, 0), address)
    return range(*label.span(1)) if label else range(0)


def codes_before(line: str, address: int) -> Iterator[tuple[int, int]]:
    """Where the number stands in `[2. Queues](`, in `| 2 | [Queues](` or in a site's menu."""
    label = label_before(line, address)
    if not label:
        codes = [_IN_A_MENU.fullmatch(line, 0, address) if address < _REACH else None]
    else:
        codes = [_OPENS_A_ROW.fullmatch(line, 0, label.start - 1) if address < _REACH else None]
        is_a_counter = line[label.stop + 1] == ":" and re.fullmatch(
            r"[1-9]\d*", line[label.start : label.stop]
        )
        codes += [] if is_a_counter else [_OPENS_A_LABEL.match(line, label.start, label.stop)]
    return (code.span(1) for code in codes if code)


def uses_of_definitions(text: str) -> Iterator[tuple[range, range]]:
    """Each `[label]` that is defined, the definition's own included, with the label of that definition."""
    defined = {found[1].lower(): range(*found.span(1)) for found in _DEFINITION.finditer(text)}
    for use in _BRACKETED.finditer(text) if defined else ():
        if definition := defined.get(use[1].lower()):
            yield range(*use.span(1)), definition
