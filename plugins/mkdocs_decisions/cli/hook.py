"""Runs `decisions hook`, so that nothing which goes wrong in it holds an agent up."""

from __future__ import annotations

import sys
from threading import Thread

from ..core import limits
from ..render.data.hook_events import read_event
from . import output
from .calls import Call


def _answer(call: Call) -> object:
    from ..api import hooking

    # Unbuffered, as Python cannot exit while a thread waits in a buffered read.
    event = read_event(getattr(sys.stdin.buffer, "raw", sys.stdin.buffer).read())
    text = hooking.answer(event, call.dirs, call.config_file)
    return event.reply(text) if text else None


def run_hook(call: Call) -> None:
    """Answers the event on standard input, or gives up. Only to a person at a terminal does it say why."""
    outcomes: list[object] = []

    def work() -> None:
        try:
            outcomes.append(_answer(call))
        except Exception as error:
            outcomes.append(error)

    worker = Thread(target=work, daemon=True)
    worker.start()
    worker.join(limits.HOOK_SECONDS)
    outcome = outcomes[0] if outcomes else TimeoutError(f"No answer in {limits.HOOK_SECONDS} seconds.")
    if isinstance(outcome, Exception):
        output.remarks("error", [str(outcome)] if sys.stderr.isatty() else [])
    elif outcome:
        output.json(outcome, compact=True)
