"""The comment that excuses a line: `decisions-allow: ADR-0007 REASON`."""

from __future__ import annotations

import re

from ...library.library import Library
from ...model import Record

_NAME = r"(?:ADR )?[\w:/.-]{0,200}\w"
_ALLOW = re.compile(rf"(?i)decisions-allow[ \t]*:[ \t]*({_NAME}(?:[ \t]*,[ \t]*(?=\S*\d){_NAME})*)")
_END_OF_A_COMMENT = re.compile(r"-->|\*/|[#%]\}|%>|decisions-allow")


def allows(text: str, path: str, record: Record, library: Library) -> bool:
    """Whether a line of `text` excuses the file at `path` from a record's rules, and gives a reason."""
    for found in _ALLOW.finditer(text):
        rest = text[found.end() : found.end() + 500].partition("\n")[0]
        has_a_reason = re.search(r"[^\W_]", _END_OF_A_COMMENT.split(rest)[0])
        if has_a_reason and any(record in library.named(name, path) for name in found[1].split(",")):
            return True
    return False


def name_to_allow(record: Record, path: str, library: Library) -> str:
    """Returns what to call a record in the file at `path`, in one word."""
    known = record.as_known_in(library.lookup.checkout_of(path))
    names = (record.code, known.name_in(""), known.id)
    return next(
        (name for name in names if " " not in name and library.named(name, path) == [record]), known.id
    )
