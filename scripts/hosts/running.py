"""One conversation of a host with the scripted model: it reads a file, edits it, and asks our MCP server."""

import json
import os
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from model import scripted_model
from scratch import FILE, NEW_LINE, OLD_LINE, PROMPT, TASK, THIS_CHECKOUT, Scratch

SECONDS = 180


class Conversation(NamedTuple):
    """What the model had been sent at each point, as JSON. It is empty if the host never got there."""

    at_the_start: str
    after_reading: str | None  # None for a host that has no tool to read with
    after_editing: str
    at_the_end: str
    was_edited: bool
    printed: str


def converse(host, program, installed=THIS_CHECKOUT):
    """Runs a host in a new repository, where the command `decisions` is `installed`."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        scratch = Scratch(Path(folder).resolve())
        scratch.install(installed)
        file = scratch.root / FILE
        read = host.read(file)
        work = [*filter(None, [read]), host.edit(file, OLD_LINE, NEW_LINE)]
        calls = work + (host.ask(TASK) if installed == THIS_CHECKOUT else [])
        with scripted_model(calls) as model:
            environment = scratch.environment | _proxied(model.url) | host.set_up(scratch, model.url)
            printed = _run([program, *host.arguments(PROMPT)], scratch.root, environment)
        sent = [json.dumps(request) for request in model.requests] + [""] * (len(calls) + 1)
        was_edited = NEW_LINE in file.read_text()
    return Conversation(
        sent[0], sent[1] if read else None, sent[len(work)], sent[len(calls)], was_edited, printed
    )


def _proxied(url):
    """Returns the variables that send every request for another machine to `url`."""
    variables = dict.fromkeys(("http_proxy", "https_proxy", "all_proxy"), url) | {"no_proxy": "127.0.0.1"}
    return variables | {name.upper(): value for name, value in variables.items()}


def _run(command, folder, environment):
    """Returns what a command prints. If it takes too long, it is ended with all that it started."""
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(
        command, cwd=folder, env=environment, text=True, start_new_session=True, **streams
    ) as process:
        try:
            return process.communicate(timeout=SECONDS)[0]
        except subprocess.TimeoutExpired:
            return f"It did not end within {SECONDS} seconds."
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
