"""Cleaning a record's rendered body, and telling whether one needs it."""

from __future__ import annotations

import re

import nh3

from ...core.markdown import inline
from . import policy

_CLEANER = nh3.Cleaner(
    tags=set(policy.TAGS),
    attributes={"*": set(policy.ATTRIBUTES)},
    generic_attribute_prefixes=set(policy.ATTRIBUTE_PREFIXES),
    attribute_filter=policy.allowed_value,
    url_schemes=set(policy.SCHEMES),
    link_rel=None,
)
_TAGS = {tag.lower() for tag in policy.TAGS} - {"title"}  # outside a drawing, it would swallow the page
_ATTRIBUTES = {name.lower() for name in policy.ATTRIBUTES} | {"markdown"}  # stays without `md_in_html`
_COMMENT = re.compile("<!--[^<>]*-->")
_MARKUP = re.compile(rf"{_COMMENT.pattern}|{inline.TAG.pattern}|<(?=[A-Za-z/!?])", re.ASCII)


def clean(body: str) -> str:
    """Returns the HTML less all that the policy leaves out.

    Every element is closed, so none reaches into the page around it.
    """
    return _CLEANER.clean(body)


def only_text(body: str) -> str:
    """Returns the HTML without its tags."""
    return nh3.clean(body, tags=set())


def is_clean(body: str) -> bool:
    """Whether every `<` opens a plainly written tag that `clean` would keep as it is, and all are closed."""
    tags = (match for match in _MARKUP.finditer(body) if not _COMMENT.fullmatch(match[0]))
    return all(map(_is_kept, tags)) and _stays_in_its_place(body)


def _stays_in_its_place(body: str) -> bool:
    """Whether the body closes no element of the page around it.

    A stray `</div>` would close the `main` around it, which a record cannot open again.
    """
    opening, end = "<div><article><main>", "<wbr></main></article></div>"
    return nh3.clean(opening + body + end, tags={*policy.TAGS, "main"}).endswith(end)


def _is_kept(match: re.Match[str]) -> bool:
    tag = (match[1] or "").lower()
    if tag not in _TAGS or "<" in match[0][1:]:
        return False
    for name, value in inline.attributes(match[0]):
        is_listed = name in _ATTRIBUTES or name.startswith(tuple(policy.ATTRIBUTE_PREFIXES))
        if not is_listed or (value and policy.allowed_value(tag, name, value) != value):
            return False
    return True
