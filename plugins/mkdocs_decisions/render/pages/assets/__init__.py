"""The stylesheet and the script that every page shares."""

from __future__ import annotations

import json
from pathlib import Path

import msgspec

from ....core.library.library import Library
from ....core.markdown.body import shorten
from ....core.model import ImportedRecord
from ...links.addresses import Addresses
from ...markdown.emoji import with_emoji
from ..badges import status_word
from ..messages import Messages

_HERE = Path(__file__).parent
_PARTS = "shared moved terms answers asking list groups map graph record previews search to_overview diagrams"
_WORDS = """matching none_matching show_more found copy_markdown copied not_copied map_nothing group_governing
group_mentioned group_proposed group_retired evidence_affects evidence_cited evidence_named nearest elsewhere
only_the_list answered likely view_ruled_out ask_the_decisions"""


def stylesheet() -> bytes:
    return (_HERE / "decisions.css").read_bytes()


def script(say: Messages, overview_url: str | None) -> bytes:
    """Joins the parts in one scope, which is entered once however often a host loads it.

    `overview_url` is where the theme's search leads, from the site's root. None if no log is published.
    """
    opening = '(() => {\n"use strict";\nif (customElements.get("decisions-list")) return;'
    words = f"const WORDS = {json.dumps(say.for_the_script(_WORDS.split()))};"
    overview = f"const OVERVIEW = {json.dumps(overview_url)};"
    parts = ((_HERE / f"script/{name}.js").read_text(encoding="utf-8") for name in _PARTS.split())
    return "\n".join([opening, words, overview, *parts, "})();\n"]).encode()


def names(library: Library, addresses: Addresses, say: Messages) -> bytes:
    """Returns, as JSON, what the search box needs to find a record by its number or title."""
    rows = []
    for record in (*library.records, *library.imported):
        url = record.url if isinstance(record, ImportedRecord) else addresses.url(addresses.page(record))
        title = with_emoji(record.title_in(library.logs[0].name if len(library.logs) == 1 else ""))
        title += f" ({status_word(record, say)})" * (record.in_force is False)
        if url or not record.is_imported:
            summary = shorten(record.summary or "", 140)
            ids = [record.own_id, record.code] if record.name.lead or record.name.slug else []
            rows.append([url, title, record.title, record.prefix, record.number, summary, *ids])
    return msgspec.json.encode(rows)
