"""Takes one of our pages through MkDocs: its source, its metadata, and the HTML around its Markdown."""

from __future__ import annotations

import re

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from ..project.files.gate import Gate
from ..project.finding.discovery import Project
from ..render.cleaning.markup import clean
from ..render.links.forge import from_the_root
from ..render.pages.site_page import LISTING, Content, SitePage
from ..render.publication import Publication
from .extensions import Extensions, for_our_page
from .kept_markdown import KeptMarkdown, Rendered
from .metadata import clean_contents, meta_of
from .snippets import SNIPPET_MARK, GatedSnippets


class PageHooks:
    """The steps of each of our pages, in the order in which MkDocs comes to them."""

    def __init__(
        self,
        publication: Publication,
        project: Project,
        gate: Gate,
        config: MkDocsConfig,
        kept: KeptMarkdown | None,
    ) -> None:
        self.ours = {page.uri: page for page in publication.pages}
        self.bodies: dict[str, str] = {}  # by uri, the HTML of the Markdown alone
        self._contents = publication.contents
        self._say = publication.say
        self._project = project
        self._gate = gate
        self._config = config
        self._kept = kept
        # Of the page that is being rendered:
        self._content: Content | None = None
        self._markdown = ""
        self._teams_extensions: Extensions | None = None
        self._rendered: Rendered | None = None  # from the last build, if it will do

    def read(self, page: Page) -> str | None:
        """Gives MkDocs an empty source for a page of ours, which `begin` fills."""
        return "" if page.file.src_uri in self.ours else None

    def begin(self, page: Page, markdown: str) -> str:
        """Makes the page's content and metadata, and returns its Markdown for other plugins to work on."""
        ours = self.ours.get(page.file.src_uri)
        if ours is None:
            return markdown
        self._content = ours.content()
        is_in_docs = bool(ours.source and self._contents.addresses.in_docs(ours.source.source))
        page.meta.update(meta_of(ours, page.meta, is_in_docs, self._say))
        page.edit_url = self._edit_url(ours, page)
        return self._content.markdown

    def _edit_url(self, ours: SitePage, page: Page) -> str | None:
        """Returns the edit link. It is MkDocs' own if `edit_uri` says nothing of the repository's root."""
        if ours.source is None:
            return None
        written, docs_dir = self._project.settings.edit_template, self._project.repository.docs_dir
        if page.edit_url and written and not ours.source.checkout and not from_the_root(written, docs_dir):
            return page.edit_url
        return self._contents.forge.edit(ours.source.source)

    def before_markdown(self, page: Page, markdown: str, files: Files) -> str:
        """Turns on the extensions that the page needs. If its HTML was kept, MkDocs gets nothing to do."""
        ours, config = self.ours.get(page.file.src_uri), self._config
        if ours is None:
            return markdown
        self._markdown, self._teams_extensions = markdown, (config.markdown_extensions, config.mdx_configs)
        names, options = for_our_page(config, markdown, self._project.settings.options.github_markdown)
        if self._kept:
            self._rendered = self._kept.find(page, markdown, (names, options), config, files)
        if self._rendered:
            names, options, markdown = [], {}, ""
        elif SNIPPET_MARK in markdown:
            names.append(GatedSnippets(self._gate, ours.source.source if ours.source else ours.uri, names))
        config.markdown_extensions, config.mdx_configs = names, options
        return markdown

    def after_markdown(self, page: Page, body: str, files: Files) -> str:
        """Puts the team's extensions back, cleans the body, and sets our HTML around it."""
        if page.file.src_uri not in self.ours or not self._content or not self._teams_extensions:
            return body
        self._config.markdown_extensions, self._config.mdx_configs = self._teams_extensions
        if self._rendered:
            self._rendered.give_to(page, files)
            body, page.markdown = self._rendered.html, self._markdown
        else:
            body = clean(body)
            clean_contents(page.toc)
            if self._kept:
                self._kept.keep(page, body)
        before, _, after, listing = self._content
        if page.present_anchor_ids is not None:
            page.present_anchor_ids = page.present_anchor_ids | set(
                re.findall(r' id="([^"]+)"', before + listing)
            )
        self.bodies[page.file.src_uri] = body
        return before + (body.replace(LISTING, listing, 1) if listing else body) + after
