"""The process of the `decisions` command."""

import gc
import os
import sys
from typing import NoReturn

_RUN_THE_TEAMS_PLUGINS = ("build", "serve")


def _run(arguments: list[str]) -> int:
    from .cli import run

    return run(arguments)


def _run_with_few_collections(arguments: list[str]) -> int:
    """Runs a command that has the process to itself.

    We make many small objects and keep them. Looking for cycles seldom, and not at all on the way out, saves
    an eighth of a look-up's time.
    """
    gc.set_threshold(100_000)
    status = _run(arguments)
    gc.freeze()
    return status


def main() -> NoReturn:
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: PTH123, SIM115 (it may be closed)
    arguments = [os.fsencode(argument).decode(errors="replace") for argument in sys.argv[1:]]
    command = next((argument for argument in arguments if not argument.startswith("-")), None)
    status = _run(arguments) if command in _RUN_THE_TEAMS_PLUGINS else _run_with_few_collections(arguments)
    if status == 2:  # what a full standard output did not take must not be tried again on the way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.exit(status)


if __name__ == "__main__":
    main()
