"""Taking one of our pages through MkDocs: its source, its metadata, and the HTML around its Markdown."""

from __future__ import annotations

import re
from typing import Any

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
from .kept_steps import KeptMarkdown
from .metadata import clean_contents, meta_of
from .rebuilding import Step
from .snippets import GatedSnippets
from .workers import Workers


class PageHooks:
    def __init__(
        self,
        publication: Publication,
        project: Project,
        gate: Gate,
        config: MkDocsConfig,
    ) -> None:
        self.ours = {page.uri: page for page in publication.pages}
        self.bodies: dict[str, str] = {}  # by uri, the HTML of the Markdown alone
        self._contents = publication.contents
        self._say = publication.say
        self._project = project
        self._gate = gate
        self._config = config
        self.kept: KeptMarkdown | None = None
        self._workers: Workers[tuple[Content, Any]] | None = None
        self._users: Extensions | None = None
        self._content: Content | None = None
        self._markdown = ""
        self._cached = False

    def work_ahead(self, files: Files) -> None:
        """A worker's HTML is used only if no other plugin changes the Markdown that it was made from."""
        pages = {file.src_uri: file.page for file in files.documentation_pages() if file.page}
        kept = KeptMarkdown(Step(), self._config, {})

        def work(uri: str) -> tuple[Content, Any]:
            page, self.kept = pages[uri], kept
            page.markdown = self.before_markdown(page, self.begin(page, ""))
            page.render(self._config, files)
            self.after_markdown(page, page.content or "", files)
            assert self._content
            return self._content, kept.step.kept.get(uri)

        self._workers = Workers([uri for uri in pages if uri in self.ours], work) if kept.is_pure else None
        self.kept = kept if self._workers and self._workers.are_busy else None

    def read(self, page: Page) -> str | None:
        return "" if page.file.src_uri in self.ours else None

    def begin(self, page: Page, markdown: str) -> str:
        ours = self.ours.get(page.file.src_uri)
        if ours is None:
            return markdown
        done = self._workers and self._workers.take(ours.uri)
        self._content = done[0] if done else ours.content()
        if done and done[1] and self.kept:
            self.kept.step.kept[ours.uri] = done[1]
        is_in_docs = bool(ours.source and self._contents.addresses.in_docs(ours.source.source))
        page.meta.update(meta_of(ours, page.meta, is_in_docs, self._say))
        page.edit_url = self._edit_url(ours, page)
        return self._content.markdown

    def _edit_url(self, ours: SitePage, page: Page) -> str | None:
        """Where the team's `edit_uri` says nothing of the repository's root, MkDocs' own link stands."""
        if ours.source is None:
            return None
        written, docs_dir = self._project.settings.edit_template, self._project.repository.docs_dir
        if page.edit_url and written and not ours.source.checkout and not from_the_root(written, docs_dir):
            return page.edit_url
        return self._contents.forge.edit(ours.source.source)

    def before_markdown(self, page: Page, markdown: str) -> str:
        if page.file.src_uri not in self.ours:
            return markdown
        config = self._config
        self._markdown = markdown
        self._cached = bool(self.kept and self.kept.has(page, markdown))
        self._users = config.markdown_extensions, config.mdx_configs
        if self._cached:
            config.markdown_extensions, config.mdx_configs = [], {}
            return ""
        github = self._project.settings.options.github_markdown
        config.markdown_extensions, config.mdx_configs = for_our_page(config, markdown, github)
        if "8<-" in markdown and (source := self.ours[page.file.src_uri].source):
            config.markdown_extensions.append(GatedSnippets(self._gate, source.source))  # type: ignore[arg-type]
        return markdown

    def after_markdown(self, page: Page, body: str, files: Files) -> str:
        if page.file.src_uri not in self.ours or not self._content or not self._users:
            return body
        self._config.markdown_extensions, self._config.mdx_configs = self._users
        if self.kept and self._cached:
            body, page.markdown = self.kept.restore(page, self._markdown, files), self._markdown
        else:
            body = clean(body)
            clean_contents(page.toc)
            if self.kept:
                self.kept.keep(page, self._markdown, body)
        before, _, after, listing = self._content
        if page.present_anchor_ids is not None:
            page.present_anchor_ids = page.present_anchor_ids | set(
                re.findall(r' id="([^"]+)"', before + listing)
            )
        self.bodies[page.file.src_uri] = body
        return before + (body.replace(LISTING, listing, 1) if listing else body) + after
