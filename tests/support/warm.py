"""Running `decisions` and `mkdocs` in a process that is forked with their imports done.

Importing is most of what a small command costs, and the tests run over a thousand. Compiling the theme's
templates is most of a small build, so these processes share Jinja's cache of them, which goes by their text.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from functools import cache, partialmethod
from importlib import import_module
from pathlib import Path

import jinja2

ENTRY_POINTS = {"decisions": ("mkdocs_decisions.__main__", "main"), "mkdocs": ("mkdocs.__main__", "cli")}
IS_POSSIBLE = "forkserver" in multiprocessing.get_all_start_methods()
# What the commands import, and last what a forked process imports on its way to `_main`.
_IMPORTS = """mkdocs_decisions.cli mkdocs_decisions.site.driver
mkdocs_decisions.core.reading.options mkdocs_decisions.api.comparing mkdocs_decisions.api.explaining
mkdocs_decisions.api.renumbering
material.plugins.search.plugin pymdownx.superfences pymdownx.tabbed pymdownx.details babel.core
colorama platformdirs markdown.extensions.toc markdown.extensions.tables markdown.extensions.fenced_code
bs4 pytest"""


@cache
def _compiled_templates():
    return tempfile.TemporaryDirectory()


def _main(command, cwd, env, streams, compiled):
    templates = jinja2.FileSystemBytecodeCache(compiled)
    jinja2.Environment.__init__ = partialmethod(jinja2.Environment.__init__, bytecode_cache=templates)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for number, path in enumerate(streams, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), number)
    sys.argv = command
    module, function = ENTRY_POINTS[command[0]]
    getattr(import_module(module), function)()


def run(command, cwd, env, timeout):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_IMPORTS.split())
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("out", "err")]
        process = context.Process(target=_main, args=(command, cwd, env, streams, _compiled_templates().name))
        process.start()
        process.join(timeout)
        if process.is_alive():
            process.kill()
            raise subprocess.TimeoutExpired(command, timeout)
        return subprocess.CompletedProcess(
            command, process.exitcode, *(stream.read_text("utf-8") for stream in streams)
        )
