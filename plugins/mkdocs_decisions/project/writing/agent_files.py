"""Our section in the files that coding agents read: `AGENTS.md`, and Claude Code's `CLAUDE.md`.

Claude Code reads `AGENTS.md` only if it has no file of its own, or if that file imports it.
"""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from io import StringIO

from markdown_it import MarkdownIt

from ...core.problems import DecisionsError
from ..files.repository import Repository
from ..git import running as git

AGENTS, CLAUDE, INNER_CLAUDE = "AGENTS.md", "CLAUDE.md", ".claude/CLAUDE.md"
BEGIN, END = "<!-- decisions:begin -->", "<!-- decisions:end -->"
_BOM = "\ufeff"


class _AgentFile:
    """One of the files that agents read, as it is now. It may not exist."""

    def __init__(self, repository: Repository, name: str) -> None:
        self.name = name
        self.source = followed(repository, name)
        file = repository.root / self.source
        self.exists = file.exists()
        self.text = file.read_bytes().decode(errors="surrogateescape") if self.exists else ""
        self._newline = "\r\n" if "\r\n" in self.text else "\n"

    def imports(self, source: str) -> bool:
        """Whether it says `@AGENTS.md`, or another path to `source`, outside code and comments."""
        blocks = MarkdownIt().parse(self.text.removeprefix(_BOM))
        texts = (span.content for block in blocks for span in block.children or () if span.type == "text")
        paths = (path for text in texts for path in re.findall(r"(?<!\S)@([^\s#]+)", text))
        folder = posixpath.dirname(self.name)
        return any(posixpath.normpath(posixpath.join(folder, path)) in (AGENTS, source) for path in paths)

    def section(self) -> tuple[int, int] | None:
        """Finds our section: from the start of our first marker to the end of our second."""
        if "\0" in self.text:
            message = f"{self.name} is not UTF-8 text. Save it as UTF-8."
            raise DecisionsError("would-overwrite", message, received=self.name)
        markers = list(_markers(self.text))
        if not markers:
            return None
        if [marker for marker, _ in markers] != [BEGIN, END]:
            line = self.text.count("\n", 0, markers[0][1]) + 1
            raise self._refusal(line, f"the markers {BEGIN} and {END} must stand once each, in that order.")
        return markers[0][1], markers[1][1] + len(END)

    def holds_only_ours(self) -> bool:
        """Whether the file holds nothing but our section.

        A symlink never does, as other tools may read the file that it leads to.
        """
        start, end = self.section() or (0, 0)
        rest = self.text[:start] + self.text[end:]
        return self.source.casefold() == self.name.casefold() and not rest.removeprefix(_BOM).strip()

    def as_an_import(self) -> str:
        """Returns a text for the file that only imports `AGENTS.md`."""
        return f"@{'../' * self.name.count('/')}{AGENTS}{self._newline}"

    def with_section(self, section: str) -> str:
        """Returns the text with our section added or replaced. Every byte outside the markers stays."""
        old, newline = self.text, self._newline
        ours = BEGIN + section.replace("\n", newline) + END
        if span := self.section():
            return old[: span[0]] + ours + old[span[1] :]
        gap = "" if not old or old.endswith(newline * 2) else newline if old.endswith("\n") else newline * 2
        new = old + gap + ours + newline
        if not any(_markers(new)):
            raise self._refusal(_fences(new)[-1].start + 1, "this code fence is never closed. Close it.")
        return new

    def _refusal(self, line: int, reason: str) -> DecisionsError:
        return DecisionsError("would-overwrite", f"{self.name}:{line}: {reason}", received=self.name)


def inside(repository: Repository, path: str) -> str:
    """Returns `path` with symlinks followed. Raises if they lead out of the repository's files."""
    source = repository.relative(repository.root / path)
    if source is None or ".git" in source.split("/"):
        message = f"{path} is outside the repository's files, where a symlink leads. Nothing was written."
        raise DecisionsError("outside-repository", message, received=path)
    return source


def followed(repository: Repository, name: str) -> str:
    """Returns the file that `name` leads to.

    Where git makes no symlinks, as on Windows, one is a file that holds only the path that it leads to.
    """
    source = inside(repository, name)
    staged = "".join(repository.listed("ls-files", "-z", "--stage", "--", f":(literal){source}"))
    if staged.startswith(git.SYMLINK) and re.fullmatch(r"\S+", target := repository.text_of(source)):
        return inside(repository, posixpath.join(posixpath.dirname(source), target))
    return source


def _fences(text: str) -> list[range]:
    """Lists the zero-based lines of each fenced block of code, also of one that stands within HTML."""
    blocks = MarkdownIt(options_update={"html": False}).parse(text.removeprefix(_BOM))
    return [range(*block.map) for block in blocks if block.type == "fence" and block.map]


def _markers(text: str) -> Iterator[tuple[str, int]]:
    """Yields each of our markers that has a line to itself and is no example in a fence, with its offset."""
    fenced = {number for fence in _fences(text) for number in fence}
    offset = 0
    for number, line in enumerate(StringIO(text, newline="")):
        marker = line.removeprefix(_BOM).rstrip()
        if marker in (BEGIN, END) and number not in fenced:
            yield marker, offset + line.index(marker)
        offset += len(line)


def _claude_files(repository: Repository) -> list[_AgentFile]:
    """Returns the `CLAUDE.md` files that the team shares, or else the one to create.

    `.claude` is often one person's own.
    """
    top = _AgentFile(repository, CLAUDE)
    if repository.existing(INNER_CLAUDE) and not repository.ignores(INNER_CLAUDE):
        return [*([top] if top.exists else []), _AgentFile(repository, INNER_CLAUDE)]
    return [top]


def agent_texts(repository: Repository, section: str) -> dict[str, str]:
    """Returns the new text of each file, so that every host reads `section`, and no less than before."""
    agents, claude_files = _AgentFile(repository, AGENTS), _claude_files(repository)
    texts = {agents.source: agents.with_section(section)}
    apart = [
        file for file in claude_files if file.source != agents.source and not file.imports(agents.source)
    ]
    for file in apart:
        if file.holds_only_ours():
            texts[file.source] = file.as_an_import()
        elif file.section():
            texts[file.source] = file.with_section(section)
    if apart == claude_files and not any(file.source in texts for file in apart):
        texts[apart[0].source] = apart[0].with_section(section)
    return texts
