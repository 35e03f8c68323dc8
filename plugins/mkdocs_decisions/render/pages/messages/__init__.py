"""The site's own words. Each is a whole sentence or label, in the catalogue of its language."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from datetime import date
from functools import cache
from pathlib import Path

import yaml
from markupsafe import Markup, escape

from ....core.problems import DecisionsError
from ....core.words.languages import LANGUAGES

_NAME = re.compile(r"\{(\w+)\}")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@cache
def catalogue(language: str) -> dict[str, str]:
    return dict(yaml.load((Path(__file__).parent / f"{language}.yml").read_bytes(), _LOADER))


def day(value: date) -> Markup:
    """Returns a date as HTML, which is never broken across lines."""
    return Markup(f'<time datetime="{value}">{value}</time>')


class Messages:
    """The site's words in one language, with the team's changes."""

    def __init__(
        self, language: str = "en", own: Mapping[str, str | Mapping[str, str]] | None = None
    ) -> None:
        """`own` is the `messages` setting: texts by key or, for one language alone, under its code."""
        code = re.split("[-_]", language.lower())[0]
        self.language = code if code in LANGUAGES else "en"
        self._texts = dict(catalogue(self.language))
        own = own or {}
        self._change({key: text for key, text in own.items() if isinstance(text, str)})
        for name, texts in own.items():
            if not isinstance(texts, str) and name.lower() in (code, language.lower()):
                self._change(texts)

    def _change(self, texts: Mapping[str, str]) -> None:
        for key, text in texts.items():
            if key not in self._texts:
                message = f"The setting `messages` has no key `{key}`."
                raise DecisionsError("invalid-config", message, received=key, allowed=list(self._texts))
            known = _NAME.findall(catalogue("en")[key]) + ["line"] * key.startswith("doubt_")
            if unknown := [name for name in _NAME.findall(text) if name not in known]:
                message = f"In the setting `messages`, `{key}` cannot hold {{{unknown[0]}}}."
                raise DecisionsError("invalid-config", message, received=unknown[0], allowed=known)
            self._texts[key] = text

    def _pattern(self, key: str, values: Mapping[str, object]) -> str:
        return (
            self._texts.get(f"{key}_one", self._texts[key]) if values.get("count") == 1 else self._texts[key]
        )

    def __call__(self, key: str, /, **values: object) -> Markup:
        """Returns a message as HTML. It is taken as text, and so is each value that is not `Markup`."""
        filled = {
            name: day(value) if isinstance(value, date) else escape(value) for name, value in values.items()
        }
        return Markup(_NAME.sub(lambda name: filled[name[1]], str(escape(self._pattern(key, values)))))

    def text(self, key: str, /, **values: object) -> str:
        """Returns a message as plain text."""
        return _NAME.sub(lambda name: str(values[name[1]]), self._pattern(key, values))

    def joined(self, sentences: Iterable[Markup]) -> Markup:
        """Joins sentences, with a space where the language has one."""
        return Markup("" if self.language in ("ja", "zh") else " ").join(sentences)

    def for_the_script(self, keys: Iterable[str]) -> dict[str, str]:
        """Returns messages with their names still to be filled in."""
        return {key: self._texts[key] for key in keys}
