"""Checks of the repository's other files against the log. Only what somebody should change is reported."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from ..library.library import Library
from ..model import RETIRED, Record
from ..problems import Finding
from ..reading.naming.names import MARKDOWN_SUFFIXES, OTHER_MARKUP
from ..words.lexicon import our_words, pieces_of
from .citations import Citation
from .lookalikes import is_a_test

Lines = Callable[[str], Sequence[str]]  # those of a file

PROSE = (*MARKDOWN_SUFFIXES, *OTHER_MARKUP, ".txt")
# A document of its day, which nobody goes back to correct: `plans/`, `specs/007-x/`, `2024-05-06-review.md`.
_OF_ITS_DAY = re.compile(
    r"(?i)(?:^|[/._ -])(?:plans?|specs?|rfcs?|proposals?|research|reviews?|history|archived?|archives"
    r"|post-?mortems?|incidents?|retros?|retrospectives?|meetings?|minutes|journal|sessions?|blog|posts)"
    r"(?:[_-]\w+)?/|(?:^|[/_-])(?:plan|tasks|log|journal|minutes|postmortem|retro)\.\w+$|20\d\d-?[01]\d-?[0-3]\d"
)
_ARCHIVED = re.compile(r"(?i)(?:^|/)archived?/")
_AN_EXAMPLE = re.compile(r"(?i)\be\.g\.|\bexample\b(?!\.)|placeholder|such as|for instance")
_SAMPLE = re.compile(r"`[^`]+`")
_INPUT = re.compile(r"""'[^']*\\n[^']*'|"[^"]*\\n[^"]*\"""")  # a string of several lines
_AN_ITEM = re.compile(r"\s*(?:[-*+|]|\d+\.)\s")
_NEAR = 2  # lines of prose, on each side


def is_history(source: str) -> bool:
    """Whether a file is archived, or a document of its day, such as a plan or minutes."""
    return bool(_ARCHIVED.search(source) or (source.lower().endswith(PROSE) and _OF_ITS_DAY.search(source)))


def _is_quoted(cited: str, source: str, line: str) -> bool:
    """Whether it is only part of a sample, such as `// @adr 0012` in backticks, or a test's input."""
    samples = _SAMPLE.findall(line[:2000]) + (_INPUT.findall(line[:2000]) if is_a_test(source) else [])
    return (
        sum(sample.count(cited) for sample in samples if " " in sample.replace(cited, "", 1) or "@" in sample)
        >= line.count(cited)
        > 0
    )


def stale_citations(library: Library, citations: Sequence[Citation], lines: Lines) -> Iterator[Finding]:
    """Yields a finding for each citation of a retired record that does not seem to be meant."""
    by_file: dict[str, dict[int, set[Record]]] = defaultdict(lambda: defaultdict(set))
    for record, (_, text, source, line) in citations:
        if record and not (
            record.retired and _is_quoted(text, source, "".join(lines(source)[line - 1 : line]))
        ):
            by_file[source][line].add(record)
    for source, cited in by_file.items():
        retired = [(line, record) for line, records in cited.items() for record in records if record.retired]
        for line, record in retired if retired and not is_history(library.lookup.at_home(source)) else ():
            if not (
                "stale-citation" in record.ignored or _is_meant(library, record, source, line, cited, lines)
            ):
                yield _stale(library, record, source, line)


def _stale(library: Library, record: Record, source: str, line: int) -> Finding:
    name, *live = (library.lookup.name_from(source, named, record.log) for named in (record, *record.current))
    advice = f" against {' or '.join(live)}, and cite that" if live else ", and drop the citation"
    return Finding(source, line, "stale-citation", f"{name} is {record.standing}. Check the code{advice}.")


def _is_meant(
    library: Library, record: Record, source: str, line: int, cited: dict[int, set[Record]], lines: Lines
) -> bool:
    """Whether it stands beside its successor, in a list of the log, or in prose that says it is over."""
    is_prose = source.lower().endswith(PROSE)
    reach = _NEAR if is_prose else 0
    beside = {other for at in range(line - reach, line + reach + 1) for other in cited.get(at, ())}
    if not beside.isdisjoint([*record.current, *record.related("superseded_by")]):
        return True
    text = "".join(lines(source)[line - 1 : line])[:1000]
    listed = {other for records in cited.values() for other in records}
    count = sum(len(log.originals) for log in library.lookup.logs_near(source))
    lists_the_log = len(listed) > max(3, count // 2) and _AN_ITEM.match(text)
    return bool(lists_the_log) or (is_prose and _says_it_is_over(text))


def _says_it_is_over(text: str) -> bool:
    pieces = pieces_of(text)
    senses = (found[0] for start in range(len(pieces)) if (found := our_words().longest(pieces, start)))
    return any(
        (sense.status in RETIRED and "vague" not in sense.roles)
        or sense.roles & {"formerly", "stale"}
        or any(kind == "supersedes" for _, kind in sense.verbs)
        for sense in senses
    )


def unknown_citations(library: Library, citations: Sequence[Citation], lines: Lines) -> Iterator[Finding]:
    """Yields a finding for each cited number that the log lacks.

    Tests and examples make numbers up, and are passed over.
    """
    for record, (_, text, source, line) in citations:
        if record or is_history(path := library.lookup.at_home(source)) or is_a_test(path):
            continue
        if not _is_an_example(text, source, lines(source)[:line]):
            message = f"The log has no {text}. Correct the number, or cite another log's record by its URL."
            message += " If that log is imported, run `decisions sync`." * (":" in text)
            yield Finding(source, line, "unknown-citation", message)


def _is_an_example(cited: str, source: str, lines: Sequence[str]) -> bool:
    """Whether a citation is only an example.

    The last of `lines` calls it one, or has it in a string of code, or in a code block of prose.
    """
    line = "".join(lines[-1:])
    if _AN_EXAMPLE.search(line) or _is_quoted(cited, source, line):
        return True
    if source.lower().endswith(PROSE):
        return sum(earlier.lstrip().startswith("```") for earlier in lines) % 2 == 1
    return f'"{cited}' in line or f"'{cited}" in line
