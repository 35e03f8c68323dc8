"""All that a site holds for its logs: pages, and the files beside them."""

from __future__ import annotations

import json
import posixpath
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ..core.model import Record
from .data import published
from .data.index import index
from .data.llms import llms_txt
from .links.addresses import ASSETS, relative
from .links.linker import Linker, SiteContents
from .markdown.source_writer import twin
from .pages.pages import LISTING, PageInputs, Pages, SitePage

STYLESHEET, SCRIPT = f"{ASSETS}/decisions.css", f"{ASSETS}/decisions.js"


class Publication:
    def __init__(self, contents: SiteContents, inputs: PageInputs) -> None:
        self.contents = contents
        self._unread = inputs.unread
        pages = Pages(contents, inputs)
        self.pages, self.templates = pages.all, pages.templates
        contents.has.update(page.uri for page in self.pages if page.view)

    def assets(self) -> dict[str, str]:
        """By uri, the files of the repository that pages link to and that we publish."""
        contents = self.contents
        targets = (
            contents.targets.of(page, link.href)
            for page in contents.library.pages
            for link in contents.library.links(page)
        )
        return {
            contents.addresses.asset(target.path): target.path for target in targets if target.kind == "asset"
        }

    def data_files(self) -> Iterator[tuple[str, bytes]]:
        contents = self.contents
        yield "decisions.json", published.encode(index(contents.library, contents.addresses, self._unread))
        yield "decisions.schema.json", published.encode(published.index_schema())
        for uri in (STYLESHEET, SCRIPT):
            yield uri, (Path(__file__).parent / "pages/assets" / posixpath.basename(uri)).read_bytes()
        for page in self.pages:
            if page.view == "overview":
                uri = contents.addresses.beside_overview(page.log, "llms.txt")
                yield uri, llms_txt(page.log, page.title, uri, contents.addresses).encode()

    def twins(self) -> Iterator[tuple[str, bytes]]:
        for record in self.contents.library.records:
            yield self.contents.addresses.twin(record), twin(record, self.contents).encode()

    def short_addresses(self) -> Iterator[tuple[str, bytes]]:
        """Redirects from `0028/`, to be written only where no page stands."""
        addresses = self.contents.addresses
        template = self.templates.get_template("decisions/redirect.html")
        for log in self.contents.library.logs:
            claims: dict[str, list[Record]] = defaultdict(list)
            for record in log.originals:
                if record.code:
                    digits = record.name.digits or record.code.rpartition("-")[2]
                    for path in {digits, posixpath.join(record.folder, digits)}:
                        claims[path].append(record)
            targets = {}
            for path, records in claims.items():
                own = [record for record in records if posixpath.dirname(path) == record.folder] or records
                if len(own) == 1:
                    targets[addresses.beside_overview(log, f"{path}/index.html")] = (
                        own[0].full_title,
                        addresses.page(own[0]),
                    )
            # With the overview as the home page, the log's own folder leads there too.
            targets.setdefault(
                posixpath.join(addresses.base(log), "index.html"), ("Decisions", addresses.overview(log))
            )
            for uri, (title, target) in targets.items():
                yield (
                    uri,
                    template.render(
                        title=title, url=relative(addresses.url(target), addresses.file_url(uri))
                    ).encode(),
                )

    def as_markdown(self) -> Iterator[tuple[str, bytes]]:
        """The pages as finished Markdown, with the files beside them, for a host that runs no plugin."""
        taken = {self.contents.addresses.destination(page.uri) for page in self.pages}
        for page in self.pages:
            yield page.uri, self._finished(page).encode()
        yield from self.data_files()
        yield from self.twins()
        yield from ((uri, data) for uri, data in self.short_addresses() if uri not in taken)

    def _finished(self, page: SitePage) -> str:
        def block(html: str) -> str:  # on one line, so that Markdown finds nothing in it
            return f"<div>{' '.join(html.split(chr(10)))}</div>" if html else ""

        before, markdown, after, listing = page.content()
        linker = Linker(self.contents, page.uri)
        assets = (
            f'<link rel="stylesheet" href="{linker.to(STYLESHEET)}"><script src="{linker.to(SCRIPT)}" '
            "defer></script>"
        )
        meta = "".join(
            f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in page.meta().items()
        )
        markdown = markdown.replace(LISTING, block(listing)) if listing else markdown
        return f"---\n{meta}---\n\n{block(assets + before)}\n\n{markdown}\n\n{block(after)}\n"
