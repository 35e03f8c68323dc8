"""The `decisions` block of `mkdocs.yml`, and the few site settings that decide a record's address."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

import msgspec

from ..core import globs
from ..core.limits import LimitExceeded
from ..core.problems import FINDINGS, DecisionsError
from ..core.words.dates import DateOrder
from ..core.words.lexicon import STATUSES
from ..core.words.vocabulary import FIELD_KEYS, RELATIONS
from .config_files import edit_template_in, plugin_block, read_config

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
