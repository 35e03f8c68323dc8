"""What `decisions schema` prints. It is read from the commands and types themselves, so it cannot drift."""

from __future__ import annotations

from typing import Any

import click

from ..core.problems import ERRORS, FINDINGS
from ..core.words.lexicon import STATUSES
from ..render.data import published

_TYPES = {
    "record": published.Record,
    "row": published.Row,
    "doubt": published.Doubt,
    "option": published.Option,
    "match": published.Match,
    "passage": published.Passage,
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
# For each command, the keys of its answer and the type of what each holds.
_RETURNS = {
    "build": {"site_dir": "text", "warnings": "text[]"},
    "index": {"records": "record[]", "logs": "log[]", "skipped": "skipped[]"},
    "list": {"records": "row[]"},
    "search": {"matches": "match[]"},
    "show": {"record": "record+markdown+history"},
    "explain": {"paths": "path[]", "looked_at": "text"},
    "diff": {"changes": "change[]"},
    "check": {"findings": "finding[]"},
    "queue": {"queue": "queued[]"},
    "new": {"record": "record+markdown+history"},
    "status": {"changed": "text[]", "diff": "text"},
    "renumber": {"changed": "text[]", "diff": "text", "mentions": "{source,line,text}[]"},
    "toc": {"changed": "text[]", "diff": "text"},
    "sync": {"changed": "text[]", "changes": "change[]"},
    "init": {"changed": "text[]", "diff": "text", "warnings": "text[]"},
    "schema": {"commands": "name:object", "errors": "text[]", "findings": "code:severity"},
    "export": {"files": "text[]", "warnings": "text[]"},
}


def contract(group: click.Group) -> dict[str, Any]:
    commands = {
        name: {
            "args": [each.human_readable_name for each in command.params if isinstance(each, click.Argument)],
            "flags": [each.opts[0] for each in command.params if isinstance(each, click.Option)],
            "returns": _RETURNS.get(name, {}),
        }
        for name, command in group.commands.items()
    }
    return published.answer(
        commands={
            name: {key: value for key, value in each.items() if value} for name, each in commands.items()
        },
        errors=ERRORS,
        findings={code: severity for code, (severity, _) in FINDINGS.items()},
        statuses=STATUSES,
        types={name: kind.__struct_encode_fields__ for name, kind in _TYPES.items()}
        | {"error": ["code", "message", "received?", "allowed?", "hint?"]},
        exit={"0": "done", "1": "check found an error", "2": "failed; see error.code"},
    )
