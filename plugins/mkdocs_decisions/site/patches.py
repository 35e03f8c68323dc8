"""Every place where we change another library's object, or rely on its insides, for want of a hook.

Each says why. `tests/site/test_patches.py` has a test for each that fails when it no longer takes hold.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import Files

_PROBE = "decisions-probe"


class _ProbeSeenError(Exception):
    """Ends a trial run of the snippets extension, once it has asked us for a file."""


def add_other_paths(files: Files, uris: Mapping[str, str]) -> None:
    """Lets MkDocs find a file by a second path. `uris` leads from each such path to the file's own.

    Links, `nav` and navigation plugins all ask `get_file_from_path`, and no event has a say in that.
    We cannot hand MkDocs a subclass instead, as mkdocs-static-i18n needs its own.
    """
    find = files.get_file_from_path
    files.get_file_from_path = lambda path: find(uris.get(path, path))  # type: ignore[method-assign]


def check_snippet_paths(preprocessor: Any, check: Callable[[str, str], str]) -> bool:
    """Has `pymdownx.snippets` read the path that `check` returns for a snippet's name and path.

    Returns whether a trial run shows that this took hold. The extension's own `restrict_base_path`
    knows nothing of hidden or ignored files, and it has no hook that comes before a file is read.
    """
    find = getattr(preprocessor, "get_snippet_path", None)
    if find is None:
        return False

    def find_and_check(name: str) -> str | None:
        if name == _PROBE:
            raise _ProbeSeenError
        path = find(name)
        return check(name, path) if path else None

    try:
        preprocessor.get_snippet_path = find_and_check
        preprocessor.run([f'--8<-- "{_PROBE}"'])
    except Exception as error:  # any other means that it no longer works as we know it
        return isinstance(error, _ProbeSeenError)
    return False


def wrap_rebuilds(server: LiveReloadServer, wrapper: Callable[[Callable[[], None]], None]) -> None:
    """Has the server call `wrapper` with its own builder, for each rebuild.

    After a failed build it answers no request until a good one, and `on_build_error` cannot prevent that.
    """
    build = server.builder
    server.builder = lambda: wrapper(build)


def dead_watches(server: LiveReloadServer) -> set[str]:
    """Returns the paths that the server believes it watches, though their watcher has ended.

    A watcher ends for good when its path goes, as in a branch switch, and MkDocs does not tell.
    """
    observer = server.observer
    emitters = list(observer.emitters) if observer.is_alive() else []
    return {str(emitter.watch.path) for emitter in emitters if not emitter.is_alive()}


def watch_again(server: LiveReloadServer, path: str) -> None:
    """Gives a path a new watcher. The server counts who asked for it, and starts one only for the first."""
    with suppress(KeyError):
        while True:
            server.unwatch(path)
    server.watch(path)
