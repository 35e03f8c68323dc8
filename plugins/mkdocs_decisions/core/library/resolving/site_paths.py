"""The files that a link may mean if it was written for a published site, and not for the repository."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator

from .links import link_path

_ASSET_FOLDERS = ("static", "public")  # which generators copy to the site's root
_BASE_SEGMENTS = 2  # before the site's own: `/project/v2/guide.html`


def site_paths(source: str, href: str) -> Iterator[str]:
    """Yields the files that a link may mean on a site.

    `guide.html` is `guide.md`. `/guide/` may be that in any folder above `source`, as the site's root.
    """
    if not href.startswith("/"):
        page_url = f"{source.rpartition('.')[0]}/"
        for start in (source, page_url):
            yield from _sources_of(link_path(start, href)[0])
        return
    segments = link_path(source, href)[0].split("/")
    roots = source.split("/")[:-1]
    for skipped in range(max(1, min(_BASE_SEGMENTS + 1, len(segments) - 1))):
        path = "/".join(segments[skipped:])
        for depth in range(len(roots), -1, -1):
            root = "/".join(roots[:depth])
            yield from (posixpath.join(root, folder, path) for folder in ("", *_ASSET_FOLDERS) if "." in path)
            yield from _sources_of(posixpath.join(root, path))


def _sources_of(path: str) -> Iterator[str]:
    stem = re.sub(r"(?:/index)?\.html?$", "", path)
    for name in (stem, f"{stem}/index", f"{stem}/README", f"{stem}/_index"):
        yield from (f"{name}{suffix}" for suffix in (".md", ".mdx"))
