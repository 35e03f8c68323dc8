"""Tells the preview server to rebuild for what it does not see by itself."""

from __future__ import annotations

import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from mkdocs.livereload import LiveReloadServer

from ..project.finding.discovery import Project
from ..project.git import running as git
from ..project.settings.config_files import OWN_NAMES
from .patches import dead_watches, watch_again

_SECONDS_BETWEEN_LOOKS = 0.5
_SETTINGS_AT_THE_ROOT = (*OWN_NAMES, ".adr-dir", ".gitignore")

State = dict[Path, object]  # a settings file's bytes, and a checkout's commit


@dataclass
class Inputs:
    """What a build depends on, beyond `docs_dir` and `mkdocs.yml`."""

    project: Project
    paths: Sequence[Path] = ()  # logs and linked files, which the server can watch once it is told

    def state(self) -> State:
        """Reads what the server cannot watch: the commits, and settings files that may not exist yet."""
        checkouts = [project.repository for project in (self.project, *self.project.others.values())]
        files = [checkout.root / name for checkout in checkouts for name in _SETTINGS_AT_THE_ROOT]
        state: State = {
            file: file.read_bytes() if file.is_file() else None
            for file in (*files, *self.project.config_files)
        }
        for checkout in checkouts:
            if checkout.has_git:
                state[checkout.root] = git.run(checkout.root, "rev-parse", "--is-shallow-repository", "HEAD")
        return state


class Watcher:
    """Looks at the inputs of the latest build twice a second, in a thread of its own."""

    def __init__(self, server: LiveReloadServer, inputs: Callable[[], Inputs], state: State) -> None:
        """`state` is from the start of the first build, so that a commit during that is not missed."""
        self._server = server
        self._inputs = inputs
        self._state = state
        self._folder = tempfile.TemporaryDirectory(prefix="decisions-")  # the server watches it for us
        self._watched: set[str] = set()
        self._gone: set[str] = set()
        self._stopped = threading.Event()

    def start(self) -> None:
        self._server.watch(self._folder.name)
        self._watch_new_paths()
        threading.Thread(target=self._keep_looking, daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        self._folder.cleanup()

    def note_build(self) -> None:
        """Takes the present state as built, so that a branch switch makes one build and not two."""
        with suppress(OSError):
            self._state = self._inputs().state()

    def _keep_looking(self) -> None:
        while not self._stopped.wait(_SECONDS_BETWEEN_LOOKS):
            with suppress(OSError):  # a path went while we looked
                self._compare_state()
                self._watch_new_paths()
                self._revive_watches()

    def _ask_for_a_build(self) -> None:
        Path(self._folder.name, "rebuild").write_text(str(time.time()))

    def _compare_state(self) -> None:
        state = self._inputs().state()
        before, self._state = self._state, state
        if any(before.get(path, now) != now for path, now in state.items()):
            self._ask_for_a_build()

    def _watch_new_paths(self) -> None:
        for path in sorted(set(map(str, self._inputs().paths)) - self._watched):
            self._watched.add(path)
            self._server.watch(path)

    def _revive_watches(self) -> None:
        """Builds when a watched path goes, and again when it is back."""
        if gone := dead_watches(self._server) - self._gone:
            self._gone |= gone
            self._ask_for_a_build()
        for path in [path for path in self._gone if Path(path).exists()]:
            watch_again(self._server, path)
            self._gone.remove(path)
            self._ask_for_a_build()
