"""What a theme prints of a page outside its body. Themes escape none of it."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote

from mkdocs.structure.toc import AnchorLink
from mkdocs.utils.meta import get_data

from ..core.library.resolving.targets import is_safe_url
from ..core.model import Page, Record
from ..render.cleaning.markup import only_text
from ..render.pages.badges import badge
from ..render.pages.messages import Messages
from ..render.pages.site_page import SitePage

# We give the theme our own, or it would take them for switches of its own.
_NOT_PASSED_ON = ("title", "status", "subtitle", "description", "author", "tags")
_TEMPLATE = re.compile(r"(?!redirect\.)[\w/-]+\.html")


def _as_text(value: Any) -> Any:
    """Escapes every text in a value, and drops any that is a URL with script."""
    if isinstance(value, dict):
        return {_as_text(key): _as_text(member) for key, member in value.items()}
    if isinstance(value, list | tuple | set):
        return [_as_text(member) for member in value]
    if isinstance(value, str | bytes):
        text = value if isinstance(value, str) else value.decode(errors="replace")
        return html.escape(text) if is_safe_url(text) else ""
    return value


def _front_matter(source: Page) -> dict[str, Any]:
    """Returns the front matter as MkDocs would have typed it, for the theme and for other plugins."""
    front = source.document.front
    if not front or front.toml or not source.header.sound_front_matter:
        return {}
    typed = get_data(f"---\n{front.text}---\n")[1]
    if not _TEMPLATE.fullmatch(str(typed.get("template", "main.html"))):
        del typed["template"]  # the team's own field, or a way to send the reader elsewhere
    return {key: _as_text(value) for key, value in typed.items() if key not in _NOT_PASSED_ON}


def meta_of(ours: SitePage, inherited: Any, is_in_docs: bool, say: Messages) -> dict[str, Any]:
    """Returns a page's metadata: its own front matter, with what we tell the theme.

    Outside `docs_dir` a record was written for GitHub, where `{{` is text.
    """
    source = ours.source
    own = _front_matter(source) if source and is_in_docs else {"render_macros": False}
    meta = own | ours.meta()
    if "hide" in own:
        meta["hide"] = own["hide"]
    meta["search"] = meta.get("search", {}) if not isinstance(own.get("search"), dict) else own["search"]
    tags = source.tags if isinstance(source, Record) else source.header.meta.get("tags") if source else None
    if tags and isinstance(tags, list | tuple):
        meta["tags"] = [*inherited.get("tags", []), *(html.escape(str(tag)) for tag in tags)]
    if isinstance(source, Record):  # the stylesheet knows our entries of the menu by this
        is_shown = source.standing != "unknown" or source.doubts
        meta["subtitle"] = str(badge(source, say)) if is_shown else '<span class="decision-status"></span>'
    return meta


def clean_contents(headings: Iterable[AnchorLink]) -> None:
    """Makes the table of contents safe to print, as its ids and words come from the record."""
    for heading in headings:
        heading.id = re.sub(r"""[\s"'<>`]""", lambda match: quote(match[0]), heading.id)
        heading.title = only_text(heading.title)
        clean_contents(heading.children)
