"""Checks on a log that has been read. To add one, write a function and list it in `CHECKS`."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache

from .. import globs
from ..library.library import Library
from ..library.listing import Catalogue, index_pages
from ..library.resolving.links import link_path
from ..library.resolving.targets import Targets
from ..markdown.body import URL_ATTRIBUTES
from ..model import Page, Record
from ..problems import Finding
from ..words.folding import squeezed
from ..words.vocabulary import Vocabulary, says_nothing
from . import drift
from .citations import Citation
from .moves import outdated
from .moves.naming import places_in
from .one_sided import one_sided_supersessions
from .unfilled import unfilled_templates

_PLAIN_LINK = re.compile(r"\]\(([^\s()<>\\&]*+)\)")
_URL_ATTRIBUTE = re.compile(rf"(?i)(?:{'|'.join(URL_ATTRIBUTES)})\s*=")
_DRIFT = {
    "missing": "This listing lacks {name}.",
    "gone": "This lists {name} that is not there.",
    "href": "The link to {name} leads to no file.",
    "status": "This gives {name} another status than {standing}.",
    "misfiled": "This files {name} under another status than {standing}.",
}


@dataclass
class CheckInputs:
    """What checks need to know beyond the log itself."""

    library: Library
    today: date
    targets: Targets
    files: Callable[[str], Iterable[str]]  # of a checkout, from its root
    citations: Callable[[], Sequence[Citation]]
    lines: drift.Lines
    vocabulary: Callable[[str], Vocabulary]  # of a checkout
    moves: outdated.KnownMoves


def _from_reading(inputs: CheckInputs) -> Iterator[Finding]:
    for log in inputs.library.logs:
        yield from log.findings
    for page in inputs.library.pages:
        yield from page.findings


def _one_sided(inputs: CheckInputs) -> Iterator[Finding]:
    return one_sided_supersessions(inputs.library)


def _ratification(inputs: CheckInputs) -> Iterator[Finding]:
    for record in inputs.library.originals:
        if record.status == "accepted" and record.by_agent and says_nothing(record.text_of("ratified_by")):
            message = (
                "An agent wrote this and nobody ratified it. Name a person in `ratifiedBy`, "
                "or mark it proposed."
            )
            yield record.finding("ratification-missing", record.line_of("authored_by"), message)


def _review_tier(inputs: CheckInputs) -> Iterator[Finding]:
    for record in inputs.library.originals:
        one_way = squeezed(record.text_of("reversibility")).startswith("oneway")
        if one_way and squeezed(record.text_of("review_tier")) == "auto":
            message = (
                "A one-way door cannot take the `auto` tier. Give it a tier on which a person reviews it."
            )
            yield record.finding("review-tier-too-low", record.line_of("review_tier"), message)


def _conflicts(inputs: CheckInputs) -> Iterator[Finding]:
    for record in inputs.library.originals:
        for other in record.related("conflicts_with"):
            if (
                record.in_force
                and other.in_force
                and other not in (*record.related("amends"), *record.related("amended_by"))
                and any(claim.kind == "conflicts_with" for claim in record.claims)
            ):
                message = (
                    f"This and {other.id_in(record.log)} conflict, and both are in force. Supersede "
                    "or amend one of them."
                )
                yield record.finding("conflicting-decisions", record.line_of("conflicts_with"), message)


def _reviews(inputs: CheckInputs) -> Iterator[Finding]:
    for record in inputs.library.originals:
        if record.review_overdue(inputs.today):
            message = (
                f"Its review was due on {record.dates['review_by']}. Review it, "
                "then set a new date or retire it."
            )
            yield record.finding("review-overdue", record.line_of("review_by"), message)


def _links_are_sound(page: Page, targets: Targets) -> bool:
    """Whether the raw text shows that no link is broken. It spares us parsing most records."""
    text = page.document.text
    hrefs = _PLAIN_LINK.findall(text)
    if len(hrefs) != text.count("](") or "]:" in text or ("<" in text and _URL_ATTRIBUTE.search(text)):
        return False
    return not any(targets.of(page, href).problem for href in hrefs)


def _links(inputs: CheckInputs) -> Iterator[Finding]:
    """Yields a finding for each broken link.

    A retired record tells of a time when its links led somewhere, and is left as it is.
    """
    for page in inputs.library.pages:
        if (isinstance(page, Record) and page.retired) or _links_are_sound(page, inputs.targets):
            continue
        reported = {finding.line for finding in page.findings if finding.code == "broken-reference"}
        for href, line, _ in inputs.library.links(page):
            problem = inputs.targets.of(page, href).problem
            if problem and page.line_in_file(line) not in reported:
                went = _where_it_went(inputs, page, [link_path(page.source_at_home, href)[0]])
                yield page.finding("broken-link", line, f"The link to {href[:200]} {problem}{went}", href)


def _where_it_went(inputs: CheckInputs, page: Page, paths: Iterable[str]) -> str:
    """Returns a further sentence for each of the paths that git saw go."""
    departures = ((path, inputs.moves.departure(page.checkout, path)) for path in paths)
    return "".join(f" {outdated.what_became_of(path, went)}" for path, went in departures if went)


def _dead_paths(inputs: CheckInputs) -> Iterator[Finding]:
    tree = cache(lambda checkout: globs.tree_of(inputs.files(checkout)))
    alive = cache(lambda pattern, checkout: globs.matches(pattern, tree(checkout)))
    for record in inputs.library.originals:
        for entry in record.affects if record.in_force is not False else ():
            is_here = entry.local_path and entry.root == record.checkout
            if is_here and not entry.negate and not alive(entry.pattern, record.checkout):
                message = (
                    f"`{entry.pattern}` matches no file. Point it at where the code is now, "
                    "or retire the record."
                )
                went = _where_it_went(inputs, record, places_in(entry.pattern))
                yield Finding(*record.place_of(entry), "dead-path", message + went)


def _moved_paths(inputs: CheckInputs) -> Iterator[Finding]:
    for record, paths in inputs.moves.outdated.items():
        yield from outdated.findings_of(record, paths)


def _unfilled(inputs: CheckInputs) -> Iterator[Finding]:
    return unfilled_templates(inputs.library)


def _indexes(inputs: CheckInputs) -> Iterator[Finding]:
    for log in inputs.library.logs:
        for page in index_pages(log):
            catalogue = Catalogue(page, log, inputs.library, inputs.vocabulary(log.checkout))
            for kind, record, row in catalogue.drift():
                name = record.id if record else "a record"
                text = _DRIFT.get(kind, "The {kind} that this gives for {name} is not the record's.")
                text = text.format(kind=kind, name=name, standing=record and record.standing)
                line = row.lines.start + 1 if row else catalogue.listings[0].block.start + 1
                yield page.finding("stale-index", line, f"{text} Run `decisions toc`.")


def _citations(inputs: CheckInputs) -> Iterator[Finding]:
    yield from drift.stale_citations(inputs.library, inputs.citations(), inputs.lines)
    yield from drift.unknown_citations(inputs.library, inputs.citations(), inputs.lines)


CHECKS: tuple[Callable[[CheckInputs], Iterator[Finding]], ...] = (
    _from_reading,
    _one_sided,
    _ratification,
    _review_tier,
    _conflicts,
    _reviews,
    _links,
    _dead_paths,
    _moved_paths,
    _unfilled,
    _indexes,
    _citations,
)


def run_checks(inputs: CheckInputs) -> set[Finding]:
    return {finding for check in CHECKS for finding in check(inputs)}


def unsilenced(
    findings: Iterable[Finding], library: Library, ignore: Callable[[str], Collection[str]]
) -> list[Finding]:
    """Returns the findings in order, less those that an `ignore` setting or a comment silences."""
    found = [finding for finding in findings if finding.code not in ignore(finding.source)]
    silent: dict[tuple[str, str], list[Page]] = defaultdict(list)
    for page in library.pages:
        for code in page.ignored:
            silent[page.source, code].append(page)
    return sorted(
        finding
        for finding in found
        if not any(
            not page.entry or finding.line - 1 in page.entry.lines
            for page in silent[finding.source, finding.code]
        )
    )
