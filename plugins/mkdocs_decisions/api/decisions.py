"""Load a repository's logs, and ask them questions.

Each method imports its own query, as importing is most of what one question costs.
"""

from __future__ import annotations

import builtins
from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path

from ..render.data import answers, published
from .workspace import Workspace, open_workspace
from .workspace import today as date_today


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
    places = [dirs] if isinstance(dirs, str | Path) else dirs
    when = at.isoformat()[:10] if isinstance(at, date) else at
    return Decisions(open_workspace(places, config_file, Path(cwd or ".").resolve(), when))


class Decisions:
    """The logs as they were when `load` read them. Answers have the fields of the commands' JSON."""

    def __init__(self, workspace: Workspace) -> None:
        """Wrap logs that have been read. Call `load` to get one."""
        self._workspace = workspace

    def index(self) -> published.Index:
        """Return the index that the site publishes."""
        from .site_view import SiteView

        return SiteView(self._workspace).index()

    def list(
        self, *, status: str | None = None, tag: str | None = None, search: str | None = None
    ) -> builtins.list[published.Row]:
        """List the records in short, best match first. One that another has replaced counts as superseded."""
        from .listing import listed

        return [answers.row(record) for record in listed(self._workspace, status, tag, search)]

    def context(
        self, task: str = "", *, paths: Iterable[str | Path] = (), diff: str | None = None
    ) -> builtins.list[published.Briefing]:
        """Give up to three records to know before a task, a change to `paths`, or the change since `diff`."""
        from .briefing import answer

        given = [paths] if isinstance(paths, str | Path) else paths
        return builtins.list(answer(self._workspace, task, map(str, given), diff)["records"])

    def search(self, text: str, *, limit: int = 5) -> builtins.list[published.Match]:
        """Find the records that best answer a question or a plan. Unless `strong`, one is merely near."""
        from . import searching

        return searching.search(self._workspace, text, limit)

    def show(self, id: str) -> published.Shown:
        """Return one record with its Markdown and its history. `28`, `0028` and `ADR-28` all work."""
        from .showing import shown

        return shown(self._workspace, id)

    def explain(
        self, paths: Iterable[str | Path] = (), *, diff: str | None = None
    ) -> builtins.list[published.Explanation]:
        """Find the decisions that bear on each path, and on each path changed since the git ref `diff`."""
        from .explaining import explain

        given = [paths] if isinstance(paths, str | Path) else paths
        return explain(self._workspace, map(str, given), diff)

    def diff(self, ref: str) -> builtins.list[published.Change]:
        """List the records that changed since we parted from the git ref `ref`, or in a range `A..B`."""
        from .comparing import changes_in

        return [answers.change(change) for change in changes_in(self._workspace, ref)]

    def check(
        self, *, today: date | None = None, since: str | None = None
    ) -> builtins.list[published.Finding]:
        """Find what is wrong with the logs, or has drifted from the code. With `since`, only what is new."""
        from .checking import findings_in
        from .comparing import findings_since

        workspace, day = self._workspace.on(today) if today else self._workspace, today or date_today()
        findings = findings_in(workspace, day) if since is None else findings_since(workspace, since, day)
        return [answers.finding(finding) for finding in findings]

    def queue(self, *, today: date | None = None) -> builtins.list[published.Queued]:
        """List the proposals that wait, and the records in force that are due for review."""
        from ..core.queries.queue import queue

        workspace = self._workspace
        workspace.require_records()
        entries = queue(workspace.library.originals, today or date_today(), lambda: workspace.citations)
        return [answers.queued(waiting) for waiting in entries]
