"""The stylesheet and the script that every page shares."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path

import msgspec

from ....core.markdown.body import shorten
from ....core.model import Record
from ...links.addresses import Addresses
from ..messages import Messages
from ..pages import SitePage

_HERE = Path(__file__).parent
_PARTS = ("shared", "list", "map", "graph", "record", "previews", "search", "diagrams")
_WORDS = """matching none_matching show_more found copy_markdown copied not_copied map_nothing group_governing
group_mentioned group_proposed group_retired evidence_affects evidence_cited evidence_named"""


def stylesheet() -> bytes:
    return (_HERE / "decisions.css").read_bytes()


def script(say: Messages) -> bytes:
    """The parts in one scope, which is entered once however often a host loads it."""
    opening = '(() => {\n"use strict";\nif (customElements.get("decisions-list")) return;'
    words = f"const WORDS = {json.dumps(say.for_the_script(_WORDS.split()))};"
    parts = ((_HERE / f"script/{name}.js").read_text(encoding="utf-8") for name in _PARTS)
    return "\n".join([opening, words, *parts, "})();\n"]).encode()


def names(pages: Iterable[SitePage], addresses: Addresses) -> bytes:
    """What the search box needs to put a record first when it is asked for by its number or title."""
    rows = []
    for page in pages:
        if isinstance(record := page.source, Record):
            title = f"{page.title} ({page.status})" if record.in_force is False else page.title
            summary = shorten(record.summary or "", 140)
            rows.append([addresses.url(page.uri), title, record.title, record.prefix, record.number, summary])
    return msgspec.json.encode(rows)
