"""What a record asks of the code, as data."""

from __future__ import annotations

from typing import Literal, NamedTuple

RuleKind = Literal["forbid", "require", "forbid_package"]
RULE_KINDS: tuple[RuleKind, ...] = ("forbid", "require", "forbid_package")


class Rule(NamedTuple):
    """A pattern that files must hold or must not, or a package that no manifest may name."""

    kind: RuleKind
    pattern: str
    line: int
    paths: tuple[str, ...] = ()  # as written. One that starts with `!` is an exception.
    message: str = ""
    tool: Literal["", "adr-kit", "asdecided"] = ""  # whose format it is in, if not ours
    on_imports: bool = False  # the pattern is for the names that a file imports
    source: str = ""  # the settings' file that states it. Empty if its record does.
    root: str = ""  # the checkout that its paths start from

    @property
    def globs(self) -> tuple[str, ...]:
        """Its paths as our own patterns. Another tool's `src/**.py` is our `src/**/*.py`."""
        return tuple(_as_our_glob(path, self.tool) for path in self.paths) if self.tool else self.paths


class RuleFault(NamedTuple):
    """Something that was meant for a rule, and cannot be read as one."""

    line: int
    message: str
    source: str = ""  # as a rule's


def _as_our_glob(glob: str, tool: str) -> str:
    """Spells out where a star at the start of a name spans folders: `**` for adr-kit, any for asdecided."""
    star = "*" if tool == "asdecided" else "**"
    names: list[str] = []
    for name in glob.split("/"):
        if name.startswith(star) and name != "**":
            names += ["**"] * (names[-1:] != ["**"])
            name = f"*{name.lstrip('*')}"
        names.append(name)
    return "/".join(names)
