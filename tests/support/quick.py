"""`pytest --quick`: only the tests that start no program but git.

A test needs no mark. Whatever starts a command, a server or a browser for it calls `skip_if_quick` first.
"""

import pytest

is_asked_for = False  # set by `conftest.py`


def skip_if_quick():
    if is_asked_for:
        pytest.skip("--quick leaves out what starts a program")
