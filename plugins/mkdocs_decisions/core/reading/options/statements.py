"""Sentences that turn something down with no list of options: `Use Axum instead of Rocket`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from .decision import Decision, sentences_of
from .parts import Part
from .subjects import words
from .wording import has, introduces_options, small_words

Form = Literal["ban", "removal", "preference", "alternative"]
_LONGEST_SENTENCE = 400  # characters


class Statement(NamedTuple):
    """What one sentence turns down, and for what."""

    form: Form
    loser: str
    winner: str = ""


@cache
def _patterns() -> list[tuple[Form, re.Pattern[str]]]:
    """Returns the patterns that a whole sentence may match, each with what it says of the loser."""
    we = rf"(?:{words('speaker')},? )*"
    loser, winner = r"(?P<loser>[^:;()?]+?)", r"(?P<winner>[^:;?]+?)"
    end = rf"[.\s]*(?:{small_words('reason').pattern}.*)?"
    but = rf",? {small_words('but').pattern}.*"
    forms: list[tuple[Form, str]] = [
        ("ban", rf"{we}{words('refusing')} {words('adopting')} {loser}{end}"),
        ("removal", rf"{we}{words('replacing')} {loser} {words('successor')} {winner}{end}"),
        ("removal", rf"{we}{words('removing')} {loser}(?: {words('in_favour')} {winner})?{end}"),
        ("preference", rf"{we}{words('adopting')} {winner},? {words('instead')} {loser}{end}"),
        ("preference", rf"{we}{words('preferring')} {winner} {words('above', 'instead')} {loser}{end}"),
        ("preference", rf"{we}{words('dismissing')} {loser}{end}"),
        ("preference", rf"{we}{loser} {words('dismissed')}.*"),
        ("alternative", rf"{we}{loser} {words('was_weighed')}(?:{but}|{end})"),
        ("alternative", rf"{we}{words('weighing')} {loser}(?:{but}|{end})"),
        ("alternative", rf"{we}{loser} {words('is_an_alternative')}.*"),
    ]
    return [(form, re.compile(pattern)) for form, pattern in forms]


def statements(root: Part, decision: Decision) -> Iterator[Statement]:
    """Yields what the title, the decision and the running text under `Alternatives` turn down.

    A title may only be the proposal, so it is no removal where the decision opens by keeping or refusing.
    """
    stays = any(re.search(words("keeping", "refusing"), sentence) for sentence in decision.sentences[:1])
    for sentence in (decision.title, *decision.sentences):
        found = _statement_in(sentence)
        if not found or (stays and sentence is decision.title and found.form != "ban"):
            continue
        if found.form != "alternative" or small_words("but").search(sentence):
            yield found
    for part in root.walk():
        if decision.sentences and introduces_options(part.title) and has(part.title, "others", "other"):
            prose = sentences_of([block for block in part.blocks if block.kind == "paragraph"])
            for found in filter(None, map(_statement_in, prose)):
                if found.form == "alternative" or (found.form == "preference" and not found.winner):
                    yield found


def _statement_in(sentence: str) -> Statement | None:
    """Reads one folded sentence. One with a limit, as in `… in the domain layer`, says less or nothing."""
    text = " ".join(sentence[:_LONGEST_SENTENCE].split())
    for form, pattern in _patterns():
        if not (match := pattern.fullmatch(text)):
            continue
        loser, winner = match["loser"].rstrip(","), match.groupdict().get("winner") or ""
        if re.search(
            rf"\s{words('place', 'condition')}", f"{loser} {winner}" if form == "removal" else loser
        ):
            return None
        if form == "ban" and re.search(rf"\s{words('purpose', 'means')}|\band\b", loser):
            return None
        has_a_purpose = form == "removal" and re.search(rf"\s{words('purpose')}", f"{loser} {winner}")
        return Statement("preference" if has_a_purpose else form, loser, winner)
    return None
