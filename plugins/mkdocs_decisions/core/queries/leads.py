"""The few decisions that we would bring up unasked, for some files or a change to them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from ..model import Record
from .evidence import Evidence
from .explaining import Explained

_OF_FURTHER_FILES = 0.1  # how much they count beside the one that a record bears on most


class Reason(NamedTuple):
    """Why a record bears on one file."""

    path: str
    evidence: list[Evidence]


class Lead(NamedTuple):
    record: Record
    reasons: list[Reason]  # best first


def leads(explained: Mapping[str, Explained]) -> list[Lead]:
    """Returns the records for which the evidence is good, best first.

    A replaced record gives way to its successor.
    """
    found: dict[Record, list[tuple[float, Reason]]] = defaultdict(list)
    for path, answer in explained.items():
        for record, (strength, evidence) in answer.sure.items():
            for live in record.current or [record]:
                chain = [Evidence("successor", record.id_in(live.log), record.source, record.line)]
                found[live].append((strength, Reason(path, evidence if live is record else chain)))

    def weight(record: Record) -> float:
        strengths = sorted((strength for strength, _ in found[record]), reverse=True)
        return strengths[0] + _OF_FURTHER_FILES * sum(strengths[1:10])

    return [
        Lead(record, _best_first(found[record]))
        for record in sorted(found, key=lambda record: (record.replaced, -weight(record)))
    ]


def _best_first(weighed: list[tuple[float, Reason]]) -> list[Reason]:
    """Returns the strongest reason for each file."""
    by_path: dict[str, Reason] = {}
    for _, reason in sorted(weighed, key=lambda pair: -pair[0]):
        by_path.setdefault(reason.path, reason)
    return list(by_path.values())
