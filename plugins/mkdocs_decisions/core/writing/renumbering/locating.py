"""Finding the file of the repository that a path or a URL in some text leads to."""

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

_LONGEST_LEAD = 300  # characters before a name
_IN_A_PATH = r"""[^\s()<>\[\]{}"'`,|=*;]"""
_PATH_BEFORE = re.compile(rf"(?<!{_IN_A_PATH}){_IN_A_PATH}*+\Z")
_SPACED_PATH_BEFORE = re.compile(r"""(?<=[(<"'])[^\n()<>"']*+\Z""")
_ON_A_FORGE = r"/(?:-/)?(?:blob|tree|raw|blame|edit|src)/(?:branch/)?"


def leads_before(line: str, start: int) -> list[str]:
    """Returns the ways to read what stands in a path before the name at `start`, such as `../adr/`.

    The first has no space in it. A second may, if a bracket or a quote opens it.
    """
    before = line[max(start - _LONGEST_LEAD, 0) : start]
    leads = (found[0] for pattern in (_PATH_BEFORE, _SPACED_PATH_BEFORE) if (found := pattern.search(before)))
    return list(dict.fromkeys(leads))


def is_of_a_fixed_version(url: str) -> bool:
    """Whether a URL is of a commit or a release, where the file keeps its old name."""
    return bool(re.search(rf"{_ON_A_FORGE}(?:[0-9a-f]{{7,40}}|v\d[\w.]*)/", url))


def _before_a_path(home: str, branches: Sequence[str]) -> str:
    """Returns the pattern of what precedes a file's path in a URL: `HOME/blob/main/`, or its raw form."""
    home = home.rstrip("/")
    raw = home.replace("//github.com", "//raw.githubusercontent.com")
    branch = "|".join(map(re.escape, branches))
    return rf"(?i:{re.escape(home)}{_ON_A_FORGE}|{re.escape(raw)}/(?:refs/heads/)?)(?:{branch})/"


@dataclass
class Locator:
    """Follows an address to a file, from wherever in the repository it is written."""

    lookup: Lookup
    on_disk: Callable[[str], str | None]  # a path as the disk has it, with a folder's symlink followed
    docs_dir: str | None
    site_url: str | None
    branches: Sequence[str]  # those on which a change will arrive. A tag or a commit keeps the old name.

    def file_at(self, address: str, source: str) -> str | None:
        """Finds the file or folder that `address` leads to from the file `source`, on a forge or a site.

        A site's address for a page has no `.md`, and a link on that page starts from the page's own folder.
        """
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
        return next(filter(None, (self.on_disk(posixpath.normpath(path)) for path in candidates)), None)

    def _starts(self, path: str, source: str) -> Iterator[str]:
        """Yields the folders from which a path may start.

        A link starts beside its file. A path in a comment starts from that folder or one above it.
        """
        folders = source.split("/")[:-1]
        if not path.startswith("/"):
            yield "/".join(folders)
        if not path.startswith("../"):
            yield from ("/".join(folders[:depth]) for depth in reversed(range(len(folders) + 1)))
            yield from [] if self.docs_dir is None else [self.docs_dir]

    def _file_at_url(self, url: str, source: str) -> str | None:
        """Finds the file that a URL shows.

        Only this repository's own address and its site's count. Any host may have a file of that name.
        """
        url = re.split("[?#]", url)[0]
        for checkout in self.lookup.checkouts:
            for home in self.lookup.homes(checkout):
                if found := re.match(_before_a_path(home, self.branches), url):
                    return self.on_disk(outer(unquote(url[found.end() :]).rstrip("/"), checkout))
        if self.site_url and url.startswith(f"{self.site_url.rstrip('/')}/"):
            record = self.lookup.resolve(Reference(url, href=url), source)
            return record.source if record else None
        return None
