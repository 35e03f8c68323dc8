"""Finds the statuses that a record's name, folder or title suggests. They retire nothing by themselves."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...model import RETIRED, Page
from ...words.folding import fold, words_of
from ...words.lexicon import Lexicon, Status, pieces_of, plays

_ATTICS = ("archive", "archives", "attic", "old", "graveyard")  # folders for what is no longer in force


def statuses_suggested(page: Page, lexicon: Lexicon) -> Iterator[tuple[str, Status]]:
    """Yields each sign as written, with its status: a folder `superseded`, a name's `-rejected`."""
    words = [] if page.entry else re.findall(r"[^\W_]+", page.name.rest)
    for word in dict.fromkeys([*filter(str.isupper, words[:1]), *words[-1:]]):
        status = lexicon.status_of(word)
        if status and status in RETIRED and fold(word) not in words_of(page.title):
            yield word, status
    for folder in page.entry.filed_under if page.entry else page.folder.split("/"):
        if status := _status_of_a_place(folder, lexicon):
            yield folder[:60], status
    titles = [page.heading.text] if page.heading else [field.value for field in page.fields[:3] if page.entry]
    if any(title.strip("* ").startswith("~~") for title in titles):
        yield f"~~{page.title[:60]}~~", "deprecated"


def _status_of_a_place(name: str, lexicon: Lexicon) -> Status | None:
    """`superseded`, `02-drafts`, `Rejected decisions`, `archive`. Not `proposals`, which may hold any."""
    words = [word for word in pieces_of(name) if not word.isdigit()]
    if words[:1] and words[0] in _ATTICS and all(plays(word, "filler") for word in words[1:]):
        return "other"
    found = lexicon.longest(words) or lexicon.longest([word.removesuffix("s") for word in words])
    if not found or found[0].roles & {"self", "vague"}:
        return None
    is_whole = all(plays(word, "filler") or plays(word, "by") for word in words[found[1] : found[1] + 1])
    return found[0].status if is_whole else None
