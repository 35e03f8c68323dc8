"""Which files are not the team's to edit: other people's code, a tool's output, test data, and other logs."""

from __future__ import annotations

import posixpath
import re
from collections import defaultdict
from functools import cached_property

from ...core.library.library import Library
from ...core.reading.naming.log_words import ends_as_a_logs_name
from ...core.reading.naming.names import parse_name, stem_of
from ...core.reading.naming.references import mentions
from ..finding.discovery import Project
from ..finding.survey import survey
from ..finding.survey.judging import Sureness
from ..loading.logs import reader_of
from .ignoring import with_parents

_NOT_EDITED = re.compile(
    r"""(?ix)
    (?:^|/)(?: node_modules | bower_components | _?vendor(?:ed|s)? | (?:third|3rd)[-_]?party | site-packages
        | externals? | Pods | \.yarn                                        # other people's code
        | dist | _*generated_* | _site | versioned_docs                     # a tool's output
        | (?:\w+[-_])?_*(?:fixtures?|snapshots?)_* | test[-_]?data | goldens? | cassettes   # a test's data
        | migrations? | migrate | frozen )/                                 # what has run, and has a checksum
    | (?:^|/)v?\d+_[^/]*\.sql$
    | [.-]lock(?:\.\w+|b|file)?$ | (?:^|/)(?:go\.sum|npm-shrinkwrap\.json|Package\.resolved)$
    | \.(?:min\.\w+|map|snap|golden|expected|approved\.\w+|patch|diff|sig|asc)$
    | \.(?:log|out)$ | (?:^|[/._-])(?:observed|stdout|stderr|output|transcript)[\w.-]*\.txt$   # of a run
    | \.(?:pb|generated|gen|g)\.\w+$ | _pb2\.py$"""
)
_SAYS_IT_IS_GENERATED = re.compile(
    r"(?im)^\W*(?:@generated\b|.{0,80}\bdo not (?:edit|modify)\b|(?:code |(?:this )?file (?:is |was )?)?"
    r"(?:auto(?:matically)?[- ]?generated\b|generated (?:by|from|with|automatically)\b))"
)
# Data that states a digest may be checked against it.
_STATES_A_DIGEST = re.compile(
    r"""(?i)(?:hash|checksum|digest|sha\d*)["']?\s*[:=]\s*["']?(?:sha\d+[:-])?[0-9a-f]{64}"""
)
_ATTRIBUTES = ("linguist-generated", "linguist-vendored")
# Folders that hold a log, and say nothing of which code it is for
_HOLDS_DOCUMENTS = re.compile(r"(?i)(?:(?:^|/)(?:docs?|documentation|architecture|design|dev|development))*$")


def _territory(place: str) -> str:
    """The folder whose code a log is for: `till/` for `till/docs/adr`, and nothing for `docs/adr`."""
    return f"{_HOLDS_DOCUMENTS.sub('', posixpath.dirname(place), count=1)}/".lstrip("/")


class Ownership:
    def __init__(self, project: Project, library: Library) -> None:
        self._project = project
        self._library = library

    def is_anothers(self, path: str) -> bool:
        """Whether a file is vendored, generated, a lock file, a fixture, or in a log that we did not read."""
        if self._library.lookup.page_at(path):
            return False
        text = self._project.repository.text_of(path)
        opening = "\n".join(text[:2000].split("\n")[:10])
        return (
            bool(_NOT_EDITED.search(self._apart_from_the_logs(path)) or _SAYS_IT_IS_GENERATED.search(opening))
            or opening.startswith("%PDF-")
            or bool(path.endswith(".json") and _STATES_A_DIGEST.search(text))
            or self._is_marked(path)
            or path in self._files_of_other_logs
        )

    def has_a_rival(self, path: str, number: int) -> bool:
        """Whether a log that we did not read has `number`, and is at least as near to `path` as ours."""
        if self._library.lookup.page_at(path):
            return False
        ours = [_territory(log.place) for log in self._library.logs]
        nearest = max((len(folder) for folder in ours if path.startswith(folder)), default=0)
        return any(
            path.startswith(folder := _territory(place)) and len(folder) >= nearest and number in numbers
            for place, numbers in self._numbers_of_other_logs.items()
        )

    def _apart_from_the_logs(self, path: str) -> str:
        """A log that the user named may itself stand in `vendor/` or `fixtures/`, with its code."""
        starts = (_territory(log.place) for log in self._library.logs)
        return path[max((len(start) for start in starts if path.startswith(start)), default=0) :]

    def _is_marked(self, path: str) -> bool:
        """Whether `.gitattributes` calls a file generated or vendored. git is asked only if one may."""
        owner, path = self._project.owner_of(path)
        files = (posixpath.join(folder, ".gitattributes") for folder in ("", *with_parents(path)[:-1]))
        if not any("linguist-" in owner.repository.text_of(file) for file in files):
            return False
        answer = owner.repository.git("check-attr", "-z", *_ATTRIBUTES, "--", path) or ""
        return not {"set", "true"}.isdisjoint(answer.split("\0")[2::3])

    @cached_property
    def _other_logs(self) -> dict[str, list[str]]:
        """The files of each, by its place: what the survey sees, and numbered files in any `adr/`."""
        repository, logs = self._project.repository, self._library.logs
        documents = [path for path in repository.documents() if not any(log.holds(path) for log in logs)]
        found: dict[str, list[str]] = defaultdict(list)
        for seen in survey(repository, reader_of(self._project), logs):
            if seen.sureness >= Sureness.DECISIONS:
                found[seen.place] += filter(seen.holds, documents)
        for path in documents:
            folder = posixpath.dirname(path)
            if re.search(r"\d\d", stem_of(path)) and ends_as_a_logs_name(posixpath.basename(folder)):
                found[folder].append(path)
        return found

    @cached_property
    def _files_of_other_logs(self) -> frozenset[str]:
        return frozenset(path for paths in self._other_logs.values() for path in paths)

    @cached_property
    def _numbers_of_other_logs(self) -> dict[str, set[int | None]]:
        """A copy of one of our records, as in an earlier version of the manual, is no rival."""
        lookup, text_of = self._library.lookup, self._project.repository.text_of
        return {
            place: {reference.number for _, reference in mentions(text_of(place))}
            if paths == [place]
            else {
                parse_name(stem_of(path)).number
                for path in paths
                if _territory(place) or not lookup.by_name(stem_of(path))
            }
            for place, paths in self._other_logs.items()
        }
