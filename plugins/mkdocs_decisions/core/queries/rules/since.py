"""Tells the violations that a change brought from those that it only moved or touched."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping

from .judging import LiveRule, Violation

_MOST_COMPARED = 200  # older violations in one file, with each of the new


def identity(live: LiveRule, moved: Mapping[str, str]) -> Hashable:
    """Returns what a rule is known by across versions. Its place, message and paths may change."""
    return moved.get(live.record.id, live.record.id), live.rule.kind, live.rule.pattern


def new_violations(
    before: Iterable[Violation], after: Iterable[Violation], moved: Mapping[str, str]
) -> list[Violation]:
    """Returns those of `after` that none of `before` accounts for.

    An old one accounts for the same line in its own file, else in another, else for that line reworded.
    `moved` gives new paths and ids by the old.
    """
    old: dict[Hashable, list[Violation]] = defaultdict(list)
    new: dict[Hashable, list[Violation]] = defaultdict(list)
    for violation in before:
        path = moved.get(violation.path, violation.path)
        old[identity(violation.live, moved)].append(violation._replace(path=path))
    for violation in after:
        new[identity(violation.live, {})].append(violation)
    return [violation for rule, found in new.items() for violation in _of_one_rule(old[rule], found)]


def _of_one_rule(old: list[Violation], new: list[Violation]) -> list[Violation]:
    kind = new[0].live.rule.kind
    if kind == "require":
        old, new = _unpaired(old, new, lambda violation: violation.path)
    else:
        old, new = _unpaired(old, new, lambda violation: (violation.path, violation.text, violation.above))
        old, new = _unpaired(old, new, lambda violation: (violation.path, violation.text))
    old, new = _unpaired(old, new, lambda violation: "".join(violation.text.split()))
    return _not_reworded(old, new) if kind == "forbid" else new


def _unpaired(
    old: list[Violation], new: list[Violation], key: Callable[[Violation], Hashable]
) -> tuple[list[Violation], list[Violation]]:
    """Pairs off those with the same key, and returns what is left of each list."""
    waiting: dict[Hashable, list[Violation]] = defaultdict(list)
    for violation in old:
        waiting[key(violation)].append(violation)
    left = [violation for violation in new if not (waiting[key(violation)] and waiting[key(violation)].pop())]
    return [violation for alike in waiting.values() for violation in alike], left


def _not_reworded(old: list[Violation], new: list[Violation]) -> list[Violation]:
    """Drops each new line that is an old one of its file with words only added or only taken away."""
    by_file: dict[str, list[set[str]]] = defaultdict(list)
    for violation in old:
        by_file[violation.path].append(set(re.findall(r"\w+", violation.text)))
    left = []
    for violation in new:
        words, earlier = set(re.findall(r"\w+", violation.text)), by_file[violation.path]
        alike = [other for other in earlier[:_MOST_COMPARED] if other <= words or words <= other]
        if alike:
            earlier.remove(alike[0])
        else:
            left.append(violation)
    return left
