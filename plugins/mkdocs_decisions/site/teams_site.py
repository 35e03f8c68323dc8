"""What to tell the user when the team's own site, and not the log, stops a build."""

from __future__ import annotations

from pathlib import Path

from mkdocs.plugins import get_plugins

from ..project.settings.config_files import read_config


def _entries(value: object) -> list[str]:
    """Returns the names in a list of MkDocs', each of which may have settings under it."""
    if isinstance(value, list):
        return [name for entry in value for name in _entries(entry)]
    if isinstance(value, dict):
        return [str(name) for name in value]
    return [str(value)] if value else []


def advice_on_failure(file: Path, command: str) -> str:
    """Names the plugins and hooks in `file`, and `--log-only`. MkDocs stops at the first that it lacks."""
    config = read_config(file)
    theme = config.get("theme")
    namespace = theme.get("name") if isinstance(theme, dict) else theme
    installed = get_plugins()
    plugins = [name for name in _entries(config.get("plugins")) if name not in ("search", "decisions")]
    missing = [name for name in plugins if not {name.lstrip("/"), f"{namespace}/{name}"} & installed.keys()]
    own = plugins + _entries(config.get("hooks"))
    advice = f"`decisions {command} --log-only` leaves out the site's own pages, theme and plugins."
    if missing:
        return f"{file.name} names plugins that are not installed here: {', '.join(missing)}. {advice}"
    return f"{file.name} also runs: {', '.join(own)}. {advice}" if own else advice
