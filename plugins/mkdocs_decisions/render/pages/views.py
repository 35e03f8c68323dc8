"""What the pages about a whole log show: the overview, what was ruled out, and the code map."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, NamedTuple

from ...core import globs
from ...core.library.library import Library
from ...core.model import Record
from ...core.queries.citations import Citation
from ...core.queries.evidence import Evidence
from ...core.queries.governing import group_of
from ...core.queries.mentions import named_paths
from ...core.queries.ruled_out import RuledOut

_STATUS_ORDER = ("accepted", "proposed", "draft", "superseded", "deprecated", "rejected", "other", "unknown")
_FORCE = {True: "yes", False: "no", None: "unknown"}


class Facet(NamedTuple):
    name: str  # in the URL
    label: str
    values: list[str]


def facets_of(record: Record) -> dict[str, list[str]]:
    return {
        "status": [record.standing],
        "force": [_FORCE[record.in_force]],
        "tag": record.tags,
        "folder": [record.folder] if record.folder else [],
        "decider": record.deciders,
        "year": [str(record.date.year)] if record.date else [],
    }


def overview(records: Sequence[Record]) -> dict[str, Any]:
    rows = [
        (record, {name: values for name, values in facets_of(record).items() if values}) for record in records
    ]
    labels = {
        "status": "Status",
        "force": "In force",
        "tag": "Tag",
        "folder": "Folder",
        "decider": "Decider",
        "year": "Year",
    }
    facets = []
    for name, label in labels.items():
        counts = Counter(value for _, values in rows for value in values.get(name, ()))
        if any(count < len(rows) for count in counts.values()):  # a filter that all pass is none
            fixed = {"status": _STATUS_ORDER, "force": _FORCE.values()}.get(name)
            order = fixed or sorted(counts, key=str.casefold, reverse=name == "year")
            facets.append(Facet(name, label, [value for value in order if value in counts]))
    statuses = Counter(record.standing for record in records)
    return {
        "rows": rows,
        "facets": facets,
        "counts": sorted(statuses.items(), key=lambda each: _STATUS_ORDER.index(each[0])),
        "has_numbers": any(record.code for record in records),
        "has_statuses": set(statuses) != {"unknown"} or any(record.doubts for record in records),
        "has_dates": any(record.date for record in records),
    }


def ruled_out(entries: Sequence[RuledOut]) -> dict[str, Any]:
    rows = [
        (record, option, {"kind": ["option" if option else "record"], "force": [_FORCE[record.in_force]]})
        for record, option in entries
    ]
    labels = {"kind": "What", "force": "Record in force"}
    facets = [
        Facet(name, label, sorted({values[name][0] for *_, values in rows})) for name, label in labels.items()
    ]
    return {"rows": rows, "facets": [each for each in facets if len(each.values) > 1]}


@dataclass
class Place:
    """A file or folder of the code map."""

    path: str
    records: dict[Record, None] = field(default_factory=dict)
    inside: dict[str, Place] = field(default_factory=dict)

    def add(self, pattern: str, record: Record) -> None:
        place = self
        for name in takewhile(lambda part: not re.search(r"[*?]", part), pattern.split("/")[:12]):
            place = place.inside.setdefault(name, Place(f"{place.path}/{name}".lstrip("/")))
        place.records[record] = None


def code_map(
    library: Library, citations: Sequence[Citation], exists: Callable[[str], bool]
) -> dict[str, Any]:
    """For each record, the evidence that `explain` goes by; and the same by folder."""
    citing: dict[Record | None, dict[str, None]] = defaultdict(dict)
    for record, evidence in citations:
        citing[record][evidence.source] = None
    root = Place("")
    entries = []
    for record in library.originals:
        patterns = [each for each in record.affects if each.local_path]
        data = {
            "affects": [
                each for pattern in patterns if not pattern.negate for each in globs.expand(pattern.pattern)
            ],
            "except": [
                each for pattern in patterns if pattern.negate for each in globs.expand(pattern.pattern)
            ],
            "cited": list(citing[record]),
            "named": [each for named in named_paths(record) for each in globs.expand(named.text)],
        }
        # Text is full of words that only look like paths, so browsing shows those that are there.
        real = [
            path
            for path in data["named"]
            if not library.lookup.page_at(path) and exists(re.sub(r"/[^/]*\*.*", "", path))
        ]
        for pattern in (*data["affects"], *data["cited"], *real):
            root.add(pattern, record)
        if any(data.values()):
            firm = group_of(record, [Evidence("affects", "", "", 0)])
            entries.append((record, {"group": firm, **{key: value for key, value in data.items() if value}}))
    return {"entries": entries, "root": root}
