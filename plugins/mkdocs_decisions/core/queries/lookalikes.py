"""Telling a plain citation from text that only may be one: part of a name, a sample, a test's input.

`explain` takes such text as evidence. `check` does not report it, and `renumber` lists it and leaves it.
"""

from __future__ import annotations

import re
from bisect import bisect_right

_REACH = 200  # characters on each side
_LONGEST_LINE = 2000  # in which a sample is sought
_CODE_SPAN = re.compile(r"`[^`]+`")
_NAME_BEFORE = re.compile(
    r"""(?x)(?:
    [^\W\d]/ | [.}]/                # `docs/ADR-2`, but `ADR-1/ADR-2` names two
    | [\w-]: | [^\W_]_+ | \w\.      # `billing:ADR-2`, `test_adr_0002`, `chip.ADR02`
    | [^\s#]\#                      # `guide.md#adr-0002`
    | (?:://|\w\.[a-z]{2,}/)[^\s)\]]*   # in an address
    )$"""
)
_NAME_AFTER = re.compile(r"[\w/-]*\.[a-z]{1,5}\b|_+[^\W_]|[+=]\S")  # `ADR-2-flow.png`, `ADR_0002_LIMIT`
_LINK_AFTER = re.compile(r"[^\[\]]*\]\(<?[^\s)#]*?(?<!\d)\d+[^\s)/#]*(?:\.\w+|/)[>)#]")  # the target decides
_THROUGH = r"[`*]*(?: ?\.\.\.? ?|[–…~]| through | thru )[`*]*"
_RANGE_BEFORE, _RANGE_AFTER = re.compile(rf"\d{_THROUGH}$"), re.compile(rf"{_THROUGH}(?:[A-Z]{{1,12}}-)?\d")
_EXAMPLE_AFTER = re.compile(r"[`'\"*]*,? for (?:example|instance)\b")
_EXAMPLE_BEFORE = re.compile(r"(?i)(?:\be\.g\.|\bexample|for instance)[\s,:(`'\"*]*$")
_A_TEST = re.compile(r"(?i)(?:^|/)(?:_*tests?_*/|test_)|[._-](?:test|spec)s?\.\w+$")
_STRING = r""""(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'"""
_LONG_STRING = r'''"""(?s:.*?)"""|\'\'\'(?s:.*?)\'\'\'|`(?:\\.|[^`\\])*+`'''
_IN_A_TEST = re.compile(
    rf"""(?m)(?:^|[ \t])(?:#|//).*|(?:^|[ \t])/\*(?s:.*?)(?:\*/|\Z)"""  # a comment
    rf"""|(?:\A|:\r?\n|^(?="))[ \t]*r?(?:{_LONG_STRING})"""  # a docstring
    rf"""|\b(?:it|test|describe)\(\s*(?:{_STRING})"""  # a test's title
    rf"""|(?P<data>{_LONG_STRING}|{_STRING})"""
)


def stands_alone(line: str, start: int, end: int) -> bool:
    """Whether `line[start:end]` is no part of a longer name."""
    before = line[max(start - _REACH, 0) : start]
    is_in_a_slug = line[start].islower() and (
        re.search(r"\w-$", before) or re.match(r"-\w", line[end : end + 2])
    )
    goes_on = any(pattern.match(line, end, end + _REACH) for pattern in (_NAME_AFTER, _LINK_AFTER))
    return not (is_in_a_slug or goes_on or _NAME_BEFORE.search(before))


def is_only_shown(line: str, start: int, end: int) -> bool:
    """Whether `line[start:end]` ends a range, is given as an example, or is in a sample: `// @adr 0012`."""
    before = line[max(start - _REACH, 0) : start]
    if any(pattern.search(before) for pattern in (_RANGE_BEFORE, _EXAMPLE_BEFORE)):
        return True
    if any(pattern.match(line, end, end + _REACH) for pattern in (_RANGE_AFTER, _EXAMPLE_AFTER)):
        return True
    samples = (
        code for code in _CODE_SPAN.finditer(line, 0, _LONGEST_LINE) if code.start() < start < code.end()
    )
    return any(re.search(r"[ @]", line[code.start() : start] + line[end : code.end()]) for code in samples)


def is_a_test(path: str) -> bool:
    return bool(_A_TEST.search(path))


class TestInputs:
    """The strings of a test's code, less its comments, docstrings and titles. Their numbers are made up."""

    def __init__(self, code: str) -> None:
        self._edges = [edge for found in _IN_A_TEST.finditer(code) if found["data"] for edge in found.span()]

    def __contains__(self, offset: int) -> bool:
        return bisect_right(self._edges, offset) % 2 == 1
