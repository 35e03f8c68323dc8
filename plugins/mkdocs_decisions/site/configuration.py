"""Makes our project from MkDocs' configuration, and what the `decisions` command says over it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig

from ..project.finding.discovery import Project, project_of
from ..project.git.running import top_level
from ..project.settings.config_files import find_own_file, plugin_block, read_config
from ..project.settings.options import Settings, settings_of


@dataclass
class Progress:
    """Whom to tell how far a build is."""

    start: Callable[[int], None] = lambda _: None  # told the number of steps, once the pages are known
    advance: Callable[[], None] = lambda: None


@dataclass
class Overrides:
    """What the `decisions` command sets over the configuration."""

    project: Project
    options: dict[str, Any] = field(default_factory=dict)
    log_only: bool = False
    progress: Progress = field(default_factory=Progress)


def project_for(config: MkDocsConfig, block: dict[str, Any], overrides: Overrides | None) -> Project:
    """Returns the project to build. It is read anew for each build, so that `serve` follows the settings."""
    block = block | (overrides.options if overrides else {})
    file = Path(config.config_file_path or Path(config.docs_dir).parent / "mkdocs.yml").resolve()
    if overrides:
        root, has_git = overrides.project.repository.root, overrides.project.repository.has_git
    else:
        top = top_level(file.parent)
        root, has_git = top or file.parent, top is not None
    if overrides and overrides.project.settings.file is None:
        own_file = overrides.project.settings.own_file  # `--config-file` may have named one elsewhere
        own_file = own_file if own_file and own_file.is_file() else find_own_file(root)
        settings = settings_of(None, {"plugins": {"decisions": block}}, own_file)
    elif overrides and overrides.log_only and (teams_file := overrides.project.settings.file):
        settings = _settings_for_the_log_alone(teams_file, overrides.options, find_own_file(root))
    else:
        settings = _settings_of_the_site(config, block, file, find_own_file(root))
    return project_of(settings, overrides.project.folders if overrides else [], root, has_git)


def _settings_for_the_log_alone(file: Path, options: dict[str, Any], own_file: Path | None) -> Settings:
    """Returns our settings from the team's `file`, for `--log-only`.

    MkDocs has not loaded `file`, so nothing that it names has been imported or run.
    """
    written = read_config(file)
    ours = {"plugins": {"decisions": (plugin_block(written) or {}) | options}, "markdown_extensions": []}
    settings = settings_of(file, written | ours, own_file)
    settings.log_only = True
    return settings


def _settings_of_the_site(
    config: MkDocsConfig, block: dict[str, Any], file: Path, own_file: Path | None
) -> Settings:
    """Returns our settings from the configuration that MkDocs loaded.

    `edit_uri` and `nav` are taken as written: MkDocs makes one up, and plugins rewrite the other. So is
    `rules`, of which MkDocs keeps no lines.
    """
    written = read_config(file) if file.is_file() else {}
    rules = (plugin_block(written) or {}).get("rules")
    loaded = {
        "plugins": {"decisions": block | {"rules": rules}},
        "repo_url": config.repo_url,
        "use_directory_urls": config.use_directory_urls,
        "markdown_extensions": config.markdown_extensions,
    }
    settings = settings_of(file, written | loaded, own_file)
    if not _is_a_copy(config):
        settings.docs_dir = Path(config.docs_dir).resolve()
    return settings


def _is_a_copy(config: MkDocsConfig) -> bool:
    """Whether the monorepo plugin has pointed `docs_dir` at a copy, as a second language's build finds it."""
    return any(getattr(plugin, "originalDocsDir", None) for plugin in config.plugins.values())


def theme_language(config: MkDocsConfig) -> str:
    """Returns Material's `language`, or the `locale` of other themes."""
    return str(config.theme.get("language") or config.theme.locale)
