"""The `decisions` command: running it, and turning every failure into the contract's error form."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Sequence

import click

from ..core.problems import DecisionsError
from ..render.data import published
from . import output
from .group import decisions


def _with_the_next(arguments: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Pairs each argument with the one after it, which may be its value."""
    return zip(arguments, [*arguments[1:], ""], strict=True)


def _value_given(parameter: click.Parameter, arguments: Sequence[str]) -> str | None:
    """Finds what was given for an option, as `--flag value` or as `--flag=value`."""
    for argument, following in _with_the_next(arguments):
        flag, equals, value = argument.partition("=")
        if flag in parameter.opts:
            return value if equals else following
    return None


def _usage_error(error: click.UsageError, arguments: Sequence[str]) -> DecisionsError:
    """Turns click's error into ours, with what was received and what is allowed."""
    context = error.ctx
    command = (
        context.command if context else decisions.commands.get(arguments[0] if arguments else "", decisions)
    )
    hint = "decisions schema --json" if command is decisions else f"decisions {command.name} --help"
    received: str | None = None
    allowed: list[str] | None = None
    if isinstance(error, click.NoSuchOption):
        received = error.option_name
        allowed = [flag for parameter in command.params for flag in parameter.opts if flag.startswith("--")]
    elif isinstance(error, click.BadParameter) and error.param:
        received = _value_given(error.param, arguments)
        if isinstance(error.param.type, click.Choice):
            allowed = list(map(str, error.param.type.choices))
    elif command is decisions:
        received = next((argument for argument in arguments if not argument.startswith("-")), None)
        allowed = list(decisions.commands)
    return DecisionsError("usage", error.format_message(), received=received, allowed=allowed, hint=hint)


def _with_same_log(hint: str, arguments: Sequence[str]) -> str:
    """Adds the failed command's `--dir` and `--config-file` to a hint, so that it runs on the same log."""
    if hint.split()[1] not in ("init", "list", "build", "serve") or "--help" in hint:
        return hint
    kept = []
    for argument, following in _with_the_next(arguments):
        if argument.partition("=")[0] in ("--dir", "--config-file", "-f"):
            kept += [argument] if "=" in argument else [argument, following]
    return f"{hint} {shlex.join(kept)}".strip()


def run(arguments: Sequence[str]) -> int:
    """Runs a command line, and returns its exit status. That of `hook` is 0, as any other stops an agent."""
    try:
        status = _run(arguments)
    except output.OutputLost as lost:
        if not isinstance(lost.__cause__, BrokenPipeError):  # `| head` has read all that it wants
            output.remarks("error", [f"Cannot write to standard output: {lost}."])
        status = 2
    return 0 if list(arguments[:1]) == ["hook"] else status


def _run(arguments: Sequence[str]) -> int:
    """Runs a command line, and prints any failure as JSON or as text."""
    try:
        return int(decisions.main(list(arguments), prog_name="decisions", standalone_mode=False) or 0)
    except click.UsageError as usage:
        error = _usage_error(usage, arguments)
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
        output.remarks("error", [error.message])
        output.remarks("Try", [error.hint] if error.hint else [])
    return 2
