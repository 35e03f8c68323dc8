"""The log in the site's navigation. What the user listed by hand stays where it is."""

from __future__ import annotations

import html
from collections.abc import Iterator
from itertools import pairwise
from typing import Any
from urllib.parse import urlencode

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Link, Navigation, Section
from mkdocs.structure.pages import Page

from ..core.library.logs.log import Log
from ..core.model import Record
from ..render.pages.site_page import SitePage
from ..render.publication import Publication

# Every page carries the whole navigation, so past this many records a page shows only its neighbours.
WHOLE_UP_TO = 100
NEIGHBOURS = 4


def _walk(
    items: list[StructureItem], parent: Section | None = None
) -> Iterator[tuple[StructureItem, list[StructureItem]]]:
    """Yields each item with the list that holds it, and sets parents on the way."""
    for item in items:
        item.parent = parent
        yield item, items
        if isinstance(item, Section):
            yield from _walk(item.children, item)


class Menu:
    """Places our pages in the navigation, and shortens it for a large log."""

    def __init__(self, publication: Publication, config: MkDocsConfig) -> None:
        self._publication = publication
        self._config = config
        self._say = publication.say
        self._ours = {page.uri: page for page in publication.pages}
        self._bounded: dict[int, tuple[list[StructureItem], list[StructureItem], list[StructureItem]]] = {}
        self._places: dict[str, tuple[int, int]] = {}
        self._rest: dict[int, Link] = {}
        self._opened: int | None = None
        if config.nav is not None:
            config.nav = self._point_at_overviews(config.nav)

    def _point_at_overviews(self, nav: Any) -> Any:
        """Returns `nav` with a log's folder (`- Decisions: adr/`) or README replaced by its overview."""
        if isinstance(nav, list):
            return [self._point_at_overviews(entry) for entry in nav]
        if isinstance(nav, dict):
            return {title: self._point_at_overviews(entry) for title, entry in nav.items()}
        contents = self._publication.contents
        for log in contents.library.logs:
            base = contents.addresses.base(log)
            named = str(nav).rstrip("/") == base or nav in (f"{base}/index.md", f"{base}/README.md")
            if (
                named
                and base
                and nav not in self._ours
                and not contents.addresses.site.has(f"{nav}/SUMMARY.md")
            ):
                return (
                    nav
                    if nav.endswith(".md") and contents.addresses.site.has(nav)
                    else contents.addresses.overview(log)
                )
        return nav

    def arrange(self, nav: Navigation, files: Files) -> None:
        """Adds the pages that the navigation lacks, and gives each of ours its title and neighbours."""
        holders = {item.file.src_uri: holder for item, holder in _walk(nav.items) if isinstance(item, Page)}
        pages = {uri: file.page for uri in self._ours if (file := files.src_uris.get(uri)) and file.page}
        for uri, page in pages.items():
            page.title = page.title or self._title(self._ours[uri])
        for log in self._publication.contents.library.logs:
            members = [
                ours
                for ours in self._publication.pages
                if ours.log is log and ours.uri in pages and ours.view != "all"
            ]
            if members:
                self._place(log, members, pages, holders, nav)
        self._join_up(nav, pages, holders)
        if len(self._publication.contents.library.originals) > WHOLE_UP_TO:
            self._bound(nav)

    def _join_up(
        self, nav: Navigation, pages: dict[str, Page], holders: dict[str, list[StructureItem]]
    ) -> None:
        """Gives each page its parent, and those before and after it."""
        listed = [item for item, _ in _walk(nav.items) if isinstance(item, Page)]
        nav.pages[:] = listed
        for ours in (page for page in self._ours.values() if page.view and page.uri not in holders):
            overview = pages.get(self._publication.contents.addresses.overview(ours.log))
            if overview and ours.uri in pages:  # so that the log's section is open on each view
                pages[ours.uri].parent = overview.parent
        for before, after in pairwise(listed):
            if before.file.src_uri in self._ours or after.file.src_uri in self._ours:
                before.next_page, after.previous_page = after, before

    def _title(self, ours: SitePage) -> str:
        record = ours.source if isinstance(ours.source, Record) else None
        # Material shows the status under the title. Other themes get it in words.
        spelt_out = record and record.standing != "unknown" and self._config.theme.name != "material"
        doubt = f", {self._say.text('in_doubt')}" if record and record.doubts else ""
        return html.escape(f"{ours.title} ({ours.status}{doubt})" if spelt_out else ours.title)

    def _place(
        self,
        log: Log,
        members: list[SitePage],
        pages: dict[str, Page],
        holders: dict[str, list[StructureItem]],
        nav: Navigation,
    ) -> None:
        """Adds those of one log's pages that are not yet listed. `holders` has the list of each that is."""
        overview = pages[members[0].uri]
        absent = (ours for ours in members if ours.uri not in holders and ours.view in ("", "overview"))
        missing = [ours for ours in absent if self._is_listed(ours, pages)]
        if not missing:
            return
        if self._config.nav is None and overview.parent:
            overview.parent.title = self._renamed(overview.parent.title, log)
        around = holders.get(members[0].uri)
        holder = self._laid_out(log, members, holders, nav) or self._section(log, overview, around, nav)
        if holder is not around or not (self._config.nav or any(ours.uri in holders for ours in members[1:])):
            overview.title = str(self._say("view_overview"))
        self._insert(missing, pages, holder, overview)

    def _insert(
        self, missing: list[SitePage], pages: dict[str, Page], holder: list[StructureItem], overview: Page
    ) -> None:
        """Puts the overview first, and the records after the last of ours. Other views have their tabs."""
        views = [pages[ours.uri] for ours in missing if ours.view]
        own = [
            at for at, item in enumerate(holder) if isinstance(item, Page) and item.file.src_uri in self._ours
        ]
        at = next((at + 1 for at in own if holder[at] is overview), own[0] if own else 0)
        holder[at:at] = views
        at = own[-1] + len(views) + 1 if own else len(holder)
        holder[at:at] = self._tree([ours for ours in missing if not ours.view], pages)

    def _laid_out(
        self, log: Log, members: list[SitePage], holders: dict[str, list[StructureItem]], nav: Navigation
    ) -> list[StructureItem] | None:
        """Finds the list that the user, or another plugin, made for the log. Citing it does not count."""
        lists = [holders[ours.uri] for ours in members if ours.uri in holders and not ours.view]
        if self._publication.contents.addresses.base(log):  # else the log is the whole site
            lists = [holder for holder in lists if holder is not nav.items]
        around = holders.get(members[0].uri)
        if around is None:
            return next((holder for holder in reversed(lists) if all(map(self.is_ours, holder))), None)
        inner = {id(around)}
        if around is not nav.items:
            inner.update(id(holder) for _, holder in _walk(around, around[0].parent))
        return around if any(id(holder) in inner for holder in lists) else None

    def is_ours(self, item: StructureItem) -> bool:
        """Whether it is one of our pages, or a section that holds nothing else."""
        if isinstance(item, Section):
            return all(map(self.is_ours, item.children))
        return isinstance(item, Page) and item.file.src_uri in self._ours

    def _is_listed(self, ours: SitePage, pages: dict[str, Page]) -> bool:
        """Whether a page belongs in the menu. A translation does only in its original's stead."""
        hidden = self._config.not_in_nav
        original = ours.source.translation_of if isinstance(ours.source, Record) else None
        translation = original and self._publication.contents.addresses.page(original) in pages
        return not translation and not (hidden and hidden.match_file(ours.uri))

    def _renamed(self, title: str, log: Log) -> str:
        """Returns a better title for the log's section, as MkDocs makes `Adr` of a folder's name."""
        if self._publication.contents.addresses.site.standalone and "/" not in log.name:
            return html.escape(log.name)
        return self._name(log) if title.lower() in ("adr", "adrs") else title

    def _name(self, log: Log) -> str:
        return html.escape(self._publication.name_of(log))

    def _section(
        self, log: Log, overview: Page, holder: list[StructureItem] | None, nav: Navigation
    ) -> list[StructureItem]:
        """Returns a list for the log alone: where its overview stands in `holder`, else at the end."""
        contents = self._publication.contents
        whole_site = contents.addresses.site.standalone and len(contents.library.logs) == 1
        if holder is None:
            nav.items.append(section := Section(self._name(log), []))
        elif (holder is not nav.items and len(holder) == 1) or whole_site:
            return holder
        else:
            at = next(at for at, item in enumerate(holder) if item is overview)
            holder[at] = section = Section(
                overview.title if self._config.nav else self._name(log), [overview]
            )
        return section.children

    @staticmethod
    def _tree(members: list[SitePage], pages: dict[str, Page]) -> list[StructureItem]:
        """Nests pages in a section for each sub-folder, but for a folder that is one record's own."""
        top: list[StructureItem] = []
        folders = {"": top}
        for ours in members:
            source = ours.source
            folder = (
                source.folder
                if isinstance(source, Record)
                else source.path.rpartition("/")[0]
                if source
                else ""
            )
            path = ""
            for name in filter(None, folder.split("/")):
                parent, path = path, f"{path}/{name}"
                if path not in folders:
                    title = name.replace("-", " ").replace("_", " ")
                    folders[parent].append(
                        section := Section(html.escape(title.capitalize() if title.islower() else title), [])
                    )
                    folders[path] = section.children
            folders[path].append(pages[ours.uri])
        return top

    def _bound(self, nav: Navigation) -> None:
        """Takes the records out of each list. `focus` puts a few back for the page being built."""
        for item, holder in list(_walk(nav.items)):
            ours = self._ours.get(item.file.src_uri) if isinstance(item, Page) else None
            if ours and not ours.view:
                _, _, records = self._bounded.setdefault(id(holder), (holder, [], []))
                self._places[ours.uri] = id(holder), len(records)
                records.append(item)
        for key, (holder, others, records) in self._bounded.items():
            taken = set(map(id, records))
            others += [item for item in holder if id(item) not in taken]
            self._rest[key] = self._link_to_all(records)
            self._show(key, None)

    def _link_to_all(self, records: list[StructureItem]) -> Link:
        """Makes a link to the overview, filtered by the folder of `records`."""
        first = records[0]
        assert isinstance(first, Page)
        ours, addresses = self._ours[first.file.src_uri], self._publication.contents.addresses
        folder = ours.source.folder if isinstance(ours.source, Record) else ""
        url = addresses.url(addresses.overview(ours.log)) or "./"
        link = Link(
            str(self._say("all_count", count=len(records if folder else ours.log.originals))),
            url + f"?{urlencode({'folder': folder})}" * bool(folder),
        )
        link.parent = first.parent
        return link

    def _show(self, key: int, at: int | None) -> None:
        """Fills a shortened list with the records around the one `at`, and a link to the rest."""
        holder, others, records = self._bounded[key]
        idle = [] if others else records[:1]  # a section needs one entry to lead into it
        shown = idle if at is None else records[max(at - NEIGHBOURS, 0) : at + NEIGHBOURS + 1]
        holder[:] = others + shown + [self._rest[key]] * (len(shown) < len(records))

    def focus(self, page: Page) -> None:
        """Shows the neighbours of `page` in a shortened menu, in place of the last page's."""
        if self._opened is not None:
            self._show(self._opened, None)
        self._opened, at = self._places.get(page.file.src_uri, (None, None))
        if self._opened is not None:
            self._show(self._opened, at)
