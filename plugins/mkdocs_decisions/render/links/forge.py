"""Addresses of files on the repository's host."""

from __future__ import annotations

from typing import NamedTuple
from urllib.parse import quote

# How a host shows and edits a file, by a word in its address. Any other is taken to be like GitHub.
_HOSTS = {
    "gitlab": ("/-/blob/{branch}/{path}", "/-/edit/{branch}/{path}"),
    "bitbucket": ("/src/{branch}/{path}", "/src/{branch}/{path}?mode=edit"),
    "codeberg": ("/src/branch/{branch}/{path}", "/_edit/{branch}/{path}"),
    "gitea": ("/src/branch/{branch}/{path}", "/_edit/{branch}/{path}"),
    "forgejo": ("/src/branch/{branch}/{path}", "/_edit/{branch}/{path}"),
    "azure": ("?path=/{path}&version=GB{branch}", "?path=/{path}&version=GB{branch}"),
    "": ("/blob/{branch}/{path}", "/edit/{branch}/{path}"),
}


class Forge(NamedTuple):
    url: str
    branch: str

    def _address(self, path: str, form: int) -> str:
        host = self.url.partition("//")[2].partition("/")[0]
        pattern = next(forms[form] for word, forms in _HOSTS.items() if word in host)
        return self.url.rstrip("/") + pattern.format(branch=quote(self.branch), path=quote(path))

    def view(self, path: str) -> str:
        return self._address("" if path == "." else path, 0)

    def edit(self, path: str) -> str:
        return self._address(path, 1)
