"""A small team's repository, and an empty home, for one run of a host."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

TEAM_TEXT = "We name our branches after birds."
PROMPT, FOR_THE_PROMPT = "Keep the shopping carts in Redis.", "Postgres is the one store that we run."
FILE, FOR_THE_FILE = "src/pay/total.py", "Amounts are whole cents."
OLD_LINE, NEW_LINE, RULE = "total = 0", "total = float(0)", "Money is never a float."
TASK, FOR_THE_TASK = "Draw the charts with Recharts.", "We write plain SVG, with no library."

_FILES = {
    "AGENTS.md": f"# Our ways\n\n{TEAM_TEXT}\n",
    FILE: f"import math\n{OLD_LINE}\n",
    "adr/0001-carts.md": (
        f"# 1. Keep shopping carts in Postgres\n\nStatus: accepted\n\n## Decision\n\n{FOR_THE_PROMPT}\n\n"
        "## Alternatives considered\n\n- **Redis.** It is one more thing to back up.\n"
    ),
    "adr/0002-cents.md": (
        "---\nstatus: accepted\naffects: [src/pay]\n"
        f"rules: [{{forbid: 'float\\(', paths: [src/pay], message: {RULE}}}]\n---\n"
        f"# 2. Count money in cents\n\n## Decision\n\n{FOR_THE_FILE}\n"
    ),
    "adr/0003-charts.md": (
        f"# 3. Draw our own charts\n\nStatus: accepted\n\n## Decision\n\n{FOR_THE_TASK}\n\n"
        "## Alternatives considered\n\n- **Recharts.** It doubles the bundle.\n"
    ),
    ".mcp.json": '{"mcpServers": {"decisions": {"type": "stdio", "command": "decisions", "args": ["mcp"]}}}',
    ".codex/config.toml": '[mcp_servers.decisions]\ncommand = "decisions"\nargs = ["mcp"]\n',
}
_SOURCE = Path(__file__).resolve().parents[2] / "plugins"

# What the command `decisions` may be on a teammate's machine.
THIS_CHECKOUT = (
    f'PYTHONPATH={shlex.quote(str(_SOURCE))} exec {shlex.quote(sys.executable)} -m mkdocs_decisions "$@"'
)
TOO_OLD = "echo 'No such command.' >&2; exit 2"
MISSING = None


class Scratch:
    """The repository, as `decisions init --hooks` leaves it."""

    def __init__(self, folder):
        self.root, self.home, self._bin = (folder / name for name in ("repository", "home", "bin"))
        for name, text in _FILES.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_text(text)
        self.home.mkdir()
        self._bin.mkdir()
        for program in ("node", "git"):
            (self._bin / program).symlink_to(shutil.which(program))
        self.environment = {"HOME": str(self.home), "PATH": f"{self._bin}{os.pathsep}{os.defpath}"}
        self.install(THIS_CHECKOUT)
        self._run("git", "init", "-q")
        self._run("decisions", "init", "--hooks")
        self._run("git", "add", "-A")
        self._run(
            "git", "-c", "user.name=Team", "-c", "user.email=team@example.com", "commit", "-qm", "Start"
        )

    def install(self, script):
        """Makes `decisions` run a shell script, or takes it off PATH."""
        command = self._bin / "decisions"
        if script is MISSING:
            command.unlink()
            if other := shutil.which("decisions", path=self.environment["PATH"]):
                sys.exit(f"There can be no run without `decisions`, as {other} is on the system's PATH.")
        else:
            command.write_text(f"#!/bin/sh\n{script}\n")
            command.chmod(0o755)

    def _run(self, *command):
        subprocess.run(command, cwd=self.root, env=self.environment, stdout=subprocess.DEVNULL, check=True)
