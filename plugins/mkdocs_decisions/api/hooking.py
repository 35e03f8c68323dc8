"""Answers an agent host's event: with the decisions that it has not heard, and what an edit broke."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..core.problems import DecisionsError, Finding
from ..core.queries.context.choosing import UNASKED, candidates, choose
from ..project.git.running import top_level
from ..project.loading.conversations import Conversation
from ..render.data import context
from ..render.data.hook_events import AFTER_A_TOOL, BEFORE_A_TOOL, COMPACTING, PROMPT, Event
from . import briefing
from .workspace import Workspace, open_workspace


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
    workspace = open_workspace(dirs, config_file, root if dirs or config_file else cwd)
    paths = list(_paths_in(workspace, cwd, event.paths))
    broken = _just_broken(workspace, conversation, event, paths) if event.edits else []
    unseen = [path for path in paths if not conversation.knows("file", path)]
    text = _untold(workspace, conversation, event.prompt or "", unseen) if name == PROMPT or unseen else ""
    return "\n".join(filter(None, [context.what_broke(broken), text]))


def _paths_in(workspace: Workspace, cwd: Path, given: Sequence[str]) -> Iterator[str]:
    """Yields from the root each of the paths that is a file of the repository, or may become one."""
    for path in given:
        try:
            if not (cwd / path).is_dir():
                yield workspace.path_of(str(cwd / path))
        except DecisionsError:
            continue


def _untold(workspace: Workspace, conversation: Conversation, prompt: str, paths: Sequence[str]) -> str:
    """Words the records that bear on a prompt or on some files, less those that were told before."""
    task, library = briefing.task_of(workspace, prompt), workspace.library
    choices = choose(candidates(library, task, briefing.of_files(workspace, paths)), task, UNASKED)
    untold = [choice for choice in choices if not conversation.knows("record", choice.record.key)]
    records = context.briefings(library, untold, briefing.sought(workspace, task, paths))
    for path in paths:
        conversation.is_news("file", path)
    keys = (choice.record.key for choice in untold)
    return context.as_text(
        [record for record, key in zip(records, keys, strict=False) if conversation.is_news("record", key)]
    )


def _just_broken(
    workspace: Workspace, conversation: Conversation, event: Event, paths: Sequence[str]
) -> list[Finding]:
    """Returns what an edit broke. Before a file's first edit, it only notes what is broken already."""
    is_after = event.hook_event_name == AFTER_A_TOOL
    paths = [path for path in paths if is_after or not conversation.knows("broken", path)]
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
        line = "".join(workspace.lines(finding.source)[finding.line - 1 : finding.line])
        name = f"{finding.message} {line.strip().rstrip(',')}"
        seen[name] += 1
        named[f"{seen[name]} {name}"] = finding
    return named


def _can_break_anything(workspace: Workspace, paths: Sequence[str]) -> bool:
    if not paths:
        return False
    from ..core.packages.manifests import is_manifest
    from .enforcing import has_rules

    return has_rules(workspace) or any(map(is_manifest, paths))


def _breaches(workspace: Workspace) -> list[Finding]:
    """Returns what goes against a decision, and did not at the last commit. With none, all broken rules."""
    from ..project.git.revisions import span_of
    from .checking import without_silenced
    from .comparing import breaches_in, workspace_at
    from .enforcing import rule_findings

    try:
        span = span_of(workspace.project.repository, "HEAD")
    except DecisionsError:
        found = without_silenced(workspace, rule_findings(workspace, with_violations=True))
        return [finding for finding in found if finding.against]
    return breaches_in(workspace_at(workspace, span.base), workspace, span)
