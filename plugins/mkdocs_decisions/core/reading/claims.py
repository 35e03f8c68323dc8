"""What a record claims about another: that it supersedes it, amends it, and so on."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from ..words.vocabulary import Vocabulary, fold, listed, says_nothing, small
from .references import MARK, Masked, Reference, only_lead, relation_phrases, skip_lead

_BARE = re.compile(
    r"(?<![\w.§#-])(?:#?(0\d{1,6})(?![\w-]|\.\d)|(\d{1,5})(?=\s*(?:$|[,;)\]、&(]|[.:](?: |$)|and\b)))"
)
_CLAUSE_END = re.compile(r"[;\n。]|(?<!\d)\. |\. (?=(?:it|this|the|see)\b)")
_PAUSE = re.compile(r"[,(:—–|·→]| - |->|\band\b|\bbut\b")
_ASIDE = re.compile("[\ue000-\uefff] ?\\([^)]*$")  # in brackets after a reference, and so about that record
_INTERRUPTED = re.compile(r"\b(super[sc]e+ded|replaced) [(,]?([a-z ]{6,9})[),]? by\b")  # "(in part)"
_RANGE = re.compile("([\ue000-\uefff]) ?(?:to|through|–|\\.{2,3}) ?([\ue000-\uefff])")
_PARTIAL = {"supersedes": "amends", "superseded_by": "amended_by"}


class Claim(NamedTuple):
    """A record's word that it stands in a relation to another."""

    kind: str
    reference: Reference
    line: int
    if_accepted: bool = False  # "will supersede"
    about: str = ""  # words right after the reference: the other's title, or else a part of it


@cache
def _split_phrases() -> list[tuple[str, str, str]]:
    """Phrases that stand around or after the reference, each with the English that stands before it."""
    phrases = [(*map(fold, phrase.split("…")), kind) for phrase, kind in listed("relations") if "…" in phrase]
    return [(before, after, kind.replace("_", " ")) for before, after, kind in phrases]


def straighten(text: str) -> str:
    """Masked text with every relation's phrase ahead of its references."""
    if not MARK.search(text):
        return text
    text = _INTERRUPTED.sub(lambda m: f"partly {m[1]} by" if small("partly").any_in(m[2]) else m[0], text)
    for before, after, english in _split_phrases():
        if after in text and before in text:
            opening = rf"(?<![a-z]){re.escape(before)}" if before else "(?=[\ue000-\uefff])"
            middle = "([^;\n。\ue000-\uefff]{0,12}[\ue000-\uefff][^;\n。]{0,40}?)"
            text = re.sub(rf"{opening}{middle}{re.escape(after)}(?![a-z])", rf" {english} \1 ", text)
    return text


def opens_with_relation(text: str) -> bool:
    """Whether masked text starts like `This record partly supersedes …`."""
    text = straighten(text)
    position = skip_lead(text, stop=relation_phrases())
    if found := small("partly").at(text, position):
        position = skip_lead(text, found[1], relation_phrases())
    return relation_phrases().at(text, position) is not None


def read_claims(masked: Masked, line: int, vocabulary: Vocabulary, label: str | None = None) -> list[Claim]:
    """The relations in a status or notice or, given its `label`, in a relation's own field."""
    claims: list[Claim] = []
    for index, clause in enumerate(_CLAUSE_END.split(straighten(masked.text))):
        phrases = list(relation_phrases().within(clause))
        if label and not (phrases and opens_with_relation(clause)):
            # In `Related: ADR-3 (superseded by ADR-5)` the phrase is about the other record.
            if phrases and MARK.search(clause, 0, phrases[0][1]):
                clause = clause[: phrases[0][1]]
            named = MARK.search(clause)
            if says_nothing(MARK.sub("x1", clause).strip(" []{}()") if named else clause):
                if index == 0 and clause.strip():
                    break  # "None. See ADR-3 for the background."
            elif named or not claims or re.search(r"\d", clause):
                claims += _claims_in(masked, label, "", clause, line, vocabulary)
            continue
        if not any(kind == "superseded_by" for kind, _, _ in phrases):
            phrases = _bare_supersession(clause, phrases, vocabulary) + phrases
        for position, (kind, start, end) in enumerate(phrases):
            after = clause[end : phrases[position + 1][1] if position + 1 < len(phrases) else None]
            if not _ASIDE.search(clause, 0, start):
                claims += _claims_in(masked, kind, clause[:start], after, line, vocabulary)
    return claims


def _bare_supersession(
    clause: str, phrases: list[tuple[str, int, int]], vocabulary: Vocabulary
) -> list[tuple[str, int, int]]:
    """`Superseded: ADR-5` names its successor without a `by`."""
    start = skip_lead(clause, stop=vocabulary.statuses)
    found = vocabulary.statuses.at(clause, start)
    if not found or found[0] != "superseded" or (phrases and phrases[0][1] < found[1]):
        return []
    named = re.compile(r"[\ue000-\uefff]|\b0\d\d").search(
        clause, found[1], phrases[0][1] if phrases else len(clause)
    )
    between = re.sub(r"\b(?:see|by)\b", "", clause[found[1] : named.start()]) if named else ""
    return [("superseded_by", start, named.start())] if named and only_lead(between) else []


def _claims_in(
    masked: Masked, kind: str, before: str, after: str, line: int, vocabulary: Vocabulary
) -> list[Claim]:
    """The claims of one phrase, given the masked text `before` and `after` it."""
    opening = vocabulary.statuses.at(before, skip_lead(before))
    still_accepted = bool(opening and opening[0] == "accepted")
    subject = _PAUSE.split(before)[-1]
    future = kind == "supersedes" and bool(re.search(r"\b(?:will|would) $", subject))
    status = vocabulary.statuses.at(subject, skip_lead(subject))
    subject = subject[status[1] :] if status else subject
    if not future and (small("hedge").any_in(subject) or (MARK.search(subject) and kind in _PARTIAL)):
        return []
    # "partly superseded by", "the retry policy is superseded by"
    limited = not future and (small("partly").any_in(subject) if status else not only_lead(subject))
    after = _BARE.sub(lambda match: _bare(masked, match, kind), after)
    after = _RANGE.sub(lambda match: _spelt_out(masked, match), after)
    pieces = MARK.split(after)
    if len(pieces) == 1:
        words = after.strip(" .:()\"'")
        if only_lead(words) or says_nothing(after):
            return []
        limited = limited or small("partly").any_in(words)
        return [
            Claim(_PARTIAL.get(kind, kind) if limited else kind, Reference(words, name=words), line, future)
        ]
    claims = []
    for index, mark in enumerate(MARK.findall(after)):
        prefix = re.split(r",|\band\b", pieces[index])[-1] if index else pieces[0]
        suffix = pieces[index + 1]
        if index + 2 < len(pieces):
            suffix = re.split(r",(?!.*,)|\band\b(?!.*\band\b)", suffix)[0]
        if index and kind in _PARTIAL and _is_background(pieces[index], prefix):
            continue
        if index and only_lead(pieces[index]) and "," not in pieces[index]:
            prefix = pieces[0]  # "some aspects of ADR-1 and ADR-2"
        partial = limited or _names_a_part(kind, prefix, suffix, still_accepted)
        about = re.match(r" ?([^\W\d][\w' -]*)", suffix)
        words = about[1] if about and not only_lead(about[1]) and not small("link").at(about[1]) else ""
        claims.append(
            Claim(_PARTIAL.get(kind, kind) if partial else kind, masked.reference(mark), line, future, words)
        )
    return claims


def _spelt_out(masked: Masked, match: re.Match[str]) -> str:
    """`ADR-2 to ADR-4` as a list. A number in between need not exist."""
    first, last = masked.reference(match[1]), masked.reference(match[2])
    if first.number is None or last.number is None or not 0 < last.number - first.number < 50:
        return match[0]
    between = (Reference(str(n), prefix=first.prefix, number=n) for n in range(first.number + 1, last.number))
    return ", ".join([match[1], *map(masked.mark, between), match[2]])


def _is_background(between: str, prefix: str) -> bool:
    """Whether a later reference only explains the first: `Supersedes ADR-1, as agreed in ADR-7`."""
    in_brackets = between.count("(") > between.count(")")
    return in_brackets or (not only_lead(prefix) and not small("part").any_in(prefix))


def _bare(masked: Masked, match: re.Match[str], kind: str) -> str:
    """A number stands for a record if it is padded, or is one of a plain list of references."""
    before = match.string[: match.start()]
    in_a_list = re.fullmatch(r"(?:(?:[\W\d]|\band\b)*(?:[,&、]|\band))?[\s:\[(]*", before)
    if not match[1] and not in_a_list:
        return match[0]
    number = int(match[1] or match[2])
    certain = bool(match[1]) or (kind != "relates_to" and number < 1900)
    return masked.mark(Reference(match[0], number=number, certain=certain))


def _names_a_part(kind: str, prefix: str, suffix: str, still_accepted: bool) -> bool:
    """Whether the words around a reference limit a replacement to a part of the older record."""
    if small("partly").any_in(f"{prefix} {suffix}"):
        return True
    only = small("only").any_in(re.sub(r"\w-only", "", suffix))
    parts = [(start, end) for _, start, end in small("part").within(suffix)]
    numbered = any(suffix[end:].lstrip()[:1].isdigit() for _, end in parts)
    opens = bool(parts) and only_lead(suffix[: parts[0][0]])
    if kind == "superseded_by":  # a record's own word stands unless it is plainly limited
        return (only and numbered) or (still_accepted and (only or opens))
    closes = bool(parts) and only_lead(suffix[parts[-1][1] :])
    numbered = numbered or bool(re.match(r"[ ,(]*(?:[^\W\d]+ ?|#)\d{1,2}\b", suffix))  # "ADR-6 decision 5"
    return only or numbered or opens or closes or suffix.startswith("'s") or not only_lead(prefix)
