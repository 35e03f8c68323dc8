"""The look of a site that has no `mkdocs.yml`: Material, with the project's name and the log's language."""

from __future__ import annotations

import html
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig

from ..core.problems import DecisionsError
from ..project.finding.discovery import Project
from ..project.git import remotes
from ..render.pages.messages import Messages

_UNSPACED = r"[\u3040-\ud7af]"
# Where the theme's search parts words, as JavaScript reads it. Its own default is only spaces and hyphens.
# Material cuts the pattern at each bar, so no alternative holds one.
_SEPARATOR = "|".join(
    [
        r"&#?\w+;|&",  # the index holds HTML
        r"""[\s\-,:;!?=/@"`()\[\]{}<>\x7c]+""",
        # Dashes, quotation marks and arrows, then the punctuation of full width
        r"[\u00a1\u00ab\u00b7\u00bb\u00bf\u2010-\u2018\u201a-\u2027\u200b\u2190-\u21ff]+",
        r"[\u3001\u3002\u3008-\u301f\u30fb\uff01-\uff0f\uff1a-\uff20\uff3b-\uff3d\uff5b-\uff65]+",
        r"\.(?!\d)",  # not in `1.2`
        r"['\u2019](?![st]\b)",  # not in `don't`
        r"\b[+#]\b",  # not in `C++` or `C#`
        rf"(?<=\w)(?={_UNSPACED})|(?<={_UNSPACED})(?=\w)",  # `使用SPIRE认证`
    ]
)


def defaults() -> dict[str, Any]:
    """Returns the configuration that stands in for `mkdocs.yml`."""

    def palette(scheme: str, mode: str, icon: str) -> dict[str, Any]:
        return {
            "media": f"(prefers-color-scheme: {mode})",
            "scheme": scheme,
            "toggle": {"icon": f"material/{icon}"},
        }

    return {
        "site_name": "Decisions",
        "theme": {
            "name": "material",
            "custom_dir": str(Path(__file__).parent / "theme"),
            "font": False,
            "icon": {"logo": "material/source-branch-check"},
            "palette": [
                palette("default", "light", "weather-night"),
                palette("slate", "dark", "weather-sunny"),
            ],
            "features": ["content.action.edit", "content.code.copy", "navigation.footer", "search.highlight"],
        },
        "plugins": [{"search": {"separator": _SEPARATOR}}, "decisions"],
        "markdown_extensions": [
            "def_list",
            "pymdownx.details",
            {"pymdownx.tabbed": {"alternate_style": True}},
        ],
    }


def set_name_and_language(config: MkDocsConfig, project: Project, language: str, say: Messages) -> None:
    """Sets the site's name, repository link and language.

    The theme escapes nothing that it is given.
    """
    settings = project.settings
    remote = None if settings.file else remotes.remote_url(project.repository)  # it may be a private one
    url = (settings.repo_url or remote or "").rstrip("/").removesuffix(".git")
    name = url.rpartition("/")[2] or project.repository.root.name
    config.site_name = html.escape(settings.title or say.text("site_name", name=name))
    if url:
        config.repo_url, config.repo_name = (
            html.escape(url),
            html.escape("/".join(url.replace("/_git/", "/").split("/")[3:][-2:])),
        )
    for palette, key in zip(config.theme["palette"], ("to_dark", "to_light"), strict=True):
        palette["toggle"]["name"] = html.escape(say.text(key))
    config.theme["language"] = _theme_language_code(config, language, settings.own_file or settings.file)


def _theme_language_code(config: MkDocsConfig, language: str, file: Path | None) -> str:
    """Returns the theme's spelling of `language`. Raises if the theme does not have it."""
    files = (path for folder in config.theme.dirs for path in Path(folder).glob("partials/languages/*.html"))
    known = {path.stem.lower(): path.stem for path in sorted(files)}
    code = language.lower().replace("_", "-")
    if found := known.get(code) or known.get(code.partition("-")[0]):
        return found
    message = f"{file}: `language` cannot be {language!r}. Give a code such as `de`."
    raise DecisionsError("invalid-config", message, received=language, allowed=list(known.values()))
