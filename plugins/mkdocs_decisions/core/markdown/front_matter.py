"""Finding a file's front matter. python-frontmatter detects and splits it; the lines are a count."""

from __future__ import annotations

import re
from typing import NamedTuple

from frontmatter.default_handlers import BaseHandler

# The library's own boundaries take in the blank lines after a fence, which would lose the count.
_YAML = BaseHandler(re.compile(r"^(?:-{3,}|\.{3})[ \t]*$", re.MULTILINE))
_TOML = BaseHandler(re.compile(r"^\+{3}[ \t]*$", re.MULTILINE))

_ABOVE = re.compile(r"(?:\s++|<!--.*?-->)*+", re.DOTALL)  # blank lines, or a licence in a comment
_KEY = re.compile(r"""(?:[ \t]*+(?:#.*)?\n)*+[ \t]*+(?:\{|\[\w|["']?[^\W\d][\w .-]{0,60}["']?[ \t]*+[:=])""")
_BODY_INSIDE = re.compile(r"\n\n#{1,6} .*\n\n(?![ \t#]|[\w-]+[ \t]*[:=])")
_BODY_START = re.compile(r"^#{1,6} |^[ \t]*\n(?![ \t]|[\w-]+:|\n)", re.MULTILINE)


class FrontMatter(NamedTuple):
    text: str
    start: int  # the zero-based line of its opening fence
    end: int
    toml: bool
    closed: bool


def find_front_matter(text: str) -> FrontMatter | None:
    """Returns a text's front matter, even if it is never closed. A horizontal rule is none."""
    above = _ABOVE.match(text)
    begin = text.rfind("\n", 0, above.end() if above else 0) + 1
    rest = text[begin:]
    handler = next((handler for handler in (_YAML, _TOML) if handler.detect(rest)), None)
    if handler is None or rest.startswith("."):
        return None
    try:
        inside, closed = handler.split(rest)[0].removeprefix("\n"), True
    except ValueError:  # there is no second fence
        inside, closed = rest.partition("\n")[2], False
    only_comments = closed and all(line.lstrip()[:1] in "#" for line in inside.split("\n"))
    if not only_comments and not _KEY.match(inside):
        return None  # a horizontal rule
    closed = closed and not _BODY_INSIDE.search(inside)  # else the second fence is a rule in the body
    if not closed and (body := _BODY_START.search(inside, 1)):
        inside = inside[: body.start()]
    start = text.count("\n", 0, begin)
    return FrontMatter(inside, start, start + 1 + inside.count("\n") + closed, handler is _TOML, closed)
