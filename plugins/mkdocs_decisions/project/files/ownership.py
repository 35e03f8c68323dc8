"""Which files are not the team's to edit: other people's code, a tool's output, test data, and other logs."""

from __future__ import annotations

import posixpath
import re
from collections import defaultdict
from functools import cached_property

from ...core.checkouts import code_folder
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


def _is_a_tools_output(path: str, text: str) -> bool:
    """Whether a file says that it is generated, is a PDF, or is data that states a digest."""
    opening = "\n".join(text[:2000].split("\n")[:10])
    return bool(
        _SAYS_IT_IS_GENERATED.search(opening)
        or opening.startswith("%PDF-")
        or (path.endswith(".json") and _STATES_A_DIGEST.search(text))
    )


class Ownership:
    """Tells the team's own files from the rest. `check` is silent wherever `renumber` would not write."""

    def __init__(self, project: Project, library: Library) -> None:
        self._project = project
        self._library = library

    def is_off_limits(self, path: str) -> bool:
        """Whether a file is vendored, generated, a lock file, a fixture, or in a log that we did not read."""
        if self._library.lookup.page_at(path):
            return False
        return (
            bool(_NOT_EDITED.search(path.removeprefix(self._our_code_folder(path))))
            or _is_a_tools_output(path, self._project.repository.text_of(path))
            or self._is_marked_in_git(path)
            or path in self._files_of_other_logs
        )

    def may_mean_another_log(self, path: str, number: int) -> bool:
        """Whether a log that we did not read has `number`, and is at least as near to `path` as ours."""
        if self._library.lookup.page_at(path):
            return False
        ours = self._our_code_folder(path)
        for place, numbers in self._numbers_of_other_logs.items():
            theirs = code_folder(place)
            if number in numbers and path.startswith(theirs) and len(theirs) >= len(ours):
                return True
        return False

    def _our_code_folder(self, path: str) -> str:
        """Returns the nearest folder above `path` whose code one of our logs is for.

        Only what lies below it is judged, as a log that the user named may itself stand in `vendor/`.
        """
        folders = (code_folder(log.place) for log in self._library.logs)
        return max(filter(path.startswith, folders), key=len, default="")

    def _is_marked_in_git(self, path: str) -> bool:
        """Whether `.gitattributes` calls a file generated or vendored. git is asked only if one may."""
        owner, path = self._project.owner_of(path)
        files = (posixpath.join(folder, ".gitattributes") for folder in ("", *with_parents(path)[:-1]))
        if not any("linguist-" in owner.repository.text_of(file) for file in files):
            return False
        answer = owner.repository.git("check-attr", "-z", *_ATTRIBUTES, "--", path) or ""
        return not {"set", "true"}.isdisjoint(answer.split("\0")[2::3])

    @cached_property
    def _other_logs(self) -> dict[str, list[str]]:
        """The files of each log that we did not read, by its place.

        Those are the logs that the survey sees, and the numbered files in any folder such as `adr/`.
        """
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
        return {place: self._numbers_in(place, paths) for place, paths in self._other_logs.items()}

    def _numbers_in(self, place: str, paths: list[str]) -> set[int | None]:
        """Returns the numbers of another log's records.

        A copy of one of ours, as in an earlier version of the manual, does not count.
        """
        if paths == [place]:  # a log in one file
            return {reference.number for _, reference in mentions(self._project.repository.text_of(place))}
        stems = [stem_of(path) for path in paths]
        if not code_folder(place):
            stems = [stem for stem in stems if not self._library.lookup.by_name(stem)]
        return {parse_name(stem).number for stem in stems}
