"""Parsing a configuration's YAML. Only a project that has a configuration imports this, and PyYAML."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import yaml

from ...core.problems import DecisionsError
from ..files.sources import Source


class ConfigLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Takes any tag but `!ENV` for an empty value."""


def _from_environment(loader: yaml.Loader, node: yaml.Node) -> Any:
    from yaml_env_tag import construct_env_tag

    return construct_env_tag(loader, node)


ConfigLoader.add_constructor("!ENV", _from_environment)
ConfigLoader.add_multi_constructor("!", lambda *_: None)
ConfigLoader.add_multi_constructor("tag:yaml.org,2002:python/", lambda *_: None)


def load_yaml(file: Path, source: Source) -> Any:
    """Returns what a file holds, or raises an error that names the line."""
    try:
        return yaml.load(source.read(file).decode("utf-8-sig"), ConfigLoader) or {}
    except (OSError, UnicodeError, yaml.YAMLError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{file}:{mark.line + 1}" if mark else file
        problem = getattr(error, "problem", None) or getattr(error, "strerror", None) or error
        raise DecisionsError(
            "invalid-config", f"{place}: cannot be read: {problem}.", received=str(file)
        ) from None
