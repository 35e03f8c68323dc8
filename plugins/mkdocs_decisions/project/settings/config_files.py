"""Finding and reading configuration files, without importing or running anything that they name."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ...core.problems import DecisionsError
from ..files.sources import DISK, Source

CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml", "properdocs.yml", "properdocs.yaml")
OWN_NAMES = (".decisions.yml", ".decisions.yaml")


class WrittenRule(NamedTuple):
    """An entry of the `rules` setting, with its place. Its values are text: typed YAML reads `0010` as 8."""

    entry: Any
    file: Path
    line: int


def read_config(file: Path, source: Source = DISK, seen: tuple[Path, ...] = ()) -> dict[str, Any]:
    """Reads a configuration, with what it inherits."""
    from .yaml_loading import load_yaml

    data = load_yaml(file, source)
    if not isinstance(data, dict) or file in seen:
        raise DecisionsError(
            "invalid-config", f"{file}: is not a mapping, or inherits from itself.", received=str(file)
        )
    if parent := data.pop("INHERIT", None):
        from mergedeep import merge

        data = merge(read_config(source.real(file.parent / str(parent)), source, (*seen, file)), data)
    return dict(data)


def plugin_block(config: Mapping[str, Any]) -> dict[str, Any] | None:
    """Returns our settings in a configuration, or None if the plugin is not listed."""
    plugins = config.get("plugins") or []
    for entry in plugins if isinstance(plugins, list) else [plugins]:
        if entry == "decisions":
            return {}
        if isinstance(entry, dict) and "decisions" in entry:
            block = entry["decisions"] or {}
            if not isinstance(block, dict):
                raise DecisionsError("invalid-config", "The `decisions` settings must be `key: value` lines.")
            return block
    return None


def find_config(start: Path, root: Path, source: Source = DISK) -> Path | None:
    """Finds the nearest configuration from `start` up to the repository's root."""
    folders = (folder for folder in (start, *start.parents) if folder.is_relative_to(root))
    return next(filter(source.is_file, (folder / name for folder in folders for name in CONFIG_NAMES)), None)


def find_own_file(root: Path, source: Source = DISK) -> Path | None:
    """Finds `.decisions.yml`."""
    return next(filter(source.is_file, (root / name for name in OWN_NAMES)), None)


def nav_entries(nav: Any) -> Iterator[str]:
    """Yields each page, link and `!include` of a `nav` setting."""
    if isinstance(nav, str):
        yield nav
    elif isinstance(nav, dict | list):
        for child in nav.values() if isinstance(nav, dict) else nav:
            yield from nav_entries(child)


def edit_template_in(config: Mapping[str, Any]) -> str | None:
    """Returns the template of edit links: `edit/main/docs/{path}` for `edit_uri: edit/main/docs`."""
    template, uri = config.get("edit_uri_template"), config.get("edit_uri")
    if template or uri is None:
        return str(template) if template else None
    return f"{str(uri).rstrip('/')}/{{path}}" if uri else ""
