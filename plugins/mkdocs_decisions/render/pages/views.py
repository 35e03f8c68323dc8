"""What the pages about a whole log show: the overview, what was ruled out, and the code map."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from ...core import globs
from ...core.checkouts import inner, leaves, outer
from ...core.library.library import Library
from ...core.model import Record
from ...core.queries.citations import Citation
from ...core.queries.evidence import Evidence
from ...core.queries.governing import group_of
from ...core.queries.mentions import named_paths
from ...core.queries.ruled_out import RuledOut
from ...core.words.folding import fold
from .badges import status_word
from .messages import Messages

_STATUS_ORDER = ("accepted", "proposed", "draft", "superseded", "deprecated", "rejected", "other", "unknown")
_FORCE = {True: "yes", False: "no", None: "unknown"}


class Facet(NamedTuple):
    """A filter of a list."""

    name: str  # in the URL
    label: str
    options: list[tuple[str, str]]  # each value, and the words for it. Empty if all rows would pass.


FacetValues = dict[str, list[str]]  # a row's values for each facet


def _facets_of(record: Record) -> FacetValues:
    return {
        "status": [record.standing],
        "force": [_FORCE[record.in_force]],
        "log": [record.log],
        "tag": list(record.tags),
        "folder": [record.folder] if record.folder else [],
        "decider": list(record.facts.deciders),
        "year": [str(record.date.year)] if record.date else [],
    }


def _facet(
    name: str, label: str, rows: Sequence[FacetValues], words: Mapping[str, str] | None = None
) -> Facet:
    """Makes a filter from the values that the rows have.

    `Database` and `database` are one option, spelt as most rows have it. `words` gives the order too.
    """
    spellings = Counter(value for row in rows for value in row[name])
    usual = {fold(value): value for value, _ in reversed(spellings.most_common())}
    counts = Counter(value for row in rows for value in set(map(fold, row[name])))
    if all(count == len(rows) for count in counts.values()):
        return Facet(name, label, [])
    order = words or sorted(usual, reverse=name == "year")
    return Facet(
        name, label, [(usual[key], words[key] if words else usual[key]) for key in order if key in usual]
    )


def _forces(say: Messages) -> dict[str, str]:
    return {value: say.text(value) for value in _FORCE.values()}


def overview(records: Sequence[Record], library: Library, say: Messages) -> dict[str, Any]:
    """Returns what the overview's template is given."""
    rows = [_facets_of(record) for record in records]
    statuses = Counter[str](record.standing for record in records)
    words = {status: say.text(f"status_{status}") for status in _STATUS_ORDER if status in statuses}
    own_words = (status_word(record, say) for record in records if record.standing == "other")
    if len(others := {fold(word): word for word in own_words}) == 1:
        (words["other"],) = others.values()
    return {
        "rows": list(zip(records, rows, strict=True)),
        "places": library.places,
        "facets": [
            _facet("status", say.text("field_status"), rows, words),
            _facet("force", say.text("facet_force"), rows, _forces(say)),
            *(
                _facet(name, say.text(f"facet_{name}"), rows)
                for name in ("log", "tag", "folder", "decider", "year")
            ),
        ],
        "counts": [(status, word, statuses[status]) for status, word in words.items()],
        "has_logs": len({record.log for record in records}) > 1,
        "has_numbers": any(record.code for record in records),
        "has_statuses": set(statuses) != {"unknown"} or any(record.doubts for record in records),
        "has_dates": any(record.date for record in records),
    }


def what_won(entry: RuledOut, say: Messages) -> str:
    """Says what an option lost to: the chosen options, or else the opening of the record's decision."""
    record = entry.record
    if entry.instead:
        return say.text(
            "proposed_instead" if record.pending else "chosen_instead", names="; ".join(entry.instead)
        )
    decision = record.status != "rejected" and record.body.opening_of_decision()
    return say.text("its_proposal" if record.pending else "its_decision", text=decision) if decision else ""


def ruled_out(entries: Sequence[RuledOut], say: Messages) -> dict[str, Any]:
    """Returns what the template of rejected options and records is given."""
    rows = [
        {"kind": ["option" if option else "record"], "force": [_FORCE[record.in_force]]}
        for record, option, *_ in entries
    ]
    kinds = {kind: say.text(f"kind_{kind}") for kind in ("option", "record")}
    return {
        "rows": [(entry.record, entry.option, row) for entry, row in zip(entries, rows, strict=True)],
        "entries": entries,
        "what_won": partial(what_won, say=say),
        "facets": [
            _facet("kind", say.text("facet_kind"), rows, kinds),
            _facet("force", say.text("facet_record_force"), rows, _forces(say)),
        ],
    }


@dataclass
class Place:
    """A file or folder of the code map."""

    path: str
    records: dict[Record, None] = field(default_factory=dict)
    inside: dict[str, Place] = field(default_factory=dict)

    def add(self, pattern: str, record: Record) -> None:
        """Files a record under the part of `pattern` that has no wildcard."""
        place = self
        for name in takewhile(lambda part: not re.search(r"[*?]", part), pattern.split("/")[:12]):
            place = place.inside.setdefault(name, Place(f"{place.path}/{name}".lstrip("/")))
        place.records[record] = None


def _patterns_of(record: Record, roots: Collection[str]) -> dict[str, list[str]]:
    """Returns a record's patterns that start from one of the checkouts `roots`, from our own root."""
    found: dict[str, list[str]] = {"affects": [], "except": [], "named": []}
    for affected in record.affects:
        if affected.local_path and affected.root in roots:
            found["except" if affected.negate else "affects"] += _from_our_root(
                affected.pattern, affected.root or ""
            )
    for path in named_paths(record) if record.checkout in roots and not record.is_imported else ():
        found["named"] += _from_our_root(path.text, record.checkout)
    return found


def _from_our_root(pattern: str, checkout: str) -> list[str]:
    return [outer(expanded, checkout) for expanded in globs.expand(pattern)]


def owners_of(library: Library, checkout: str) -> str:
    """Returns the names of a checkout's logs, by which it goes."""
    return ", ".join(log.name for log in library.logs if log.checkout == checkout)


def code_map(
    library: Library, checkout: str, citations: Sequence[Citation], exists: Callable[[str], bool]
) -> dict[str, Any]:
    """Returns the evidence that `explain` goes by: for each record, and for one checkout by folder.

    A hub's first map, and its own, answer for every checkout. The others would each repeat all of that.
    """
    lookup = library.lookup
    answered = lookup.checkouts if checkout in ("", library.logs[0].checkout) else {checkout}
    roots = {root for root in lookup.checkouts if root in answered or not leaves(checkout, root)}
    citing: dict[Record | None, dict[str, None]] = defaultdict(dict)
    for record, evidence in citations:
        if lookup.checkout_of(evidence.source) in answered:
            citing[record][evidence.source] = None
    root = Place("")
    entries = []
    for record in library.known:
        data = {**_patterns_of(record, roots), "cited": list(citing[record])}
        # Text is full of words that only look like paths, so browsing shows those that are there.
        real = [
            path
            for path in data["named"]
            if not lookup.page_at(path) and exists(re.sub(r"/[^/]*\*.*", "", path))
        ]
        for pattern in (*data["affects"], *data["cited"], *real):
            if lookup.checkout_of(pattern) == checkout:
                root.add(inner(pattern, checkout), record)
        if any(data.values()):
            firm = group_of(record, [Evidence("affects", "", "", 0)])
            entries.append((record, {"group": firm, **{key: value for key, value in data.items() if value}}))
    return {
        "entries": entries,
        "root": root,
        "checkout": checkout,
        "owners": owners_of(library, checkout),
        "others": {name: name in answered for name in sorted(lookup.checkouts - {""})},
    }
