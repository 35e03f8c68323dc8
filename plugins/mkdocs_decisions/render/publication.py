"""All that a site holds for its logs: pages, and the files beside them."""

from __future__ import annotations

import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from ..core.model import Record
from ..core.queries.ruled_out import ruled_out
from .cleaning.exported import ExportedMarkdown, as_block
from .cleaning.linked_files import can_run, disarmed
from .data import published
from .data.index import index
from .data.llms import llms_txt
from .links.addresses import ASSETS, relative
from .links.linker import Linker, SiteContents
from .markdown.source_writer import twin
from .pages import assets
from .pages.assets.answers import answers
from .pages.feed import Feed
from .pages.pages import Pages
from .pages.site_page import LISTING, PageInputs, SitePage

STYLESHEET, SCRIPT = f"{ASSETS}/decisions.css", f"{ASSETS}/decisions.js"


class Publication:
    """The pages and files of a site, for the plugin or an export to write."""

    def __init__(self, contents: SiteContents, inputs: PageInputs) -> None:
        self.contents = contents
        self._inputs = inputs
        pages = Pages(contents, inputs)
        self.pages, self.templates, self.name_of = pages.all, pages.templates, pages.name_of
        self.say = inputs.say
        contents.has.update(page.uri for page in self.pages if page.view)

    def _linked(self, kind: str) -> set[str]:
        """Returns the paths of all link targets of one kind."""
        contents = self.contents
        targets = (
            contents.targets.of(page, link.href)
            for page in contents.library.pages
            for link in contents.library.links(page)
        )
        return {target.path for target in targets if target.kind == kind}

    def assets(self) -> dict[str, str]:
        """Returns, by uri, the files of the repository that pages link to and that we publish."""
        return {self.contents.addresses.asset(path): path for path in sorted(self._linked("asset"))}

    def disarmed_files(self) -> Iterator[tuple[str, bytes]]:
        """Yields a harmless copy of each linked file that could run script, with its uri.

        Those in a log's folder count too, though MkDocs publishes them.
        """
        logs, addresses = self.contents.library.logs, self.contents.addresses
        among_records = (path for path in self._linked("docs") if any(log.holds(path) for log in logs))
        for uri, path in [
            *self.assets().items(),
            *((addresses.in_docs(path), path) for path in among_records),
        ]:
            if uri and can_run(path):
                yield uri, disarmed(path, self._inputs.read(path) or b"")

    def data_files(self) -> Iterator[tuple[str, bytes]]:
        """Yields the index, its schema, our stylesheet and script, and each `llms.txt` and feed."""
        contents = self.contents
        yield (
            "decisions.json",
            published.encode(index(contents.library, contents.addresses, self._inputs.skipped)),
        )
        yield "decisions.schema.json", published.encode(published.index_schema())
        yield STYLESHEET, assets.stylesheet()
        overviews = [page.uri for page in self.pages if page.view == "overview"]
        overview = contents.addresses.all_logs or next(iter(overviews), None)
        yield SCRIPT, assets.script(self.say, overview and contents.addresses.url(overview))
        yield f"{ASSETS}/names.json", assets.names(contents.library, contents.addresses, self.say)
        yield f"{ASSETS}/answers.json", answers(contents.library, contents.addresses)
        for page in self.pages:
            if page.view == "overview":
                uri = contents.addresses.beside_overview(page.log, "llms.txt")
                lost = ruled_out(contents.library, page.log)
                yield uri, llms_txt(page.log, lost, page.title, uri, contents.addresses).encode()
                if uri := contents.addresses.feed(page.log) or "":
                    feed = Feed(page, contents, self._inputs.history, self.say)
                    yield uri, feed.write(uri, self.templates.get_template("decisions/feed.xml")).encode()

    def twins(self) -> Iterator[tuple[str, bytes]]:
        """Yields each record's published Markdown, with its uri."""
        for record in self.contents.library.records:
            yield self.contents.addresses.twin(record), twin(record, self.contents).encode()

    def short_addresses(self) -> Iterator[tuple[str, bytes]]:
        """Yields redirects from `0028/` and `28/`, to be written only where no page stands."""
        addresses = self.contents.addresses
        template = self.templates.get_template("decisions/redirect.html")
        for log in self.contents.library.logs:
            claims: dict[str, list[Record]] = defaultdict(list)
            for record in log.originals:
                for folder, spelling in product({"", record.folder}, _short_names(record)):
                    claims[posixpath.join(folder, spelling)].append(record)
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
                posixpath.join(addresses.base(log), "index.html"),
                (self.name_of(log), addresses.overview(log)),
            )
            for uri, (title, target) in targets.items():
                yield (
                    uri,
                    template.render(
                        title=title, url=relative(addresses.url(target), addresses.file_url(uri))
                    ).encode(),
                )

    def as_markdown(self) -> Iterator[tuple[str, bytes]]:
        """Yields the pages as finished Markdown, and the files beside them, for a host with no plugins."""
        taken = {self.contents.addresses.destination(page.uri) for page in self.pages}
        for uri, path in self.assets().items():
            yield uri, disarmed(path, self._inputs.read(path) or b"")
        for_the_host = ExportedMarkdown(self._inputs.read)
        for page in self.pages:
            yield page.uri, self._finished(page, for_the_host).encode()
        yield from self.data_files()
        yield from self.twins()
        yield from ((uri, data) for uri, data in self.short_addresses() if uri not in taken)

    def _finished(self, page: SitePage, for_the_host: ExportedMarkdown) -> str:
        """Returns one page as a Markdown file that needs no step of ours."""
        before, markdown, after, listing = page.content()
        linker = Linker(self.contents, page.uri)
        loading = (
            f'<link rel="stylesheet" href="{linker.to(STYLESHEET)}"><script src="{linker.to(SCRIPT)}" '
            "defer></script>"
        )
        meta = page.meta() | {"render_macros": False}  # a macro would run as the host builds
        front = "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in meta.items())
        parts = [
            for_the_host.finished(part) for part in (markdown.split(LISTING, 1) if listing else [markdown])
        ]
        parts[1:1] = [as_block(listing)] if listing else []
        body = "\n\n".join([as_block(loading + before), *parts, as_block(after)])
        return f"---\n{front}---\n\n{body}\n"


def _short_names(record: Record) -> list[str]:
    """Returns what a record's short addresses end in: its number, padded and not, and its whole id."""
    digits = record.name.digits or record.code.rpartition("-")[2]
    first = re.split("[-_]", digits)[0] if record.number is not None else ""
    names = {first, first and (first.lstrip("0") or "0"), digits}
    # Beside a page `d-001/`, `D-001/` is the same folder on many disks.
    if record.own_id.lower() != record.name.stem.lower():
        names.add(record.own_id)
    return sorted(names - {""})
