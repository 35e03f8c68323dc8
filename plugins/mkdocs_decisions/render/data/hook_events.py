"""What an agent's host sends to a hook, and what it takes for an answer."""

from __future__ import annotations

import json
import re
from typing import Any

import msgspec
from msgspec import Struct

PROMPT, BEFORE_A_TOOL, AFTER_A_TOOL, COMPACTING = (
    "UserPromptSubmit",
    "PreToolUse",
    "PostToolUse",
    "PreCompact",
)
_READING = ("read", "view")
_EDITING = ("edit", "multiedit", "write", "notebookedit", "create", "apply_patch")
_PATH_KEYS = ("file_path", "path", "notebook_path")
_IN_A_PATCH = re.compile(r"(?m)^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)")
_MOST_PATHS = 50


class Event(Struct):
    """The fields that we use. Claude Code, Codex and Copilot CLI share all but the last two."""

    hook_event_name: str
    session_id: str | None = None
    cwd: str | None = None
    prompt: str | None = None
    tool_name: str | None = None
    tool_input: Any = None
    agent_id: str | None = None  # of a subagent, which has not heard what its caller was told
    timestamp: Any = None  # only Copilot CLI sends it

    @property
    def edits(self) -> bool:
        return (self.tool_name or "").lower() in _EDITING

    @property
    def paths(self) -> list[str]:
        """The files that its tool reads or edits, as the host gives them."""
        if not (self.edits or (self.tool_name or "").lower() in _READING):
            return []
        given = self.tool_input if isinstance(self.tool_input, dict) else {"command": self.tool_input}
        texts = {key: value for key, value in given.items() if isinstance(value, str)}
        named = [texts[key] for key in _PATH_KEYS if texts.get(key)]
        patched = (path.strip() for text in texts.values() for path in _IN_A_PATCH.findall(text))
        return list(dict.fromkeys(named or patched))[:_MOST_PATHS]

    def reply(self, text: str) -> dict[str, Any]:
        """Returns the answer that adds `text` to the conversation.

        Copilot CLI mostly reads it from the top level, where Codex would refuse the whole answer for it.
        """
        nested = {"hookSpecificOutput": {"hookEventName": self.hook_event_name, "additionalContext": text}}
        return nested if self.timestamp is None else {**nested, "additionalContext": text}


def read_event(data: bytes) -> Event:
    """Reads an event, in which a prompt may end in half a character. Raises `ValueError` if it is none."""
    return msgspec.convert(json.loads(data.decode("utf-8-sig", "replace")), Event)
