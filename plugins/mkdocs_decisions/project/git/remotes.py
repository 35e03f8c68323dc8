"""The repository's remotes, as web addresses, and its default branch."""

from __future__ import annotations

import re

from ..files.repository import Repository

_WEB = re.compile(r"(https?)://(?:[^/]*@)?([^/@]+)/([^?#]+?)(?:\.git)?/?")
_SSH = re.compile(
    r"(?:(?:git\+)?ssh|git)://(?:[^/@]+@)?(?P<host>[\w.-]+)(?::(?P<port>\d+))?/(?P<path>.+?)(?:\.git)?/?"
)
_SCP = re.compile(r"(?:[^/@:]+@)?(?P<host>[\w.-]+):(?P<port>)/?(?!/)(?P<path>.+?)(?:\.git)?/?")
# `ssh.github.com`, and the aliases of people with two accounts: `github.com-work`, `work.github.com`.
_PUBLIC_HOST = re.compile(r"(?:[\w-]+\.)?(github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)(?:[-_].*)?")
_BITBUCKET_SSH_PORT = "7999"


def web_address(remote: str) -> str | None:
    """Returns the page that shows a remote, without any credentials. None if its address does not say.

    `git@ssh.dev.azure.com:v3/org/proj/app` is at `https://dev.azure.com/org/proj/_git/app`.
    """
    if web := _WEB.fullmatch(remote):
        scheme, host, path = web.groups()
        if on_bitbucket := re.fullmatch(r"(.*/)?scm/([^/]+)/([^/]+)", path):
            prefix, key, name = on_bitbucket.groups("")
            if not re.search("github|gitlab", host):
                path = prefix + _bitbucket_path(key, name)
        return f"{scheme}://{host}/{path}"
    ssh = _SSH.fullmatch(remote) or _SCP.fullmatch(remote)
    return _from_ssh(ssh["host"].lower(), ssh["port"], ssh["path"]) if ssh else None


def _bitbucket_path(key: str, name: str) -> str:
    return f"users/{key[1:]}/repos/{name}" if key[0] == "~" else f"projects/{key.upper()}/repos/{name}"


def _from_ssh(host: str, port: str | None, path: str) -> str | None:
    """Returns the web address for the parts of an SSH address, if they tell it."""
    if re.search(r"dev\.azure\.com|\.visualstudio\.com", host):
        if azure := re.fullmatch(r"v3/([^/]+/[^/]+)/([^/]+)", path):
            return f"https://dev.azure.com/{azure[1]}/_git/{azure[2]}"
        return None if host.startswith(("ssh.", "vs-ssh.")) else f"https://{host}/{path}"
    if public := _PUBLIC_HOST.fullmatch(host):
        return f"https://{public[1]}/{path}"
    if "." not in host or re.fullmatch(r"github\.[\w-]+", host):  # an alias of `~/.ssh/config`
        return None
    if (port == _BITBUCKET_SSH_PORT or "bitbucket" in host) and path.count("/") == 1:
        path = _bitbucket_path(*path.split("/"))
    return f"https://{host.removeprefix('ssh.')}/{path}"


def _remotes(repository: Repository) -> dict[str, str | None]:
    """Returns each remote's web address by its name, with `gh:org/app` as `insteadOf` expands it."""
    return {
        name: web_address(url) or web_address((repository.git("remote", "get-url", "--", name) or "").strip())
        for name, url in repository.remotes.items()
    }


def remote_urls(repository: Repository) -> list[str]:
    return [url for url in _remotes(repository).values() if url]


def _main_remote(repository: Repository) -> str:
    return next(iter(repository.remotes)) if len(repository.remotes) == 1 else "origin"


def remote_url(repository: Repository) -> str | None:
    """Returns the web address of `origin`, or of the only remote."""
    return _remotes(repository).get(_main_remote(repository))


def default_branch(repository: Repository) -> str | None:
    """Names the remote's default branch, else its `main` or `master`, else ours; never the one at hand."""
    theirs = f"refs/remotes/{_main_remote(repository)}/"
    if head := repository.git("symbolic-ref", f"{theirs}HEAD"):
        return head.strip().removeprefix(theirs)
    usual = [f"{place}{name}" for place in (theirs, "refs/heads/") for name in ("main", "master")]
    known = (repository.git("for-each-ref", "--format=%(refname)", *usual) or "").split()
    known.append((repository.git("symbolic-ref", "HEAD") or "").strip())  # it may have no commit yet
    return next((ref.rpartition("/")[2] for ref in usual if ref in known), None)
