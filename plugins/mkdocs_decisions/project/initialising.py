"""Setting a repository up: a log, the plugin in `mkdocs.yml`, and a section for coding agents."""

from __future__ import annotations

import json
import os
import re
import shlex
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Any

import yaml

from ..core.library.library import Library
from ..core.problems import DecisionsError
from ..core.reading.names import is_markdown
from .absence import logs_elsewhere
from .config_files import ConfigLoader, plugin_block, read_config
from .discovery import Project, is_usual_place, open_project
from .survey import Seen
from .writing import replace_file

AGENT_FILES = ("AGENTS.md", "CLAUDE.md")
BEGIN, END = b"<!-- decisions:begin -->", b"<!-- decisions:end -->"

_SECTION = """
## Architecture decisions

Decision records are in {folders}. Those in force bind your changes.

- Before you plan: `decisions search "QUESTION"{flags} --json` says what was decided or turned down.
  A match that is not `strong` is only the nearest.
- Before you change files: `decisions explain PATH --brief{flags} --json`, then read each `read_first` with
  `decisions show ID{flags} --json`. Follow only what is `in_force`. An empty answer proves nothing.
- To depart from a decision, propose another: `decisions new "TITLE" --supersedes ID{flags}`.
  Only a person accepts it.
- Before you finish: `decisions check{flags}`. `decisions schema --json` lists the commands and error codes.
"""

_FIRST_RECORD = """# 1. Keep a log of architecture decisions

Date: {today}

## Status

Accepted

## Context

The reasons behind a design are soon forgotten, and whoever changes the code next cannot ask for them.

## Decision

We write each significant decision down as a short Markdown file in this folder. When we change our
mind, a new record supersedes the old one, which stays as history.

## Consequences

`decisions new "Title"` starts a record, `decisions explain PATH` shows the decisions that bear on a
file, and `decisions check` finds what has gone stale.
"""


def initialise(project: Project, library: Library, passed_over: Sequence[Seen], today: date) -> list[str]:
    """Returns the files that changed. All changes are worked out before the first is written."""
    repository = project.repository
    changes: dict[Path, bytes] = {}
    places = [log.file or log.folder for log in library.logs or project.logs[:1]]
    places = places or [f"{repository.docs_dir or 'docs'}/adr"]
    if not any(log.records or log.findings for log in library.logs):
        _refuse_a_second_log(project, passed_over)
        first = repository.root / places[0] / "0001-keep-a-log-of-architecture-decisions.md"
        changes.update({} if first.exists() else {first: _FIRST_RECORD.format(today=today).encode()})
    to_name = [] if _are_found_anyway(project, places) else places
    config = project.settings.file
    if config and plugin_block(read_config(config)) is None:
        changes[config] = _enable_plugin(
            config, [_relative(repository.root / each, config.parent) for each in to_name]
        )
        to_name = []
    changes.update(_agent_files(project, places, to_name))
    return _write(project, changes)


def _are_found_anyway(project: Project, places: list[str]) -> bool:
    usual = [log.folder for log in open_project([], project.settings.file, project.repository.root).logs]
    return not project.chosen or places == usual or (not usual and is_usual_place(places))


def _agent_files(project: Project, places: list[str], to_name: list[str]) -> Iterator[tuple[Path, bytes]]:
    """`to_name` are the places that each command must be given."""
    shown = ", ".join(f"`{each or '.'}{'' if is_markdown(each) else '/'}`" for each in places)
    section = _SECTION.format(folders=shown, flags="".join(f" --dir {_quoted(each)}" for each in to_name))
    for name in AGENT_FILES:
        file = (project.repository.root / name).resolve()
        yield file, _upsert(file.read_bytes() if file.exists() else b"", section, name)


def _write(project: Project, changes: dict[Path, bytes]) -> list[str]:
    changed = {file: data for file, data in changes.items() if not file.exists() or file.read_bytes() != data}
    names = {file: project.repository.relative(file) for file in changed}
    for file, name in names.items():
        if name is None or ".git" in name.split("/"):
            message = f"{file} is outside the repository's files, where a symlink leads. Nothing was written."
            raise DecisionsError("outside-repository", message, received=file.name)
    for file, data in changed.items():
        replace_file(file, data)
    return sorted(filter(None, names.values()))


def _refuse_a_second_log(project: Project, passed_over: Sequence[Seen]) -> None:
    others = [each.place or "." for each in logs_elsewhere(project, passed_over)]
    others += [log.file for log in project.logs if log.file]
    if others:
        message = (
            f"{others[0]} seems to be a decision log already, so no other is started. To keep a second "
            'one all the same, make its folder, and run `decisions new "TITLE" --dir FOLDER`.'
        )
        raise DecisionsError("would-overwrite", message, received=others[0])


def _quoted(folder: str) -> str:
    return shlex.quote(folder or ".")


def _relative(path: Path, start: Path) -> str:
    return Path(os.path.relpath(path, start)).as_posix()


def _upsert(old: bytes, section: str, name: str) -> bytes:
    """`old` with our section in it, and every byte outside the markers as it was."""
    if b"\0" in old:
        raise DecisionsError("would-overwrite", f"{name} is not UTF-8 text. Save it as UTF-8.", received=name)
    newline = b"\r\n" if b"\r\n" in old else b"\n"
    ours = BEGIN + section.encode().replace(b"\n", newline) + END
    begins, ends = (
        [match.span(1) for match in re.finditer(rb"(?m)^(?:\xef\xbb\xbf)?(%b)[ \t\r]*$" % mark, old)]
        for mark in (BEGIN, END)
    )
    if not begins and not ends:
        gap = b"" if not old or old.endswith(newline * 2) else newline if old.endswith(b"\n") else newline * 2
        return old + gap + ours + newline
    if len(begins) != 1 or len(ends) != 1 or ends[0] < begins[0]:
        line = old.count(b"\n", 0, (begins + ends)[0][0]) + 1
        message = (
            f"{name}:{line}: the markers {BEGIN.decode()} and {END.decode()} must stand once each, "
            "in that order."
        )
        raise DecisionsError("would-overwrite", message, received=name)
    return old[: begins[0][0]] + ours + old[ends[0][1] :]


def _enable_plugin(file: Path, dirs: list[str]) -> bytes:
    """The configuration with our plugin added as text, so that comments and layout survive."""
    data = file.read_bytes()
    text = data.decode("utf-8-sig")
    before = read_config(file)
    newline = "\r\n" if "\r\n" in text else "\n"
    own = yaml.load(text, ConfigLoader) or {}
    for at, addition in _insertions(text, before.get("plugins"), json.dumps({"dirs": dirs}) if dirs else ""):
        edited = text[:at] + addition.replace("\n", newline) + text[at:]
        try:
            after = yaml.load(edited, ConfigLoader)
        except yaml.YAMLError:
            continue
        if plugin_block(after) is not None and {**after, "plugins": None} == {**own, "plugins": None}:
            return edited.encode("utf-8-sig" if data.startswith(b"\xef\xbb\xbf") else "utf-8")
    message = (
        f"{file} is laid out in a way that we cannot edit safely. "
        "Add `- decisions` to its `plugins` yourself."
    )
    raise DecisionsError("invalid-config", message, received=str(file))


def _insertions(text: str, inherited: Any, options: str) -> Iterator[tuple[int, str]]:
    """Where to put what, for each way of writing `plugins`."""
    item = f"decisions: {options}" if options else "decisions"
    entry = f"decisions: {options or '{}'}"
    root = yaml.compose(text, yaml.SafeLoader)
    pair = next((pair for pair in (root.value if root else []) if pair[0].value == "plugins"), None)

    if pair is None:
        yield from ((len(text), each) for each in _new_key(text, inherited, item, entry))
        return
    node = pair[1]
    if isinstance(node, yaml.ScalarNode):
        yield _line_end(text, node.end_mark.index), f"\n  - search\n  - {item}"
    elif node.flow_style:
        at = node.value[-1] if node.value else None
        last = at[1] if isinstance(at, tuple) else at
        ours = entry if isinstance(node, yaml.MappingNode) else f"{{{item}}}" if options else item
        yield (last.end_mark.index, f", {ours}") if last else (node.end_mark.index - 1, ours)
    else:
        yield from _in_a_block(
            text, pair[0], node, entry if isinstance(node, yaml.MappingNode) else f"- {item}"
        )


def _new_key(text: str, inherited: Any, item: str, entry: str) -> Iterator[str]:
    opening = "" if text.endswith("\n") or not text else "\n"
    if isinstance(inherited, dict):  # mappings merge with what is inherited
        yield f"{opening}plugins:\n  {entry}\n"
    elif inherited is None or all(isinstance(each, str) for each in inherited):  # lists replace it
        names = "".join(f"  - {name}\n" for name in (["search"] if inherited is None else inherited))
        yield f"{opening}plugins:\n{names}  - {item}\n"


def _in_a_block(text: str, key: yaml.Node, node: yaml.Node, ours: str) -> Iterator[tuple[int, str]]:
    """After its last line or, failing that, before its first."""
    last = node
    while isinstance(last, yaml.CollectionNode) and last.value and not last.flow_style:
        last = last.value[-1][1] if isinstance(last, yaml.MappingNode) else last.value[-1]
    first = node.value[0][0] if isinstance(node, yaml.MappingNode) else node.value[0]
    indent = re.match(r" *", text[text.rfind("\n", 0, first.start_mark.index) + 1 :])
    line = f"\n{indent[0] if indent else ''}{ours}"
    if last.end_mark.index > first.start_mark.index:  # an alias points back at its anchor
        yield _line_end(text, last.end_mark.index - 1), line
    yield _line_end(text, key.end_mark.index), line


def _line_end(text: str, index: int) -> int:
    match = re.compile(r"\r?\n|\Z").search(text, index)
    return match.start() if match else len(text)
