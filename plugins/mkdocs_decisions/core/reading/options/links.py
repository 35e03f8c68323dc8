"""The packages that a record's links lead to: `pyjwt` for a link that reads `Python JWT`."""

from __future__ import annotations

import re

from ...model import Record
from ...packages.names import HOSTS, spellings_of_name
from ...words.folding import fold
from .subjects import subjects

_LINK = re.compile(r"\[([^\[\]\n]{1,80})\](?:\(|: *)<?https?://(?:www\.)?([^\s()<>?]+)")
# The front page of a repository or a package. A page further in, such as an issue, may be about anything.
_HOME = re.compile(
    r"(?:(?:github|gitlab)\.com/(?P<owner>[\w.-]+)|[\w.]+/(?:packages?|project|crates|gems))"
    r"/(?P<name>(?:@[\w.-]+/)?[\w.-]+?)(?:\.git)?/?(?:#readme)?"
)


def linked_packages(record: Record) -> dict[str, set[str]]:
    """Returns the spellings of each package that a link leads to, by what the link's text is about."""
    found: dict[str, set[str]] = {}
    for text, address in _LINK.findall("\n".join(record.document.lines)):
        if home := _HOME.fullmatch(fold(address)):
            names = spellings_of_name(home["name"]) | spellings_of_name((home["owner"] or "") + home["name"])
            if names.isdisjoint(HOSTS):  # `Hooks` may lead to all of React
                for subject in subjects(text)[0]:
                    found.setdefault(subject, set()).update(names)
    return found
