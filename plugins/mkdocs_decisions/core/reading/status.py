"""What a status field says, which may be several statements, a history or what a template left."""

from __future__ import annotations

import re
from typing import NamedTuple, cast

from ..markdown import inline
from ..markdown.blocks import Definitions
from ..words.dates import Written
from ..words.vocabulary import Status, Vocabulary, fold, small
from .claims import Claim, read_claims
from .references import MARK, Masked, mask
from .statements import CHECKED, STAGE, Entry, is_bare_status, is_statement, opening, read_statement

_UNCHECKED = re.compile(r"(?:\[ \]|[☐⬜])[^\[☐☑☒✅⬜\n]*")
_ARROW = re.compile(r"→|⇒|➡|-+>|=>")
_IDENTIFIER = re.compile(r"[A-Za-z][\w-]{1,60}")  # `not_accepted`, `InReview`, `superseded-by-0002`
_JOINT = re.compile(r"(?<=[A-Za-z])[-_]|(?<=[a-z])(?=[A-Z][a-z])")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")


class Reading(NamedTuple):
    status: Status
    date: Written | None
    claims: list[Claim]


def _is_menu(text: str, vocabulary: Vocabulary) -> bool:
    """Whether masked text offers statuses to choose from, as a template does."""
    parts = re.split(r"[|/,\n]| or ", text)
    found = [each for part in parts if (each := opening(part, vocabulary))]
    bare = {
        status
        for status, rest in found
        if re.fullmatch(r"\W*", rest) and not re.search("[\ue000-\uf8ff]", rest)
    }
    if re.search("[\uf000-\uf8ff]", text):
        return False
    if re.search(r"[|/]| or ", text):
        return len(bare) > 1
    return len(bare) > 2 and ({"accepted", "rejected"} <= bare or {"deprecated", "superseded"} <= bare)


def _statements(value: str, vocabulary: Vocabulary, definitions: Definitions | None) -> str:
    """`value` with one statement to a line: wrapped prose is joined to the line that it continues."""
    lines: list[str] = []
    for line in re.split(r"\n|<br ?/?>", value):
        line = line.strip()
        wrapped = bool(lines) and line[:1].islower() and lines[-1][-1:].isalnum()
        if wrapped and is_bare_status(lines[-1], vocabulary):
            wrapped = not is_statement(line, vocabulary, definitions)
        if wrapped or (lines and lines[-1].endswith((" by", " by:"))):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return "\n".join(lines)


def _without_guidance(value: str, vocabulary: Vocabulary) -> str:
    """`value` from its first bare status on, if all before that is a template's menu or advice."""
    lines = value.split("\n", 20)
    for following, line in enumerate(lines[:-1], 1):
        advice = len(line.split()) > 8 and not is_statement(line, vocabulary) and not re.search(r"\d", line)
        if not (advice or _is_menu(fold(line), vocabulary)):
            break
        if is_bare_status(lines[following], vocabulary):
            return "\n".join(lines[following:])
    return value


def _latest(entries: list[Entry], in_order: bool) -> Entry:
    days = [entry.date and entry.date.resolve() for entry in entries]
    if in_order:
        return entries[-1]
    dated = all(days)
    ranks = [
        (days[index] if dated else None, STAGE[entry.status], index) for index, entry in enumerate(entries)
    ]
    return entries[max(ranks, key=lambda rank: rank if dated else rank[1:])[2]]


def read_status(
    value: str, line: int, vocabulary: Vocabulary, definitions: Definitions | None = None
) -> Reading:
    word = vocabulary.statuses.at(fold(value)) if value.isalpha() else None
    if word and word[1] == len(value):
        return Reading(cast(Status, word[0]), None, [])
    if _IDENTIFIER.fullmatch(value):
        value = _JOINT.sub(" ", value)
    value = CHECKED.sub("", _UNCHECKED.sub("", inline.unstruck(value)))
    value = _without_guidance(_statements(value, vocabulary, definitions), vocabulary)
    masked = mask(value, vocabulary, definitions)
    if _is_menu(masked.text, vocabulary):
        chosen = _BOLD.findall(value) or re.findall(r"^([^(/|]+)\(.*\)\s*$", value)
        return read_status(chosen[0], line, vocabulary) if len(chosen) == 1 else Reading("unknown", None, [])
    if re.fullmatch(r"\W*(?:n/a|none|null|status)?\W*", masked.text) and not re.search(
        "[\u2190-\U0001faff]", masked.text
    ):
        return Reading("unknown", None, [])
    claims = read_claims(masked._replace(text=_ARROW.sub("\n", masked.text)), line, vocabulary)
    entries: list[Entry] = []
    steps = _ARROW.split(masked.text)
    in_order = len(steps) > 1 and "\n" not in masked.text and opening(steps[0], vocabulary) is not None
    for step in steps if in_order else masked.text.split("\n"):
        first = not entries or (in_order and not MARK.search(step) and len(step.split()) < 4)
        if entry := read_statement(masked, step, first, vocabulary):
            entries.append(entry)
    if (
        len(entries) > 1
        and entries[0].status == "other"
        and small("edited").any_in(masked.text.split("\n")[0])
    ):
        del entries[0]
    if entries:
        latest = _latest(entries, in_order)
    else:
        latest = Entry("other" if re.fullmatch(r"[^\w\ue000-\uf8ff]+", masked.text) else "unknown", None)
    date = latest.date or next(
        (each.date for each in entries if each.status == "accepted" and each.date), None
    )
    kinds = {claim.kind for claim in claims}
    status = latest.status
    last_word = len(entries) > 1 and entries[-1].status == "superseded"
    if "superseded_by" in kinds and (last_word or status not in ("deprecated", "rejected")):
        status = "superseded"
    elif "amended_by" in kinds and _only_a_part_is_replaced(masked, status, vocabulary):
        status = "accepted"
    return Reading(status, date or (None if entries else next(iter(masked.dates), None)), claims)


def _only_a_part_is_replaced(masked: Masked, status: Status, vocabulary: Vocabulary) -> bool:
    """`Superseded by ADR-5 (in part)` and `Section 2 superseded by ADR-5` leave a record accepted."""
    partly = small("partly").any_in(masked.text) or small("part").any_in(masked.text)
    if status == "superseded":
        return partly and not any(
            is_bare_status(line, vocabulary) and "superseded" in line for line in masked.text.split("\n")
        )
    return status in ("other", "unknown") and partly and not small("edited").any_in(masked.text)
