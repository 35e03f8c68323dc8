"""What `decisions schema` prints. It is read from the commands and types themselves, so it cannot drift."""

from __future__ import annotations

from typing import Any

import click

from ..core.problems import ERRORS, FINDINGS
from ..core.words.lexicon import STATUSES
from ..render.data import published
from .commands import JOBS
from .declaring import Command

_TYPES = {
    "record": published.Record,
    "row": published.Row,
    "doubt": published.Doubt,
    "option": published.Option,
    "match": published.Match,
    "passage": published.Passage,
    "briefing": published.Briefing,
    "amendment": published.Amendment,
    "log": published.Log,
    "skipped": published.Skipped,
    "path": published.Explanation,
    "bearing": published.Bearing,
    "evidence": published.Evidence,
    "event": published.Event,
    "change": published.Change,
    "finding": published.Finding,
    "queued": published.Queued,
}


def _described(command: Command) -> dict[str, Any]:
    """Returns a command's arguments, flags and answer, less any that it has none of."""
    parts = {
        "args": [param.human_readable_name for param in command.params if isinstance(param, click.Argument)],
        "flags": [param.opts[0] for param in command.params if isinstance(param, click.Option)],
        "returns": command.returns,
    }
    return {key: value for key, value in parts.items() if value}


def contract() -> dict[str, Any]:
    """Returns the commands, codes, statuses and types that programs can rely on."""
    return published.answer(
        commands={name: _described(command) for job in JOBS for name, command in job.commands.items()},
        errors=ERRORS,
        findings={code: severity for code, (severity, _) in FINDINGS.items()},
        statuses=STATUSES,
        types={name: kind.__struct_encode_fields__ for name, kind in _TYPES.items()}
        | {"error": ["code", "message", "received?", "allowed?", "hint?"]},
        exit={"0": "done", "1": "check found an error", "2": "failed; see error.code"},
    )
