"""Telling a decision from the template that it was to be written in."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from ..library.library import Library
from ..markdown.body import lead_in
from ..model import Record
from ..problems import Finding
from ..words.folding import squeezed, words_of
from ..words.lexicon import listed, pieces_of
from ..words.vocabulary import section
from .edits import Paragraph, paragraphs

_COMMENT = re.compile(r"(?s)<!--.*?(?:-->|\Z)")
_BULLET = re.compile(r"(?m)^[ \t>]*+(?:[-*+]|\d{1,3}[.)])(?: +|$)")
# `{option 1}`, `[option 1]`, `<option 1>` and `…`; but no link, footnote, ticked box, address or tag.
_SLOT = re.compile(
    r"\{(?![%{])(?:[^{}]|\{[^{}]*+\})*+\}"
    r"|(?<![\]!\[])\[(?![\[^]|[ xX]\])(?:[^\[\]]|\[[^\[\]]*+\])*+\](?![(\[:])"
    r"|<(?!/|\w+[:@])[^<>=]++>|…|\.\.\.|\b(?:TODO|TBD|TBA)\b"
)
_SHORT = 1000  # characters. A template's prompt is no longer.


class _Decision(NamedTuple):
    """What a record has under Decision."""

    line: int
    texts: list[str]  # of each paragraph, less comments and sub-headings
    is_blank: bool  # there is nothing, or only placeholders and prompts


def unfilled_templates(library: Library) -> Iterator[Finding]:
    """Yields a finding for each record in force whose decision nobody has written."""
    for log in library.logs:
        for record in log.originals:
            if record.in_force and (finding := unfilled(record, log.templates)):
                yield finding


def unfilled(record: Record, templates: Sequence[Record]) -> Finding | None:
    """Returns a finding if the record's decision is empty, all placeholders, or that of a template."""
    decision = _decision_of(record)
    if not decision:
        return None
    if not (decision.is_blank or any(_is_from(decision, record, template) for template in templates)):
        return None
    state = "is still the template's text" if decision.texts else "is empty, as in a template"
    message = f"The decision of {record.short_name} {state}."
    if replaced := [old.id_in(record.log) for old in record.related("supersedes")]:
        advice = f"It retires {', '.join(replaced)} and puts nothing in its place. Write the decision."
    else:
        advice = f"Write the decision, or run `decisions status {record.id} proposed`."
    return record.finding("unfilled-template", decision.line, f"{message} {advice}", record.id)


def _is_from(decision: _Decision, record: Record, template: Record) -> bool:
    """Whether a decision says nothing that the template does not.

    A template may be a copy of a real record, which is known by a decision that is about its title.
    """
    blank = _decision_of(template)
    if not blank or not set(map(squeezed, decision.texts)) <= set(map(squeezed, blank.texts)):
        return False
    subject = set(pieces_of(record.title)) - _small_words() - _words("about")
    shared = subject.intersection(pieces_of(" ".join(decision.texts)))
    return record.title != template.title and 2 * len(shared) <= len(subject)


def _decision_of(record: Record) -> _Decision | None:
    found = record.kept(list[_Decision], lambda: list(_read_decision(record)), "decision's text")
    return found[0] if found else None


def _read_decision(record: Record) -> Iterator[_Decision]:
    """Yields the record's decision, unless it has no place for one or writes it elsewhere."""
    text = [_under_plain_headings(paragraph) for paragraph in paragraphs(record)]
    under = [paragraph for paragraph in text if paragraph.is_under_decision]
    if not under:
        yield from _after_a_lead_in(text)
        return
    headings = [paragraph for paragraph in under if _is_a_heading(paragraph)]
    texts = _without_comments([paragraph for paragraph in under if paragraph not in headings])
    is_written = any(map(_says_something, headings)) or any(paragraph.is_code for paragraph in under)
    if not is_written and not _goes_on(text, under[-1]):
        line = next((heading.line for heading in headings), under[0].line)
        yield _Decision(line, texts, _is_blank(texts, record))


def _under_plain_headings(paragraph: Paragraph) -> Paragraph:
    """Drops the comment from `### Positive Consequences <!-- optional -->`."""
    return paragraph._replace(headings=tuple(_COMMENT.sub("", words).strip() for words in paragraph.headings))


def _is_a_heading(paragraph: Paragraph) -> bool:
    return not paragraph.is_code and bool(re.match(r"#{1,6} |.+\n[-=]{2,} *\Z", paragraph.text))


def _says_something(heading: Paragraph) -> bool:
    """Whether a heading holds a decision itself, as `Decision: use queues` and `### Use queues` do."""
    parts = re.split(r"[(（/:：]| [-–—] ", _SLOT.sub("", "".join(heading.headings[-1:])))
    return any(
        words_of(part) and not section(part) and not set(words_of(part)) <= _words("about") for part in parts
    )


def _goes_on(text: Sequence[Paragraph], last: Paragraph) -> bool:
    """Whether a bare Decision heading is followed by one of the author's own, which may belong under it."""
    following = next((paragraph for paragraph in text if paragraph.line > last.line), None)
    return _is_a_heading(last) and following is not None and following.kinds[-1:] in ([""], ["gist"])


def _without_comments(text: Sequence[Paragraph]) -> list[str]:
    whole = _COMMENT.sub("", "\n\n".join(paragraph.text for paragraph in text))
    parts = (re.sub(r"\A.+\n[-=]{2,} *\n", "", part).strip() for part in whole.split("\n\n"))
    return [part for part in parts if part.strip("-*_ ")]


def _after_a_lead_in(text: Sequence[Paragraph]) -> Iterator[_Decision]:
    """Yields what follows `**Decision:**` up to the next such label, if that is nothing or a placeholder."""
    rows = [
        (paragraph.line + at, _BULLET.sub("", row))
        for paragraph in text
        for at, row in enumerate(paragraph.text.split("\n"))
    ]
    for at, (line, row) in enumerate(rows):
        if (label := lead_in(row)) and section(label) == "decision":
            rest = takewhile(lambda later: not _is_a_known_label(later), (row for _, row in rows[at + 1 :]))
            said = _COMMENT.sub("", " ".join([row.partition(label)[2], *rest])).strip("*_:：.- ")
            if len(said) < _SHORT and (not said or _is_a_placeholder(said)):
                yield _Decision(line, [said] if said else [], True)
            return


def _is_a_known_label(row: str) -> bool:
    label = lead_in(row) or row.lstrip("# ") * row.startswith("#")
    return bool(section(label) or section(label, "log"))


def _is_blank(texts: Sequence[str], record: Record) -> bool:
    """Whether each paragraph is a placeholder or a prompt. `[Redis]` may be a link that is defined below."""
    links = [f"[{label.lower()}]" for label in record.definitions]
    return all(
        len(text) < _SHORT
        and not any(link in text.lower() for link in links)
        and (_is_a_placeholder(text) or _is_a_prompt(text))
        for text in texts
    )


def _is_a_placeholder(text: str) -> bool:
    """`Chosen option: "{option 1}", because {justification}.` has slots, and only small words around them."""
    around, slots = _SLOT.subn(" ", _BULLET.sub("", text))
    return bool(slots) and _are_all_about_deciding(around) and not any(map(_is_filled, _SLOT.findall(text)))


def _is_filled(slot: str) -> bool:
    """Whether an author wrote between the brackets and left them: `[Redis]`, `{we keep all in one file}`.

    A placeholder speaks of deciding, as `[option 1]` and `{Describe the outcome}` do.
    """
    words = set(pieces_of(slot[1:-1])) if slot[0] in "[{<" else set()
    return bool(words) and words.isdisjoint(_words("about") | _words_of_a_choice())


def _is_a_prompt(text: str) -> bool:
    """`What did we decide?` and `Describe the change here.` ask for a decision, and name no subject."""
    pieces = pieces_of(text)
    opens_so = any(pieces[: len(words)] == words for words in _openings())
    asks = text.rstrip("*_ )").endswith(("?", "？"))
    return (opens_so or asks) and _are_all_about_deciding(text)


def _are_all_about_deciding(text: str) -> bool:
    return {piece for piece in pieces_of(text) if not piece.isdigit()} <= _words("about") | _small_words()


@cache
def _words(kind: str) -> frozenset[str]:
    return _pieces([("prompts", kind)])


@cache
def _words_of_a_choice() -> frozenset[str]:
    """Returns the words that any decision may have: `chosen option`, `decision`, `rationale`."""
    groups = [("sections", "decision"), ("log", "reasons"), ("choices", "choosing"), ("choices", "label")]
    return _pieces(groups) - _pieces([("search", "stop")])


@cache
def _small_words() -> frozenset[str]:
    """Returns the words that stand around a template's slots: `the`, `good, because`, `chosen option`."""
    groups = [("search", "stop"), ("grammar", "reason"), ("choices", "pros"), ("choices", "cons")]
    return _pieces(groups) | _words_of_a_choice()


def _pieces(groups: Sequence[tuple[str, str]]) -> frozenset[str]:
    return frozenset(piece for group in groups for phrase, _ in listed(*group) for piece in pieces_of(phrase))


@cache
def _openings() -> list[tuple[str, ...]]:
    return [pieces_of(phrase) for phrase, _ in listed("prompts", "opening")]
