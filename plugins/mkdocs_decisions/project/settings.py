"""The `decisions` block of `mkdocs.yml`, and the few site settings that decide a record's address."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

import msgspec
import yaml

from ..core import globs
from ..core.limits import LimitExceeded
from ..core.problems import FINDINGS, DecisionsError
from ..core.words.dates import DateOrder
from ..core.words.lexicon import STATUSES
from ..core.words.vocabulary import FIELD_KEYS, RELATIONS

CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml", "properdocs.yml", "properdocs.yaml")
Layout = Literal["table", "inline"]


class Folder(msgspec.Struct, forbid_unknown_fields=True):
    path: str
    name: str | None = None


class Options(msgspec.Struct, forbid_unknown_fields=True):
    """The plugin's settings."""

    dirs: list[str | Folder] = []
    layout: Layout = "table"
    statuses: dict[str, str] = {}
    labels: dict[str, str] = {}
    default_status: str | None = None
    date_order: DateOrder | None = None
    exclude: list[str] = []
    ignore: list[str] = []
    scan_exclude: list[str] = []
    github_markdown: bool = True
    publish_citations: bool = False
    enabled: bool = True


class Settings(msgspec.Struct):
    options: Options
    file: Path | None = None  # the configuration; None when there is none
    docs_dir: Path | None = None
    site_dir: Path | None = None
    site_url: str | None = None
    use_directory_urls: bool = True
    repo_url: str | None = None
    edit_template: str | None = None  # as `edit_uri_template`; empty if the team wants no edit links
    unpublished: Any = None  # `exclude_docs` and `draft_docs`, as one pathspec


_LISTS = ("dirs", "exclude", "ignore", "scan_exclude")
_DATE_ORDERS = {"dayfirst": "dmy", "monthfirst": "mdy"}


def _one_of(value: str, allowed: list[str], setting: str) -> None:
    if value not in allowed:
        message = f"The setting `{setting}` cannot be {value!r}. Use one of: {', '.join(allowed)}."
        raise DecisionsError("invalid-config", message, received=value, allowed=allowed)


def parse_options(block: Mapping[str, Any]) -> Options:
    given = {key: value for key, value in block.items() if value is not None}
    for key, value in given.items():
        _one_of(str(key), list(Options.__struct_fields__), "plugins.decisions")
        if key in _LISTS and isinstance(value, str):
            given[key] = [value]
        elif key in ("date_order", "default_status", "layout"):
            word = str(value).lower().replace("-", "").replace("_", "")
            given[key] = _DATE_ORDERS.get(word, word)
    _one_of(given.get("layout", "table"), ["table", "inline"], "layout")
    _one_of(given.get("date_order", "dmy"), ["dmy", "mdy"], "date_order")
    try:
        options = msgspec.convert(given, Options)
        for pattern in (*options.exclude, *options.scan_exclude):
            globs.expand(pattern)
    except (msgspec.ValidationError, LimitExceeded) as error:
        raise DecisionsError(
            "invalid-config", f"The `decisions` settings are wrong: {error}".replace("$.", "")
        ) from None
    options.statuses = {word: status.lower() for word, status in options.statuses.items()}
    for status in options.statuses.values():
        _one_of(status, list(STATUSES[:-1]), "statuses")
    _one_of(options.default_status or "draft", list(STATUSES[:-2]), "default_status")
    for key in options.labels.values():
        _one_of(key, sorted({*FIELD_KEYS, *RELATIONS}), "labels")
    for code in options.ignore:
        _one_of(code, list(FINDINGS), "ignore")
    return options


class ConfigLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Reads `mkdocs.yml` without importing or running anything that it names."""


def _from_environment(loader: yaml.Loader, node: yaml.Node) -> Any:
    from yaml_env_tag import construct_env_tag

    return construct_env_tag(loader, node)


ConfigLoader.add_constructor("!ENV", _from_environment)
ConfigLoader.add_multi_constructor("!", lambda *_: None)
ConfigLoader.add_multi_constructor("tag:yaml.org,2002:python/", lambda *_: None)


def read_config(file: Path, seen: tuple[Path, ...] = ()) -> dict[str, Any]:
    """The configuration, with what it inherits."""
    try:
        data = yaml.load(file.read_text(encoding="utf-8-sig"), ConfigLoader) or {}
    except (OSError, UnicodeError, yaml.YAMLError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{file}:{mark.line + 1}" if mark else file
        problem = getattr(error, "problem", None) or getattr(error, "strerror", None) or error
        raise DecisionsError(
            "invalid-config", f"{place}: cannot be read: {problem}.", received=str(file)
        ) from None
    if not isinstance(data, dict) or file in seen:
        raise DecisionsError(
            "invalid-config", f"{file}: is not a mapping, or inherits from itself.", received=str(file)
        )
    if parent := data.pop("INHERIT", None):
        from mergedeep import merge

        data = merge(read_config((file.parent / str(parent)).resolve(), (*seen, file)), data)
    return dict(data)


def plugin_block(config: Mapping[str, Any]) -> dict[str, Any] | None:
    """Our settings in a configuration, or None if the plugin is not listed."""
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


def find_config(start: Path, root: Path) -> Path | None:
    """The nearest configuration from `start` up to the repository's root."""
    folders = (folder for folder in (start, *start.parents) if folder.is_relative_to(root))
    return next(
        (folder / name for folder in folders for name in CONFIG_NAMES if (folder / name).is_file()), None
    )


def edit_template_in(config: Mapping[str, Any]) -> str | None:
    """`edit/main/docs/{path}` for `edit_uri: edit/main/docs`."""
    template, uri = config.get("edit_uri_template"), config.get("edit_uri")
    if template or uri is None:
        return str(template) if template else None
    return f"{str(uri).rstrip('/')}/{{path}}" if uri else ""


def load_settings(file: Path | None) -> Settings:
    if file is None:
        return Settings(Options())
    config = read_config(file)
    unpublished = "\n".join(str(config.get(key) or "") for key in ("exclude_docs", "draft_docs")).strip()
    settings = Settings(
        parse_options(plugin_block(config) or {}),
        file,
        (file.parent / str(config.get("docs_dir") or "docs")).resolve(),
        (file.parent / str(config.get("site_dir") or "site")).resolve(),
        str(config.get("site_url") or "") or None,
        config.get("use_directory_urls") is not False,
        str(config.get("repo_url") or "") or None,
        edit_template_in(config),
    )
    if unpublished:
        from pathspec import GitIgnoreSpec

        settings.unpublished = GitIgnoreSpec.from_lines(unpublished.splitlines())
    return settings
