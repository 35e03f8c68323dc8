"""Telling records from the templates, indexes and guides that stand beside them."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...model import Record
from ...words.dates import find_dates
from ...words.folding import fold, squeezed, words_of
from ...words.lexicon import plays
from ..naming.names import is_index, split_language, stem_of
from . import INDEX, TEMPLATE

_CONVENTIONAL = frozenset(
    "contributing summary changelog license licence agents claude glossary sidebar navbar toc codeofconduct "  # noqa: SIM905
    "readme index home about".split()
)
_TEMPLATE_QUALIFIERS = frozenset(
    "adr adrs madr decision decisions record architecture architectural short long full bare minimal simple "  # noqa: SIM905
    "basic default new nygard our the an a for v light lightweight".split()
)
_PLACEHOLDER_NAME = re.compile(r"(?i)(?:^|[-_ ])(?:n{3,}|x{3,}|y{4}|0+x+)(?:[-_ ]|$|mmdd)")
_PLACEHOLDER_TITLE = re.compile(
    r"(?i)(?:^|[-_ \[{<])(?:n{3,}|x{3,}|#{3,}|\{*number\}*[.:])(?:\W|$)"
    r"|^\W*(?:short |adr |decision )?title(?: of .*| here)?\W*$"
    r"|^(?:\{.*\}|\[[^\]]*\]|<[^>]*>)$"
)
_BRACKETED = re.compile(r"<[^<>]*>|\{.*\}")


def has_placeholder_title(title: str) -> bool:
    return bool(_PLACEHOLDER_TITLE.search(title))


def is_template(record: Record) -> bool:
    """Whether a file is named as a template and gives no date of decision, or is all placeholders."""
    signs = _TemplateSigns.of(record)
    if _PLACEHOLDER_NAME.search(record.name.stem) and (signs.called or signs.unfilled or not signs.dated):
        return True
    if _BRACKETED.fullmatch(record.title) and not (signs.dated or signs.decided):  # `<Title>`, under any name
        return True
    if record.name.number or record.name.dated:
        return _is_a_numbered_template(record, signs)
    return _is_an_unnumbered_template(record, signs)


class _TemplateSigns(NamedTuple):
    called: bool  # its name has the word
    generic: bool  # and no other that tells anything: `adr-short-template`
    filed: bool  # its folder has the word
    unfilled: bool  # its title is a placeholder
    dated: bool
    decided: bool

    @classmethod
    def of(cls, record: Record) -> _TemplateSigns:
        words = [word for word in words_of(record.name.rest) if not word.isdigit()]
        called = any(plays(word, "template") for word in words)
        folders = [word for part in record.path.split("/")[:-1] for word in words_of(part)[:1]]
        days = fold(f"{record.text_of('date')} {record.text_of('created')}")
        return cls(
            called,
            called and all(word in _TEMPLATE_QUALIFIERS or plays(word, "template") for word in words),
            any(plays(word, "template") for word in folders),
            has_placeholder_title(record.title),
            record.name.date is not None or any(find_dates(days)),
            record.status != "unknown",
        )

    @property
    def is_finished(self) -> bool:
        return self.dated and self.decided


def _is_a_numbered_template(record: Record, signs: _TemplateSigns) -> bool:
    """`0002-email-template.md` is a record. `9999-template.md` is not."""
    is_parked = signs.generic and not signs.is_finished and record.name.number in (999, 9999)
    return (signs.called or signs.filed) and (signs.unfilled or is_parked)


def _is_an_unnumbered_template(record: Record, signs: _TemplateSigns) -> bool:
    if signs.generic or (signs.unfilled and (signs.called or not signs.is_finished)):
        return True
    is_blank = signs.filed or record.name.number == 0 or not signs.decided or record.get("date") is not None
    return (signs.called or signs.filed) and not signs.is_finished and is_blank


def is_conventional(path: str) -> bool:
    """Whether a file has a name that any repository may have, such as `CONTRIBUTING`."""
    stem = split_language(stem_of(path))[0]
    return squeezed(stem) in _CONVENTIONAL


def looks_like_record(record: Record, among_numbered: bool) -> bool:
    """Whether a file with no number or date in its name reads as a decision."""
    stated = record.status != "unknown" or record.get("status") is not None
    if record.header.has_a_numbered_title and (stated or "decision" in record.body.sections):
        return True
    sections = record.body.sections.keys() & {"context", "decision", "consequences", "options"}
    if "decision" in sections and (stated or len(sections) > 1 or not among_numbered):
        return True
    if stated:
        return "context" in sections or not among_numbered
    return not among_numbered and (len(sections) > 1 or record.get("deciders") is not None)


def why_not_a_record(record: Record, among_numbered: bool) -> str | None:
    """Returns the reason why a file is no record, or None if it is one."""
    if is_template(record):
        return TEMPLATE
    name = record.name
    if name.ordered:
        guide = squeezed(name.rest) in _CONVENTIONAL or (name.number == 0 and not record.fields)
        if guide and record.status == "unknown" and not record.body.sections.keys() & {"decision", "context"}:
            return INDEX
        return None
    if record.own_folder:
        return None if looks_like_record(record, among_numbered) else INDEX
    if is_index(record.path):
        return INDEX
    if is_conventional(record.path) or not looks_like_record(record, among_numbered):
        return "not a record: it has no number or date in its name, and does not state a decision"
    return None
