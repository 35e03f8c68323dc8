"""Our settings, from `mkdocs.yml` and `.decisions.yml`, with those of the site that bear on addresses."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

import msgspec

from ...core import globs
from ...core.limits import LimitExceeded
from ...core.problems import FINDINGS, DecisionsError, Severity
from ...core.words.dates import DateOrder
from ...core.words.lexicon import STATUSES
from ...core.words.vocabulary import FIELD_KEYS, RELATIONS
from ..files.sources import DISK, Source
from .config_files import edit_template_in, plugin_block, read_config

Layout = Literal["table", "inline"]


class Folder(msgspec.Struct, forbid_unknown_fields=True):
    """An entry of `dirs` that says more than its path."""

    path: str
    name: str | None = None
    repo_url: str | None = None


class Import(msgspec.Struct, forbid_unknown_fields=True):
    """Another site's index: where we keep a copy, and where `sync` gets it."""

    name: str
    path: str
    url: str | None = None


class Options(msgspec.Struct, forbid_unknown_fields=True):
    """The plugin's settings."""

    dirs: list[str | Folder] = []
    imports: list[Import] = []
    layout: Layout = "table"
    statuses: dict[str, str] = {}
    labels: dict[str, str] = {}
    default_status: str | None = None
    date_order: DateOrder | None = None
    exclude: list[str] = []
    ignore: list[str] = []
    severity: dict[str, Severity] = {}
    rules: list[Any] = []  # each a `WrittenRule`. A bad one is a finding, so that it hides no other.
    scan_exclude: list[str] = []
    github_markdown: bool = True
    publish_citations: bool = False
    history: bool = True
    messages: dict[str, str | dict[str, str]] = {}
    enabled: bool = True


class Settings(msgspec.Struct):
    """Our options, with the files that they came from and what those say of the site."""

    options: Options
    file: Path | None = None  # `mkdocs.yml`; None when there is none
    own_file: Path | None = None  # `.decisions.yml`
    base: Path | None = None  # what `dirs` is relative to
    imports_base: Path | None = None
    title: str | None = None
    language: str | None = None  # of the site's own words. None if the log's is to be followed.
    draws_formulas: bool = False  # by an extension of the team's
    nav: Any = None
    docs_dir: Path | None = None
    site_dir: Path | None = None
    site_url: str | None = None
    use_directory_urls: bool = True
    repo_url: str | None = None
    edit_template: str | None = None  # as `edit_uri_template`; empty if the team wants no edit links
    unpublished: Any = None  # `exclude_docs` and `draft_docs`, as one pathspec
    log_only: bool = False  # the site is the logs alone, though there is a `mkdocs.yml`

    @property
    def is_standalone(self) -> bool:
        """Whether the site is ours alone, with no page, theme or plugin of the team's."""
        return self.file is None or self.log_only


# What `.decisions.yml` may say of the site, as a team with no `mkdocs.yml` has nowhere else to.
SITE_KEYS = ("title", "language", "site_url", "repo_url", "edit_uri")
_LISTS = ("dirs", "exclude", "ignore", "scan_exclude")
_DATE_ORDERS = {"dayfirst": "dmy", "monthfirst": "mdy"}


def _require_one_of(value: str, allowed: list[str], setting: str) -> None:
    if value not in allowed:
        message = f"The setting `{setting}` cannot be {value!r}. Use one of: {', '.join(allowed)}."
        raise DecisionsError("invalid-config", message, received=value, allowed=allowed)


def _require_known(key: str, known: list[str]) -> None:
    if key not in known:
        message = f"There is no setting `{key}`. Use one of: {', '.join(known)}."
        raise DecisionsError("invalid-config", message, received=key, allowed=known)


def _severities(written: Any) -> dict[str, str]:
    """Checks the `severity` setting, and returns it with its levels in lower case."""
    if not isinstance(written, Mapping):
        message = "The setting `severity` gives each code a level, as in `severity: {record-removed: error}`."
        raise DecisionsError("invalid-config", message, received=str(written))
    levels = {str(code): str(level).lower() for code, level in written.items()}
    for code, level in levels.items():
        _require_one_of(code, list(FINDINGS), "severity")
        _require_one_of(level, ["error", "warning"], f"severity.{code}")
    return levels


def parse_options(block: Mapping[str, Any]) -> Options:
    """Checks our block of settings, and returns it typed. Raises an error that lists what is allowed."""
    given = {key: value for key, value in block.items() if value is not None}
    for key, value in given.items():
        _require_known(str(key), list(Options.__struct_fields__))
        if key in _LISTS and isinstance(value, str):
            given[key] = [value]
        elif key in ("date_order", "default_status", "layout"):
            word = str(value).lower().replace("-", "").replace("_", "")
            given[key] = _DATE_ORDERS.get(word, word)
        elif key == "severity":
            given[key] = _severities(value)
    _require_one_of(given.get("layout", "table"), ["table", "inline"], "layout")
    _require_one_of(given.get("date_order", "dmy"), ["dmy", "mdy"], "date_order")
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
        _require_one_of(status, list(STATUSES[:-1]), "statuses")
    _require_one_of(options.default_status or "draft", list(STATUSES[:-2]), "default_status")
    for key in options.labels.values():
        _require_one_of(key, sorted({*FIELD_KEYS, *RELATIONS}), "labels")
    for code in options.ignore:
        _require_one_of(code, list(FINDINGS), "ignore")
    for folder in options.dirs:
        if isinstance(folder, Folder) and folder.repo_url is not None:
            _require_text("repo_url", folder.repo_url)
    for imported in options.imports:
        if imported.url is not None:
            _require_text("url", imported.url)
    return options


def _read_own_file(file: Path, source: Source) -> tuple[dict[str, Any], dict[str, str]]:
    """Reads `.decisions.yml`. Returns its plugin settings, and what it says of the site."""
    written = read_config(file, source)
    site = {key: written[key] for key in SITE_KEYS if written.get(key) is not None}
    block = {key: value for key, value in written.items() if key not in SITE_KEYS}
    try:
        for key in block:
            _require_known(str(key), [*Options.__struct_fields__, *SITE_KEYS])
        parse_options(block)
        for key, value in site.items():
            _require_text(key, value)
    except DecisionsError as error:
        error.message = f"{file}: {error.message}"
        raise
    return block, {key: str(value) for key, value in site.items()}


def _require_text(key: str, value: Any) -> None:
    """Raises unless a value is plain text or, for a key that ends in `url`, a web address."""
    is_a_url = key.endswith("url")
    if isinstance(value, bool | list | dict) or (
        is_a_url and not str(value).startswith(("http://", "https://"))
    ):
        wanted = "an address that starts with https://" if is_a_url else "text. Put it in quotes"
        raise DecisionsError("invalid-config", f"`{key}` must be {wanted}.", received=str(value))


def settings_of(
    file: Path | None, config: Mapping[str, Any], own_file: Path | None, source: Source = DISK
) -> Settings:
    """Joins the settings of `file`, which holds `config`, with those of `own_file`. `file` wins."""
    own_block, site = _read_own_file(own_file, source) if own_file else ({}, {})
    block = {key: value for key, value in (plugin_block(config) or {}).items() if value is not None}

    def base_of(key: str) -> Path | None:
        sets_it = own_file if own_block.get(key) and key not in block else file
        return sets_it and sets_it.parent

    settings = Settings(
        parse_options(own_block | block),
        file,
        own_file,
        base=base_of("dirs"),
        imports_base=base_of("imports"),
        title=site.get("title"),
        language=_theme_language(config) or site.get("language") or ("en" if file else None),
        draws_formulas="arithmatex" in str(config.get("markdown_extensions")),
        nav=config.get("nav"),
        site_url=str(config.get("site_url") or "") or site.get("site_url"),
        use_directory_urls=config.get("use_directory_urls") is not False,
        repo_url=str(config.get("repo_url") or "") or site.get("repo_url"),
        edit_template=edit_template_in({**site, **config}),
        unpublished=_unpublished(config),
    )
    if file:
        settings.docs_dir = source.real(file.parent / str(config.get("docs_dir") or "docs"))
        settings.site_dir = (file.parent / str(config.get("site_dir") or "site")).resolve()
    return settings


def _theme_language(config: Mapping[str, Any]) -> str | None:
    theme = config.get("theme")
    code = (theme.get("language") or theme.get("locale")) if isinstance(theme, dict) else None
    return str(code) if code else None


def _unpublished(config: Mapping[str, Any]) -> Any:
    """Returns `exclude_docs` and `draft_docs` as one pathspec, or None if neither is set."""
    lines = "\n".join(str(config.get(key) or "") for key in ("exclude_docs", "draft_docs")).strip()
    if not lines:
        return None
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(lines.splitlines())
