"""Makes linked files harmless. Opened by themselves, SVG, HTML and XML run script with the site's rights."""

from __future__ import annotations

import base64
import html
import re
from xml.etree import ElementTree

from ...core.library.resolving.targets import is_safe_url

_HTML = (".html", ".htm", ".xhtml", ".xht", ".shtml")
_SVG = (".svg", ".svgz")
_XML = (".xml", ".xsl", ".xslt", ".xsd", ".rss", ".atom", ".rdf", ".mml", ".wsdl", ".xbl", ".xul")
_XHTML = "http://www.w3.org/1999/xhtml"
_ACTIVE_ELEMENT = re.compile(
    rf"^\{{{_XHTML}\}}|(?:^|\}})(?:script|foreignObject|set|animate\w*|handler|listener)$", re.IGNORECASE
)


def can_run(name: str) -> bool:
    """Whether a browser could run script in a file of this name."""
    return name.lower().endswith((*_HTML, *_SVG, *_XML))


def disarmed(name: str, data: bytes) -> bytes:
    """Returns the file as it is if nothing in it runs. Else one that shows the same, and runs nothing."""
    if name.lower().endswith(_HTML):
        return _in_a_sandbox(data)
    if not can_run(name) or _runs_nothing(data):
        return data
    return _as_a_picture(data) if name.lower().endswith(_SVG) else _as_text(data)


def _runs_nothing(data: bytes) -> bool:
    """Whether XML is free of script. Not if it does not parse, as a browser runs what precedes the fault."""
    if re.search(rb"\x00|<\?xml-stylesheet|<!(?:ENTITY|ATTLIST)", data):
        return False
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError):
        return False
    return not any(
        _ACTIVE_ELEMENT.search(element.tag)
        or any(key.lower().startswith("on") or not is_safe_url(value) for key, value in element.items())
        for element in root.iter()
    )


def _as_a_picture(data: bytes) -> bytes:
    """Wraps an SVG in `<image>`, where a browser draws it and runs none of it."""
    opening = re.search(r"<svg\b[^<>]*", data.decode(errors="replace"))
    size = dict(
        re.findall(
            r"""\s(width|height|viewBox)\s*=\s*["']([\w%.,\s-]+)["']""",
            opening[0] if opening else "",
            re.ASCII,
        )
    )
    box = re.split(r"[\s,]+", size.get("viewBox", "").strip())
    place = dict(
        zip(("x", "y", "width", "height"), box if len(box) == 4 else ("0", "0", "100%", "100%"), strict=True)
    )
    outer, inner = (
        "".join(f' {key}="{value}"' for key, value in attributes.items()) for attributes in (size, place)
    )
    address = f"data:image/svg+xml;base64,{base64.b64encode(data).decode()}"
    return f'<svg xmlns="http://www.w3.org/2000/svg"{outer}><image{inner} href="{address}"/></svg>'.encode()


def _escaped(data: bytes) -> str:
    return html.escape(data.decode("utf-8-sig", errors="replace"))


def _in_a_sandbox(data: bytes) -> bytes:
    """Wraps a page in a sandboxed frame. The result is well-formed as HTML and as XHTML."""
    style = "position:fixed;inset:0;width:100%;height:100%;border:0"
    return (
        f'<!DOCTYPE html><html xmlns="{_XHTML}"><head><meta charset="utf-8"/>'
        '<meta name="viewport" content="width=device-width"/><title>Attachment</title></head><body>'
        f'<iframe sandbox="" title="Attachment" style="{style}" srcdoc="{_escaped(data)}"></iframe>'
        "</body></html>"
    ).encode()


def _as_text(data: bytes) -> bytes:
    return f'<pre xmlns="{_XHTML}">{_escaped(data)}</pre>'.encode()
