"""Where each page and file stands in the site. A `uri` is a path from the root of `docs_dir`."""

from __future__ import annotations

import posixpath
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import quote

from ...core.library.library import Library
from ...core.library.logs.log import Log
from ...core.model import ImportedRecord, Page, Record
from ...core.reading.naming.names import is_index

ASSETS = "assets/decisions"
_MKDOCS_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")


@dataclass
class Site:
    """What the host decides about addresses."""

    in_docs: Callable[[str], str | None] = lambda _: None  # the uri of a path that MkDocs itself publishes
    site_url: str | None = None
    use_directory_urls: bool = True
    standalone: bool = False  # the site is the logs alone, and an overview is its home page
    has_feeds: bool = True  # false for a preview whose `site_url` only the preview server gave it
    exported: bool = False  # another generator builds it, and would take a `.md` twin for a page
    has: Callable[[str], bool] = lambda _: False  # whether the user's own files include a uri
    beside_export: Callable[[str], str | None] = lambda _: None  # from an export to a page of the team's


def relative(target: str, start: str) -> str:
    """Returns the path to `target` from the page or file `start`. Both are from the same root."""
    here, there = start.split("/")[:-1], target.split("/")
    shared = 0
    while shared < len(here) and shared < len(there) - 1 and here[shared] == there[shared]:
        shared += 1
    path = "../" * (len(here) - shared) + "/".join(there[shared:])
    return f"./{path}" if not path or ":" in path.partition("/")[0] else path


def _with_a_known_suffix(uri: str) -> str:
    return uri if uri.endswith(_MKDOCS_SUFFIXES) else f"{uri.rpartition('.')[0]}.md"


def _as_a_folder(uri: str) -> str:
    """`a/decisions` for `a/decisions.md`, and `a` for `a/README.md`."""
    return posixpath.dirname(uri) if is_index(uri) else uri.rpartition(".")[0]


def _holds_entries(log: Log) -> bool:
    """Whether the log's introduction is what is left of the file that its entries are in."""
    return bool(log.introduction and log.introduction.holds_entries)


class Addresses:
    """Gives each page of the logs a uri of its own, and turns uris into URLs."""

    def __init__(self, library: Library, site: Site) -> None:
        self.site = site
        self.in_docs = site.in_docs
        self.moved: dict[str, str] = {}  # by uri, a URL that the host chose instead
        self._logs = library.logs
        self._overviews: dict[str, str] = {}
        self._pages: dict[str, str] = {}
        self._taken: set[str] = set()
        self.all_logs = self._claim("index.md") if site.standalone and len(library.logs) > 1 else ""
        for log in library.logs:
            self._place(log)
        if len(library.logs) > 1 and not site.standalone:
            self.all_logs = self.unused("all-decisions.md")  # the page that lists every log's records

    def base(self, log: Log) -> str:
        """Returns the folder of the site that a log's pages are in."""
        inside = self.in_docs(log.file or log.folder)
        return log.name if inside is None else _as_a_folder(inside) if log.file else inside

    def _place(self, log: Log) -> None:
        intro = log.introduction
        overview = self._overviews[log.name] = self._place_overview(log)
        for page in (*log.records, *log.pages):
            self._pages[page.key] = overview if page is intro else self._claim(self.usual_uri(log, page))

    def _place_overview(self, log: Log) -> str:
        own = self.in_docs(log.introduction.source) if log.introduction else None
        if own and (posixpath.basename(own) in ("index.md", "README.md") or _holds_entries(log)):
            return self._claim(_with_a_known_suffix(own))
        if self.site.standalone and len(self._logs) == 1:
            return self._claim("index.md")
        if self.in_docs(log.file or log.folder) is None:
            return self._claim(posixpath.join(log.name, "index.md"))
        return self.unused(posixpath.join(self.base(log), "index.md"), "overview")

    def usual_uri(self, log: Log, page: Page) -> str:
        """Returns the uri that a page, or an earlier version of one, has if no other page takes it."""
        uri = self.in_docs(page.source) or posixpath.join(self.base(log), page.path)
        if isinstance(page, Record) and page.entry:
            folder = self.base(log) if log.file or _holds_entries(log) else _as_a_folder(uri)
            return posixpath.join(folder, f"{page.name.stem}.md")
        return _with_a_known_suffix(uri)

    def _claim(self, uri: str) -> str:
        """Reserves `uri`, or a variant of it if another page is written to the same file."""
        while self.destination(uri) in self._taken:  # README.md beside index.md, for one
            uri = f"{uri.rpartition('.')[0]}-page.md"
        self._taken.add(self.destination(uri))
        return uri

    def unused(self, uri: str, instead: str = "") -> str:
        """Reserves a uri for a page that we generate, which never displaces one of the user's."""
        folder, name = posixpath.split(uri.removesuffix(".md"))
        names = [name, instead or f"{name}-view", *(f"{instead or name}-{count}" for count in range(2, 99))]
        for candidate in names:
            stem = posixpath.join(folder, candidate)
            rivals = (
                [f"{folder}/README.md".lstrip("/"), f"{folder}.md"]
                if candidate == "index"
                else [f"{stem}/index.md", f"{stem}/README.md"]
            )
            if self.destination(f"{stem}.md") not in self._taken and not any(
                map(self.site.has, (f"{stem}.md", *rivals))
            ):
                break
        return self._claim(f"{stem}.md")

    def overview(self, log: Log) -> str:
        return self._overviews[log.name]

    def beside_overview(self, log: Log, name: str) -> str:
        """Returns the uri of a view or file that belongs beside the log's overview.

        The first log of a site that has nothing else has these at the root, however many follow it.
        """
        overview = "index.md" if self.site.standalone and log is self._logs[0] else self.overview(log)
        return posixpath.join(_as_a_folder(overview) if log.file else posixpath.dirname(overview), name)

    def feed(self, log: Log) -> str | None:
        """Returns the uri of the log's feed. None with no `site_url`, as its links must be absolute."""
        uris = (self.beside_overview(log, name) for name in ("feed.xml", "decisions-feed.xml"))
        is_public = self.site.site_url and self.site.has_feeds
        return next((uri for uri in uris if not self.site.has(uri)), None) if is_public else None

    def page(self, page: Page) -> str:
        return self._pages[page.key]

    def twin(self, record: Record) -> str:
        """Returns the uri of a record's Markdown. Never `index.md`, which mkdocs-llmstxt writes."""
        uri = self.page(record)
        stem = posixpath.join(posixpath.dirname(uri), "README") if is_index(uri) else uri.rpartition(".")[0]
        return f"{stem}.md.txt" if self.site.exported else f"{stem}.md"

    def asset(self, source: str) -> str:
        """Returns the uri at which a file of the repository is published."""
        log = next((log for log in self._logs if log.folder and log.holds(source)), None)
        uri = (
            posixpath.join(self.base(log), source[len(log.folder) + 1 :])
            if log
            else f"{ASSETS}/files/{source}"
        )
        return uri.replace("/.", "/_")

    def destination(self, uri: str) -> str:
        """Returns the file that MkDocs writes for `uri`."""
        if not uri.endswith(_MKDOCS_SUFFIXES):
            return uri
        folder, _, name = uri.rpartition(".")[0].rpartition("/")
        if name in ("index", "README"):
            return posixpath.join(folder, "index.html")
        return posixpath.join(
            folder, f"{name}/index.html" if self.site.use_directory_urls else f"{name}.html"
        )

    def url(self, uri: str) -> str:
        """Returns the URL of a page or asset, from the site's root."""
        if uri in self.moved:
            return self.moved[uri]
        url = quote(self.destination(uri))
        is_page = uri.endswith(_MKDOCS_SUFFIXES)
        return url.removesuffix("index.html") if is_page and self.site.use_directory_urls else url

    @staticmethod
    def file_url(uri: str) -> str:
        return quote(uri)

    def public(self, url: str) -> str:
        """Returns a URL as the index gives it: absolute if we know where the site stands."""
        return f"{self.site.site_url.rstrip('/')}/{url}" if self.site.site_url else url or "./"

    def public_urls(self, record: Record) -> tuple[str, str]:
        """Returns the public URLs of a record's page and of its Markdown."""
        if isinstance(record, ImportedRecord):
            return record.url, record.markdown_url
        return self.public(self.url(self.page(record))), self.public(self.file_url(self.twin(record)))

    def source_href(self, uri: str, start: str) -> str:
        """Returns a link for Markdown, which the host resolves."""
        return quote(relative(uri, start))

    def href(self, uri: str, start: str) -> str:
        """Returns a link for HTML. MkDocs leaves those alone; Zensical resolves them as in Markdown."""
        return (
            self.source_href(uri, start) if self.site.exported else relative(self.url(uri), self.url(start))
        )
