"""Gives records the rules that the settings state for them, and counts each rule's paths as `affects`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from ..checkouts import outer
from ..model import Affects, Record
from ..model.rules import Rule, RuleFault
from ..words.folding import snake


class SettingsRule(NamedTuple):
    """An entry of the `rules` setting, as it is written."""

    entry: Any
    source: str
    line: int
    checkout: str

    @property
    def record(self) -> str:
        """The name that it gives its record, or an empty text."""
        pairs = self.entry.items() if isinstance(self.entry, dict) else ()
        return next((name for key, name in pairs if snake(key) == "record" and isinstance(name, str)), "")

    def read(self, named: Sequence[Record]) -> Iterator[Rule | RuleFault]:
        """Yields its rule, or why it is none. `named` holds the records that its `record` may mean."""
        from ..reading.rules.ours import rules_of

        entry = self.entry
        if isinstance(entry, dict) and len(named) != 1:
            yield RuleFault(self.line, self._no_record(named), self.source)
            return
        if isinstance(entry, dict):
            entry = {key: value for key, value in entry.items() if snake(key) != "record"}
        for rule in rules_of(entry, self.line):
            placed = rule._replace(root=self.checkout) if isinstance(rule, Rule) else rule
            yield placed._replace(source=self.source)

    def _no_record(self, named: Sequence[Record]) -> str:
        if not self.record:
            return "This rule names no record, so it is not run. Add `record:` with the id of one."
        if named:
            ids = ", ".join(record.id for record in named)
            return f"This rule is not run, as {self.record} could be any of {ids}. Give the whole id."
        return f"This rule is not run, as there is no record {self.record[:100]}. Give the id of its record."


def with_rules(record: Record, from_settings: Sequence[Rule]) -> Record:
    """Returns the record with all of its rules, and with their paths among its `affects`."""
    rules = (*(rule._replace(root=record.checkout) for rule in record.header.rules), *from_settings)
    if not rules:
        return record
    affects = {(entry.type, entry.path, entry.negate, entry.repo): entry for entry in record.affects}
    for rule in rules:
        for glob in rule.globs:
            pattern, negate = glob.removeprefix("!"), glob.startswith("!")
            entry = Affects("path", pattern, negate, None, rule.line, "", rule.root, rule.source, True)
            if not negate or _is_excepted_by_all(glob, rule, rules, record):
                affects.setdefault(("path", entry.path, negate, None), entry)
    return replace(record, rules=rules, affects=tuple(affects.values()))


def _is_excepted_by_all(exception: str, rule: Rule, rules: Sequence[Rule], record: Record) -> bool:
    """Whether one rule's exception may veto a path for the whole record.

    It may not if the record's `affects`, or another of its rules, could cover that path.
    """
    claimed = [entry.path for entry in record.affects if entry.local_path and not entry.negate]
    claimed += [
        outer(glob, other.root)
        for other in rules
        for glob in other.globs
        if exception not in other.globs and not glob.startswith("!")
    ]
    excepted = _fixed_start(outer(exception[1:], rule.root))
    return not any(
        start.startswith(excepted) or excepted.startswith(start) for start in map(_fixed_start, claimed)
    )


def _fixed_start(pattern: str) -> str:
    """Returns the part of a pattern before its first wildcard."""
    return re.split(r"[*?{]", pattern.removeprefix("./").lstrip("/"))[0]
