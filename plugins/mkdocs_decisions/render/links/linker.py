"""Turning the links of one page into links that work where the page is published."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple
from urllib.parse import quote

from ...core.library.library import Library
from ...core.library.logs.entry_footnotes import EntryFootnotes
from ...core.library.resolving.links import link_path
from ...core.library.resolving.targets import Target, Targets
from ...core.model import ImportedRecord, Page, Record
from ...core.reading.naming.names import is_markdown
from .addresses import Addresses, relative
from .forge import Forges

Medium = Literal["markdown", "html", "twin"]


@dataclass
class SiteContents:
    """Everything that a link can lead to."""

    library: Library
    targets: Targets
    addresses: Addresses
    forge: Forges
    has: set[str] = field(default_factory=set)  # every uri of the site but for our records and assets
    dropped: set[tuple[str, str]] = field(default_factory=set)  # each page with a link to a page that we lack

    @cached_property
    def footnotes(self) -> EntryFootnotes:
        return EntryFootnotes(self.library.logs)


class Link(NamedTuple):
    """A rewritten link, with the record that it leads to, if any."""

    href: str
    record: Record | None = None


class Linker:
    """Makes the links of the page at `uri`, and remembers the records that they lead to."""

    def __init__(self, contents: SiteContents, uri: str, page: Page | None = None, log: str = "") -> None:
        self.contents = contents
        self.uri = uri
        self.page = page
        self.log = page.log if page else log  # whose records need not be named with their log
        self.linked: dict[Record, None] = {}

    def to(self, uri: str, medium: Medium = "html") -> str:
        """Returns a link from this page to `uri`."""
        addresses = self.contents.addresses
        if medium == "twin":
            return relative(addresses.url(uri), addresses.file_url(self.uri))
        return addresses.href(uri, self.uri) if medium == "html" else addresses.source_href(uri, self.uri)

    def to_file(self, uri: str) -> str:
        """Returns a link for HTML to a file that is served as it is, though it may end in `.md`."""
        addresses = self.contents.addresses
        return (
            self.to(uri)
            if addresses.site.exported
            else relative(addresses.file_url(uri), addresses.url(self.uri))
        )

    def to_record(self, record: Record, medium: Medium = "html") -> str:
        """Returns a link to a record. Empty for an imported one that has no address."""
        addresses = self.contents.addresses
        if isinstance(record, ImportedRecord):
            self.linked[record] = None
            return (medium == "twin" and record.markdown_url) or record.url
        if medium == "twin":
            return addresses.source_href(addresses.twin(record), self.uri)
        self.linked[record] = None
        return self.to(addresses.page(record), medium)

    def to_built(self, record: Record) -> str:
        """Returns a link to a record for where no host resolves it, as in a drawing."""
        addresses = self.contents.addresses
        self.linked[record] = None
        if isinstance(record, ImportedRecord):
            return record.url
        return relative(addresses.url(addresses.page(record)), addresses.url(self.uri))

    def link_mentions(self, text: str, link: Callable[[str, Record], str]) -> str:
        """Returns plain `text` with each mention of a record replaced by what `link` makes of it."""
        parts, position = [], 0
        for match, record in self.contents.library.mentioned(text, self.page) if self.page else ():
            parts += [text[position : match.start()], link(match[0], record)]
            position = match.end()
        return "".join(parts) + text[position:]

    def rewrite(self, href: str, medium: Medium, image: bool = False) -> Link | None:
        """Returns where a link of the source leads in the site; None if it is to be shown as text."""
        if not self.page:
            return None
        target = self.contents.targets.of(self.page, href)
        if target.kind == "external":
            return Link(href.strip(), self._imported_at(href))
        fragment = f"#{quote(target.fragment, safe='/:=&')}" if target.fragment else ""
        if target.page is self.page and fragment:
            return Link(fragment)
        if isinstance(target.page, Record):
            return Link(
                self.to_record(target.page, medium) + fragment,
                target.page if target.page is not self.page else None,
            )
        if uri := self._uri(target, href):
            return Link(self.to(uri, medium) + fragment)
        is_a_file = target.kind in ("repository", "docs") and not image
        url = self.contents.forge.view(target.path) if is_a_file else None
        if is_a_file and not url and is_markdown(target.path):
            self.contents.dropped.add((self.page.source, target.path))
        return Link(url + fragment) if url else None

    def _imported_at(self, url: str) -> Record | None:
        record = self.contents.library.lookup.imported_at(url)
        self.linked |= {record: None} if record else {}
        return record

    def _uri(self, target: Target, href: str) -> str | None:
        """Finds the uri of a target that is not a record. None if the site does not have it."""
        addresses = self.contents.addresses
        if target.page:
            return addresses.page(target.page)
        if target.kind == "asset":
            return addresses.asset(target.path)
        if not self.page or not href.strip():
            return None
        # MkDocs may have a file that the disk does not: one that a plugin generates.
        path = target.path or link_path(self.page.source, href, self.page.checkout)[0]
        overview = next(
            (addresses.overview(log) for log in self.contents.library.logs if log.place == path), None
        )
        uri = addresses.in_docs(path)
        return overview or (uri if uri in self.contents.has else addresses.site.beside_export(path))


def link_classes(record: Record) -> list[str]:
    return ["decision-link", "decision-link--retired"] if record.retired else ["decision-link"]
