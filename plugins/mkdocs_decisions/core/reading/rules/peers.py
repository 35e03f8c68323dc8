"""Rules in other tools' formats, each in a code block under a heading of its own."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any, Literal

from ... import limits
from ...markdown.blocks import Block
from ...markdown.document import Document
from ...markdown.front_matter_values import Unparsable, load_yaml
from ...model.rules import Rule, RuleFault, RuleKind
from ...words.folding import squeezed
from .ours import Unfit, paths_of, pattern_of, text_of

_KINDS: dict[str, RuleKind] = {
    "forbid_pattern": "forbid",
    "forbid_import": "forbid",
    "require_pattern": "require",
}
_SIGN_OF_A_RULE = re.compile("|".join([*_KINDS, "path_glob"]))
_KEYS = frozenset({"id", "kind", "pattern", "path_glob", "message"})


def rules_in_body(document: Document) -> Iterator[Rule | RuleFault]:
    """Yields adr-kit's rules under `## Enforcement`, and asdecided's under `## Code Constraints`."""
    if not _SIGN_OF_A_RULE.search(document.text):  # most records, which then need no parsing
        return
    section, level = "", 0
    for block in document.parse()[0]:
        if block.kind == "heading":
            name = squeezed(block.text)
            if name in ("enforcement", "codeconstraints") or block.level <= level:
                section, level = name, block.level
        elif block.kind == "code" and _SIGN_OF_A_RULE.search(block.text):
            language = block.mark.lower().strip()
            if section == "enforcement" and language == "json":
                yield from _adr_kit(block)
            elif section == "codeconstraints" and language in ("yaml", "yml"):
                yield from _asdecided(block)


def _adr_kit(block: Block) -> Iterator[Rule | RuleFault]:
    """`{"forbid_pattern": [{"pattern": "eval", "path_glob": "src/**"}]}`. An import is any line, to it."""
    first = block.start + 2
    try:
        data = json.loads(block.text)
    except (ValueError, RecursionError) as error:
        yield _unparsed(first + getattr(error, "lineno", 1) - 1, getattr(error, "msg", "it is past a limit"))
        return
    if not isinstance(data, dict):
        yield _unparsed(first, "it is no JSON object")
        return
    for key in data:
        if key.startswith(("forbid", "require")) and key not in _KINDS:
            yield RuleFault(
                first, f"The rules under `{key[:60]}` are not run. Use one of: {', '.join(_KINDS)}."
            )
    for kind in _KINDS:
        entries = data.get(kind) or []
        start = max(block.text.find(f'"{kind}"'), 0)
        places = (found.start() for found in re.compile(r'"pattern"\s*:').finditer(block.text, start))
        for entry in entries if isinstance(entries, list) else [entries]:
            place = next(places, start) if isinstance(entry, dict) and "pattern" in entry else start
            yield _rule("adr-kit", kind, entry, first + block.text.count("\n", 0, place))


def _asdecided(block: Block) -> Iterator[Rule | RuleFault]:
    """`rules: [{id: no-eval, kind: forbid_pattern, pattern: eval, path_glob: src/**}]`."""
    first = block.start + 2
    try:
        data = load_yaml(block.text, first)
    except (Unparsable, limits.LimitExceeded) as error:
        yield _unparsed(error.line, str(error) if isinstance(error, Unparsable) else "it is past a limit")
        return
    entries = data.get("rules") or []
    if data.get("version", "1") != "1":
        yield RuleFault(first, "These rules are not run, as we read only `version: 1` of their format.")
    elif entries and data.get("eligibility", "eligible") != "eligible":
        yield RuleFault(first, "These rules are not run. Say `eligibility: eligible`, or remove them.")
    else:
        for entry in entries if isinstance(entries, list) else [entries]:
            if isinstance(entry, dict) and entry:
                yield _rule("asdecided", str(entry.get("kind")), entry, next(iter(entry)).line)
            else:
                yield _rule("asdecided", "", entry, first)


def _unparsed(line: int, reason: str) -> RuleFault:
    return RuleFault(line, f"This block of rules does not parse: {reason}. Mend it, as none of them is run.")


def _rule(tool: Literal["adr-kit", "asdecided"], kind: str, entry: Any, line: int) -> Rule | RuleFault:
    try:
        if not isinstance(entry, dict) or kind not in _KINDS:
            raise Unfit(f"This is no rule. One has a `pattern`, and is a {' or a '.join(_KINDS)}.")
        if not entry.get("path_glob") and (unknown := sorted(entry.keys() - _KEYS)):
            raise Unfit(f"A rule has no key `{unknown[0][:60]}`. If that names its files, write `path_glob`.")
        pattern = pattern_of(entry.get("pattern"), "pattern")
        paths = paths_of([entry["path_glob"]]) if entry.get("path_glob") else ()
        message = text_of(entry.get("message") or "", "message")
    except Unfit as error:
        return RuleFault(line, str(error))
    on_imports = tool == "asdecided" and kind == "forbid_import"
    return Rule(_KINDS[kind], pattern, line, paths, message, tool, on_imports)
