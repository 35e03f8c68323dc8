"""A quick look at what a text holds, without parsing it: enough to tell a decision from a tutorial."""

from __future__ import annotations

import re

from ...words.vocabulary import Vocabulary, section

_LOOKED_AT = 60_000  # characters
_FENCE = re.compile(r"^ {0,3}(?:```|~~~)", re.MULTILINE)
_LABEL = re.compile(
    r"^(?:[#=]{1,6} (?P<heading>.{1,80})$"  # Markdown's or AsciiDoc's
    r"|(?P<underlined>\w.{0,40})\n[-=*~^#]{3}"
    r"|[ >*+:|-]{0,8}(?P<label>[^\n:：|*]{1,40})(?:\*\*|[:：|]))",
    re.MULTILINE,
)
_KEYS = ("status", "date", "deciders", "supersedes", "superseded_by")


def signs_in(text: str, vocabulary: Vocabulary) -> set[str]:
    """The fields and sections that `text` seems to have: `status`, `context`, `decision`, `reasons`…"""
    found: set[str | None] = set()
    for outside_code in _FENCE.split(text[:_LOOKED_AT].replace("\r", ""))[::2]:
        for match in _LABEL.finditer(outside_code):
            label = match["heading"] or match["underlined"] or match["label"]
            key = vocabulary.key(re.split("[:：]", label)[0])
            found.add(key if key in _KEYS else section(label))
            found.add("reasons" if section(label, "log") == "reasons" else None)
    return {sign for sign in found if sign}


def reads_as_a_decision(signs: set[str]) -> bool:
    """Whether the signs show a decision with its status or grounds, or Nygard's sections."""
    if "decision" in signs:
        return "status" in signs or len(signs & {"context", "consequences", "options", "reasons"}) > 1
    return {"status", "context", "consequences"} <= signs


def reads_as_a_proposal(signs: set[str]) -> bool:
    """Whether the signs are those of an RFC or a proposal, and not of a task with a status."""
    return "status" in signs and len(signs & {"gist", "prose", "context", "options", "reasons"}) > 1
