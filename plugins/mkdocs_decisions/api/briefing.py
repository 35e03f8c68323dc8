"""Answers `context`: gathers what a task, some files or a change give to go by."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ..core import limits
from ..core.markdown.body import shorten
from ..core.problems import DecisionsError, Finding
from ..core.queries.context.choosing import ASKED, Choice, candidates, choose
from ..core.queries.context.tasks import Task
from ..core.queries.explaining import Explained
from ..core.queries.ranking import Wanted
from ..core.words.languages import NAMES
from ..core.words.terms import is_foreign
from ..render.data import agent_text, context, published
from .workspace import Workspace

_MOST_NAMED = 8  # of the records that are not given
_UNREAD = ("unreadable-file", "limit-exceeded")
_NEAR = 0.3  # of a weight


def task_of(workspace: Workspace, text: str) -> Task:
    """Reads a task. Of a long one it takes both ends, as the request comes before or after what is pasted."""
    half = limits.FIELD_CHARACTERS // 2
    return Task(f"{text[:half]}{text[half:][-half:]}", workspace.search, workspace.library)


def answer(workspace: Workspace, text: str, given: Iterable[str], diff: str | None) -> dict[str, Any]:
    """Returns the `records` to know, and `looked_at`, which says what they rest on and what is left out."""
    workspace.require_answers()
    paths = [workspace.path_of(path) for path in given]
    if not (text.strip() or paths or diff is not None):
        raise DecisionsError(
            "usage", "Give a task in words, a path or a diff.", hint="decisions context --help"
        )
    task, library = task_of(workspace, text), workspace.library
    explained, broken = _of_a_change(workspace, diff) if diff is not None else ({}, [])
    explained |= of_files(workspace, paths)
    found = candidates(library, task, explained, broken)
    room = agent_text.MOST_CHARACTERS - len(_looked_at(workspace, task, len(explained), [], found)) - 2
    wanted = sought(workspace, task, list(explained))
    records = context.briefings(library, choose(found, task, ASKED), wanted, room)
    return {"records": records, "looked_at": _looked_at(workspace, task, len(explained), records, found)}


def as_text(records: Sequence[published.Briefing], looked_at: str) -> str:
    text = f"{agent_text.as_text(records)}\n{agent_text.one_line(looked_at)}".lstrip()
    return f"{text[: agent_text.MOST_CHARACTERS - 1]}\n"


def sought(workspace: Workspace, task: Task, paths: Sequence[str]) -> list[Wanted]:
    """Returns the terms that say which parts of a record to quote: the task's, else those of the paths."""
    return task.wanted or workspace.search.ranking.wanted(" ".join(paths[:10]))


def of_files(workspace: Workspace, paths: Sequence[str]) -> dict[str, Explained]:
    """Explains whole files. With none, it does not load what that takes."""
    if not paths:
        return {}
    from .explaining import explain_files

    return explain_files(workspace, paths)


def _of_a_change(workspace: Workspace, ref: str) -> tuple[dict[str, Explained], list[Finding]]:
    """Explains the lines that changed since a git ref, and finds the decisions that they go against."""
    from ..project.git.revisions import span_of
    from .comparing import breaches_in, sides_of
    from .explaining import explain_change

    span = span_of(workspace.project.repository, ref)
    before, after = sides_of(workspace, span)
    return explain_change(before, after, span), breaches_in(before, after, span)


def _looked_at(
    workspace: Workspace,
    task: Task,
    files: int,
    records: Sequence[published.Briefing],
    found: Sequence[Choice],
) -> str:
    """Says in a line what the answer rests on and leaves out, so that an empty one is not taken for proof."""
    count, given = len(workspace.library.known), {record.id for record in records}
    by = ["the task's words"] * bool(task.text) + [f"{files} file{'s' * (files != 1)}"] * bool(files)
    sentences = [f"Looked at {count} record{'s' * (count != 1)}, by {' and '.join(by) or 'an empty change'}."]
    faults = (finding for log in workspace.library.logs for finding in log.findings)
    if unread := {finding.source for finding in faults if finding.code in _UNREAD}:
        sentences.append(f"{len(unread)} more could not be read: see `decisions check`.")
    sentences += [] if records else _on_nothing(workspace, task, found)
    if rest := [choice.record.id for choice in found if choice.is_declared and choice.record.id not in given]:
        more = f" and {len(rest) - _MOST_NAMED} more" * (len(rest) > _MOST_NAMED)
        sentences.append(f"Not shown, though tied to the files: {', '.join(rest[:_MOST_NAMED])}{more}.")
    return " ".join(sentences)


def _on_nothing(workspace: Workspace, task: Task, found: Sequence[Choice]) -> Iterator[str]:
    """Says why no record is given, and which came nearest."""
    if task.is_a_chore:
        yield "This reads as a chore."
        found = [choice for choice in found if choice.fit and choice.fit.shared]
    else:
        yield "None has good evidence, which is no proof that none applies."
    near = [choice.record for choice in found if choice.weight >= _NEAR and not choice.record.retired][:2]
    if task.text and not task.is_a_chore and is_foreign(task.text, language := workspace.library.language):
        yield f"The log is in {NAMES[language]}, and we match words: ask again in {NAMES[language]}."
    elif task.text and near:
        yield "Nearest: " + ", ".join(f"{record.id} “{shorten(record.title, 60)}”" for record in near) + "."
