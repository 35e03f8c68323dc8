"""Which files are manifests, what each declares, and when two names mean one package."""

from __future__ import annotations

import re
from fnmatch import fnmatchcase
from typing import NamedTuple

# An ecosystem, a function of `formats`, and the end of a path. Lock files are not here: nobody chose those.
_FORMATS = (
    ("npm", "npm", r"package\.json"),
    ("python", "pyproject", r"pyproject\.toml"),
    ("python", "requirements", r"(?:[^/]*[-_.])?requirements(?![^/]*lock)[^/]*\.(?:txt|in)"),
    ("python", "requirements", r"requirements/(?!constraints|readme|[^/]*lock)[^/]+\.(?:txt|in)"),
    ("python", "pipfile", r"Pipfile"),
    ("python", "setup_cfg", r"setup\.cfg"),
    ("cargo", "cargo", r"Cargo\.toml"),
    ("go", "go", r"go\.mod"),
    ("maven", "maven", r"pom\.xml"),
    ("maven", "gradle", r"(?!settings\.)[^/]+\.gradle(?:\.kts)?"),
    ("maven", "gradle_catalogue", r"[^/]+\.versions\.toml"),
    ("nuget", "nuget", r"[^/]+\.(?:cs|fs|vb)proj|Directory\.(?:Packages|Build)\.props|packages\.config"),
    ("bundler", "bundler", r"Gemfile|gems\.rb|[^/]+\.gemspec"),
    ("composer", "composer", r"composer\.json"),
)
_ANY_FORMAT = "(?i)(?:^|/)(?:" + "|".join(f"({ending})" for _, _, ending in _FORMATS) + ")$"


class Dependency(NamedTuple):
    """A package that a manifest declares. Maven's and Gradle's are named `group:artifact`."""

    name: str
    line: int
    ecosystem: str

    @property
    def key(self) -> tuple[str, str]:
        """What is the same for each spelling of one package."""
        return self.ecosystem, _canonical(self.name, self.ecosystem)


class Declared(NamedTuple):
    """What a manifest says."""

    dependencies: tuple[Dependency, ...] = ()  # in the order of their lines
    own: tuple[Dependency, ...] = ()  # its own package, and those that it takes from the repository's folders
    fault: str = ""  # why it does not parse
    fault_line: int = 1


def is_manifest(path: str) -> bool:
    return re.search(_ANY_FORMAT, path) is not None


def declared_in(path: str, text: str) -> Declared:
    """Reads a manifest. It never raises: one that does not parse declares nothing, and has a `fault`."""
    found = re.search(_ANY_FORMAT, path)
    if not (found and found.lastindex and text.strip()):
        return Declared()
    from . import formats  # with three parsers, which most commands never need

    ecosystem, reader, _ = _FORMATS[found.lastindex - 1]
    try:
        entries = list(getattr(formats, reader)(re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))))
    except RecursionError:
        return Declared(fault="it is nested too deeply")
    except ValueError as error:
        line = re.search(r"\bline (\d+)", str(error))
        cause = re.split(r"(?: at)?: line \d| \(at ", str(error))[0]
        return Declared(fault=cause, fault_line=int(line[1]) if line else 1)
    foreign: list[Dependency] = []
    own: list[Dependency] = []
    for name, number, is_own in sorted(entries, key=lambda entry: entry.line):
        if re.fullmatch(r"[\w@$][\w@./:~+${}-]{0,250}", name):
            (own if is_own else foreign).append(Dependency(str(name), number, ecosystem))
    own_keys = {package.key for package in own}
    return Declared(tuple(package for package in foreign if package.key not in own_keys), tuple(own))


def dependencies(path: str, text: str) -> list[Dependency]:
    """Returns the packages that a manifest takes from others. `declared_in` also tells if it is broken."""
    return list(declared_in(path, text).dependencies)


def is_named(dependency: Dependency, pattern: str) -> bool:
    """Whether a team's name or glob for a package, such as `Flask_Login` or `@mui/*`, means this one.

    A Maven artifact needs no group, and a Go module neither its host nor its `/v2`.
    """
    ecosystem, name = dependency.key
    spellings = {name, dependency.name.lower()}
    if ecosystem == "maven":
        spellings.add(name.rpartition(":")[2])
    elif ecosystem == "go":
        spellings.add(name.partition("/")[2] or name)
    return any(fnmatchcase(spelling, _canonical(pattern.strip(), ecosystem)) for spelling in spellings)


def _canonical(name: str, ecosystem: str) -> str:
    """Returns a name as its registry compares it. A new major version of a Go module is the same package."""
    if ecosystem in ("python", "cargo"):
        return re.sub(r"[-_.]+", "-", name.lower())
    return re.sub(r"[/.]v\d+$", "", name.lower()) if ecosystem == "go" else name.lower()
