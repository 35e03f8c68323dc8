"""Reading each field of a record that can state a status or a relation, once."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import date

from msgspec.structs import replace

from ...markdown.plain_data import as_text
from ...model import Field, Page, Reference
from ...words.folding import fold, words_of
from ...words.vocabulary import RELATIONS, opens_with_none, says_nothing
from ..meaning.menus import without_menus
from ..meaning.places import locate
from ..meaning.rules import apply_rules
from ..meaning.statement import Setting, Statement
from ..meaning.tokenizer import Tokenizer
from ..meaning.tokens import Token, content, first_date, flattened, references

_SETTINGS: dict[str, Setting] = {"notice": "notice", "prose": "prose", "note": "note", "history": "history"}
_YES = ("true", "yes")


def statements_of(
    page: Page, tokenizer: Tokenizer, today: date | None = None
) -> Iterator[tuple[Field, Statement]]:
    """Yields what each field says, in the fields' order of precedence.

    Without `today`, every end has come, whatever its date.
    """
    for field in (field for field in page.fields if field.value):
        if field.key == "status":
            yield field, _status(field, page, tokenizer, today)
        elif field.key in RELATIONS:
            yield from ((field, said) for said in _relations(field, page, tokenizer, today))
        elif field.in_header and (event := _event(field, page, tokenizer, today)):
            yield replace(field, style="history", value=event.value, data=None), event


def _gather(said: Statement, tokens: list[Token], page: Page, start: int) -> Statement:
    """Gives the tokens their places in the file, and applies the rules to them."""
    locate(tokens, said.value, page.document, start)
    said.number = page.header.number
    said.dates = [token.date for token in flattened(tokens) if token.date]
    apply_rules(tokens, said)
    return said


def _status(field: Field, page: Page, tokenizer: Tokenizer, today: date | None) -> Statement:
    said = Statement(field.value, _SETTINGS.get(field.style, "status"), today=today)
    if said.setting == "status" and _is_blank(field.value):
        return said
    tokens = tokenizer.read(field.value)
    if said.setting == "status" and not words_of(field.value):  # a sign alone, such as an emoji
        status = tokenizer.lexicon.signs.get(fold(field.value).strip("*_ "), "other")
        tokens = [Token("status", 0, len(field.value), field.value, status=status)]
    return _gather(said, without_menus(tokens), page, field.start)


def _is_blank(value: str) -> bool:
    """`N/A`, a dash, or the `STATUS` of a template. An emoji is not."""
    return words_of(value) in ([], ["n", "a"], ["none"], ["null"], ["status"]) and max(value) < "\u2190"


def _relations(field: Field, page: Page, tokenizer: Tokenizer, today: date | None) -> Iterator[Statement]:
    """Yields what each value of a relation's field says.

    In front matter, each item of a list is a value, and one with no space in it is an id.
    """
    label = [token for token in tokenizer.read(field.label) if token.kind == "aside" or token.plays("partly")]
    start = field.start
    for value in _values(field):
        tokens = tokenizer.read(value)
        if (
            says_nothing(value)
            and not any(token.reference and token.reference.certain for token in flattened(tokens))
            and not re.fullmatch(r"\[[\d, ]+\]", value)
        ):
            continue
        if field.literal and " " not in value and "](" not in value and "://" not in value:
            tokens = [_as_an_id(value, tokens)]
        kind = "relates_to" if opens_with_none(value) and not references(tokens[:1]) else field.key
        yield _gather(Statement(value, "relation", kind, label, today=today), tokens, page, start)
        start = max(page.document.text.find(value, start, start + 2000) + len(value), start)


def _values(field: Field) -> Iterator[str]:
    if not field.literal:
        yield field.value
        return
    for item in field.data if isinstance(field.data, list) else [field.data]:
        named = isinstance(item, dict) and (item.get("id") or item.get("adr") or item.get("ref"))
        yield as_text(named or item, ", ")


def _as_an_id(value: str, tokens: list[Token]) -> Token:
    named = next((token.reference for token in tokens if token.reference), None)
    if digits := re.fullmatch(r"([0-9]{1,7})(?:[#§].+)?", value):  # with a section mark or without
        named = Reference(digits[1], number=int(digits[1]), certain=True)
    reference = (named or Reference(value))._replace(name=value)
    return Token("reference", 0, len(value), value, reference=reference)


def _event(field: Field, page: Page, tokenizer: Tokenizer, today: date | None) -> Statement | None:
    """A label that is the statement: `Accepted: 2021-04-12`, `deprecated: true`, `Superseded: ADR-5`."""
    words = content(tokenizer.read(field.label)) if len(field.label) < 30 else []
    if len(words) != 1 or words[0].plays("vague") or words[0].status == "draft":
        return None
    if not (words[0].status or words[0].relations):
        return None
    value = list(flattened(tokenizer.read(field.value[:400])))
    is_true = bool(words[0].status) and fold(field.value) in _YES
    is_dated = bool(words[0].status) and first_date(value[:4]) is not None
    is_a_relation = bool(words[0].relations - {"relates_to"} and references(value))
    if not (is_true or is_dated or is_a_relation):
        return None
    text = field.label if is_true else f"{field.label}: {field.value}"
    start = page.document.line_starts[field.line - 1]
    return _gather(Statement(text, "history", today=today), tokenizer.read(text), page, start)
