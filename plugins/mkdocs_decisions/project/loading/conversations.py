"""What the hook has told an agent, kept from one event to the next in the user's cache folder.

A conversation is a folder, with a file for each thing told. Hosts run hooks side by side, and only one of
them can create a file. Names and contents are hashes, so no prompt or code is kept.
"""

from __future__ import annotations

import time
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from .cache import private_folder

_KEPT_FOR = 14 * 24 * 3600  # seconds since anything was last told


def _hashed(*parts: str) -> str:
    return sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:32]


def _empty(folder: Path) -> None:
    for file in folder.glob("*"):
        file.unlink(missing_ok=True)


def _in_the_temporary_folder(root: Path) -> Path | None:
    """Makes a folder for an agent whose sandbox has no home, and that would else be told again and again."""
    from tempfile import gettempdir

    return private_folder([root], Path(gettempdir(), f"mkdocs-decisions-{_hashed(str(root))}"))


class Conversation:
    """One agent's conversation in one repository. With no id, or nowhere to keep it, it remembers nothing."""

    def __init__(self, root: Path, session: str | None, agent: str | None) -> None:
        kept = private_folder([root]) or _in_the_temporary_folder(root) if session else None
        self._folder = kept and kept / "conversations" / _hashed(str(root), session or "", agent or "")

    def knows(self, *thing: str) -> bool:
        return self._folder is not None and (self._folder / _hashed(*thing)).exists()

    def is_news(self, *thing: str) -> bool:
        """Notes a thing as told. Returns whether it was not before."""
        try:
            if self._folder:
                self._made(self._folder).joinpath(_hashed(*thing)).touch(exist_ok=False)
        except FileExistsError:
            return False
        return True

    def new_among(self, texts: Iterable[str], *subject: str) -> list[str]:
        """Keeps `texts` as all that holds of a subject. Returns those that did not the last time."""
        if self._folder is None:
            return list(texts)
        file, now = self._made(self._folder) / _hashed(*subject), {text: _hashed(text) for text in texts}
        before = file.read_text().split() if file.exists() else []
        file.write_text("\n".join(now.values()))
        return [text for text, hashed in now.items() if hashed not in before]

    def forget(self) -> None:
        if self._folder:
            _empty(self._folder)

    @staticmethod
    def _made(folder: Path) -> Path:
        """Makes a conversation's folder. Making one removes those that have long been idle."""
        if not folder.exists():
            for other in folder.parent.glob("*"):
                with suppress(OSError):
                    if other.stat().st_mtime < time.time() - _KEPT_FOR:
                        _empty(other)
                        other.rmdir()
            folder.mkdir(parents=True, exist_ok=True)
        return folder
