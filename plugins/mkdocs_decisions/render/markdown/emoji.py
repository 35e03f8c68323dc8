"""GitHub's codes for emoji, as characters. Pictures of them would have to come from another host."""

from __future__ import annotations

import re

_CODE = re.compile(r"(?<![A-Za-z0-9]):[a-z0-9_+-]{1,50}:(?![A-Za-z0-9])")


def with_emoji(text: str) -> str:
    """`:rocket:` as 🚀. A code that is not GitHub's is left for the team's own extension."""
    return _CODE.sub(_character, text) if text.count(":") > 1 else text


def _character(code: re.Match[str]) -> str:
    from pymdownx import gemoji_db

    known = gemoji_db.emoji.get(gemoji_db.aliases.get(code[0], code[0]), {})
    points = known.get("unicode_alt") or known.get("unicode")
    return "".join(chr(int(point, 16)) for point in points.split("-")) if points else code[0]
