"""Finds the rules that cannot work, without reading a file."""

from __future__ import annotations

from collections.abc import Iterator

from ...library.library import Library
from ...model import Record
from ...model.rules import Rule, RuleFault
from ...problems import Finding
from .imports import SUFFIXES
from .scopes import Files, scope_of


def invalid(record: Record, rule: Rule | RuleFault, message: str) -> Finding:
    """Makes a finding at the line that states a rule, in its record or in the settings."""
    about = f"{rule.pattern}: {message.partition('. ')[0]}" if isinstance(rule, Rule) else ""
    if rule.source:
        return Finding(rule.source, rule.line, "invalid-rule", message, about)
    return record.finding("invalid-rule", rule.line, message, about)


def invalid_rules(library: Library, files: Files) -> Iterator[Finding]:
    """Yields a finding for each rule that cannot be read, does not compile, or covers no file.

    A proposal's rules must compile too, but its files may be yet to come.
    """
    for fault in library.rule_faults:
        yield Finding(fault.source, fault.line, "invalid-rule", fault.message)
    for record in library.known:
        for fault in () if record.retired else record.header.rule_faults:
            yield invalid(record, fault, fault.message)
        for rule in () if record.retired else record.rules:
            if message := _does_not_compile(rule) or _is_not_run(record) or _is_idle(record, rule, files):
                yield invalid(record, rule, message)


def _does_not_compile(rule: Rule) -> str:
    from .matching import BadPattern, Matcher  # a log with no rules never imports `regex`

    try:
        Matcher(rule)
    except BadPattern as error:
        return f"This rule's pattern does not compile: {error}. Mend it, or put `\\` before a plain sign."
    return ""


def _is_not_run(record: Record) -> str:
    if record.status != "unknown":
        return ""
    return "This rule is not run, as its record states no status. Give it one, or set `default_status`."


def _is_idle(record: Record, rule: Rule, files: Files) -> str:
    """Says that a rule covers no file, unless `dead-path` says so or its files are in another repository."""
    scope = scope_of(record, rule)
    if not record.in_force or files.has_any(scope):
        return ""
    is_at_home = not rule.paths or (rule.root == record.checkout and not record.is_imported)
    if is_at_home and scope.everywhere_in is None and not any(map(files.has_match, scope.patterns)):
        return ""
    what = {"manifests": "manifest that we read", "sources": f"file that ends in {', '.join(SUFFIXES)}"}
    return f"This rule covers no {what.get(scope.only, 'file')}. Correct its paths, or remove it."
