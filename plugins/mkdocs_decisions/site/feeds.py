"""Announces the feeds in the head of our pages, where a feed reader looks for them."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator

from markupsafe import Markup

from ..render.links.addresses import relative
from ..render.pages.site_page import SitePage
from ..render.publication import Publication

NO_FEED = "There is no feed, as its links need the site's address. Set `site_url`, or build with --site-url."
_LINK = Markup('<link rel="alternate" type="application/atom+xml" title="{}" href="{}">')
_EMPTY_SITEMAP = b'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"/>\n'


def with_feed_links(html: str, page: SitePage, publication: Publication) -> str:
    """Returns a finished page that names its log's feed. The page of all logs names each one."""
    addresses = publication.contents.addresses
    logs = publication.contents.library.logs if page.view == "all" else [page.log]
    links = (
        _LINK.format(publication.name_of(log), relative(addresses.file_url(uri), addresses.url(page.uri)))
        for log in logs
        if (uri := addresses.feed(log))
    )
    return html.replace("</head>", f"{''.join(links)}</head>", 1)


def sitemaps_beside_feeds(publication: Publication) -> Iterator[tuple[str, bytes]]:
    """Yields an empty sitemap for each feed that is not at the root, with its uri.

    Material's script takes any `rel="alternate"` for a site in another language, and fetches the sitemap
    beside it. Without one, each page would log a failed request.
    """
    contents = publication.contents
    for log in contents.library.logs:
        if folder := posixpath.dirname(contents.addresses.feed(log) or ""):
            yield f"{folder}/sitemap.xml", _EMPTY_SITEMAP
