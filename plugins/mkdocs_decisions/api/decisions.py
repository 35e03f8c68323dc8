"""Load a repository's logs, and ask them questions."""

from __future__ import annotations

import builtins
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from ..core import limits
from ..core.problems import DecisionsError
from ..core.queries.filtering import holding_every_word
from ..core.queries.queue import queue
from ..core.queries.search import Search
from ..core.words.folding import fold
from ..core.words.lexicon import STATUSES
from ..project.finding.discovery import Project, open_project
from ..project.finding.past import project_at
from ..project.git.revisions import changed_paths, commit_at, day_of, span_of
from ..render.data import answers, index, published
from ..render.links.addresses import Addresses
from . import comparing, explaining, workspace


def load(
    dirs: Sequence[str | Path] = (),
    *,
    config_file: str | Path | None = None,
    cwd: str | Path | None = None,
    at: str | date | None = None,
) -> Decisions:
    """Read the logs in `dirs`, else those that the configuration names, else those in the usual places.

    Paths are from `cwd`, which defaults to the working directory. With `at`, a git ref or a date, every
    answer is of the repository as it then stood. Raises `DecisionsError`.
    """
    here = Path(cwd or ".").resolve()
    project = open_project([dirs] if isinstance(dirs, str | Path) else dirs, config_file, here)
    if at is not None:
        when = at.isoformat()[:10] if isinstance(at, date) else at
        day = day_of(project.repository, when) if project.others else None
        project = project_at(project, commit_at(project.repository, when), day)
    return Decisions(project, here)


class Decisions:
    """The logs as they were when `load` read them. Answers have the fields of the commands' JSON."""

    def __init__(self, project: Project, cwd: Path) -> None:
        """Private: call `load`."""
        self._workspace = workspace.Workspace(project)
        self._workspace.require_answers(unless_reported=True)
        self._library = self._workspace.library
        self._cwd = cwd

    def _addresses(self) -> Addresses:
        self._workspace.require_answers()
        return Addresses(self._library, self._workspace.site())

    def index(self) -> published.Index:
        """The index that the site publishes."""
        found = self._workspace
        found.require_published()
        library = found.published()
        return index.index(library, Addresses(library, found.site()), found.skipped(library))

    def list(
        self, *, status: str | None = None, tag: str | None = None, search: str | None = None
    ) -> builtins.list[published.Row]:
        """Short rows, best match first. A record that another has replaced counts as superseded."""
        self._workspace.require_records()
        records = self._library.originals
        if status is not None:
            own = {
                fold(word): ours for word, ours in self._workspace.project.settings.options.statuses.items()
            }
            wanted = fold(status) if fold(status) in STATUSES else own.get(fold(status))
            if wanted is None:
                message = f"There is no status {status!r}. Use one of: {', '.join(STATUSES)}."
                raise DecisionsError(
                    "unknown-status", message, received=status, allowed=STATUSES, hint="decisions list --json"
                )
            records = [record for record in records if record.standing == wanted]
        if tag is not None:
            records = [record for record in records if fold(tag) in map(fold, record.tags)]
        return [
            answers.row(record)
            for record in (holding_every_word(records, search) if search and search.strip() else records)
        ]

    def search(self, text: str, *, limit: int = 5) -> builtins.list[published.Match]:
        """The records that best answer a question or a plan. Unless `strong`, one is merely near."""
        self._workspace.require_answers()
        if not text.strip() or limit < 1:
            message = "Give a question or a plan in words, and a limit of 1 or more."
            raise DecisionsError("usage", message, received=text, hint="decisions search --help")
        return [answers.match(each) for each in self._search.matches(text[: limits.FIELD_CHARACTERS], limit)]

    @cached_property
    def _search(self) -> Search:
        return Search(self._library)

    def show(self, id: str) -> published.Shown:
        """One record with its Markdown and its history. `28`, `0028` and `ADR-28` all work."""
        addresses = self._addresses()
        record = self._library.find(id)
        entry = index.entry(record, self._library, addresses)
        events = self._workspace.histories([record]).get(record)
        return published.Shown(
            **msgspec.structs.asdict(entry),
            markdown=record.document.text,
            history=None if events is None else [answers.event(each) for each in events],
        )

    def explain(
        self, paths: Iterable[str | Path] = (), *, diff: str | None = None
    ) -> builtins.list[published.Explanation]:
        """The decisions that bear on each path, and on each path changed since the git ref `diff`."""
        found = self._workspace
        found.require_answers()
        wanted = [
            found.path_of(str(path), self._cwd)
            for path in ([paths] if isinstance(paths, str | Path) else paths)
        ]
        if diff is None:
            return explaining.explain(found, wanted, None)
        span = span_of(found.project.repository, diff)
        return explaining.explain(found, [*wanted, *changed_paths(found.project.repository, span)], span.base)

    def diff(self, ref: str) -> builtins.list[published.Change]:
        """The records that changed since we parted from the git ref `ref`, or in a range `A..B`."""
        return [answers.change(each) for each in comparing.changes_in(self._workspace, ref)]

    @cached_property
    def _looked_at(self) -> str:
        return explaining.looked_at(self._workspace)

    def _brief(self, explanations: Sequence[published.Explanation]) -> dict[str, Any]:
        """Each path's `read_first`, and each of those records once."""
        ids = dict.fromkeys(id for each in explanations for id in each.read_first)
        return {
            "paths": [{"path": each.path, "read_first": each.read_first} for each in explanations],
            "records": [answers.row(self._library.find(id)) for id in ids],
            "looked_at": self._looked_at,
        }

    def check(
        self, *, today: date | None = None, since: str | None = None
    ) -> builtins.list[published.Finding]:
        """What is wrong with the logs, or has drifted from the code. With `since`, only what is new."""
        found, day = self._workspace, today or workspace.today()
        findings = found.findings(day) if since is None else comparing.findings_since(found, since, day)
        return [answers.finding(each) for each in findings]

    def queue(self, *, today: date | None = None) -> builtins.list[published.Queued]:
        """Proposals that wait, and records in force that are due for review."""
        self._workspace.require_records()
        return [answers.queued(each) for each in queue(self._library.originals, today or workspace.today())]
