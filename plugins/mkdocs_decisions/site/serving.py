"""Keeps MkDocs' preview server answering while a record, or the whole log, goes and comes back."""

from __future__ import annotations

import html
import json
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any
from urllib.parse import quote
from wsgiref.headers import Headers
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from mkdocs.livereload import LiveReloadServer
from mkdocs.utils import clean_directory, write_file

from ..core.problems import DecisionsError
from ..render.links.addresses import ASSETS
from .patches import wrap_rebuilds
from .watching import Watcher

_TEXT_TYPES = {".md": "text/markdown; charset=utf-8", ".txt": "text/plain; charset=utf-8"}
_STAMP = f"{ASSETS}/build.txt"  # its text differs after each build
_RELOAD_AFTER_A_BUILD = """<script>
(async (url, stamp) => {
  for (let now = stamp; now === stamp; ) {
    await new Promise((done) => setTimeout(done, 1000));
    const answer = await fetch(url, { cache: "no-store" }).catch(() => null);
    if (answer?.ok) now = await answer.text();
  }
  location.reload();
})(%s, %s);
</script>"""


def our_error_in(error: BaseException | None) -> DecisionsError | None:
    """Finds our error among the causes of another. MkDocs wraps what a plugin raises."""
    while error is not None and not isinstance(error, DecisionsError):
        error = error.__cause__ or error.__context__
    return error


class Preview:
    """What we add to the preview server."""

    def __init__(self, server: LiveReloadServer, watcher: Watcher) -> None:
        self._server = server
        self._watcher = watcher
        self._error_page = server.error_handler
        self._stamp = ""

    def start(self) -> None:
        self._write_stamp()
        self._server.error_handler = self._error_page_that_reloads
        if application := self._server.get_app():
            self._server.set_app(_with_charsets(application))
        wrap_rebuilds(self._server, self._rebuild)
        self._watcher.start()

    def stop(self) -> None:
        self._watcher.stop()

    def _rebuild(self, build: Callable[[], None]) -> None:
        """Builds the site or, if the log is at fault, a page that says why there is none."""
        self._watcher.note_build()
        try:
            build()
        except Exception as error:
            if not (ours := our_error_in(error)):
                raise
            self._explain(ours)
        self._write_stamp()

    def _explain(self, error: DecisionsError) -> None:
        clean_directory(self._server.root)
        page = (
            '<!doctype html><html lang="en"><meta charset="utf-8"><title>No site yet</title>'
            f"<body><h1>No site yet</h1><p>{html.escape(error.message)}</p></body></html>"
        )
        for name in ("index.html", "404.html"):
            Path(self._server.root, name).write_text(page, encoding="utf-8")

    def _write_stamp(self) -> None:
        self._stamp = str(time.time_ns())
        write_file(self._stamp.encode(), str(Path(self._server.root, _STAMP)))

    def _error_page_that_reloads(self, code: int) -> bytes:
        """Adds a script to the site's error page. MkDocs gives its own only to the pages that it finds."""
        url = quote(self._server.mount_path + _STAMP)
        script = _RELOAD_AFTER_A_BUILD % (json.dumps(url), json.dumps(self._stamp))
        return (self._error_page(code) or f"<!doctype html><p>Error {code}</p>".encode()) + script.encode()


def _with_charsets(application: WSGIApplication) -> WSGIApplication:
    """Has Markdown and text sent as UTF-8, which a browser would not guess."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        content_type = _TEXT_TYPES.get(Path(environ["PATH_INFO"]).suffix)

        def start(status: str, headers: list[tuple[str, str]], *rest: Any) -> Callable[[bytes], object]:
            if content_type and status.startswith("200") and not environ["PATH_INFO"].endswith("/"):
                Headers(headers)["Content-Type"] = content_type
            return start_response(status, headers, *rest)

        return application(environ, start)

    return serve
