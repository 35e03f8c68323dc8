"""Paths in a hub. A checkout goes by the path to its root: `repos/web`, `../web`, or nothing for our own."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Collection, Iterable

# Folders that hold a log, and say nothing of which code it is for
_HOLDS_DOCUMENTS = re.compile(r"(?i)(?:(?:^|/)(?:docs?|documentation|architecture|design|dev|development))*$")


def holder_of(path: str, checkouts: Iterable[str]) -> str:
    """Returns the innermost of `checkouts` that holds `path`, or nothing for our own."""
    return max(
        (checkout for checkout in checkouts if f"{path}/".startswith(f"{checkout}/")), key=len, default=""
    )


def inner(path: str, checkout: str) -> str:
    """`src/a.py` for `repos/web/src/a.py`."""
    return path[len(checkout) :].lstrip("/")


def outer(path: str, checkout: str) -> str:
    """`repos/web/src/a.py` for `src/a.py`."""
    return f"{checkout}/{path}".rstrip("/") if checkout else path


def leaves(path: str, checkout: str) -> bool:
    """Whether `path` leads out of `checkout`."""
    return holder_of(path, [checkout]) != checkout or f"{inner(path, checkout)}/".startswith("../")


def is_named(repository: str, addresses: Collection[str]) -> bool:
    """Whether `shop`, `example/shop` or a URL to clone means a repository that is at one of `addresses`."""

    def bare(name: str) -> str:
        name = re.sub(r"^(?:[\w+]+://)?(?:[^/@]*@)?", "", name.lower().strip().rstrip("/"))
        return "/" + name.removesuffix(".git").replace(":", "/").replace("/_git/", "/")

    return any(bare(address).endswith(bare(repository)) for address in addresses)


def code_folder(place: str) -> str:
    """Returns the folder whose code a log is for: `till/` for `till/docs/adr`, and none for `docs/adr`."""
    return f"{_HOLDS_DOCUMENTS.sub('', posixpath.dirname(place), count=1)}/".lstrip("/")
