"""Look-ups in the words of `languages`, and in those that a team adds."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Literal, get_args

from .languages import LANGUAGES

Status = Literal["draft", "proposed", "accepted", "rejected", "deprecated", "superseded", "other", "unknown"]
STATUSES: tuple[Status, ...] = get_args(Status)
RELATIONS = ("conflicts_with", "supersedes", "superseded_by", "amends", "amended_by", "relates_to")

# The field table, in order. A team's own fields follow these.
FIELD_LABELS = {
    "status": "Status",
    "date": "Date",
    "created": "Created",
    "review_by": "Review by",
    "schema_version": "Schema version",
    "reversibility": "Reversibility",
    "blast_radius": "Blast radius",
    "scope": "Scope",
    "domain": "Domain",
    "tags": "Tags",
    "compliance_controls": "Compliance controls",
    "deciders": "Deciders",
    "consulted": "Consulted",
    "informed": "Informed",
    "authored_by": "Authored by",
    "ratified_by": "Ratified by",
    "agent": "Agent",
    "source_artifact": "Source artifact",
    "imported_from": "Imported from",
    "review_tier": "Review tier",
    "review_reason": "Review reason",
    "review_quorum": "Review quorum",
    "review_sla_days": "Review SLA (days)",
    "review_approvals": "Approvals",
    "review_queued_at": "Queued",
    "review_escalated_at": "Escalated",
    "review_decided_at": "Decided",
    "review_objections": "Objections",
    "assertions": "Assertions",
    "external_refs": "External refs",
    "conflicts_with": "Conflicts with",
    "supersedes": "Supersedes",
    "superseded_by": "Superseded by",
    "amends": "Amends",
    "amended_by": "Amended by",
    "relates_to": "Relates to",
    "affects": "Affects",
}

_ACCENTS = re.compile("[\u0300-\u036f\ufe0f\u200b-\u200d]")
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
SPACED = "0-9A-Za-z_À-ÖØ-öø-ʯͰ-ԯ"  # the letters of scripts that put spaces between words
_WORD_START = re.compile(rf"[{SPACED}]+|[\w§]")
_NOT_WORD = re.compile(r"[\W_]+")


def fold(text: str) -> str:
    """`text` without the differences that do not matter: case, accents, width and kind of hyphen."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return unicodedata.normalize("NFC", bare).replace("’", "'").replace("\u2010", "-")


def words_of(text: str) -> list[str]:
    return _NOT_WORD.sub(" ", fold(text)).split()


@lru_cache(maxsize=4096)
def squeezed(text: str) -> str:
    """The letters and digits alone, so that `reviewBy`, `review-by` and `**Review by**` are one."""
    return _NOT_WORD.sub("", fold(text))


@lru_cache(maxsize=1024)
def snake(label: str) -> str:
    return _NOT_WORD.sub("_", _CAMEL.sub(" ", label).casefold()).strip("_")


def unspaced(character: str) -> bool:
    """Whether `character` is of a script that does not put spaces between words."""
    return "\u3040" <= character <= "\ud7af"


def listed(group: str, only: str | None = None) -> Iterator[tuple[str, str]]:
    """Each (phrase, meaning) of a group, over all languages."""
    for language in LANGUAGES.values():
        for meaning, phrases in language.get(group, {}).items():
            if only in (None, meaning):
                for phrase in phrases.split(", "):
                    yield phrase, meaning


class Phrases:
    """Finds whole phrases in folded text, the longest first."""

    def __init__(self, meanings: Mapping[str, str]) -> None:
        self._by_initial: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for phrase in sorted(meanings, key=len, reverse=True):
            self._by_initial[phrase[:1]].append((phrase, meanings[phrase]))

    def at(self, text: str, position: int = 0) -> tuple[str, int] | None:
        """The meaning and the end of the phrase that starts at `position`."""
        for phrase, meaning in self._by_initial.get(text[position : position + 1], ()):
            if text.startswith(phrase, position):
                end = position + len(phrase)
                after = text[end : end + 1]
                if not after.isalnum() or unspaced(after) or unspaced(phrase[-1]) or not phrase[-1].isalnum():
                    return meaning, end
        return None

    def within(self, text: str, position: int = 0) -> Iterator[tuple[str, int, int]]:
        """The meaning, start and end of each phrase in `text`."""
        end = position
        for match in _WORD_START.finditer(text, position):
            if match.start() >= end and (found := self.at(text, match.start())):
                meaning, end = found
                yield meaning, match.start(), end

    def any_in(self, text: str) -> bool:
        return next(self.within(text), None) is not None


@cache
def small(kind: str) -> Phrases:
    """The small words of one kind; see `languages`."""
    return Phrases({fold(phrase): kind for phrase, _ in listed("small", kind)})


@cache
def _sections() -> dict[str, str]:
    return {" ".join(words_of(phrase)): meaning for phrase, meaning in listed("sections")}


@lru_cache(maxsize=4096)
def section(heading: str) -> str | None:
    """What a heading introduces: one of the `sections` in `languages`."""
    for part in (heading, *re.split(r"[(（/:：]", heading)[:2]):
        words = [word for word in words_of(part) if not word.isdigit()]
        if meaning := _sections().get(" ".join(words)):
            return meaning
    return None


def introduces_options(heading: str) -> bool:
    """Whether what stands under `heading` is about an option or an example, not about the record."""
    return "options" in (section(heading), *(_sections().get(word) for word in words_of(heading)[:3]))


def says_nothing(value: str) -> bool:
    """Whether a value is empty, `N/A`, or what a template left behind."""
    text = fold(value).strip(" \t\n*_`-–—.…/\"'")
    if re.fullmatch(r"[\[({<].*[\])}>]|\W*", text, re.DOTALL) and "](" not in text:
        return True
    return bool(
        small("none").at(text) or re.search(r"xxx|nnn|yyyy|^if |\bif (?:any|applicable)|^link to", text)
    )


class Vocabulary:
    """Labels and statuses: ours, then a team's own on top."""

    def __init__(
        self, statuses: Mapping[str, str] | None = None, labels: Mapping[str, str] | None = None
    ) -> None:
        own = {
            spelling: status
            for word, status in (statuses or {}).items()
            for spelling in (fold(word), " ".join(words_of(word)))
            if spelling
        }
        self.statuses = Phrases({fold(word): status for word, status in listed("statuses")} | own)
        self._keys: dict[str, str | None] = {}
        self._labels = {
            **{squeezed(key): key for key in FIELD_LABELS},
            "reviewtierreason": "review_reason",
            **{squeezed(phrase): key for phrase, key in listed("relations") if "…" not in phrase},
            **{squeezed(label): key for label, key in listed("labels")},
            **{squeezed(label): key for label, key in (labels or {}).items()},
        }

    def key(self, label: str) -> str | None:
        """The key of the field that `label` names, if we know it. `状態 (Status)` is known by either half."""
        if len(label) > 80:
            return None
        if label not in self._keys:
            self._keys[label] = self._key(label)
        return self._keys[label]

    def _key(self, label: str) -> str | None:
        if key := self._labels.get(squeezed(label).lstrip("0123456789")):
            return key
        halves = [half for half in re.split(r"[(（/]", label) if squeezed(half) not in ("", "s")]
        keys = {self._labels.get(squeezed(half)) for half in halves}
        return keys.pop() if len(keys) == 1 else None


FIELD_KEYS = frozenset({*FIELD_LABELS, *LANGUAGES["en"]["labels"]})
