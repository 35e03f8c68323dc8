"""Which record of an earlier version of a log is which of a later one."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from itertools import product

from ..model import Record, code_key
from ..words.folding import squeezed
from .edits import paragraphs

_MOST_COMPARED = 2500  # pairs of texts

# What two versions of one record may have in common, the surest first. Nothing counts if it is empty.
_SIGNS: tuple[Callable[[Record], Hashable], ...] = (
    lambda record: (record.source, record.entry and (record.name.stem, record.title)),  # it stayed
    lambda record: not record.entry and record.path,  # its log moved
    lambda record: not record.entry and record.name.stem,  # it moved
    lambda record: squeezed(record.title),  # it was renumbered
    lambda record: not record.entry and squeezed(record.name.rest),  # and retitled
    lambda record: record.entry and (record.source, record.name.stem),  # an entry was retitled
    lambda record: record.code and (record.log, record.folder, record.name.series, code_key(record.code)),
)


def paired(before: Iterable[Record], after: Iterable[Record]) -> dict[Record, Record]:
    """For each record of `after` that was there before, its earlier version."""
    pairs: dict[Record, Record] = {}
    old, new = list(before), list(after)
    for sign in _SIGNS:
        earlier = _alone(old, sign)
        pairs |= {record: earlier[key] for key, record in _alone(new, sign).items() if key in earlier}
        taken = set(pairs.values())
        old, new = (
            [record for record in old if record not in taken],
            [record for record in new if record not in pairs],
        )
        if not (old and new):
            return pairs
    return pairs | _by_their_text(old, new)


def are_one_decision(first: Record, second: Record) -> bool:
    """Whether two records with one number are versions of each other, by title, file name or text."""
    has_its_title = squeezed(first.title) == squeezed(second.title) != ""
    has_its_name = not first.entry and squeezed(first.name.rest) == squeezed(second.name.rest) != ""
    return has_its_title or has_its_name or bool(_by_their_text([first], [second]))


def _alone(records: list[Record], sign: Callable[[Record], Hashable]) -> dict[Hashable, Record]:
    """Returns, by its sign, each record that shares that with no other."""
    groups: dict[Hashable, list[Record]] = defaultdict(list)
    for record in records:
        groups[sign(record)].append(record)
    return {key: group[0] for key, group in groups.items() if key and len(group) == 1}


def _by_their_text(old: list[Record], new: list[Record]) -> dict[Record, Record]:
    """Pairs records that have a new name and a new title, by most of their paragraphs."""
    if len(old) * len(new) > _MOST_COMPARED:
        return {}
    prose = {
        record: {
            paragraph.text for paragraph in paragraphs(record) if not paragraph.text.startswith(("#", "<!--"))
        }
        for record in (*old, *new)
    }
    pairs: dict[Record, Record] = {}
    for earlier, later in product(old, new):
        shared, whole = prose[earlier] & prose[later], prose[earlier] | prose[later]
        is_alike = len("".join(shared)) > max(0.7 * len("".join(whole)), 40)
        if is_alike and earlier not in pairs.values():
            pairs.setdefault(later, earlier)
    return pairs
