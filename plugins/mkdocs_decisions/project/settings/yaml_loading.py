"""Parsing a configuration's YAML. Only a project that has a configuration imports this, and PyYAML."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from ...core.problems import DecisionsError
from ..files.sources import Source
from .config_files import WrittenRule

_RULE_DEPTH = 2  # a rule, its paths, and a path that is a mapping


class ConfigLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Takes any tag but `!ENV` for an empty value."""

    file: Path


def _from_environment(loader: yaml.Loader, node: yaml.Node) -> Any:
    from yaml_env_tag import construct_env_tag

    return construct_env_tag(loader, node)


def _under(node: yaml.Node, key: str) -> list[yaml.Node]:
    """Returns the values of `key` in a mapping, or in each mapping of a list."""
    mappings = node.value if isinstance(node, yaml.SequenceNode) else [node]
    pairs = (pair for mapping in mappings if isinstance(mapping, yaml.MappingNode) for pair in mapping.value)
    return [value for name, value in pairs if name.value == key]


def _our_blocks(document: yaml.Node) -> Iterator[yaml.Node]:
    """Yields where our settings may stand: at the top of `.decisions.yml`, or under the plugin's name."""
    yield document
    for plugins in _under(document, "plugins"):
        yield from _under(plugins, "decisions")


def _mark_rules(loader: ConfigLoader, document: yaml.Node) -> None:
    """Tags the value of our `rules` setting, so that `_rules` builds it."""
    for block in _our_blocks(document):
        if isinstance(block, yaml.MappingNode):
            loader.flatten_mapping(block)
            for rules in _under(block, "rules"):
                rules.tag = rules.tag if rules.tag.endswith(":null") else "!rules"


def _rules(loader: ConfigLoader, node: yaml.Node) -> list[WrittenRule]:
    entries = node.value if isinstance(node, yaml.SequenceNode) else [node]
    return [WrittenRule(_untyped(loader, entry), loader.file, entry.start_mark.line + 1) for entry in entries]


def _untyped(loader: ConfigLoader, node: yaml.Node, depth: int = 0) -> Any:
    """Builds text, lists and mappings, only as deep as a rule goes."""
    if node.tag == "!ENV":
        value = _from_environment(loader, node)
        return "" if value is None else str(value)
    if isinstance(node, yaml.ScalarNode):
        return "" if node.tag.endswith(":null") else node.value
    if depth > _RULE_DEPTH:
        return None
    if isinstance(node, yaml.SequenceNode):
        return [_untyped(loader, value, depth + 1) for value in node.value]
    loader.flatten_mapping(node)
    return {str(key.value): _untyped(loader, value, depth + 1) for key, value in node.value}


ConfigLoader.add_constructor("!rules", _rules)
ConfigLoader.add_constructor("!ENV", _from_environment)
ConfigLoader.add_multi_constructor("!", lambda *_: None)
ConfigLoader.add_multi_constructor("tag:yaml.org,2002:python/", lambda *_: None)


def load_yaml(file: Path, source: Source) -> Any:
    """Returns what a file holds, or raises an error that names the line."""
    try:
        loader = ConfigLoader(source.read(file).decode("utf-8-sig"))
        loader.file = file
        if document := loader.get_single_node():
            _mark_rules(loader, document)
        return (document and loader.construct_document(document)) or {}
    except (OSError, UnicodeError, yaml.YAMLError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{file}:{mark.line + 1}" if mark else file
        problem = getattr(error, "problem", None) or getattr(error, "strerror", None) or error
        raise DecisionsError(
            "invalid-config", f"{place}: cannot be read: {problem}.", received=str(file)
        ) from None
