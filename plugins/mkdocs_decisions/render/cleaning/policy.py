"""The HTML that a record may hold: text, tables, pictures, and what Markdown extensions write.

Left out is all that runs, loads a page, sends a form, or can be placed over the status banner.
"""

from __future__ import annotations

import re
from functools import lru_cache

from ...core.library.resolving.targets import is_safe_url


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


TAGS = _names(
    """a abbr address article aside audio b bdi bdo big blockquote br caption center cite code col colgroup
    dd del details dfn div dl dt em figcaption figure font footer h1 h2 h3 h4 h5 h6 header hr i img input
    ins kbd label li mark nav ol p picture pre q rp rt ruby s samp section small source span strike strong
    sub summary sup table tbody td tfoot th thead time tr track tt u ul var video wbr
    svg g path rect circle ellipse line polyline polygon text tspan defs marker title desc
    clipPath linearGradient radialGradient stop
    math mi mn mo ms mtext mspace mrow mfrac msqrt mroot msub msup msubsup munder mover munderover
    mtable mtr mtd mstyle mphantom
    autoref"""
)
ATTRIBUTES = _names(
    """align alt border cellpadding cellspacing checked cite class color colspan controls datetime dir
    disabled download for headers height hidden href hreflang id kind label lang loading loop media muted
    name open poster rel reversed role rowspan scope span src srclang srcset start style target title type
    valign value width
    clip-path cx cy d dominant-baseline dx dy fill fill-opacity fill-rule font-family font-size font-style
    font-weight marker-end marker-start markerHeight markerUnits markerWidth offset opacity orient points
    preserveAspectRatio r refX refY rx ry stop-color stroke stroke-dasharray stroke-linecap stroke-linejoin
    stroke-opacity stroke-width text-anchor transform viewBox x x1 x2 xmlns y y1 y2
    accent columnalign columnspacing display displaystyle fence form largeop linethickness lspace mathcolor
    mathvariant maxsize minsize movablelimits rowspacing rspace scriptlevel separator stretchy
    identifier optional hover slug"""
)
ATTRIBUTE_PREFIXES = frozenset({"aria-", "data-"})
SCHEMES = _names(
    """http https mailto tel sms ftp ftps sftp ssh git irc ircs xmpp matrix news urn doi geo magnet
    slack msteams zoommtg vscode obsidian data"""
)

_STYLE = re.compile(
    r"(?:(?:background-)?color|background|text-(?:align|decoration)|vertical-align|font-(?:weight|style|family)"
    r"|(?:m(?:ax|in)-)?(?:width|height)|border(?:-(?:top|right|bottom|left|color|style|width|radius|collapse))?"
    r"|float|clear|white-space|list-style(?:-type)?|fill|stroke(?:-width)?)"
    r"\s*:(?:[\w\s#%.,-]|(?<=rgb|hsl|var)\([\w\s%.,/-]*\)|(?<=rgba|hsla)\([\w\s%.,/-]*\))+",
    re.IGNORECASE,
)
# On a `span`, a thick border is drawn over the lines above.
_OF_A_THIN_BORDER = re.compile(r"[a-z]+|#[0-9a-f]+|[0-9](?:px)?")
# Ours would forge a banner. The themes' are fixed to the window, or drawn outside their place.
_BORROWED_CLASS = re.compile(
    r"decision-(?!link(?:--retired)?$)|md-(?!button|typeset$)|wy-|rst-"
    r"|(?:fixed|sticky|position|translate|top|bottom|start|end|z|m[tbsexy]?)-"
    r"|(?:modal|offcanvas|navbar|dropdown|tooltip|popover|toast|stretched-link|visually-hidden)"
)
_THEME_ID = re.compile(r"__(?!tabbed_|codelineno-|span-|codeline-)")
_THEME_DATA = re.compile(r"data-(?:md-|bs-|decision-|toggle$|target$)")
_PLAIN_NAME = re.compile(r"[^\"'<>`]*")


@lru_cache(maxsize=4096)
def allowed_value(tag: str, name: str, value: str) -> str | None:
    """Returns what stays of a listed attribute: `color:red` of `color:red;position:fixed`."""
    if name == "style":
        kept = (part for part in value.split(";") if not part.strip() or _is_safe_style(part.strip()))
        return ";".join(kept) or None
    if name == "class":
        words = value.split()
        own = [word for word in words if not _BORROWED_CLASS.match(word)]
        return value if own == words else " ".join(own) or None
    return value if _is_allowed(tag, name, value) else None


def _is_safe_style(declaration: str) -> bool:
    """Whether a CSS declaration can neither load anything nor cover other text."""
    name, _, value = declaration.lower().partition(":")
    if name.startswith("border") and "radius" not in name:
        words = re.sub(r"(?:rgb|hsl)a?\([^()]*\)", " ", value).split()
        if not all(map(_OF_A_THIN_BORDER.fullmatch, words)):
            return False
    return bool(_STYLE.fullmatch(declaration))


def _is_allowed(tag: str, name: str, value: str) -> bool:
    if name in ("id", "name", "for", "identifier", "slug"):  # themes and plugins print these unescaped
        return bool(_PLAIN_NAME.fullmatch(value)) and not _THEME_ID.match(value)
    if name in ("href", "src", "poster", "cite"):
        is_a_picture = (tag, name) == ("img", "src") and value.startswith("data:image/")
        return is_a_picture or is_safe_url(value)
    if name.startswith("data-"):  # scripts of the site take these for HTML, or for addresses
        return not _THEME_DATA.match(name) and "<" not in value and is_safe_url(value)
    if tag == "input" and name == "type":
        return value in ("checkbox", "radio")
    return (tag, name) != ("svg", "transform")
