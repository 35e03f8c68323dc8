"""Our hook in the settings of coding agents' hosts. We only add to those files, and only once."""

from __future__ import annotations

import json
import posixpath
import re
from collections.abc import Iterator, Sequence

from ...core.problems import DecisionsError
from ...core.writing import json_text
from ..files.repository import Repository
from .agent_files import followed

# Copilot CLI reads Claude Code's file. Each is given with the host that skips it if it has a byte order mark.
_FILES = {".claude/settings.json": "Copilot CLI", ".codex/hooks.json": "Codex"}
# Each event, and the tools that it is for. All three hosts match their own tools by these names.
_EVENTS = {
    "UserPromptSubmit": "",
    "PreToolUse": "Read|Edit|Write",
    "PostToolUse": "Edit|Write",
    "PreCompact": "",
}
_TIMEOUT_SECONDS = 10
_RUNS_OUR_HOOK = re.compile(r"""\b(?:mkdocs_)?decisions(?:\.exe)?["']?\s+(?:-[^;&|]*\s)?hook(?![\w-])""")
_SINGLE_QUOTES = re.compile("['‘’‚‛]+")  # PowerShell ends a string at any of them
_BOM = "\ufeff"


class HookFile:
    """A host's settings, as they are now. The file may not exist."""

    def __init__(self, repository: Repository, name: str) -> None:
        self.name = name
        self.source = followed(repository, name)
        self._repository = repository
        saved = self._read()
        self._mark = _BOM * saved.startswith(_BOM)
        self._text = saved.removeprefix(_BOM)

    def with_hook(self, folders: Sequence[str]) -> str:
        """Returns the text with our hook added, unless it runs the hook already in any way."""
        text = self._text if self._text.strip(" \t\r\n") else "{}" + (self._text or "\n")
        if not any(map(_RUNS_OUR_HOOK.search, _commands(self._events(text)))):
            handler = {"type": "command", "command": command(folders), "timeout": _TIMEOUT_SECONDS}
            for event, tools in _EVENTS.items():
                group = {"matcher": tools, "hooks": [handler]} if tools else {"hooks": [handler]}
                text = json_text.with_item(text, ["hooks", event], group)
        return self._mark + text

    def warnings(self) -> Iterator[str]:
        """Yields what would keep the hook from someone."""
        if self._repository.git("check-ignore", "--", self.source):
            yield f"git ignores {self.source}, so your team will not get the hook. Add it with `git add -f`."
        if self._mark:
            yield f"{_FILES[self.name]} skips {self.name} for its byte order mark. Save it without one."

    def _read(self) -> str:
        file, folder = self._repository.root / self.source, posixpath.dirname(self.source)
        if file.parent.is_file():
            message = f"{folder} is a file, where {self.name} needs a folder. Nothing was written."
            raise DecisionsError("would-overwrite", message, received=folder)
        data = file.read_bytes() if file.exists() else b""
        try:
            return data.decode()
        except UnicodeDecodeError as error:
            raise self._refusal(data.count(b"\n", 0, error.start) + 1, "this is not UTF-8") from None

    def _events(self, text: str) -> object:
        """Returns the file's hooks for our events. Raises if ours have no place in it."""
        try:
            top = json_text.root(text)
        except json.JSONDecodeError as error:
            raise self._refusal(error.lineno, f"this is not valid JSON ({error.msg})") from None
        except RecursionError:
            raise self._refusal(1, "this is nested too deeply") from None
        self._require(text, top, dict, "the settings must be an object")
        hooks = json_text.member(text, top, "hooks")
        if hooks is None:
            return {}
        self._require(text, hooks, dict, "`hooks` must be an object")
        for event in _EVENTS:
            self._require(text, json_text.member(text, hooks, event), list, f"`{event}` must be a list")
        return [hooks.value.get(event) for event in _EVENTS]

    def _require(self, text: str, node: json_text.Node | None, kind: type, reason: str) -> None:
        if node and not isinstance(node.value, kind):
            raise self._refusal(text.count("\n", 0, node.start) + 1, reason)

    def _refusal(self, line: int, reason: str) -> DecisionsError:
        message = f"{self.name}:{line}: {reason}. Nothing was written."
        return DecisionsError("invalid-config", message, received=self.name)


def hook_files(repository: Repository) -> list[HookFile]:
    """Reads the settings of each host."""
    return [HookFile(repository, name) for name in _FILES]


def command(folders: Sequence[str]) -> str:
    """Returns the line that a host runs, in sh or PowerShell, for the logs at `folders`.

    It succeeds even where `decisions` is missing or has no `hook`, as a failure would block the agent.
    Windows PowerShell has no `||`.
    """
    flags = "".join(f" --dir {_quoted(folder or '.')}" for folder in folders)
    return f"decisions hook{flags}; exit 0"


def _quoted(folder: str) -> str:
    """Quotes a path for both shells. PowerShell joins quoted pieces only in a word that starts bare."""
    if re.fullmatch(r"[\w.][\w./-]*", folder):
        return folder
    quoted = "'" + _SINGLE_QUOTES.sub(r"""'"\g<0>"'""", folder) + "'"
    return f"./{quoted}" if _SINGLE_QUOTES.search(folder) else quoted


def _commands(hooks: object) -> Iterator[str]:
    """Yields each command line among some hooks, however they are nested."""
    waiting = [hooks]
    while waiting:
        value = waiting.pop()
        if isinstance(value, list):
            waiting += value
        elif isinstance(value, dict):
            waiting += value.values()
            arguments = value["args"] if isinstance(value.get("args"), list) else []
            yield " ".join(word for word in (value.get("command"), *arguments) if isinstance(word, str))
