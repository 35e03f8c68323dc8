"""The Markdown extensions that our pages need. They are on for those pages alone."""

from __future__ import annotations

from typing import Any

from markdown.extensions.toc import slugify, unique
from mkdocs.config.defaults import MkDocsConfig
from pymdownx.superfences import fence_code_format

Extensions = tuple[list[Any], dict[str, Any]]

# Each extension slows every paragraph, so it is on only for a page that holds its sign.
_SIGNS = {
    "admonition": ("!!!",),
    "attr_list": ("",),
    "footnotes": ("[^",),
    "md_in_html": (" markdown",),
    "sane_lists": ("",),
    "pymdownx.superfences": ("```",),
    "pymdownx.tasklist": ("[ ]", "[x]", "[X]"),
    "pymdownx.tilde": ("~~",),
}
_OPTIONS = {"pymdownx.tilde": {"subscript": False}}
_IN_EXTRA = ("attr_list", "footnotes", "md_in_html")
# These mend list indents in ways of their own, and would undo ours.
_RIVALS = ("mdx_truly_sane_lists", "mdx_breakless_lists", "prependnewline")


def short_name(extension: Any) -> str:
    return str(extension).removeprefix("markdown.extensions.")


def own_slugs(config: MkDocsConfig, headings: list[str]) -> list[str]:
    """Returns the anchors that the team's `toc` settings give the headings of one page."""
    toc = (config.mdx_configs or {}).get("toc") or {}
    slug_of, separator = toc.get("slugify", slugify), toc.get("separator", "-")
    taken: set[str] = set()
    return [unique(slug_of(heading, separator), taken) for heading in headings]


def for_our_page(config: MkDocsConfig, markdown: str, github: bool) -> Extensions:
    """Returns the team's extensions and their options, with those that `markdown` needs besides."""
    names = [name for name in config.markdown_extensions if not (github and name in _RIVALS)]
    options = dict(config.mdx_configs or {})
    present = {short_name(name) for name in names}
    if present & {"extra", "pymdownx.extra"}:
        present.update(_IN_EXTRA)
    for name in _SIGNS if github else ["attr_list"]:
        if name not in present and any(sign in markdown for sign in _SIGNS[name]):
            names.append(name)
            options[name] = _OPTIONS.get(name, {})
    if github:
        own = options.get("pymdownx.superfences") or {}
        fences = list(own.get("custom_fences") or [])
        if not any(fence.get("name") == "mermaid" for fence in fences):
            fences.append({"name": "mermaid", "class": "mermaid", "format": fence_code_format})
        options["pymdownx.superfences"] = {**own, "custom_fences": fences}
        toc = options.get("toc") or {}
        options["toc"] = {"permalink": config.theme.name == "material", **toc}
        if toc.get("marker", "[TOC]") not in markdown:
            options["toc"]["marker"] = ""  # spares a search of the whole page
    return names, options
