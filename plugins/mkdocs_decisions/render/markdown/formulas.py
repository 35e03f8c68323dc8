"""`$…$` mathematics as MathML, which browsers draw with no script and no other host."""

from __future__ import annotations

import re

from ..cleaning.markup import clean

_LONGEST = 2000
# As GitHub tells a formula from two prices, and from `$HOME/$USER`. Code and links' targets are passed over.
INLINE = re.compile(
    r"(?<![\w$\\])(?:\$`(?P<ticked>[^`]+)`\$|\$\$(?P<display>[^$`]+)\$\$"
    r"|\$(?P<plain>[^\s$`({][^$`\n]{0,500}?)(?<![\s\\/])\$)(?![\w${])"
    r"|(?P<ticks>`+).*?(?P=ticks)|\]\([^\s)]*\)|https?://\S+",
    re.DOTALL,
)
_DEFINES = re.compile(r"\\(?:def|(?:re)?new(?:command|environment))")  # and so can grow without end
_MEANS_SOMETHING = {ord(each): f"&#{ord(each)};" for each in "\\`*_[]{}|~^$:\n"}


def as_mathml(latex: str, display: bool) -> str | None:
    """With nothing in it that Markdown would act on. None if it is no formula that we can draw."""
    from latex2mathml.converter import convert

    if len(latex) > _LONGEST or _DEFINES.search(latex):
        return None
    try:
        markup = convert(latex.strip(), display="block" if display else "inline")
    except Exception:  # it has a class for each fault, with no base of their own
        return None
    markup = clean(re.sub(r' xmlns="[^"]*"', "", markup, count=1))
    return re.sub(r"(?<=>)[^<]+", lambda text: text[0].translate(_MEANS_SOMETHING), markup)
