"""Addresses of files on the repository's host. Where we cannot know the host's kind, there are none."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import quote, unquote, urljoin

from ...core.checkouts import holder_of, inner


class _Kind(NamedTuple):
    """A kind of host. The first two are patterns to tell it by; the rest follow the repository's address."""

    address: str  # in the repository's host name and path
    edit_uri: str  # in what a team wrote for MkDocs. The group starts with the branch.
    view: str
    commit: str
    edit: str = ""  # empty where the page that shows a file is the way to edit it
    any_branch: str = ""  # shows a file on the default branch, whatever that is called
    at_line: str = (
        "?plain=1#L{line}"  # follows `view`. Rendered Markdown has no lines, so it asks for the source.
    )


_AZURE_DEVOPS = _Kind(
    address="/_git/",
    edit_uri=r"version=GB([^&]+)",
    view="?path=/{path}&version=GB{branch}",
    commit="/commit/",
    any_branch="?path=/{path}",
    at_line="&line={line}&lineEnd={next}&lineStartColumn=1&lineEndColumn=1&lineStyle=plain&_a=contents",
)
_BITBUCKET_DATA_CENTER = _Kind(
    address=r"/(?:projects|users)/[^/]+/repos/[^/]+$",
    edit_uri=r"\bat=(?:refs/heads/)?([^&]+)",
    view="/browse/{path}?at={branch}",
    commit="/commits/",
    any_branch="/browse/{path}",
    at_line="#{line}",
)
_GITLAB = _Kind(
    address=r"^[^/]*gitlab",
    edit_uri=r"^-/(?:edit|blob|tree)/(.+)",
    view="/-/blob/{branch}/{path}",
    commit="/-/commit/",
    edit="/-/edit/{branch}/{path}",
    any_branch="/-/blob/HEAD/{path}",
)
_GITEA = _Kind(
    address=r"^[^/]*(?:codeberg|gitea|forgejo)",
    edit_uri=r"^(?:_edit|src/branch)/(.+)",
    view="/src/branch/{branch}/{path}",
    commit="/commit/",
    edit="/_edit/{branch}/{path}",
    at_line="?display=source#L{line}",
)
_BITBUCKET_CLOUD = _Kind(
    address=r"^bitbucket\.org/",
    edit_uri=r"^src/(.+)",
    view="/src/{branch}/{path}",
    commit="/commits/",
    edit="/src/{branch}/{path}?mode=edit",
    any_branch="/src/HEAD/{path}",
    at_line="#lines-{line}",
)
_GITHUB = _Kind(
    address=r"^[^/]*(?:github|\.ghe\.com/)",
    edit_uri=r"^(?:edit|blob|tree)/(.+)",
    view="/blob/{branch}/{path}",
    commit="/commit/",
    edit="/edit/{branch}/{path}",
    any_branch="/blob/HEAD/{path}",
)
_KINDS = (_AZURE_DEVOPS, _BITBUCKET_DATA_CENTER, _GITLAB, _GITEA, _BITBUCKET_CLOUD, _GITHUB)
_PLACEHOLDER = re.compile(r"\{path(_noext)?(!q)?\}")


class Forge(NamedTuple):
    """Makes the addresses of one repository's files and commits on its host.

    Two addresses as MkDocs' `edit_uri_template` writes them, but for paths from the repository's root.
    """

    viewing: str = ""
    editing: str = ""
    commits: str = ""  # what stands before a commit's name
    at_line: str = ""

    def view(self, path: str, line: int | None = None) -> str | None:
        url = _filled(self.viewing, "" if path == "." else path)
        return url + self.at_line.format(line=line, next=line + 1) if url and line else url

    def commit(self, name: str) -> str | None:
        return self.commits + name if self.commits else None

    def edit(self, path: str) -> str | None:
        return _filled(self.editing, path)


class Forges(NamedTuple):
    """The host of each checkout, found by a file's path.

    By the folder that it stands for, a checkout and its host. Our own stands for the root.
    """

    by_place: dict[str, tuple[str, Forge]]

    def _of(self, path: str) -> tuple[Forge, str]:
        checkout, forge = self.by_place[holder_of(path, self.by_place)]
        return forge, inner(path, checkout)

    def view(self, path: str, line: int | None = None) -> str | None:
        return Forge.view(*self._of(path), line)

    def edit(self, path: str) -> str | None:
        return Forge.edit(*self._of(path))

    def commit(self, path: str, name: str) -> str | None:
        return self._of(path)[0].commit(name)


def _filled(template: str, path: str) -> str | None:
    def value(match: re.Match[str]) -> str:
        return quote(posixpath.splitext(path)[0] if match[1] else path, safe="" if match[2] else "/")

    return _PLACEHOLDER.sub(value, template) or None


def from_the_root(edit_template: str, docs_dir: str | None) -> str:
    """`edit/dev/{path}` for `edit/dev/docs/{path}`. Empty if the template does not lead into `docs_dir`."""
    if docs_dir == "":
        return edit_template
    folder = "(?:/|%2F)".join(re.escape(quote(part)) for part in (docs_dir or "").split("/"))
    template, found = re.subn(rf"(?i)(^|[/=]|%2F){folder}(?:/|%2F)(?=\{{path)", r"\1", edit_template)
    return template if found and docs_dir else ""


def forge_of(
    url: str, edit_template: str, docs_dir: str | None, default_branch: Callable[[], str | None]
) -> Forge:
    """Tells the kind of a repository's host, and returns its addresses.

    `url` is the repository's, and `edit_template` is the team's own. Either may be empty.
    """
    url = url.rstrip("/").removesuffix(".git") if url.startswith(("http://", "https://")) else ""
    own = from_the_root(edit_template, docs_dir)
    written = unquote(own or edit_template).removeprefix(url).lstrip("/")
    kinds = [kind for kind in _KINDS if re.search(kind.address, url.partition("//")[2])]
    kinds += [kind for kind in _KINDS if re.search(kind.edit_uri, written)]
    forge = Forge()
    if url and kinds:
        forge = _on_branch(kinds[0], url, _branch_in(written, bool(own)) or default_branch())
        forge = forge._replace(commits=url + kinds[0].commit, at_line=kinds[0].at_line)
    return forge._replace(editing=_joined(url, own)) if own else forge


def _joined(url: str, template: str) -> str:
    """Joins `repo_url` and `edit_uri` as MkDocs does."""
    if template.startswith(("http://", "https://")):
        return template
    return url and (url + template if template[0] in "?#" else urljoin(f"{url}/", template))


def _on_branch(kind: _Kind, url: str, branch: str | None) -> Forge:
    """Returns the addresses on `branch`, or those that need none if it is not known."""
    if branch is None:
        viewing = kind.any_branch and url + kind.any_branch
        return Forge(viewing, "" if kind.edit else viewing)
    return Forge(
        *(
            url + template.replace("{branch}", quote(branch))
            for template in (kind.view, kind.edit or kind.view)
        )
    )


def _branch_in(written: str, is_from_the_root: bool) -> str | None:
    """`release/2` in `edit/release/2/{path}`. Where folders may follow it, only its first part is known."""
    found = next((match[1] for kind in _KINDS if (match := re.search(kind.edit_uri, written))), "")
    return found.partition("/{path" if is_from_the_root else "/")[0] or None
