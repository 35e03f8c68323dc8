"""The process of the `decisions` command."""

import gc
import os
import sys
from typing import NoReturn


def main() -> NoReturn:
    # We make many small objects and keep them. Looking for cycles less often saves a tenth of the time.
    gc.set_threshold(100_000)
    from .cli import run

    gc.freeze()
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: PTH123, SIM115 (it may be closed)
    status = run([os.fsencode(argument).decode(errors="replace") for argument in sys.argv[1:]])
    gc.freeze()  # nor need they be searched on the way out
    if status == 2:  # what a full standard output did not take must not be tried again on the way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.exit(status)


if __name__ == "__main__":
    main()
