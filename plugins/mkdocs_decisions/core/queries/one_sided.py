"""Reporting a supersession that only one of its two records tells of."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator

from ..library.library import Library
from ..library.relating.claims import Said
from ..library.resolving.lookup import Lookup
from ..model import INVERSE, ONCE_ACCEPTED, SUPERSESSION, Record
from ..problems import Finding
from ..words.lexicon import pieces_of, relations_of
from ..words.phrases import label_for
from ..words.vocabulary import FIELD_KEYS

_CODE = "one-sided-supersession"


def one_sided_supersessions(library: Library) -> Iterator[Finding]:
    said = library.claims
    for record, kind, other in said:
        if kind in SUPERSESSION and (other, INVERSE[kind], record) not in said:
            yield from _unanswered(record, kind, other, said, library.lookup)


def _unanswered(record: Record, kind: str, other: Record, said: Said, lookup: Lookup) -> Iterator[Finding]:
    """Reports that `record` states `kind` of `other`, which does not answer."""
    if kind == "superseded_by":
        if not _tells_of(other, record, said, lookup):
            text = f"{record.id_in(other.log)} says that this record replaces it."
            yield from _advise(other, "supersedes", record, text, lookup)
    elif record.status in ONCE_ACCEPTED:
        names_another = any(claim.kind == "superseded_by" for claim in other.claims)
        if not (names_another or _tells_of(other, record, said, lookup, if_retired=True)):
            text = f"{record.id_in(other.log)} says that it replaces this record."
            yield from _advise(other, "superseded_by", record, text, lookup)
    elif record.status in ("unknown", "other"):
        message = (
            f"This claims to replace {other.id_in(record.log)} but is not marked accepted, so "
            "that stays as it is. "
            f"If it is accepted, run `decisions status {shlex.quote(record.id)} accepted`."
        )
        yield record.finding(_CODE, said[record, kind, other].place.line, message)


def _advise(silent: Record, kind: str, other: Record, text: str, lookup: Lookup) -> Iterator[Finding]:
    if silent.is_apart_from(other.checkout):
        return
    old, new = (other, silent) if kind == "supersedes" else (silent, other)
    line = f"{label_for(silent.header_language, kind)}: {lookup.name_from(silent.source, other)}"
    command = shlex.join(
        ["decisions", "status", old.id_in(silent.log), "superseded", "--by", new.id_in(silent.log)]
    )
    advice = f"Add `{line}` here" + (f", or run `{command}`." if old.standing == "superseded" else ".")
    advice += f" If only a part is replaced, {new.id_in(silent.log)} should say that it amends this." * (
        old.status == "accepted"
    )
    yield silent.finding(_CODE, silent.line_of("status"), f"{text} {advice}")


def _tells_of(record: Record, other: Record, said: Said, lookup: Lookup, if_retired: bool = False) -> bool:
    """Whether it says so in words of its own, which a second statement would only repeat or gainsay.

    That is a claim that we doubt, a field of the team's such as `Menggantikan: ADR-2`, or a sentence.
    """
    if if_retired and record.status not in ("superseded", "deprecated", "rejected"):
        return False  # its header passes for live
    claims = (said.get((record, kind, other)) for kind in ("amends", "amended_by", "relates_to"))
    if any(claim and claim.unsure for claim in claims):
        return True

    def names_it(text: str) -> bool:
        named = (lookup.resolve(reference, record.source) for _, reference in lookup.mentions(text))
        return f"{other.name.stem}." in text or other in named

    own = (field for field in record.fields if field.in_header and field.key not in FIELD_KEYS)
    sentences = filter(_speaks_of_replacing, re.split(r"(?<=[a-z)]\.)\s|\n\n|。", record.document.text))
    return any(names_it(field.value) for field in own) or (
        (record, "amends", other) not in said and any(map(names_it, sentences))
    )


def _speaks_of_replacing(sentence: str) -> bool:
    verbs = (relations_of(word) for word in pieces_of(sentence[:400]))
    return "\n#" not in sentence and any(kinds.intersection(SUPERSESSION) for kinds in verbs)
