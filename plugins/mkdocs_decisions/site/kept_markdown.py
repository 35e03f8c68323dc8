"""Keeps a page's rendered Markdown from one build of `serve` for the next.

It is the only step that is kept, as it is the only one whose inputs can all be listed. A template or a
search plugin can read anything. Every hook still runs for every page.
"""

from __future__ import annotations

import hashlib
import logging
import re
from copy import deepcopy
from functools import partial
from types import FunctionType
from typing import Any, NamedTuple

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import TableOfContents
from mkdocs.utils import CountHandler

from .extensions import Extensions, short_name
from .snippets import SNIPPET_MARK

# These go by the text and their options alone. Any other may read a file, or tell its plugin what it saw.
_PURE_EXTENSION = re.compile(
    r"abbr|admonition|attr_list|codehilite|def_list|extra|fenced_code|footnotes|md_in_html|meta|nl2br|sane_lists|smarty"
    r"|tables|toc|pymdownx\.(?:arithmatex|betterem|blocks\.\w+|caret|critic|details|emoji|extra|highlight|inlinehilite"
    r"|keys|magiclink|mark|smartsymbols|snippets|superfences|tabbed|tasklist|tilde)"
)
_PURE_MODULES = ("markdown.", "pymdownx.", "material.extensions.")
_OPTIONS_THAT_NAME_FILES = (("pymdownx.snippets", "auto_append"), ("pymdownx.emoji", "options"))


class _UnknownInputError(Exception):
    """An option holds code or an object that may read anything."""


class Rendered(NamedTuple):
    """All that rendering gives a page."""

    html: str
    toc: TableOfContents
    anchors: set[str] | None
    links_to_anchors: dict[str, dict[str, str]]  # by the uri of the file that is linked to

    @classmethod
    def of(cls, page: Page, html: str) -> Rendered:
        """Takes a copy, as other plugins go on to change the page's own."""
        links = {file.src_uri: anchors for file, anchors in (page.links_to_anchors or {}).items()}
        return deepcopy(cls(html, page.toc, page.present_anchor_ids, links))

    def give_to(self, page: Page, files: Files) -> None:
        """Leaves the page as rendering would have, but for its HTML."""
        _, page.toc, page.present_anchor_ids, links = deepcopy(self)
        page.links_to_anchors = {files.src_uris[uri]: anchors for uri, anchors in links.items()}


class KeptMarkdown:
    """Each page's last rendering, with its inputs. One that logged is not kept, so it is said again."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, str], tuple[object, Rendered]] = {}  # by language and uri
        self._language = ""
        self._files_digest = b""
        self._inputs: object = None  # of the page that is being rendered
        self._messages = CountHandler(level=logging.INFO)
        logging.getLogger("mkdocs").addHandler(self._messages)

    def close(self) -> None:
        logging.getLogger("mkdocs").removeHandler(self._messages)

    def start_build(self, language: str) -> None:
        self._language, self._files_digest = language, b""

    def find(
        self, page: Page, markdown: str, extensions: Extensions, config: MkDocsConfig, files: Files
    ) -> Rendered | None:
        """Returns the last rendering if its inputs were the same. Else `keep` is to follow the new one."""
        self._messages.counts.clear()
        self._files_digest = self._files_digest or _digest(files)
        options = _options_as_data(extensions)
        is_rendered_by_mkdocs = type(page) is Page and "render" not in vars(page)
        if options is None or SNIPPET_MARK in markdown or not is_rendered_by_mkdocs:
            self._inputs = None
            return None
        linking = page.file.url, config.use_directory_urls, dict(config.validation.links)
        self._inputs = markdown, options, linking, self._files_digest, len(files)
        inputs, rendered = self._kept.get((self._language, page.file.src_uri), (None, None))
        return rendered if inputs == self._inputs else None

    def keep(self, page: Page, html: str) -> None:
        if self._inputs is not None and not self._messages.counts:
            self._kept[self._language, page.file.src_uri] = self._inputs, Rendered.of(page, html)


def _digest(files: Files) -> bytes:
    """Sums up what a link can lead to."""
    targets = [(file.src_uri, file.url, file.inclusion.name, file.generated_by) for file in files]
    return hashlib.sha256(ascii(targets).encode()).digest()


def _options_as_data(extensions: Extensions) -> object:
    """Returns the extensions and their options as data to compare. None if they may read more than that."""
    names, options = extensions
    if not all(isinstance(name, str) and _PURE_EXTENSION.fullmatch(short_name(name)) for name in names):
        return None
    if any((options.get(name) or {}).get(option) for name, option in _OPTIONS_THAT_NAME_FILES):
        return None
    try:
        return [(name, _as_data(options.get(name))) for name in names]
    except _UnknownInputError:
        return None


def _as_data(value: Any) -> object:
    """Copies an option. A function of the extensions' own, such as `slugify`, stands for itself."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, list | tuple):
        return [_as_data(member) for member in value]
    if isinstance(value, dict):
        return [(key, _as_data(member)) for key, member in value.items()]
    if isinstance(value, partial):
        return _as_data([value.func, value.args, value.keywords])
    if isinstance(value, FunctionType) and value.__module__.startswith(_PURE_MODULES):
        return value
    raise _UnknownInputError
