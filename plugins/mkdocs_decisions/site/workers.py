"""Doing part of a large build's work in forked processes, while MkDocs goes through the first pages."""

from __future__ import annotations

import logging
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Generic, TypeVar

Result = TypeVar("Result")
FEWEST_PAGES = 100  # for each process, to be worth starting it
_MOST_PROCESSES = 4


def _processes(pages: int) -> int:
    """A fork is safe only on Linux, and only of a process with one thread."""
    if sys.platform != "linux" or threading.active_count() > 1 or multiprocessing.current_process().daemon:
        return 1
    return max(min(len(os.sched_getaffinity(0)), _MOST_PROCESSES, pages // FEWEST_PAGES), 1)


def _work_through(share: Sequence[str], work: Callable[[str], Result], answers: Connection) -> None:
    """What it logs, or fails at, is left for the main process to come upon."""
    logger = logging.getLogger("mkdocs")
    logger.handlers, logger.propagate = [logging.NullHandler()], False
    with suppress(Exception, KeyboardInterrupt):
        answers.send({uri: work(uri) for uri in share})


class Workers(Generic[Result]):
    def __init__(self, uris: Sequence[str], work: Callable[[str], Result]) -> None:
        """`uris` are in the order in which they will be asked for. The first share is left to the caller."""
        self._coming: dict[str, Connection] = {}
        self._done: dict[str, Result] = {}
        count = _processes(len(uris))
        for number in range(1, count):
            share = uris[len(uris) * number // count : len(uris) * (number + 1) // count]
            context = multiprocessing.get_context("fork")
            ours, theirs = context.Pipe(duplex=False)
            context.Process(target=_work_through, args=(share, work, theirs), daemon=True).start()
            theirs.close()
            self._coming |= dict.fromkeys(share, ours)

    @property
    def are_busy(self) -> bool:
        return bool(self._coming)

    def take(self, uri: str) -> Result | None:
        """Waits for it, if a worker has it. None if the caller is to do the work."""
        answers = self._coming.pop(uri, None)
        if answers and not answers.closed:
            with answers, suppress(EOFError):
                self._done |= answers.recv()
        return self._done.pop(uri, None)
