"""Carrying out a plan: all of its files change, or none."""

from __future__ import annotations

import errno
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from ...core.problems import DecisionsError
from ...core.writing.splices import Plan, to_bytes
from ..files.repository import Repository
from .replacing import replace_file


def require_possible(repository: Repository, plan: Plan) -> None:
    """Raises if a plan would write outside the repository, into a read-only file or over another."""
    for source in (*plan.texts, *plan.moves):
        inside, file = repository.relative(repository.root / source), repository.root / source
        if inside is None or ".git" in inside.split("/"):
            raise DecisionsError(
                "outside-repository", f"{source} leads outside the repository's files.", received=source
            )
        if file.exists() and not os.access(file, os.W_OK):
            raise PermissionError(errno.EACCES, "It is read-only, so nothing was changed", source)
    for source in plan.moves.values():
        if os.path.lexists(repository.root / source):
            raise DecisionsError("would-overwrite", f"{source} exists already.", received=source)


def apply(repository: Repository, plan: Plan) -> None:
    """Writes a plan's texts, symlinks and moves. Each step is undone if a later one fails."""
    with _uninterrupted(), ExitStack() as undoing:
        for source, text in plan.texts.items():
            file = repository.root / source
            undo: Callable[[], None] = (
                partial(replace_file, file, file.read_bytes()) if file.exists() else file.unlink
            )
            replace_file(file, to_bytes(text))
            undoing.callback(undo)
        for source, target in plan.symlinks.items():
            link = repository.root / source
            undo = partial(_relink, link, os.readlink(link))  # noqa: PTH115 (a Path would tidy it)
            _relink(link, target)
            undoing.callback(undo)
        for old, new in plan.moves.items():
            (repository.root / old).rename(repository.root / new)
            undoing.callback(Path.rename, repository.root / new, repository.root / old)
        undoing.pop_all()


def _relink(link: Path, target: str) -> None:
    """Points a symlink at another target, in one step."""
    temporary = link.with_name(".decisions.tmp")
    temporary.unlink(missing_ok=True)
    temporary.symlink_to(target)
    temporary.replace(link)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C, or a closing terminal, back until afterwards. Windows cannot do so."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
