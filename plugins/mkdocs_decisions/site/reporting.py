"""What a build says of the log, through MkDocs' own log."""

from __future__ import annotations

import logging
import posixpath
from collections import Counter
from collections.abc import Iterable

from mkdocs.config.defaults import MkDocsConfig

from ..core.model import Page
from ..core.problems import Finding
from ..render.links.linker import Linker, SiteContents

log = logging.getLogger("mkdocs.plugins.decisions")


def report_findings(findings: Iterable[Finding]) -> None:
    """Logs errors as MkDocs warnings, so that `--strict` fails on them, and sums up the rest."""
    warnings: Counter[str] = Counter()
    for finding in findings:
        if finding.severity == "error":
            log.warning("%s:%d: %s: %s", finding.source, finding.line, finding.code, finding.message)
        else:
            warnings[finding.code] += 1
    if warnings:
        counts = ", ".join(f"{count} {code}" for code, count in warnings.most_common())
        log.info("decisions: %s. `decisions check` lists them.", counts)


def report_links(contents: SiteContents, config: MkDocsConfig, findings: Iterable[Finding]) -> None:
    """Logs broken links in MkDocs' stead, as we turn them into text before it sees them.

    One that is an error among `findings` has been logged already.
    """
    errors = {(error.source, error.line, error.code) for error in findings if error.severity == "error"}
    for page in contents.library.pages:
        if contents.addresses.in_docs(page.source) is None or "broken-link" in page.ignored:
            continue
        for link in contents.library.links(page):
            problem = not link.in_html and contents.targets.of(page, link.href).problem
            place = page.source, page.line_in_file(link.line)
            is_news = problem and (*place, "broken-link") not in errors
            if is_news and (level := _level(contents, page, link.href, config)):
                log.log(level, "%s:%d: broken-link: The link to %s %s", *place, link.href[:200], problem)


def _level(contents: SiteContents, page: Page, href: str, config: MkDocsConfig) -> int | None:
    """Returns a broken link's log level by `validation`. None if a plugin has generated its target."""
    levels = config.validation.links
    if contents.targets.of(page, href).page:
        return levels.anchors
    if Linker(contents, contents.addresses.page(page), page).rewrite(href, "markdown"):
        return None
    if href.startswith("/"):  # `relative_to_docs` is below every level
        return levels.absolute_links if levels.absolute_links > 0 else levels.not_found
    has_a_suffix = posixpath.splitext(href.partition("#")[0].partition("?")[0])[1]
    return levels.not_found if has_a_suffix else levels.unrecognized_links
