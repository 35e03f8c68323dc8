"""What a link's address says: a path of the repository, or a record at a URL."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Collection, Sequence
from urllib.parse import unquote

from ... import checkouts
from ...model import Record
from ...words.folding import words_of

_EXTERNAL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:|//")
_FORGE_FILE = re.compile(
    r"https?://(?:raw\.githubusercontent\.com/([^/]+/[^/]+)/"
    r"|[^/]+/(?:[^/]+/){0,5}?([^/]+/[^/]+?)/(?:-/)?(?:blob|tree|raw|blame|edit|src)/)"
)
_TELLING_WORDS = 3  # in a file's name: as many as make it unlikely that a stranger has the same


def is_external(href: str) -> bool:
    return bool(_EXTERNAL.match(href))


def link_path(source: str, href: str, checkout: str = "") -> tuple[str, str]:
    """The path from the repository's root, and the fragment, that a local link in `source` leads to."""
    address, _, fragment = href.partition("#")
    path = unquote(address.partition("?")[0]).replace("\\", "/")
    if not path:
        return source, unquote(fragment)
    start = checkout if path.startswith("/") else posixpath.dirname(source)
    return posixpath.normpath(posixpath.join(start, path.lstrip("/")) or "."), unquote(fragment)


def as_a_source(address: str) -> str:
    """`0002-b.html#x` and `0002-b/index.html`, as a site has them, without what the site added."""
    path = unquote(address.partition("#")[0].partition("?")[0])
    return re.sub(r"(?i)(?:/index|/readme)?(?:\.html?|\.md|/)$", "", path)


def record_at(url: str, namesakes: Sequence[Record], homes: Callable[[str], Collection[str]]) -> list[Record]:
    """Returns the records that a URL may name.

    Of the records with the file's name, those in that repository whose path is most like the URL's.
    """
    segments = as_a_source(url).split("/")[::-1]

    def likeness(record: Record) -> int:
        paths = record.source_at_home, f"{record.log}/{record.path}"  # on a forge, and on a site
        return max(
            len(posixpath.commonprefix([segments, as_a_source(path).split("/")[::-1]])) for path in paths
        )

    found = [record for record in namesakes if _may_be_in(url, record, homes)]
    best = max(map(likeness, found), default=0)
    return [record for record in found if likeness(record) == best]


def _may_be_in(url: str, record: Record, homes: Callable[[str], Collection[str]]) -> bool:
    """Whether a URL may lead into the record's repository.

    A URL into another repository on a forge names no record of this one.
    """
    match = _FORGE_FILE.match(url.lower())
    if not match:
        return True
    if not homes(record.checkout):
        return len(words_of(record.name.rest)) >= _TELLING_WORDS
    theirs = match[1] or match[2]
    is_a_fork = as_a_source(url).endswith(as_a_source(f"/{record.source_at_home}"))  # or it has a new owner
    return checkouts.is_named(theirs.partition("/")[2] if is_a_fork else theirs, homes(record.checkout))
