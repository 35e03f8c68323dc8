"""What a link leads to."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple, Protocol

from ...checkouts import leaves, outer
from ...model import Page
from ..library import Library
from ..logs.entry_anchors import Destination, moved_anchors
from .links import is_external, link_path
from .site_paths import site_paths

Verdict = Literal["asset", "docs", "repository", "ignored"]
_SCRIPTED = re.compile(r"(?:javascript|vbscript|data(?!:image/(?:png|gif|jpeg|webp)[;,])):", re.IGNORECASE)


class Disk(Protocol):
    """What `Targets` asks of the repository."""

    def docs_dir_of(self, checkout: str) -> str | None: ...

    def existing(self, path: str) -> str | None:
        """`path` as the disk spells it, if it exists inside the repository."""

    def is_folder(self, path: str) -> bool: ...

    def verdict(self, path: str) -> Verdict: ...


class Target(NamedTuple):
    """What a link leads to.

    external: another site. page: one of ours. asset: a file that we publish. docs: a file that MkDocs
    publishes. repository: any other file or folder. nothing: shown as text.
    """

    kind: Literal["external", "page", "asset", "docs", "repository", "nothing"]
    path: str = ""
    fragment: str = ""
    page: Page | None = None
    problem: str = ""


def is_safe_url(href: str) -> bool:
    return not _SCRIPTED.match(re.sub(r"[\x00-\x20]", "", href))


class Targets:
    """Works out what each link of a page leads to, once."""

    def __init__(self, library: Library, disk: Disk) -> None:
        self._library = library
        self._disk = disk
        self._found: dict[tuple[Page, str], Target] = {}
        self._moved: dict[Page, dict[str, Destination]] = {}

    def of(self, page: Page, href: str) -> Target:
        if (page, href) not in self._found:
            self._found[page, href] = self._find(page, href.strip())
        return self._found[page, href]

    def _find(self, page: Page, href: str) -> Target:
        if not href or not is_safe_url(href):
            return Target("nothing")
        if is_external(href):
            return Target("external")
        root = page.checkout
        path, fragment = link_path(page.source, href, root)
        own = page.body.find_anchor(fragment) if page.entry and path == page.source and fragment else None
        if own and own not in page.body.written_anchors:  # which may be the label of the entry below
            return self._page(page, fragment)  # each entry has its own `#context`
        for candidate in self._candidates(page, href, path):
            if target := self._at(candidate, fragment, root):
                return target
        if other := self._library.target_of(page, href):  # `0002-b.html`, `../0002-b/`
            return self._page(other, fragment)
        for candidate in site_paths(page.source_at_home, href):
            if target := self._at(outer(candidate, root), fragment, root):
                return target
        if href.startswith("@"):  # `[Name](@handle)` names a person
            return Target("nothing")
        if leaves(path, root):
            return Target("nothing", problem="leaves the repository. Use a full URL.")
        return Target("nothing", problem="leads to no file. Correct the path, or remove the link.")

    def _candidates(self, page: Page, href: str, path: str) -> list[str]:
        docs = self._disk.docs_dir_of(page.checkout)
        candidates = [path, f"{path}.md"]  # the second as wikis and some site generators write it
        if docs is not None and href.startswith("/"):
            in_docs = link_path(page.source, href, docs)[0]
            candidates += [in_docs, f"{in_docs}.md"]
        elif docs is not None and page.source.startswith(docs):  # from the page's URL, as MkDocs allows
            from_its_url = link_path(f"{page.source.rpartition('.')[0]}/", href)[0]
            candidates += [f"{from_its_url}.md", from_its_url]
        return candidates

    def _moved_from(self, file: Page) -> dict[str, Destination]:
        if file not in self._moved:
            self._moved[file] = moved_anchors(file, self._library.logs)
        return self._moved[file]

    def _page(self, other: Page, fragment: str) -> Target:
        anchor = other.body.find_anchor(fragment) if fragment else ""
        if anchor is None and other.holds_entries and (moved := self._moved_from(other).get(fragment)):
            return Target("page", other.source, moved.anchor, moved.page)
        if (
            anchor is None
            and not other.entry
            and not re.fullmatch(r"L\d+(?:-L\d+)?|top|fn(?:ref)?:.*", fragment)
        ):
            problem = "names a heading that is not there. Correct the anchor."
            return Target("page", other.source, "", other, problem)
        return Target("page", other.source, anchor or "", other)

    def _at(self, path: str, fragment: str, root: str) -> Target | None:
        """Returns the target that is at `path`, if anything is."""
        disk = self._disk
        if other := self._library.lookup.page_at(path, fragment):
            return self._page(other, fragment)
        found = None if leaves(path, root) else disk.existing(path)
        if found is None:
            return None
        logs = [log for log in self._library.logs if log.holds(found)]
        if disk.is_folder(found):
            index = (
                target
                for name in ("index.md", "README.md")
                if (target := self._at(f"{found}/{name}", fragment, root))
            )
            return next(
                (target for target in index if target.kind in ("page", "docs")), Target("repository", found)
            )
        if any(found in log.skipped for log in logs):
            return Target("repository", found, fragment)
        verdict = disk.verdict(found)
        if verdict == "ignored":
            return Target(
                "nothing", problem="leads to a file that git ignores. Commit the file, or remove the link."
            )
        return Target(verdict, found, fragment)
