"""`$…$` mathematics as MathML, which browsers draw with no script and no other host."""

from __future__ import annotations

import html
import re
from xml.etree import ElementTree

from ..cleaning.markup import is_clean

_LONGEST = 2000
# As GitHub tells a formula from two prices, and from `$HOME/$USER`. Code and links' targets are passed over.
INLINE = re.compile(
    r"(?<![\w$\\])(?:\$`(?P<ticked>[^`]+)`\$|\$\$(?P<display>[^$`]+)\$\$"
    r"|\$(?P<plain>[^\s$`({][^$`\n]{0,500}?)(?<![\s\\/])\$)(?![\w${])"
    r"|(?P<ticks>`+).*?(?P=ticks)|\]\([^\s)]*\)|https?://\S+",
    re.DOTALL,
)
_DEFINES = re.compile(r"\\(?:def|(?:re)?new(?:command|environment))")  # and so can grow without end
_NOT_UNDERSTOOD = re.compile(r"\\.|^&$")  # a command, or a column's mark, that the converter left as text
_MEANS_SOMETHING = {ord(character): f"&#{ord(character)};" for character in "\\`*_[]{}|~^$:\n"}


def as_mathml(latex: str, display: bool) -> str | None:
    """Returns the formula as MathML, with nothing in it that Markdown would act on.

    None unless all of it can be drawn: without its stroke, `\\cancel{x}` would say the opposite.
    """
    from latex2mathml.converter import convert_to_element

    if len(latex) > _LONGEST or _DEFINES.search(latex):
        return None
    try:
        formula = convert_to_element(latex.strip(), display="block" if display else "inline")
    except Exception:  # it has a class for each fault, with no base of their own
        return None
    del formula.attrib["xmlns"]
    for element in formula.iter():
        if _NOT_UNDERSTOOD.search(element.text or ""):
            return None
        element.text = html.unescape(element.text or "")  # the converter writes symbols as entities
    markup = ElementTree.tostring(formula, encoding="unicode", short_empty_elements=False)
    if not is_clean(markup):
        return None
    return re.sub(r"(?<=>)[^<]+", lambda text: text[0].translate(_MEANS_SOMETHING), markup)


def as_source(written: str) -> str:
    """Returns a formula that is not drawn as code that keeps every character."""
    return f"<code>{html.escape(written, quote=False).translate(_MEANS_SOMETHING)}</code>"
