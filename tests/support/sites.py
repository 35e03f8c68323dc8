"""A small site with a log, and the preview server to look at it through."""

import subprocess
from contextlib import contextmanager
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

from browser import free_port

from support import BIN, ENVIRONMENT, adr, eventually
from support.quick import skip_if_quick

PLUGINS = "plugins: [search, decisions]\n"
HOME = {"docs/index.md": "# Home\n\nText:\n- not a list here\n\n~~as typed~~\n", "docs/guide.md": "# Guide\n"}


def log(folder):
    return {
        f"{folder}/README.md": "# Our decisions\n\nWhy things are as they are.\n",
        f"{folder}/0001-files.md": adr("Use files", "superseded", supersededBy=2, date="2023-01-01"),
        f"{folder}/0002-queues.md": adr(
            "Use queues", body="Unlike ADR-1. ![flow](img/flow.svg) <img src='img/flow.svg'>", supersedes=1
        ),
        f"{folder}/img/flow.svg": "<svg xmlns='http://www.w3.org/2000/svg'/>",
        f"{folder}/template.md": "# Title\n\n## Status\n",
    }


@contextmanager
def serving(repo, *command):
    """Yields functions that fetch a page and that read the server's log."""
    skip_if_quick()
    port = free_port()
    address = ["--port", str(port)] if command[0] == "decisions" else ["-a", f"127.0.0.1:{port}"]
    messages = repo.root.parent / "serve.log"

    def fetch(path):
        try:
            answer = build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/{path}", timeout=30)
            return f"{answer.headers['Content-Type']}\n{answer.read().decode()}"
        except URLError:
            return ""

    with messages.open("w") as stream:
        arguments = [BIN / command[0], *command[1:], *address]
        process = subprocess.Popen(arguments, cwd=repo.root, env=ENVIRONMENT, stderr=stream)
    try:
        eventually(lambda: "Serving on" in messages.read_text() and fetch("adr/0001-files/"))
        yield fetch, messages.read_text
    finally:
        process.terminate()
        process.wait()
