"""What the search plugin sees of our pages: the title and the text, without tables and banners."""

from __future__ import annotations

import html
import re

from mkdocs.structure.pages import Page

from ..core.model import Record
from .pages import PageHooks

# The browser builds the search index on each visit, so a large log gives it less.
BY_SECTION_UP_TO = 300
FULL_TEXT_UP_TO = 2000


class SearchText:
    """Swaps a page's content for its searchable text while the search plugin reads it."""

    def __init__(self, pages: PageHooks, records: int) -> None:
        self._pages = pages
        self._records = records
        self._content: str | None = None

    def show_text(self, page: Page) -> None:
        """Leaves of the content only what is to be indexed, until `restore`."""
        ours = self._pages.ours.get(page.file.src_uri)
        if ours is None:
            return
        body = self._pages.bodies.pop(ours.uri, "")
        if isinstance(record := ours.source, Record):
            if self._records > FULL_TEXT_UP_TO:
                body = f"<p>{html.escape(record.summary or '')}</p>"
            else:
                if self._records > BY_SECTION_UP_TO:
                    body = f"<p>{' '.join(re.sub(r'<[^>]*>|&para;', ' ', body).split())}</p>"
                body = (
                    f"<p>{html.escape(record.text_of('summary'))}</p>{body}"
                    if record.get("summary")
                    else body
                )
        self._content, page.content = page.content, f'<h1 id="decision-title">{page.meta["title"]}</h1>{body}'

    def restore(self, page: Page) -> None:
        if self._content is not None:
            page.content, self._content = self._content, None
