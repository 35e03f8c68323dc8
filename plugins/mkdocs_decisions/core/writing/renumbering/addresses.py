"""Which file of the repository a path or a URL in some text leads to."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from ...checkouts import outer
from ...library.resolving.links import as_a_source, is_external
from ...library.resolving.lookup import Lookup
from ...model import Reference

_REACH = 300  # characters before a name
_IN_A_PATH = r"""[^\s()<>\[\]{}"'`,|=*;]"""
_PATH_BEFORE = re.compile(rf"(?<!{_IN_A_PATH}){_IN_A_PATH}*+\Z")
_SPACED_PATH_BEFORE = re.compile(r"""(?<=[(<"'])[^\n()<>"']*+\Z""")
_ON_A_FORGE = r"/(?:-/)?(?:blob|tree|raw|blame|edit|src)/(?:branch/)?"


def leads_before(line: str, start: int) -> list[str]:
    """What may stand in a path before the name at `start`: `../adr/`. The first has no space in it."""
    before = line[max(start - _REACH, 0) : start]
    leads = (found[0] for pattern in (_PATH_BEFORE, _SPACED_PATH_BEFORE) if (found := pattern.search(before)))
    return list(dict.fromkeys(leads))


@dataclass
class Addresses:
    lookup: Lookup
    locate: Callable[[str], str | None]  # a path as the disk has it, with a folder's symlink followed
    docs_dir: str | None
    site_url: str | None
    branches: Sequence[str]  # those on which a change will arrive. A tag or a commit keeps the old name.

    def file_at(self, address: str, source: str) -> str | None:
        """The file or folder that `address` leads to from the file `source`, on a forge or on a site."""
        if is_external(address):
            return self._file_at_url(address, source)
        path = unquote(address).replace("\\", "/")
        if not path:
            return source
        starts = list(self._starts(path, source))
        as_written = [posixpath.join(start, path.lstrip("/")) for start in starts]
        page_url = [] if path.startswith("/") else [posixpath.splitext(source)[0]]
        as_pages = [
            f"{posixpath.join(start, as_a_source(address).lstrip('/'))}.md" for start in starts + page_url
        ]
        has_an_ending = path.endswith("/") or path.lower().endswith(".md")
        candidates = [*as_written, *as_pages] if has_an_ending else [*as_pages, *as_written]
        return next(filter(None, (self.locate(posixpath.normpath(path)) for path in candidates)), None)

    def _starts(self, path: str, source: str) -> Iterator[str]:
        """A link starts beside its file. A path in a comment starts from that folder or one above it."""
        folders = source.split("/")[:-1]
        if not path.startswith("/"):
            yield "/".join(folders)
        if not path.startswith("../"):
            yield from ("/".join(folders[:depth]) for depth in reversed(range(len(folders) + 1)))
            yield from [] if self.docs_dir is None else [self.docs_dir]

    def _file_at_url(self, url: str, source: str) -> str | None:
        """Only this repository's own address and its site's count. Any host may have a file of that name."""
        url = re.split("[?#]", url)[0]
        branches = "|".join(map(re.escape, self.branches))
        for checkout in self.lookup.checkouts:
            for home in self.lookup.homes(checkout):
                raw = re.escape(home.rstrip("/").replace("//github.com", "//raw.githubusercontent.com"))
                start = (
                    rf"(?i:{re.escape(home.rstrip('/'))}{_ON_A_FORGE}|{raw}/(?:refs/heads/)?)(?:{branches})/"
                )
                if found := re.match(start, url):
                    return self.locate(outer(unquote(url[found.end() :]).rstrip("/"), checkout))
        if self.site_url and url.startswith(f"{self.site_url.rstrip('/')}/"):
            record = self.lookup.resolve(Reference(url, href=url), source)
            return record.source if record else None
        return None

    def keeps_its_name(self, url: str) -> bool:
        """Whether a URL is of a commit or a release."""
        return bool(re.search(rf"{_ON_A_FORGE}(?:[0-9a-f]{{7,40}}|v\d[\w.]*)/", url))
