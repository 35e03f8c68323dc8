"""Finds where files break the rules in force. Each file is read once, whatever the number of rules."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from ... import limits
from ...checkouts import inner
from ...library.library import Library
from ...model import Record
from ...model.rules import Rule
from ...problems import Finding
from .allowing import allows, name_to_allow
from .faults import invalid
from .literals import holds
from .matching import BadManifest, BadPattern, Matcher
from .scopes import Files, Scope, scope_of

# Gives a file's text, or None if it has none. Raises `LimitExceeded` or `OSError` if it cannot be read whole.
Read = Callable[[str], str | None]

_BATCH_CHARACTERS = 2_000_000
_MANY_RULES = 8  # to a file. From there on, it pays to list a batch's words first.


class LiveRule(NamedTuple):
    """A rule of a record in force."""

    record: Record
    rule: Rule
    scope: Scope


class Violation(NamedTuple):
    """A place that breaks a rule. Its texts tell it from an older one, and are never printed."""

    live: LiveRule
    path: str
    line: int
    text: str  # the line. For a package it is the name, and for `require` a hash of the file.
    above: str  # the line above


def rules_in_force(library: Library) -> list[LiveRule]:
    """Returns the rules to run. A record that silences `rule-violation` has none."""
    return [
        LiveRule(record, rule, scope_of(record, rule))
        for record in library.known
        if record.rules and record.in_force and "rule-violation" not in record.ignored
        for rule in record.rules
    ]


class Judge:
    """Runs the rules in force. `faults` gathers each rule that could not be run on a file."""

    def __init__(self, library: Library, seconds: float = limits.RULE_SECONDS) -> None:
        """`seconds` is the CPU time that a rule may overrun by, on all files together."""
        self._library = library
        self._matchers: dict[LiveRule, Matcher] = {}
        self.faults: dict[LiveRule, Finding] = {}
        for live in rules_in_force(library):
            try:
                self._matchers[live] = Matcher(live.rule, seconds)
            except BadPattern:  # `invalid_rules` reports it
                continue

    @property
    def rules(self) -> list[LiveRule]:
        return list(self._matchers)

    def in_text(self, files: Files, path: str, text: str) -> list[Violation]:
        """Returns the violations in one text, with no look at any other. `files` need hold only `path`."""
        return self.in_files(files, {path: text}.get)

    def in_files(
        self, files: Files, read: Read, chosen: Mapping[LiveRule, frozenset[str]] | None = None
    ) -> list[Violation]:
        """Returns the violations in the files that each rule covers, or in those `chosen` for each."""
        chosen = {live: files.matching(live.scope) for live in self.rules} if chosen is None else chosen
        groups: dict[frozenset[str], list[LiveRule]] = defaultdict(list)
        for live, covered in chosen.items():
            groups[covered].append(live)
        paths = sorted(frozenset[str]().union(*groups))
        unread: dict[str, str] = {}
        found = [
            violation
            for texts in _batches(paths, read, unread)
            for violation in self._in_batch(files, texts, groups)
        ]
        for live, covered in chosen.items():
            for path in sorted(covered.intersection(unread)):
                if files.admits(live.scope, path):
                    self._report_unread(live, path, unread[path])
        return found

    def _in_batch(
        self, files: Files, texts: Mapping[str, str], groups: Mapping[frozenset[str], list[LiveRule]]
    ) -> Iterator[Violation]:
        """Runs a rule's pattern only on the files that hold the words that it needs."""
        in_batch = ((sorted(covered.intersection(texts)), rules) for covered, rules in groups.items())
        paths_by_rule = {live: paths for paths, rules in in_batch for live in rules}
        folded = {path: text.casefold() for path, text in texts.items()}
        is_crowded = sum(map(len, paths_by_rule.values())) > _MANY_RULES * len(texts)
        vocabulary = _distinct_words(folded.values()) if is_crowded else None
        for live, paths in paths_by_rule.items():
            matcher = self._matchers[live]
            for path in paths if vocabulary is None or holds(vocabulary, matcher.words) else ():
                if matcher.seconds_left <= 0:
                    break
                if holds(folded[path], matcher.words) and files.admits(live.scope, path):
                    yield from self._violations(live, path, texts[path])

    def _violations(self, live: LiveRule, path: str, text: str) -> Iterator[Violation]:
        breaches = self._breaches(live, path, text)
        if breaches and live.rule.kind == "require":
            if not allows(text, path, live.record, self._library):
                yield Violation(live, path, 1, str(hash(text)), "")
        elif breaches and path != live.record.source:  # a record may quote what it forbids
            lines = ["", *text.split("\n")]
            for number, package in breaches:
                above, line = lines[number - 1 : number + 1]
                is_allowed = allows(f"{above}\n{line}", path, live.record, self._library)
                if not is_allowed and not _states(live.rule, path, line):
                    yield Violation(live, path, number, package or line.strip(), above.strip())

    def _breaches(self, live: LiveRule, path: str, text: str) -> list[tuple[int, str]]:
        matcher = self._matchers[live]
        advice = "Simplify its pattern, such as a repeat inside a repeat, or narrow its `paths`."
        try:
            return matcher.breaches(path, text)
        except BadManifest as error:
            self._report_unread(live, path, str(error))
            return []
        except TimeoutError:
            self._report(live, f"This rule takes too long. It was stopped on {path}. {advice}")
            return []
        finally:
            if matcher.seconds_left <= 0:
                message = (
                    f"This rule takes too long. It was given up at {path}, for all later files. {advice}"
                )
                self.faults[live] = invalid(live.record, live.rule, message)

    def _report(self, live: LiveRule, message: str) -> None:
        self.faults.setdefault(live, invalid(live.record, live.rule, message))

    def _report_unread(self, live: LiveRule, path: str, reason: str) -> None:
        advice = "Mend that, or leave the file out with a pattern in the rule's `paths` that starts with `!`."
        self._report(live, f"This rule was not run on {path}, as {reason}. {advice}")

    def findings(self, violations: Iterable[Violation]) -> list[Finding]:
        """Returns a finding for each violation, and for each rule that could not be run."""
        return sorted({*map(self._finding, violations), *self.faults.values()})

    def _finding(self, violation: Violation) -> Finding:
        """Words a violation. It quotes nothing of the file, as what a rule forbids may be a secret."""
        record, rule, _ = violation.live
        name = name_to_allow(record, violation.path, self._library)
        demand = {
            "forbid": f"It forbids {'importing ' * rule.on_imports}`{rule.pattern[:200]}`",
            "require": f"It requires `{rule.pattern[:200]}` in this file",
            "forbid_package": f"It forbids the package `{rule.pattern[:200]}`",
        }[rule.kind]
        said = rule.message or demand
        is_doubted = any(doubt.code.endswith("-status") for doubt in record.doubts)
        message = (
            f"This breaks a rule of {name} ({record.title}{'; its status is in doubt' * is_doubted}). "
            f"{said}{'' if said[-1] in '.!?。' else '.'} "
            f"Mend it, or {_way_out(rule, violation.path, name)}."
        )
        level: Literal["warning", ""] = "warning" if rule.tool else ""
        return Finding(
            violation.path, violation.line, "rule-violation", message, level=level, against=record.id
        )


def _way_out(rule: Rule, path: str, record_name: str) -> str:
    """Says how to excuse a violation in the file at `path`."""
    if path.lower().endswith(".json") and not rule.tool:
        return f"as JSON has no comments, add `'!{inner(path, rule.root)}'` to the rule's `paths`"
    return f"excuse it with a comment `decisions-allow: {record_name} REASON`"


def _states(rule: Rule, path: str, line: str) -> bool:
    """Whether a line of the settings is part of a rule itself."""
    is_its_file = path == rule.source and rule.kind == "forbid"
    return is_its_file and re.search(r"\b(?:forbid\w*|message)\W?:", line) is not None


def _distinct_words(texts: Iterable[str]) -> str:
    words: set[str] = set()
    for text in texts:
        words.update(text.split())
    return "\n".join(words)


def _batches(paths: Iterable[str], read: Read, unread: dict[str, str]) -> Iterator[dict[str, str]]:
    """Yields texts by their paths, a few megabytes at a time. Notes in `unread` why a file is left out."""
    texts: dict[str, str] = {}
    size = 0
    for path in paths:
        try:
            text = read(path)
        except (limits.LimitExceeded, OSError) as error:
            unread[path] = (
                f"it cannot be read ({error.strerror})" if isinstance(error, OSError) else str(error)
            )
            continue
        if text is not None:
            texts[path] = _with_plain_line_ends(text)
            size += len(text)
        if size > _BATCH_CHARACTERS:
            yield texts
            texts, size = {}, 0
    yield texts


def _with_plain_line_ends(text: str) -> str:
    """Drops a byte-order mark and carriage returns. A lone one ends a line only where nothing else does."""
    text = text.removeprefix("\ufeff")
    if "\r" not in text:
        return text
    return text.replace("\r\n", "\n") if "\n" in text else text.replace("\r", "\n")
