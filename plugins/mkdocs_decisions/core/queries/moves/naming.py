"""The plain paths that a record's mentions and patterns stand for."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping

from ... import globs
from ...model import Record
from ..evidence import Evidence
from ..mentions import is_specific, named_paths, possible_paths
from .following import Departure

Gone = Mapping[str, Departure]  # by the path from a checkout's root


def places_in(written: str) -> list[str]:
    """Returns the files and folders that a path or pattern stands on: `src/api` for `src/api/*.py`."""
    if not re.search(r"[*?{]", written):
        return [written.removeprefix("./").strip("/")]
    places = (re.sub(r"(?:^|/)[^/]*[*?].*", "", variant) for variant in globs.expand(written))
    return [place for place in places if place]


def places_named(written: Iterable[str]) -> Iterator[str]:
    """Yields the places of those paths and patterns that say enough, and stay inside the repository."""
    for path in written:
        yield from (place for place in places_in(path) if is_specific(place) and not place.startswith(".."))


def _patterns(record: Record) -> list[Evidence]:
    """Returns the patterns that a record's `affects` claims in its own checkout."""
    return [
        Evidence("affects", entry.pattern, *record.place_of(entry))
        for entry in record.affects
        if entry.local_path and entry.root == record.checkout and not entry.negate
    ]


def moved_mentions(record: Record, gone: Gone) -> Iterator[tuple[str, Evidence]]:
    """Yields today's path or pattern for each that the record names and that has moved, with the evidence.

    A bare `package.json` may mean any file of that name, and so does not follow one.
    """
    named = named_paths(record) if gone.keys() & places_named(possible_paths(record)) else []
    for mention in {mention.text: mention for mention in (*_patterns(record), *named)}.values():
        for variant in globs.expand(mention.text):
            for place in places_in(variant):
                to = gone[place].to if place in gone else ""
                if is_specific(to) and posixpath.basename(to) != place:
                    yield to + variant.removeprefix(place), mention._replace(kind="moved")
