"""Whether an edit changed what was decided, and was more than a spelling or a sweep through the log."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple, TypeVar

from ..model import Record
from .edits import Paragraph, added_notes, lead, paragraphs, prose

# An address or a number is one word. So is each character of a script without spaces, and each sign.
_WORD = re.compile(r"[\u3040-\u9fff]|(?:[^\W\u3040-\u9fff]+(?:(?:[.@:/]+|,(?=\d))(?=\w))?)+|[<>=≤≥%$€£*+!]")
_ADDRESS = re.compile(r"\w[.@:]/*\w")
_AROUND_A_DECISION = {"context", "prose", "consequences", "options", "history", "links", "metadata", "status"}
_BINDING = re.compile(r"(?i)must|shall|should|may|can|cannot|will|not?|never|always|only|required|optional")
_SWEEP = 3  # records
_NAME = 4  # words

Part = TypeVar("Part")


class Replacement(NamedTuple):
    """Words that an edit took out, and those that it put in their place."""

    old: tuple[str, ...]
    new: tuple[str, ...]

    @property
    def changes_a_value(self) -> bool:
        """Whether a number or an address is in it that is not on both sides."""
        differing = set(self.old) ^ set(self.new)
        return any(re.search(r"\d", word) or _ADDRESS.search(word) for word in differing)

    @property
    def new_names(self) -> set[str]:
        """The capitalised words that it puts in the place of a few others."""
        is_short = 0 < len(self.old) <= _NAME and len(self.new) <= _NAME
        return {word for word in self.new if is_short and word[0].isupper() and not _binds(word)}

    @property
    def mends_spelling(self) -> bool:
        """Whether only capitals and spaces differ, or a slip in one word: `teh`, `seperate`."""
        old, new = "".join(self.old), "".join(self.new)
        if self.changes_a_value:
            return False
        return old.casefold() == new.casefold() or (
            len(self.old) == len(self.new) == 1 and _is_a_slip(old, new)
        )


def _is_a_slip(old: str, new: str) -> bool:
    """Whether two letters changed places, or one changed inside a long word. `MySQL` and `async` are not."""
    if not (old + new).isalpha() or not (old[1:] + new[1:]).islower():
        return False
    swaps = (old[:at] + old[at + 1] + old[at] + old[at + 2 :] for at in range(len(old) - 1))
    if new in swaps:
        return True
    old_cuts, new_cuts = (
        {word[:at] + word[at + 1 :] for at in range(1, len(word) - 1)} for word in (old, new)
    )
    return min(len(old), len(new)) > 5 and bool((old_cuts | {old}) & (new_cuts | {new}))


def _binds(word: str) -> bool:
    """Whether a word obliges, permits or denies, so that no sweep excuses a change to it."""
    return bool(_BINDING.fullmatch(word))


class Sweep:
    """What one commit did to several records alike, as when a product gets a new name."""

    def __init__(self, edits: Sequence[tuple[Record, Record]] = ()) -> None:
        self._edits = edits

    @cached_property
    def _repeated(self) -> set[Replacement | str]:
        """The replacements, and the new names, that are in enough records."""
        counts: Counter[Replacement | str] = Counter()
        for before, after in self._edits if len(self._edits) >= _SWEEP else ():
            found = set(_all_replacements(before, after))
            counts.update({*found, *(name for replacement in found for name in replacement.new_names)})
        return {repeated for repeated, count in counts.items() if count >= _SWEEP}

    def explains(self, replacement: Replacement) -> bool:
        """Whether the same was done to other records. That excuses no number, address or `must`."""
        if replacement.changes_a_value or any(map(_binds, set(replacement.old) ^ set(replacement.new))):
            return False
        return replacement in self._repeated or bool(replacement.new_names & self._repeated)

    def explains_all(self, before: Record, after: Record) -> bool:
        """Whether it accounts for every change to a record's words."""
        found = _all_replacements(before, after) if self._repeated else []
        return bool(found) and all(map(self.explains, found))


def _all_replacements(before: Record, after: Record) -> list[Replacement]:
    return list(_replacements(_words(before, paragraphs(before)), _words(after, paragraphs(after))))


def changes_to_the_decision(before: Record, after: Record) -> list[Replacement]:
    """Lists what differs in the title, the summary and the text that decides, other than in spelling."""
    notes = added_notes(before, after)
    old, new = _words(before, _deciding(paragraphs(before))), list(_deciding(paragraphs(after)))
    # What looks like a new note may be an old one that was edited. The closer reading is the right one.
    readings = [[paragraph for paragraph in new if paragraph not in notes], *([new] if notes else [])]
    found = min((list(_replacements(old, _words(after, reading))) for reading in readings), key=_size)
    return [replacement for replacement in found if not replacement.mends_spelling]


def _size(replacements: list[Replacement]) -> int:
    return sum(len(old) + len(new) for old, new in replacements)


def _deciding(text: Sequence[Paragraph]) -> Iterator[Paragraph]:
    """Yields the Decision section, and each later one that is not known to be about something else.

    With no Decision section, the earlier ones count too.
    """
    has_begun = not any(paragraph.is_under_decision for paragraph in text)
    for paragraph in text:
        has_begun |= paragraph.is_under_decision
        if paragraph.is_under_decision or (has_begun and not _AROUND_A_DECISION & set(paragraph.kinds)):
            is_its_heading = paragraph.text.startswith("#") and paragraph.kinds[-1:] == ["decision"]
            yield from () if is_its_heading else [paragraph]


def _words(record: Record, text: Iterable[Paragraph]) -> list[tuple[str, ...]]:
    """Returns the words of the title, the summary and each paragraph."""
    texts = [*lead(record), *(prose(paragraph, record) for paragraph in text)]
    return [tuple(_WORD.findall(words)) for words in texts]


def _replacements(before: list[tuple[str, ...]], after: list[tuple[str, ...]]) -> Iterator[Replacement]:
    """Compares paragraphs, and then the words of those that differ."""
    for old_paragraphs, new_paragraphs in _differences(before, after):
        old, new = ([word for words in side for word in words] for side in (old_paragraphs, new_paragraphs))
        yield from (Replacement(tuple(out), tuple(put)) for out, put in _differences(old, new))


def _differences(old: Sequence[Part], new: Sequence[Part]) -> Iterator[tuple[Sequence[Part], Sequence[Part]]]:
    for how, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if how != "equal":
            yield old[start:end], new[new_start:new_end]
