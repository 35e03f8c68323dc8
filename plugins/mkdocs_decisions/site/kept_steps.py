"""How each of MkDocs' slow steps is spared for a page of ours whose inputs have not changed."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from jinja2 import Environment, Template
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Section
from mkdocs.structure.pages import Page

from .extensions import short_name
from .rebuilding import Step

# These go by the text alone. Any other may read a file, or tell its plugin what it saw.
_PURE = re.compile(
    r"abbr|admonition|attr_list|codehilite|def_list|extra|fenced_code|footnotes|md_in_html|meta|nl2br|sane_lists|smarty"
    r"|tables|toc|pymdownx\.(?:arithmatex|betterem|blocks\.\w+|caret|critic|details|emoji|extra|highlight|inlinehilite"
    r"|keys|magiclink|mark|smartsymbols|snippets|superfences|tabbed|tasklist|tilde)"
)
_STOCK_CONTEXT = ("nav", "pages", "config", "page", "build_date_utc")


class _Rendered(NamedTuple):
    html: str
    toc: Any
    anchors: set[str] | None
    links: dict[str, dict[str, str]]


class KeptMarkdown:
    def __init__(self, step: Step[Any], config: MkDocsConfig, urls: Mapping[str, str]) -> None:
        """`urls` are those of all files, as a page may link to any."""
        self.step = step
        self._urls = hash(frozenset(urls.items()))
        options = config.mdx_configs or {}
        fences = options.get("pymdownx.superfences", {}).get("custom_fences") or []
        self.is_pure = (
            all(_PURE.fullmatch(short_name(name)) for name in config.markdown_extensions)
            and not options.get("pymdownx.snippets", {}).get("auto_append")
            and not options.get("pymdownx.emoji", {}).get("options")
            and all(getattr(each.get("format"), "__module__", "").startswith("pymdownx") for each in fences)
        )

    def has(self, page: Page, markdown: str) -> bool:
        is_sure = self.is_pure and "8<-" not in markdown
        return is_sure and self.step.find(page.file.src_uri, (markdown, self._urls)) is not None

    def keep(self, page: Page, markdown: str, html: str) -> None:
        links = {file.src_uri: anchors for file, anchors in (page.links_to_anchors or {}).items()}
        rendered = _Rendered(html, page.toc, page.present_anchor_ids, links)
        self.step.keep(page.file.src_uri, (markdown, self._urls), rendered)

    def restore(self, page: Page, markdown: str, files: Files) -> str:
        kept = self.step.find(page.file.src_uri, (markdown, self._urls))
        assert isinstance(kept, _Rendered)
        page.toc, page.present_anchor_ids = kept.toc, kept.anchors
        page.links_to_anchors = {files.src_uris[uri]: anchors for uri, anchors in kept.links.items()}
        return kept.html


def keep_search_entries(step: Step[list[Any]], config: MkDocsConfig, ours: Container[str]) -> None:
    """MkDocs' search plugin and Material's both add a page's entries to a list, in one method."""
    for plugin in config.plugins.values():
        index: Any = getattr(plugin, "search_index", None)
        entries = getattr(index, "entries", getattr(index, "_entries", None))
        if isinstance(entries, list) and hasattr(index, "add_entry_from_context"):
            index.add_entry_from_context = _sparing(step, index.add_entry_from_context, entries, ours)


def _sparing(step: Step[list[Any]], add: Any, entries: list[Any], ours: Container[str]) -> Any:
    def add_once(page: Page) -> None:
        start = len(entries)

        def made() -> list[Any]:
            add(page)
            return entries[start:]

        if page.file.src_uri in ours:
            entries[start:] = map(dict, step.get(page.file.src_uri, (page.content, _seen(page)), made))
        else:
            add(page)

    return add_once


def keep_themed_pages(step: Step[str], theme: Environment, ours: Container[str]) -> None:
    class Sparing(Template):
        def render(self, *arguments: Any, **more: Any) -> str:
            context = arguments[0] if arguments else {}
            page, render = context.get("page"), super().render
            if not isinstance(page, Page) or page.file.src_uri not in ours or "nav" not in context:
                return render(*arguments, **more)
            return step.get(page.file.src_uri, (self.name, *_shown(page, context)), lambda: render(context))

    theme.template_class = Sparing


def _shown(page: Page, context: Mapping[str, Any]) -> Iterator[object]:
    """All that a theme is given for a page, but for the settings."""
    yield page.content, page.edit_url, str(page.toc), _seen(page)
    yield [each and _seen(each) for each in (page.previous_page, page.next_page)]
    yield list(_menu(context["nav"]))
    yield repr({key: value for key, value in context.items() if key not in _STOCK_CONTEXT})


def _seen(item: StructureItem) -> object:
    return item.title, getattr(item, "url", None), dict(getattr(item, "meta", ()))


def _menu(items: Iterable[StructureItem]) -> Iterator[object]:
    """A menu shows no page's description."""
    for item in items:
        meta = {key: value for key, value in getattr(item, "meta", {}).items() if key != "description"}
        yield (
            item.title,
            getattr(item, "url", None),
            meta,
            isinstance(item, Section) and list(_menu(item.children)),
        )
