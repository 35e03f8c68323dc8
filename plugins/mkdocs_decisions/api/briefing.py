"""Answers `context`: gathers what a task, some files or a change give to go by."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from ..core import limits
from ..core.problems import DecisionsError, Finding
from ..core.queries.context.choosing import Choice, choose
from ..core.queries.context.tasks import Task
from ..core.queries.explaining import Explained
from ..core.queries.ranking import Wanted
from ..core.words.terms import is_foreign
from ..render.data import context, published
from .workspace import Workspace

_MOST_NAMED = 8  # of the records that are not given


def task_of(workspace: Workspace, text: str) -> Task:
    return Task(text[: limits.FIELD_CHARACTERS], workspace.search, workspace.library.terms)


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
    choices = choose(library, task, explained, broken)
    worth_giving = [choice for choice in choices if choice.broken or not task.is_a_chore]
    room = context.MOST_CHARACTERS - len(_looked_at(workspace, task, len(explained), [], choices)) - 2
    records = context.briefings(library, worth_giving, sought(workspace, task, list(explained)), room)
    return {"records": records, "looked_at": _looked_at(workspace, task, len(explained), records, choices)}


def as_text(records: Sequence[published.Briefing], looked_at: str) -> str:
    return (
        f"{context.as_text(records)}\n{context.one_line(looked_at)}".lstrip()[: context.MOST_CHARACTERS - 1]
        + "\n"
    )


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
    from .comparing import breaches_in, workspace_at
    from .explaining import explain_change

    span = span_of(workspace.project.repository, ref)
    before = workspace_at(workspace, span.base)
    after = workspace_at(workspace, span.end) if span.end else workspace
    return explain_change(before, after, span), breaches_in(before, after, span)


def _looked_at(
    workspace: Workspace,
    task: Task,
    files: int,
    records: Sequence[published.Briefing],
    choices: Sequence[Choice],
) -> str:
    """Says in a line what the answer rests on, so that an empty one is not taken for proof."""
    library = workspace.library
    count, given = len(library.known), {record.id for record in records}
    by = ["the task's words"] * bool(task.text.strip()) + [f"{files} file{'s' * (files != 1)}"] * bool(files)
    line = f"Looked at {count} record{'s' * (count != 1)}, by {' and '.join(by) or 'a change of no file'}."
    rest = [choice.record.id for choice in choices if choice.record.id not in given and choice.is_declared]
    named = ", ".join(rest[:_MOST_NAMED]) + f" and {len(rest) - _MOST_NAMED} more" * (len(rest) > _MOST_NAMED)
    if not records:
        line += (
            " This reads as a chore." if task.is_a_chore else " None has good evidence, which is no proof."
        )
    if rest:
        line += f" {'Also for' if records else 'For'} these files: {named}."
    if not records and task.text.strip() and is_foreign(task.text, library.language):
        line += f" The log's language is {library.language}, and we match words: ask again in that."
    return line
