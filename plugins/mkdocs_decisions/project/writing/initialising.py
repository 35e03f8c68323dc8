"""Setting a repository up: a log, the plugin in `mkdocs.yml`, and a section for coding agents."""

from __future__ import annotations

import json
import os
import posixpath
import re
import shlex
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ...core.library.library import Library
from ...core.problems import DecisionsError
from ...core.reading.naming.names import is_markdown
from ...core.words.languages import NAMES
from ...core.writing.splices import Plan, to_bytes
from ..files.repository import Repository
from ..finding.absence import logs_elsewhere
from ..finding.discovery import Project, is_usual_place, open_project
from ..finding.survey import Seen
from ..settings.config_files import plugin_block, read_config
from ..settings.yaml_loading import ConfigLoader
from .agent_files import agent_texts, inside
from .hook_files import hook_files

_SECTION = """
## Architecture decisions

Decision records are in {folders}. Those in force bind your changes.{language}

- Before you plan: `decisions context "TASK" --path PATH{flags}` quotes what was decided and ruled out.
  If a decision is in the way, stop and say so.
- Before you commit: `decisions check --since HEAD{flags}`.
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


class Setup(NamedTuple):
    """What `init` would write, and what it must leave."""

    plan: Plan
    warnings: list[str]


def plan_setup(
    project: Project, library: Library, passed_over: Sequence[Seen], today: date, hooks: bool = False
) -> Setup:
    """Plans what `init` writes. A read-only file is left as it is, with a warning."""
    repository, setup = project.repository, Setup(Plan(), [])
    places = [log.file or log.folder for log in library.logs or project.logs[:1]]
    places = places or [f"{repository.docs_dir or 'docs'}/adr"]
    if not any(log.records or log.findings for log in library.logs):
        _refuse_a_second_log(project, passed_over)
        first = inside(repository, posixpath.join(places[0], "0001-keep-a-log-of-architecture-decisions.md"))
        if not repository.is_file(first):
            setup.plan.texts[first] = _FIRST_RECORD.format(today=today)
    to_name = [] if _are_found_anyway(project, places) else places
    config = project.settings.file
    if config and plugin_block(read_config(config)) is None:
        dirs = [_relative(repository.root / place, config.parent) for place in to_name]
        source = inside(repository, _relative(config, repository.root))
        _add(setup, repository, source, _enable_plugin(config, dirs))
        to_name = [] if source in setup.plan.texts else to_name
    for source, text in agent_texts(repository, _section(places, to_name, library.language)).items():
        _add(setup, repository, source, text)
    for file in hook_files(repository) if hooks else ():
        _add(setup, repository, file.source, file.with_hook(to_name))
        setup.warnings.extend(file.warnings())
    return setup


def _add(setup: Setup, repository: Repository, source: str, text: str) -> None:
    """Adds a file's new text to the plan, or a warning if the file is read-only."""
    file = repository.root / source
    if not file.exists() or not _is_read_only(file):
        setup.plan.texts[source] = text
    elif file.read_bytes() != to_bytes(text):
        setup.warnings.append(f"{source} is read-only, and was left. Make it writable, and run this again.")


def _is_read_only(file: Path) -> bool:
    """Whether a file is read-only, also for root, whom the system would let write."""
    return not (file.stat().st_mode & 0o222 and os.access(file, os.W_OK))


def _are_found_anyway(project: Project, places: list[str]) -> bool:
    """Whether a command finds the logs at `places` without being told."""
    usual = [log.folder for log in open_project([], project.settings.file, project.repository.root).logs]
    return not project.chosen or places == usual or (not usual and is_usual_place(places))


def _section(places: list[str], to_name: list[str], language: str) -> str:
    """Returns our section for agents. `to_name` are the places that each command must be given."""
    shown = ", ".join(f"`{place or '.'}{'' if is_markdown(place) else '/'}`" for place in places)
    flags, name = "".join(f" --dir {_quoted(place)}" for place in to_name), NAMES[language]
    on_language = f"\nThey are in {name}, so put TASK in {name} too." * (language != "en")
    return _SECTION.format(folders=shown, flags=flags, language=on_language)


def _refuse_a_second_log(project: Project, passed_over: Sequence[Seen]) -> None:
    others = [seen.place or "." for seen in logs_elsewhere(project, passed_over)]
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


def _enable_plugin(file: Path, dirs: list[str]) -> str:
    """Returns the configuration with our plugin added as text, so that comments and layout survive."""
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
            return "\ufeff" * data.startswith(b"\xef\xbb\xbf") + edited
    message = (
        f"{file} is laid out in a way that we cannot edit safely. "
        "Add `- decisions` to its `plugins` yourself."
    )
    raise DecisionsError("invalid-config", message, received=str(file))


def _insertions(text: str, inherited: Any, options: str) -> Iterator[tuple[int, str]]:
    """Yields where to put what, for each way of writing `plugins`. The caller keeps one that parses.

    `item` is our plugin as an item of a list, and `entry` as a key of a mapping.
    """
    item = f"decisions: {options}" if options else "decisions"
    entry = f"decisions: {options or '{}'}"
    root = yaml.compose(text, yaml.SafeLoader)
    pair = next((pair for pair in (root.value if root else []) if pair[0].value == "plugins"), None)

    if pair is None:
        yield from ((len(text), addition) for addition in _new_key(text, inherited, item, entry))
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
    """Yields a `plugins` key for a file that has none, keeping the plugins that it would have had."""
    opening = "" if text.endswith("\n") or not text else "\n"
    if isinstance(inherited, dict):  # mappings merge with what is inherited
        yield f"{opening}plugins:\n  {entry}\n"
    elif inherited is None or all(isinstance(plugin, str) for plugin in inherited):  # lists replace it
        names = "".join(f"  - {name}\n" for name in (["search"] if inherited is None else inherited))
        yield f"{opening}plugins:\n{names}  - {item}\n"


def _in_a_block(text: str, key: yaml.Node, node: yaml.Node, ours: str) -> Iterator[tuple[int, str]]:
    """Yields the places for our line in a block: after its last line or, failing that, before its first."""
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
