"""The stylesheet and the script that every page shares."""

from __future__ import annotations

from pathlib import Path

_HERE = Path(__file__).parent
_PARTS = ("shared", "list", "map", "graph", "record", "previews")


def stylesheet() -> bytes:
    return (_HERE / "decisions.css").read_bytes()


def script() -> bytes:
    """The parts in one scope, which is entered once however often a host loads it."""
    parts = b"\n".join((_HERE / f"script/{name}.js").read_bytes() for name in _PARTS)
    return b'(() => {\n"use strict";\nif (customElements.get("decisions-list")) return;\n\n%b})();\n' % parts
