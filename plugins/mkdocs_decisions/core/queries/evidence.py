"""Why a record bears on a path."""

from __future__ import annotations

from typing import Literal, NamedTuple

Kind = Literal[
    "affects",  # stated: its pattern matches the path
    "citation",  # the file cites it
    "mention",  # its text names the path or a folder of it
    "moved",  # the same, by a name that it had before git saw it move
    "scope",  # inferred: a field of the team's own names a part of the path
    "name",  # its text has the file's bare name
    "words",  # it shares rare words with the file
    "commit",  # a commit changed the file, and cites it, changed it, or is named in its header
    "neighbour",  # a file in the same folder cites it
    "successor",  # it replaces a record that bears on the path
]
DECLARED: tuple[Kind, ...] = ("affects", "citation")
MENTIONS: tuple[Kind, ...] = ("mention", "moved")


class Evidence(NamedTuple):
    kind: Kind
    text: str  # the pattern, citation or path as written; the words; the commit
    source: str
    line: int


class Clue(NamedTuple):
    """Evidence with its strength. Strengths add up, on the scale of the cosine between two texts."""

    strength: float
    evidence: Evidence
