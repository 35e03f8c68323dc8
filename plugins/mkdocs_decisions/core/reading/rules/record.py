"""All the rules that a record's own text states."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...markdown.document import Document
from ...model import Field
from ...model.rules import Rule, RuleFault
from .ours import are_rules, rules_of
from .peers import rules_in_body


def read_rules(fields: Iterable[Field], document: Document) -> Iterator[Rule | RuleFault]:
    """Yields the rules of a record's front matter and of its body, and each that cannot be read."""
    for field in fields:
        for entry in field.data if field.key == "rules" and are_rules(field.data) else ():
            first_key = next(iter(entry), None) if isinstance(entry, dict) else None
            yield from rules_of(entry, getattr(first_key, "line", field.line))
    yield from rules_in_body(document)
