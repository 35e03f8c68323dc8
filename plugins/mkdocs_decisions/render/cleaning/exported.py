"""Markdown for another host to render, where no step of ours follows.

We render it as hosts do. If that is clean the host gets the Markdown, and else the cleaned HTML.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from markdown import Markdown

from .markup import clean, is_clean

_LEAST = ("attr_list", "fenced_code", "tables", "toc")
_MOST = (
    *(
        "abbr",
        "admonition",
        "attr_list",
        "def_list",
        "footnotes",
        "md_in_html",
        "sane_lists",
        "tables",
        "toc",
    ),
    *(f"pymdownx.{name}" for name in ("arithmatex", "details", "highlight", "inlinehilite", "keys")),
    *(f"pymdownx.{name}" for name in ("superfences", "tabbed", "tasklist", "tilde")),
)
_OPTIONS: dict[str, dict[str, object]] = {
    "pymdownx.arithmatex": {"generic": True},
    "pymdownx.tabbed": {"alternate_style": True},
    "pymdownx.tilde": {"subscript": False},
}
_SNIPPET = re.compile(r"""^([ \t]*)-+8<-+[ \t]+(["'])([^"'\n]+)\2$""", re.MULTILINE)
_SNIPPET_MARK = re.compile(r"^[ \t]*-+8<-.*", re.MULTILINE)
_MEANS_SOMETHING = {ord(character): f"&#{ord(character)};" for character in "\n\r`[{"}


def as_block(body: str) -> str:
    """Returns HTML on one line, with nothing in it that Markdown would act on."""
    return f"<div>{body.translate(_MEANS_SOMETHING)}</div>" if body else ""


class ExportedMarkdown:
    """Makes a body safe for a host that will render it without us."""

    def __init__(self, read: Callable[[str], bytes | None]) -> None:
        """`read` gives a file, if it may be published."""
        self._read = read
        self._hosts = [
            Markdown(extensions=extensions, extension_configs=_OPTIONS) for extensions in (_MOST, _LEAST)
        ]

    def finished(self, markdown: str) -> str:
        """Returns the Markdown if its HTML is clean, and else the cleaned HTML."""
        markdown = self._with_snippets(markdown)
        bodies = [host.reset().convert(markdown) for host in self._hosts]
        return markdown if all(map(is_clean, bodies)) else as_block(clean(bodies[0]))

    def _with_snippets(self, markdown: str) -> str:
        """Fills in the snippets that pass the gate. A space after any other mark makes it text."""

        def filled(match: re.Match[str]) -> str:
            data = self._read(match[3])
            lines = (data or b"").decode(errors="replace").splitlines()
            return match[0] if data is None else "\n".join(match[1] + line for line in lines)

        markdown = _SNIPPET.sub(filled, markdown).replace("\r", "")
        return _SNIPPET_MARK.sub(r"\g<0> ", markdown)
