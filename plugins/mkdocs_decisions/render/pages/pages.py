"""Every page that we publish, for whichever host builds it. A new one goes in `VIEWS` and `of_log`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import islice, takewhile
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2
from markupsafe import Markup, escape

from ...core.library.logs.entry_anchors import moved_anchors
from ...core.library.logs.log import Log
from ...core.markdown.blocks import Block
from ...core.markdown.body import github_slug, shorten
from ...core.model import Field, Page, Record
from ...core.queries.queue import queue
from ...core.queries.ruled_out import RuledOut, ruled_out
from ..links.linker import Linker, SiteContents
from ..markdown.block_writer import BlockWriter
from ..markdown.emoji import with_emoji
from ..markdown.footnotes import footnote_numbers
from ..markdown.inline_writer import InlineWriter, record_anchor
from ..markdown.option_anchors import OptionAnchor, option_anchors
from ..markdown.source_writer import body_as_written
from . import graph, views
from .badges import badge, status_word
from .banners import Banners, paths_that_went
from .fields import FieldRow, Header
from .history import life_of, told, what_happened
from .messages import day
from .site_page import LISTING, Content, PageInputs, SitePage
from .status_section import lone_link, without
from .timeline import moments_of, timeline

VIEWS = ("all", "overview", "timeline", "graph", "ruled-out", "code-map", "review")  # in their tabs' order
PREVIEWS = 80  # the most that a record's page carries
_LINES_OF_A_SHORT_TABLE = 7


def _opening(blocks: list[Block]) -> int:
    """Counts the blocks of an introduction that stand above the list.

    The rest follow, to keep it in sight.
    """
    opening = list(takewhile(lambda block: block.kind in ("paragraph", "html", "quote"), blocks[:3]))
    left_open = any(
        block.kind == "html" and "</" not in block.text and "<!--" not in block.text for block in opening
    )
    return 0 if left_open else len(opening)


def _is_long(rows: Sequence[FieldRow]) -> bool:
    """Whether a field table would push the decision off the first screen."""
    return sum(row.html.count("<li>") or 1 for row in rows) > _LINES_OF_A_SHORT_TABLE


class Pages:
    """Lists the pages of all logs. Each makes its content when it is asked."""

    def __init__(self, contents: SiteContents, inputs: PageInputs) -> None:
        self._contents = contents
        self._inputs = inputs
        self._say = say = inputs.say
        self.templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader([*inputs.template_dirs, Path(__file__).parent / "templates"]),
            autoescape=True,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self.templates.globals.update(
            say=say,
            day=day,
            shorten=shorten,
            emoji=with_emoji,
            badge=partial(badge, say=say),
            status_word=partial(status_word, say=say),
            what_happened=partial(what_happened, say=say),
            told=partial(told, forge=contents.forge, say=say),
        )
        self.all = [page for log in contents.library.logs for page in self.of_log(log)]
        self._views = sorted(
            (page for page in self.all if page.view), key=lambda page: VIEWS.index(page.view)
        )

    def name_of(self, log: Log) -> str:
        several = len(self._contents.library.logs) > 1
        return self._say.text("decisions_of", name=log.name) if several else self._say.text("decisions")

    def of_log(self, log: Log) -> Iterator[SitePage]:
        """Yields a log's overview, its other views, its records and its other pages."""
        addresses, records = self._contents.addresses, log.originals
        library, say, intro = self._contents.library, self._say, log.introduction
        title = intro.title if intro and intro.heading else self.name_of(log)
        yield self._view(
            log, "overview", lambda: views.overview(records, library, say), title, addresses.overview(log)
        )
        if addresses.all_logs and log is library.logs[0]:
            yield self._view(
                log, "all", lambda: views.overview(library.originals, library, say), uri=addresses.all_logs
            )
        yield self._view(log, "timeline", partial(self._timeline, log))
        if graph.groups(records):
            yield self._view(
                log, "graph", lambda: dict(zip(("first", "later"), graph.drawings(records, say), strict=True))
            )
        if lost := ruled_out(library, log):
            yield self._view(log, "ruled-out", partial(self._ruled_out, lost))
        if log is next(other for other in library.logs if other.checkout == log.checkout):
            yield self._code_map(log)
        yield self._view(log, "review", partial(self._review, records))
        for record in log.records:
            content = partial(self._record, record, log)
            yield SitePage(
                addresses.page(record),
                with_emoji(record.full_title),
                log,
                content,
                record,
                status=status_word(record, say),
                title_anywhere=with_emoji(record.title_in("")) if addresses.all_logs else "",
            )
        for page in log.pages:
            if page is not intro:
                yield SitePage(addresses.page(page), page.title, log, partial(self._plain, page, log), page)

    def _code_map(self, log: Log) -> SitePage:
        """Makes the code map of the log's checkout. In a hub, its title says whose it is."""
        library, cited = self._contents.library, self._inputs.citations

        def context() -> dict[str, Any]:
            first = next(view for view in self._views if view.view == "code-map")
            return {
                **views.code_map(library, log.checkout, cited or (), self._inputs.exists),
                "cited": cited is not None,
                "first_map": self._contents.addresses.href(first.uri, page.uri),
            }

        title = self._say.text("map_of", name=views.owners_of(library, log.checkout))
        page = self._view(log, "code-map", context, title if len(library.lookup.checkouts) > 1 else "")
        return page

    def _review(self, records: Sequence[Record]) -> dict[str, Any]:
        inputs = self._inputs
        return {
            "queue": queue(records, inputs.today, lambda: inputs.citations or ()),
            "today": inputs.today,
            "outdated": [
                (record, paths_that_went(inputs.outdated[record.key], self._say))
                for record in records
                if record.key in inputs.outdated
            ],
        }

    def _ruled_out(self, entries: Sequence[RuledOut]) -> dict[str, Any]:
        anchors_in = cache(self._option_anchors)

        def fragment(entry: RuledOut) -> str:
            anchor = entry.option and anchors_in(entry.record).get(entry.option.line)
            return f"#{quote(anchor.id)}" if anchor else ""

        return {**views.ruled_out(entries, self._say), "fragment": fragment}

    def _option_anchors(self, page: Page) -> dict[int, OptionAnchor]:
        if not isinstance(page, Record):
            return {}
        return option_anchors(page, self._contents.library.options(page), self._inputs.github_markdown)

    def _timeline(self, log: Log) -> dict[str, Any]:
        addresses = self._contents.addresses
        feed, history = addresses.feed(log), self._inputs.history
        return {
            **timeline(log, moments_of(log, self._contents.library, history), history),
            "feed": feed and addresses.public(quote(feed)),
        }

    def _render(self, name: str, linker: Linker, **context: Any) -> str:
        def link(record: Record, label: str | None = None) -> Markup:
            return Markup(record_anchor(linker, record, escape(label or record.title_in(linker.log))))

        def links(records: Iterable[Record]) -> Markup:
            return Markup(", ").join(map(link, records))

        return self.templates.get_template(f"decisions/{name}.html").render(
            in_log=linker.log,
            link=link,
            links=links,
            href=linker.to_record,
            built_href=linker.to_built,
            **context,
        )

    def _previews(self, linker: Linker, most: int | None = PREVIEWS) -> str:
        """Returns the data for previews of the records that the page has linked to so far."""
        previews = {
            quote(record.id, safe=""): [
                record.title_in(linker.log),
                record.standing,
                shorten(record.summary or "", 200),
                status_word(record, self._say),
                self._say.text("in_doubt") if record.doubts else "",
            ]
            for record in islice(linker.linked, most)
        }
        return self._render("previews", linker, previews=previews) if previews else ""

    def _markdown(self, page: Page, linker: Linker, split: bool = False) -> str:
        """Returns a page's body for the host to render. With `split`, it marks a place for a list.

        MkDocs' HTML parser raises on `<![a`, even in inline code, so an unseen word joiner parts it.
        """
        return re.sub(r"<(?=!\[(?!CDATA\[))", "<\u2060", self._written(page, linker, split))

    def _lone_link(self, page: Page) -> Field | None:
        return lone_link(page, self._contents.library) if isinstance(page, Record) else None

    def _written(self, page: Page, linker: Linker, split: bool) -> str:
        anchors = {
            anchor.block.start: anchor for anchor in self._option_anchors(page).values() if anchor.block
        }
        shown = self._contents.footnotes.as_shown(page)
        page = without(shown, self._lone_link(page))
        words = InlineWriter(linker, page.body.definitions, github=self._inputs.github_markdown)
        words.draws_formulas = words.github and self._inputs.draws_formulas
        if not words.github:
            return body_as_written(page, words, anchors) + f"\n\n{LISTING}\n" * split
        blocks, footnotes = page.body.blocks, footnote_numbers(shown)
        writer = BlockWriter(
            page.body, words, bool(page.entry), footnotes=footnotes, text_of=self._say.text, anchors=anchors
        )
        if not split:
            return writer.write(blocks)
        cut = _opening(blocks)
        return f"{writer.write(blocks[:cut])}\n{LISTING}\n\n{writer.write(blocks[cut:])}"

    def _anchors(self, page: Page | None) -> list[str]:
        """Returns the anchors of the lifted headings, the title's first, so that links to them work.

        A footnote that only the header refers to links back to the title as well, and its released
        address, `#note-label`, leads there.
        """
        if page is None:
            return []
        page = without(self._contents.footnotes.as_shown(page), self._lone_link(page))
        headings = sorted(page.header.lifted_headings, key=lambda block: block != page.heading)
        anchors = [anchor for block in headings for anchor in page.body.heading_ids[block.start]]
        notes = (label for label in footnote_numbers(page) if f"[^{label}]" not in page.body.footnote_marks)
        of_notes = (anchor for label in notes for anchor in (f"fnref:{label}", f"note-{github_slug(label)}"))
        return [*(anchors or ["decision-title"]), *of_notes]

    def _moved(self, file: Page | None) -> dict[Page, dict[str, str]]:
        """Maps the old anchors of a log in one file to the new, by the page that took them."""
        by_page: dict[Page, dict[str, str]] = {}
        if file and file.holds_entries:
            for old, (page, new) in moved_anchors(
                file, self._contents.library.logs, self._inputs.slugs
            ).items():
                by_page.setdefault(page, {})[old] = new
        return by_page

    def _plain(self, page: Page, log: Log) -> Content:
        """Makes the content of a page that is not a record."""
        linker = Linker(self._contents, self._contents.addresses.page(page), page)
        moved = self._moved(page)
        entries = (
            [record for record in log.records if record.source == page.source] if page.holds_entries else []
        )
        markdown = self._markdown(page, linker, split=bool(entries))
        listing = self._render("entries", linker, entries=entries, moved=moved) if entries else ""
        title = self._render(
            "title", linker, title=page.title, anchors=self._anchors(page), stray=moved.get(page)
        )
        return Content(title, markdown, self._previews(linker), listing)

    def _record(self, record: Record, log: Log) -> Content:
        linker = Linker(self._contents, self._contents.addresses.page(record), record)
        life = life_of(record, self._inputs.history)
        contents, inputs = self._contents, self._inputs
        footnotes = footnote_numbers(contents.footnotes.as_shown(record)) if inputs.github_markdown else {}
        header = Header(record, linker, self._say, self._lone_link(record), footnotes)
        banners = Banners(record, header, linker, self._say)
        original = record.translation_of or record
        inline = inputs.layout == "inline"
        rows = header.inline_rows() if inline else header.table_rows()
        overview_url = linker.to(contents.addresses.overview(log))
        if contents.addresses.all_logs:
            rows.append(
                FieldRow(
                    "log",
                    self._say.text("facet_log"),
                    Markup('<a href="{}">{}</a>').format(overview_url, log.name),
                )
            )
        context = {
            "record": record,
            "layout": inputs.layout,
            "anchors": self._anchors(record),
            "lead": header.lead
            or (
                [escape(with_emoji(record.summary))] if record.summary and (inline or _is_long(rows)) else []
            ),
            "rows": rows,
            "banners": list(
                banners.all(inputs.today, life, quiet=inline, gone=inputs.outdated.get(original.key, ()))
            ),
            "notice": banners.notice(),
            "source_url": contents.forge.view(record.source, record.line if record.entry else None),
            "markdown_url": linker.to_file(contents.addresses.twin(record)),
            "overview_url": overview_url,
            "languages": [version for version in (original, *original.translations) if version is not record],
            "cited_by": contents.library.cited_by(record),
            "life": life,
            "lineage": graph.lineage(original, self._say),
        }
        before = self._render(f"record-{inputs.layout}", linker, **context)
        markdown = self._markdown(record, linker)
        return Content(
            before, markdown, self._render("record-footer", linker, **context) + self._previews(linker)
        )

    def _view(
        self, log: Log, name: str, context: Callable[[], dict[str, Any]], title: str = "", uri: str = ""
    ) -> SitePage:
        """Makes a page about a whole log, from the template `name` and what `context` gives it."""
        title = title or self._called(name)
        addresses = self._contents.addresses
        uri = uri or addresses.unused(addresses.beside_overview(log, f"{name}.md"))
        intro = log.introduction if name == "overview" else None

        def content() -> Content:
            is_for_several = name in ("all", "code-map") and addresses.all_logs
            linker = Linker(self._contents, uri, intro, "" if is_for_several else log.name)
            tabs = [
                (self._tab(page), linker.to(page.uri), page.uri == uri) for page in self._beside(log, name)
            ]
            moved = self._moved(intro)
            stray = moved.get(intro) if intro else None
            before = self._render("title", linker, title=title, anchors=self._anchors(intro), stray=stray)
            markdown = self._markdown(intro, linker, split=True) if intro else LISTING
            previews = self._previews(linker)  # the overview's own rows need none
            listing = self._render("views", linker, tabs=tabs) + self._render(
                "overview" if name == "all" else name, linker, log=log, moved=moved, **context()
            )
            return Content(
                before,
                markdown,
                previews if name in ("overview", "all") else self._previews(linker, None),
                listing,
            )

        return SitePage(uri, title, log, content, intro, name)

    def _beside(self, log: Log, view: str) -> list[SitePage]:
        """Returns the views that are a view's tabs. The logs of one checkout share a code map."""
        if view == "all":
            return [page for page in self._views if page.view in ("all", "overview")]
        return [
            page
            for page in self._views
            if page.log is log
            or page.view == "all"
            or (page.view == "code-map" and page.log.checkout == log.checkout)
        ]

    def _tab(self, page: SitePage) -> str:
        return (
            page.log.name
            if page.view == "overview" and self._contents.addresses.all_logs
            else self._called(page.view)
        )

    def _called(self, view: str) -> str:
        """Returns the site's name for a view."""
        return self._say.text("all_decisions" if view == "all" else f"view_{view.replace('-', '_')}")
