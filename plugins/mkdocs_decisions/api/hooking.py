"""Answers an agent host's event: with the decisions that it has not heard, and what an edit broke."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..core.packages.manifests import is_manifest
from ..core.problems import DecisionsError, Finding
from ..core.queries.context.choosing import UNASKED, Choice, candidates, choose
from ..project.git.running import top_level
from ..project.loading.conversations import Conversation
from ..render.data import agent_text, context
from ..render.data.hook_events import AFTER_A_TOOL, BEFORE_A_TOOL, COMPACTING, PROMPT, Event
from . import briefing
from .workspace import Workspace, open_workspace

_PROSE = (".md", ".mdx", ".rst", ".adoc")


def answer(event: Event, dirs: Sequence[str], config_file: str | None) -> str:
    """Returns what to tell the agent, which is most often nothing.

    The agent may be in any folder, so `dirs` and `config_file` are from the repository's root.
    """
    name, cwd = event.hook_event_name, Path(event.cwd or ".").resolve()
    if not (name in (PROMPT, COMPACTING) or (name in (BEFORE_A_TOOL, AFTER_A_TOOL) and event.paths)):
        return ""
    root = top_level(cwd) or cwd
    conversation = Conversation(root, event.session_id, event.agent_id)
    if name == COMPACTING:
        conversation.forget()
        return ""
    given = [os.path.normpath(cwd / path) for path in event.paths]
    unseen = [path for path in given if not conversation.knows("file", path)]
    if not (name == PROMPT or unseen or event.edits):
        return ""
    workspace = open_workspace(dirs, config_file, root if dirs or config_file else cwd)
    broken = _just_broken(workspace, conversation, event, _inside(workspace, given)) if event.edits else []
    findings = agent_text.what_broke(broken)
    room = agent_text.MOST_CHARACTERS - len(findings) - 1
    records = _untold(workspace, conversation, event.prompt or "", unseen, room)
    return "\n".join(filter(None, [findings, records]))[: agent_text.MOST_CHARACTERS]


def _inside(workspace: Workspace, given: Sequence[str]) -> list[str]:
    """Returns from the root each of the paths that is a file of the repository, or may become one."""
    found = []
    for path in (path for path in given if not Path(path).is_dir()):
        with suppress(DecisionsError):
            found.append(workspace.path_of(path))
    return found


def _untold(
    workspace: Workspace, conversation: Conversation, prompt: str, files: Sequence[str], room: int
) -> str:
    """Words the records on a prompt or some files that were not told before.

    A file is done with once all that cover it are told. Until then, each event on it brings the next few.
    """
    paths, library = _inside(workspace, files), workspace.library
    if not (prompt or paths):
        return ""
    task = briefing.task_of(workspace, prompt)
    found = candidates(library, task, briefing.of_files(workspace, paths))
    untold = [
        choice
        for choice in choose(found, task, UNASKED)
        if not (_is_only_talked_of(choice) or conversation.knows("record", choice.record.key))
    ]
    records = context.briefings(library, untold, briefing.sought(workspace, task, paths), room)
    keys = (choice.record.key for choice in untold)
    news = [record for record, key in zip(records, keys, strict=False) if conversation.is_news("record", key)]
    for file in () if any(choice.is_declared for choice in untold[len(records) :]) else files:
        conversation.is_news("file", file)
    return agent_text.as_text(news)


def _is_only_talked_of(choice: Choice) -> bool:
    """Whether the files are prose, such as a README, that only names or resembles a record."""
    return bool(choice.files) and all(
        path.lower().endswith(_PROSE) and not any(piece.kind == "affects" for piece in evidence)
        for path, evidence in choice.files
    )


def _just_broken(
    workspace: Workspace, conversation: Conversation, event: Event, paths: Sequence[str]
) -> list[Finding]:
    """Returns what an edit broke. Before one, it only notes what is broken already."""
    is_after = event.hook_event_name == AFTER_A_TOOL
    found = _breaches(workspace) if _can_break_anything(workspace, paths) else []
    new = []
    for path in paths:
        by_text = _by_their_text(workspace, [finding for finding in found if finding.source == path])
        new += [by_text[text] for text in conversation.new_among(by_text, "broken", path)]
    return new if is_after else []


def _by_their_text(workspace: Workspace, findings: Sequence[Finding]) -> dict[str, Finding]:
    """Names each finding by its message and its line's text, which stay the same when lines above change."""
    named, seen = {}, Counter[str]()
    for finding in sorted(findings):
        name = f"{finding.message} {'' if is_manifest(finding.source) else workspace.line_of(finding)}"
        seen[name] += 1
        named[f"{seen[name]} {name}"] = finding
    return named


def _can_break_anything(workspace: Workspace, paths: Sequence[str]) -> bool:
    if not paths:
        return False
    from .enforcing import has_rules

    return has_rules(workspace) or any(map(is_manifest, paths))


def _breaches(workspace: Workspace) -> list[Finding]:
    """Returns what goes against a decision, and did not at the last commit. With none, all broken rules."""
    from ..project.git.revisions import Span, last_commit
    from .checking import without_silenced
    from .comparing import breaches_in, workspace_at
    from .enforcing import rule_findings

    if commit := last_commit(workspace.project.repository):
        return breaches_in(workspace_at(workspace, commit), workspace, Span(commit, None))
    found = without_silenced(workspace, rule_findings(workspace, with_violations=True))
    return [finding for finding in found if finding.against]
