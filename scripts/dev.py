"""Set up `.venv` and run a job in it. Needs only Python 3.11 or later, and git.

python scripts/dev.py site             build the manual and our own decision log into site/
python scripts/dev.py test [ARG...]    run the tests, installing Chromium if there is none
python scripts/dev.py test --quick     run only those that start no program but git, in about a minute
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
MERMAID = "11.4.1"


def run(*command):
    if status := subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(status)


def install(requirement):
    if not PYTHON.exists():
        # Debian 12's pip, 23.0, searches for many minutes for versions that fit together.
        venv.create(ROOT / ".venv", with_pip=True, upgrade_deps=True)
    run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", requirement)


def from_debian(*packages):
    """Installs packages with apt, where we are root on Debian. Returns whether it did."""
    release = Path("/etc/os-release")
    if can := IS_ROOT and release.exists() and "ID=debian" in release.read_text().split():
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-qq", "--no-install-recommends", *packages)
    return can


def install_browser():
    if not (shutil.which("chromium") or from_debian("chromium", "fonts-liberation")):
        run(PYTHON, "-m", "playwright", "install", *["--with-deps"] * IS_ROOT, "chromium")


def install_mermaid():
    """Fetches Mermaid for the one test of a drawn diagram, which is skipped where there is no npm."""
    archive = ROOT / ".venv" / f"mermaid-{MERMAID}.tgz"
    if not archive.exists() and (shutil.which("npm") or from_debian("npm")):
        run(
            shutil.which("npm"),
            "pack",
            "--silent",
            "--pack-destination",
            archive.parent,
            f"mermaid@{MERMAID}",
        )


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["site"]:
            install(".")
            run(PYTHON, "-m", "mkdocs", "build", "--strict")
        case ["test", *arguments]:
            install(".[dev]")
            if "--quick" not in arguments:
                install_browser()
                install_mermaid()
            # The tests start hundreds of processes, and Python may be set to keep no bytecode itself.
            run(PYTHON, "-m", "compileall", "-q", "plugins")
            run(PYTHON, "-m", "pytest", "-n", "auto", "--dist", "loadfile", *arguments)
        case _:
            sys.exit(__doc__)
