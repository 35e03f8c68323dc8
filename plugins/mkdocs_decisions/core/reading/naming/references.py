"""How text names a record: by link, number or file name."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from ...model import Reference, code_key, series_of
from ...words.folding import SPACED, fold
from .codes import SLUG, coded
from .names import parse_name, stem_of
from .owners import owner_of

_ADR = r"(?:[A-Z]{2,12}-){0,2}(?i:adr)(?:-[A-Za-z]{2,12}(?=-\d{3}))?"
_NUMBER = r"(?P<number>\d{1,7})(?![0-9A-Za-z]|\.\d|-\d\d-\d\d|-\d{3,}\b)"
_IN_A_HEADER = re.compile(
    rf"(?<![{SPACED}.-])(?<!\D/)(?:"
    rf"(?P<file>[\w./-]{{1,200}}\.md)\b"
    r"|(?P<series>(?:[a-z]{1,12}[-_]){0,4}[a-z]{0,12})(?P<digits>\d{3,8}(?:-\d\d-\d\d)?)"
    rf"(?P<slug>[-_](?![\d-]|.-)[{SPACED}-]{{2,}})"
    r"|(?P<qualified>(?![a-z]{0,12}-?\d++/)[\w.-]{1,40}(?:/[\w.-]{1,40}){0,4}[:/](?:adr-?)?0\d{2,})(?!\d)"
    r"|(?P<letters>adr[_ ]?|(?:[a-z]{1,12}-){1,4})(?P<numbers>\d{1,8}(?:-\d{1,4}){1,5}|[12]\d{7})"
    r"(?P<words>(?:-[a-z]\w*+)*+)(?![0-9a-z])"
    r"|(?P<prefix>(?:[a-z]{2,12}-){0,2}adrs?(?:-[a-z]{2,12}(?=-\d{3}))?[-_ ‑–‐]?#?|(?:[a-z]{1,12}-){1,4}"
    r"|(?P<loose>[a-z]{1,12})[_ ]?#?)"
    r"(?P<number>\d{1,7})(?![0-9a-z]|\.\d|-\d)"
    rf"|(?<!\w:)(?P<own_slug>{SLUG})(?![\w-]|\.\w)"
    r")"
)


@lru_cache(maxsize=16)
def _mention(prefixes: frozenset[str]) -> re.Pattern[str]:
    """Returns a pattern for a record's number in running text.

    A short prefix needs its hyphen or a padded number: `D-12` and `D012` are records, `D3` is not.
    """
    own = "".join(
        f"|{re.escape(prefix)}" + (r"(?=[-_‑–]\d|0\d)" if len(prefix) < 3 else "")
        for prefix in sorted(prefixes, reverse=True)
    )
    return re.compile(rf"(?<![A-Za-z0-9])(?P<prefix>{_ADR}{own})[-_ ‑–]?#?{_NUMBER}")


@lru_cache(maxsize=16)
def _with_a_log(logs: frozenset[str]) -> re.Pattern[str]:
    """`billing:ADR-2`, `billing:0002` or `org:api/0002`. But `web:80` is a port, and `ADR:2` names no log."""
    names = (re.escape(log) if series_of(log) else f"(?-i:{re.escape(log)})" for log in sorted(logs))
    return re.compile(
        rf"(?i)(?<![{SPACED}/-])(?P<log>{'|'.join(names)}):(?P<folder>(?:[\w.-]{{1,40}}[:/]){{0,4}})"
        rf"(?:(?P<prefix>adr(?= )|[a-z]{{1,12}}(?:-[a-z]{{1,12}}){{0,3}})"
        rf"(?:[-_‑–]|(?<=adr) )?#?|(?=0|\d{{3}}))"
        rf"(?:(?P<numbers>\d{{1,8}}(?:-\d{{1,4}}){{1,5}})(?![0-9a-z])|{_NUMBER})"
    )


def _in_a_log(match: re.Match[str]) -> Reference:
    prefix, digits = match["prefix"] or "", match["number"]
    folder = fold(match["folder"].replace(":", "/").rstrip("/"))
    if not digits:
        code = code_key(match["numbers"])
        return Reference(match[0], prefix=prefix, log=fold(match["log"]), folder=folder, code=code)
    certain = digits[0] == "0" or bool(prefix and not series_of(prefix))
    return Reference(match[0], "", "", prefix, int(digits), certain, fold(match["log"]), folder)


def mentions(
    text: str,
    prefixes: frozenset[str] = frozenset(),
    logs: frozenset[str] = frozenset(),
    codes: frozenset[str] = frozenset(),
) -> list[tuple[re.Match[str], Reference]]:
    """`ADR-0012`, `ADR 12`, `@adr 0012` or `TEAM-ADR-API-0012` in running text; or one of `prefixes`.

    Or a number after the name of one of `logs`, or one of `codes`.
    """
    found = []
    if logs and ":" in text:
        found = [(match, _in_a_log(match)) for match in _with_a_log(logs).finditer(text)]
        text = _with_a_log(logs).sub(lambda match: "\n" * len(match[0]), text) if found else text
    bare = {match.start(): (match, reference) for match, reference in coded(text, prefixes, codes)}
    if "adr" in text.lower() or any(prefix in text for prefix in prefixes):
        code_starts = {match.start("numbers") for match, _ in bare.values()}
        for match in _mention(prefixes).finditer(text):
            if match.start("number") not in code_starts:
                number = int(match["number"])
                bare[match.start()] = match, Reference(match[0], "", "", match["prefix"], number, True)
    found += [(match, _with_its_owner(reference, match)) for match, reference in bare.values()]
    return sorted(found, key=lambda mention: mention[0].start())


def _with_its_owner(reference: Reference, match: re.Match[str]) -> Reference:
    if not reference.prefix:
        return reference
    owner = owner_of(match.string, *match.span())
    return reference._replace(owner=owner.name) if owner.is_sure else reference


def named_in(
    folded: str, series: Collection[str], logs: frozenset[str] = frozenset()
) -> Iterator[tuple[int, int, Reference]]:
    """What may name a record in a header, with its start and end. `series` are the log's own prefixes."""
    for match in _with_a_log(frozenset(map(fold, logs))).finditer(folded) if logs else ():
        yield *match.span(), _in_a_log(match)
    for match in _IN_A_HEADER.finditer(folded):
        if _is_of_a_series(match, series):
            yield *match.span(), _with_its_owner(_named(match, series), match)


def _is_of_a_series(match: re.Match[str], series: Collection[str]) -> bool:
    """`tep 12`, `rfc#49` and `adr-412-02` may be records. `phase 2` and `fr-001-23` are none."""
    if match["letters"]:
        return series_of(match["letters"]) in ("", *series)
    return not match["loose"] or match["loose"] in series or match["prefix"] == "rfc#"


def _named(match: re.Match[str], series: Collection[str]) -> Reference:
    text = match[0]
    if match["file"] or match["qualified"]:
        certain = bool(match["file"] and re.match(r"(?:\./|adr.?)?\d{3}", text))
        return Reference(text, name=text, certain=certain)
    if match["own_slug"] or match["numbers"]:
        code = code_key(match["numbers"] or text)
        return Reference(text, name=text, prefix=match["letters"] or "", code=code)
    prefix, digits = match["series"] or match["prefix"] or "", match["digits"] or match["number"]
    number = int(digits) if len(digits) < 8 else None
    ours = prefix.startswith("adr") or (not prefix and digits.startswith("0"))
    ours = ours or (prefix.endswith("-") and series_of(prefix) in series)
    return Reference(text, name=text if match["slug"] else "", prefix=prefix, number=number, certain=ours)


def linked(href: str, words: str, series: Collection[str]) -> Reference:
    """Returns the reference that a link makes.

    A link names a record by its target. Its folded `words` are a second witness.
    """
    numbered = re.match(r"#?(\d{1,5})(?:[.:] | - |$)|(0\d{1,5})[ -]", words)
    named = next((reference for start, _, reference in named_in(words, series) if not start), None)
    if named is None:
        named = Reference(words, number=int(numbered[1] or numbered[2]) if numbered else None)
    return named._replace(text=words or href, href=href, certain=False)


def likely_number(reference: Reference) -> int | None:
    """The number that a reference seems to name, before any record is looked up."""
    target = reference.href.partition("#")[0] or reference.name
    in_name = parse_name(stem_of(target)).number if target else None
    return reference.number if in_name is None else in_name
