"""One page as a host is given it, and what pages are made from."""

from __future__ import annotations

import html
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from ...core.library.logs.entry_anchors import Slugs
from ...core.library.logs.log import Log
from ...core.model import Page, Record
from ...core.queries.citations import Citation
from ...core.queries.moves.outdated import MovedPath
from .history import GitHistory
from .messages import Messages

LISTING = "<div>decisions:list</div>"  # no comment, as cleaning drops those


class Content(NamedTuple):
    """The parts of a page: HTML, then Markdown, then HTML. Ours never passes through the user's Markdown."""

    before: str
    markdown: str
    after: str
    listing: str = ""  # HTML that takes the place of `LISTING` in the Markdown


@dataclass(eq=False)
class SitePage:
    """A page of ours: a record, another page of a log, or a view."""

    uri: str
    title: str
    log: Log
    content: Callable[[], Content]
    source: Page | None = None
    view: str = ""  # one of `VIEWS`
    status: str = ""  # a record's, in the site's words
    title_anywhere: str = ""  # with its log, if there are several

    def meta(self) -> dict[str, Any]:
        """Returns front matter for the theme, which does not escape what it is given."""
        record = self.source if isinstance(self.source, Record) else None
        dead = f" ({self.status})" if record and record.in_force is False else ""
        title = self.title_anywhere or self.title
        meta: dict[str, Any] = {"title": html.escape(title + dead, quote=False).replace('"', "&quot;")}
        if record and record.summary:
            meta["description"] = html.escape(record.summary)
        if record and record.in_force is False:
            meta["search"] = {"boost": 0.1 if record.retired else 0.6}
        if self.view:
            meta["hide"] = ["toc"]
        if self.view not in ("", "overview"):
            meta["search"] = {"exclude": True}
        return meta


@dataclass
class PageInputs:
    """What pages show beyond the records themselves."""

    today: date
    say: Messages
    layout: str = "table"
    github_markdown: bool = True
    draws_formulas: bool = True  # unless the team's own extension does
    history: GitHistory | None = None  # None with no git, or if it may not be published
    citations: Sequence[Citation] | None = None  # None unless they may be published
    exists: Callable[[str], bool] = lambda _: False
    read: Callable[[str], bytes | None] = lambda _: None  # a file, if it may be published
    template_dirs: Sequence[str] = ()
    slugs: Slugs | None = None
    skipped: Sequence[tuple[str, str]] = ()  # what the index names as not read, and why
    # By each record's key. Empty if git's history may not be published.
    outdated: Mapping[str, Sequence[MovedPath]] = field(default_factory=dict)
