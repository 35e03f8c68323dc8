"""Kill each command that writes at random moments, and check what it leaves.

    python scripts/interrupt.py [TIMES]

Half of the kills come after a random time. The writing is over too soon for that to hit often, so the
others come just before a random one of the command's changes to the repository.
"""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

COMMANDS = {"build": ["build"], "export": ["export", "out"], "new": ["new", "Third"], "init": ["init"]}
ENVIRONMENT = {**os.environ, "SOURCE_DATE_EPOCH": "1700000000"}  # so that two builds give the same bytes
# Runs the command, and kills itself before change number `sys.argv[1]`. Prints how many it has made.
COUNTING = """
import atexit, os, sys
from mkdocs_decisions.__main__ import main
last, changes, here = int(sys.argv.pop(1)), [], os.getcwd()
def count(event, details):
    writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
    if (writes or event in ("os.rename", "os.remove", "os.mkdir", "os.rmdir")) and here in str(details[0]):
        changes.append(event)
        if len(changes) == last:
            os.kill(os.getpid(), 9)
sys.addaudithook(count)
atexit.register(lambda: print(len(changes), file=sys.stderr))
main()
"""


def run(folder, arguments, last_change=0, seconds=None):
    """Runs `decisions`, and kills it before change number `last_change` or after `seconds`."""
    command = [sys.executable, "-c", COUNTING, str(last_change), *arguments]
    return subprocess.run(
        command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True, timeout=seconds, check=False
    )


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def prepare(folder, name):
    """Writes a repository in which the command has files to add, replace and remove among the user's."""
    write(folder, {"AGENTS.md": "Ours\n", "mkdocs.yml": "site_name: T\n", "docs/index.md": "# Home\n"})
    if name != "init":
        write(folder, {f"adr/000{n}-a.md": f"# {n}. A\n\nStatus: accepted\n" for n in (1, 2)})
    if name in ("build", "export"):
        run(folder, COMMANDS[name]).check_returncode()
        (folder / "adr/0002-a.md").rename(folder / "adr/0003-b.md")
        write(
            folder,
            {f"{top}/{path}": "mine" for top in ("site", "out") for path in ("CNAME", "adr/0002-a/mine")},
        )


def faults_after_a_kill(folder, arguments, before, after):
    """Returns what is wrong with what a killed command left.

    Each file is as it was or as it will be, and the next run ends where an undisturbed one does.
    """
    left = snapshot(folder)
    visible = [path for path in {*before, *left} if not Path(path).name.startswith(".decisions")]
    faults = [
        f"damaged: {path}" for path in visible if left.get(path) not in (before.get(path), after.get(path))
    ]
    if left != after and run(folder, arguments).returncode:
        faults.append("the next run failed")
    ended = snapshot(folder)
    return faults + [f"differs: {path}" for path in {*ended, *after} if ended.get(path) != after.get(path)]


def interrupt(name, times, scratch, seed=0):
    """Kills a command `times` times. Returns how many kills left it half done, and the faults."""
    choose, arguments = random.Random(seed), COMMANDS[name]
    start, folder = scratch / "start", scratch / "repository"
    prepare(start, name)
    shutil.copytree(start, folder)
    began = time.monotonic()
    changes = int(run(folder, arguments).stderr.split()[-1])
    seconds, before, after = time.monotonic() - began, snapshot(start), snapshot(folder)
    halfway, faults = 0, []
    for turn in range(times):
        shutil.rmtree(folder)
        shutil.copytree(start, folder)
        with suppress(subprocess.TimeoutExpired):
            if turn % 2:
                run(folder, arguments, seconds=choose.uniform(0, seconds))
            else:
                run(folder, arguments, last_change=choose.randint(1, changes))
        halfway += snapshot(folder) not in (before, after)
        faults += faults_after_a_kill(folder, arguments, before, after)
    return halfway, faults


if __name__ == "__main__":
    times, failed = int(sys.argv[1]) if sys.argv[1:] else 50, False
    for name in COMMANDS:
        with tempfile.TemporaryDirectory() as scratch:
            halfway, faults = interrupt(name, times, Path(scratch).resolve())
        print(
            f"{name}: {times} kills, {halfway} of them halfway through writing; {len(faults)} faults",
            *faults[:5],
        )
        failed |= bool(faults)
    sys.exit(failed)
