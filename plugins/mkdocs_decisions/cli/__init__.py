"""The `decisions` command: running it, and turning every failure into the contract's error form."""

from __future__ import annotations

import shlex
from collections.abc import Sequence

import click

from ..core.problems import DecisionsError
from ..render.data import published
from . import commands, editing, output  # noqa: F401 (the first two add their commands)
from .calls import decisions


def _usage(error: click.UsageError, arguments: Sequence[str]) -> DecisionsError:
    context = error.ctx
    command = (
        context.command if context else decisions.commands.get(arguments[0] if arguments else "", decisions)
    )
    hint = "decisions schema --json" if command is decisions else f"decisions {command.name} --help"
    received: str | None = None
    allowed: list[str] | None = None
    if isinstance(error, click.NoSuchOption):
        received, allowed = (
            error.option_name,
            [name for each in command.params for name in each.opts if name.startswith("--")],
        )
    elif isinstance(error, click.BadParameter) and error.param:
        flags = error.param.opts
        pairs = [
            each.split("=", 1) if "=" in each else [each, after]
            for each, after in zip(arguments, [*arguments[1:], ""], strict=True)
        ]
        received = next((value for flag, value in pairs if flag in flags), None)
        allowed = (
            [str(each) for each in error.param.type.choices]
            if isinstance(error.param.type, click.Choice)
            else None
        )
    elif command is decisions:
        received, allowed = (
            next((each for each in arguments if not each.startswith("-")), None),
            list(decisions.commands),
        )
    return DecisionsError("usage", error.format_message(), received=received, allowed=allowed, hint=hint)


def _with_same_log(hint: str, arguments: Sequence[str]) -> str:
    """A hint has to run on the log that the failed command was given."""
    if hint.split()[1] not in ("init", "list", "build", "serve") or "--help" in hint:
        return hint
    kept = []
    for argument, following in zip(arguments, [*arguments[1:], ""], strict=True):
        if argument.partition("=")[0] in ("--dir", "--config-file", "-f"):
            kept += [argument] if "=" in argument else [argument, following]
    return f"{hint} {shlex.join(kept)}".strip()


def run(arguments: Sequence[str]) -> int:
    try:
        return _run(arguments)
    except output.OutputLost as lost:
        if not isinstance(lost.__cause__, BrokenPipeError):  # `| head` has read all that it wants
            output.text(f"error: Cannot write to standard output: {lost}.\n", to_errors=True)
        return 2


def _run(arguments: Sequence[str]) -> int:
    try:
        return int(decisions.main(list(arguments), prog_name="decisions", standalone_mode=False) or 0)
    except click.UsageError as usage:
        error = _usage(usage, arguments)
    except DecisionsError as failure:
        error = failure
    except click.Abort:
        return 130
    except OSError as failure:
        error = DecisionsError("io-error", f"{failure.filename or 'A file'}: {failure.strerror or failure}.")
    except UnicodeEncodeError as failure:
        error = DecisionsError("io-error", f"This locale cannot name {failure.object}. Use a UTF-8 locale.")
    error.hint = error.hint and _with_same_log(error.hint, arguments)
    if "--json" in arguments:
        output.json(published.failure(error))
    else:
        output.text(
            f"error: {error.message}\n" + (f"Try: {error.hint}\n" if error.hint else ""), to_errors=True
        )
    return 2
