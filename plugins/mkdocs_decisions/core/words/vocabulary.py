"""The labels of fields and the headings of sections: ours, and those that a team adds."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

from .folding import fold, squeezed, words_of
from .languages import LANGUAGES
from .lexicon import Lexicon, listed, phrases_with, plays, relations_of

PASSIVE = ("superseded_by", "amended_by")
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


@cache
def _headings(group: str) -> dict[str, str]:
    return {" ".join(words_of(phrase)): meaning for phrase, meaning in listed(group)}


@lru_cache(maxsize=4096)
def section(heading: str, group: str = "sections") -> str | None:
    """What a heading introduces: one of the `sections` in `languages`, or of another such group."""
    for part in (heading[:200], *re.split(r"[(（/:：]| [-–—] ", heading[:200])[:2]):
        words = [word for word in words_of(part) if not word.isdigit()]
        if meaning := _headings(group).get(" ".join(words)):
            return meaning
    return None


def introduces_options(heading: str) -> bool:
    """Whether what stands under `heading` is about an option or an example, not about the record."""
    return "options" in (
        section(heading),
        *(_headings("sections").get(word) for word in words_of(heading)[:3]),
    )


def says_nothing(value: str) -> bool:
    """Whether a value is empty, `N/A`, or what a template left behind."""
    text = fold(value).strip(" \t\n*_`-–—.…/\"'")
    bracketed = text[:1] in "[({<" and text[-1:] in "])}>" and "](" not in text
    if bracketed or not words_of(text):
        return True
    is_left_over = re.search(r"xxx|nnn|yyyy|^if |\bif (?:any|applicable)|^link to", text)
    return opens_with_none(text) or bool(is_left_over)


def opens_with_none(value: str) -> bool:
    """Whether a value opens with `None` or `n/a`, whatever it goes on to say."""
    text = fold(value).lstrip(" \t\n*_`-–—")
    opening = next((word for word in phrases_with("nothing") if text.startswith(word)), "")
    return bool(opening) and not (text[len(opening) :][:1].isalnum() and opening.isascii())


def _verb_labels() -> Iterator[tuple[str, str]]:
    """Yields the verbs that are labels too, such as `Superseded by`, each with its relation.

    Where the verb comes last, it alone shows no voice.
    """
    for language in (words for words in LANGUAGES.values() if "order" not in words):
        markers = [word for word in language["grammar"].get("by", "").split(", ") if not plays(word, "of")]
        for kind, verbs in language["verbs"].items():
            for verb in verbs.split(", ") if kind != "relates_to" else ():
                yield from ((f"{verb} {marker}", kind) for marker in (markers if kind in PASSIVE else [""]))


@cache
def _our_labels() -> dict[str, str]:
    return {
        **{squeezed(key): key for key in FIELD_LABELS},
        "reviewtierreason": "review_reason",
        **{squeezed(label): key for label, key in reversed(list(_verb_labels()))},
        **{squeezed(label): key for label, key in listed("labels")},
    }


class Vocabulary:
    """Labels and statuses: ours, then a team's own on top."""

    def __init__(
        self, statuses: Mapping[str, str] | None = None, labels: Mapping[str, str] | None = None
    ) -> None:
        self.lexicon = Lexicon(statuses or {})
        self._keys: dict[str, str | None] = {}
        self._labels = _our_labels() | {squeezed(label): key for label, key in (labels or {}).items()}

    def key(self, label: str) -> str | None:
        """The key of the field that `label` names, if we know it."""
        if len(label) > 80:
            return None
        if label not in self._keys:
            self._keys[label] = self._exact(label) or self._by_halves(label) or self._qualified(label)
        return self._keys[label]

    def _exact(self, label: str) -> str | None:
        """Returns the key of a label that is one of those known, as a whole."""
        key = self._labels.get(squeezed(label).lstrip("0123456789"))
        voices = relations_of(label.strip("*_ "))
        is_the_other_voice = key in ("supersedes", "amends") and voices and key not in voices  # `Remplacé`
        return None if is_the_other_voice else key

    def _by_halves(self, label: str) -> str | None:
        """`状態 (Status)` says one thing twice."""
        halves = [half for half in re.split(r"[(（/]", label) if squeezed(half) not in ("", "s")]
        keys = {self._exact(half.strip(" )）")) for half in halves}
        return keys.pop() if len(keys) == 1 else None

    def _qualified(self, label: str) -> str | None:
        """`Supersedes (partial)` and `Partly superseded by` are relations. The rules weigh the rest."""
        bare = fold(re.sub(r"[(（][^)）]*[)）]", "", label))
        for word in phrases_with("partly"):
            bare = bare.replace(word, "")
        key = self._exact(bare) if bare != fold(label) else None
        is_dated = key == "status" and any(map(str.isdigit, label))  # `Status (2024-03-05)`
        return key if key in RELATIONS or is_dated else None


FIELD_KEYS = frozenset({*FIELD_LABELS, *LANGUAGES["en"]["labels"]})
