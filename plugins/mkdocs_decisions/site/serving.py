"""Keeping MkDocs' preview server going while a branch switch takes the log away and brings it back."""

from __future__ import annotations

import html
import mimetypes
import tempfile
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from mkdocs.livereload import LiveReloadServer
from mkdocs.utils import clean_directory

from ..core.problems import DecisionsError

_SECONDS_BETWEEN_LOOKS = 0.5


def our_error_in(error: BaseException | None) -> DecisionsError | None:
    """MkDocs wraps what a plugin raises."""
    while error is not None and not isinstance(error, DecisionsError):
        error = error.__cause__ or error.__context__
    return error


class Preview:
    def __init__(self, server: LiveReloadServer, wanted: Callable[[], Iterable[Path]]) -> None:
        """`wanted` gives what the latest build read from outside `docs_dir`."""
        self._server = server
        self._wanted = wanted
        self._folder = tempfile.TemporaryDirectory(prefix="decisions-")
        self._signal = Path(self._folder.name, "rebuild")  # the server watches this for us
        self._known: set[str] = set()
        self._gone: set[str] = set()
        self._build = server.builder

    def start(self) -> None:
        for suffix, kind in ((".md", "markdown"), (".txt", "plain")):
            mimetypes.add_type(f"text/{kind}; charset=utf-8", suffix)
        self._server.builder = self._build_or_explain
        self._server.watch(self._folder.name)
        self._watch_what_is_new()
        threading.Thread(target=self._keep_watching, daemon=True).start()

    def _build_or_explain(self) -> None:
        """After a failed build, the server would answer no request until the next good one."""
        try:
            self._build()
        except Exception as error:
            if not (ours := our_error_in(error)):
                raise
            clean_directory(self._server.root)
            page = (
                '<!doctype html><html lang="en"><meta charset="utf-8"><title>No site yet</title>'
                f"<body><h1>No site yet</h1><p>{html.escape(ours.message)}</p></body></html>"
            )
            for name in ("index.html", "404.html"):
                Path(self._server.root, name).write_text(page, encoding="utf-8")

    def _watch_what_is_new(self) -> None:
        for path in sorted(set(map(str, self._wanted())) - self._known):
            self._known.add(path)
            self._server.watch(path)

    def _keep_watching(self) -> None:
        while True:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            with suppress(OSError):  # it went again while we looked
                self._watch_what_is_new()
                self._revive()

    def _revive(self) -> None:
        """The watcher of a path ends for good when the path goes. Build then, and again when it is back."""
        observer = self._server.observer
        for emitter in list(observer.emitters) if observer.is_alive() else ():
            if not emitter.is_alive() and (path := str(emitter.watch.path)) not in self._gone:
                self._gone.add(path)
                self._signal.write_text(str(time.time()))
        for path in [each for each in self._gone if Path(each).exists()]:
            with suppress(KeyError):
                while True:  # it may have been asked for more than once
                    self._server.unwatch(path)
            self._server.watch(path)
            self._gone.remove(path)
            self._signal.write_text(str(time.time()))
