"""Fetching another site's index. Nothing else in the product uses the network."""

from __future__ import annotations

import queue
import re
import ssl
import threading
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit

import requests
from requests.adapters import HTTPAdapter

from ...core import limits
from ...core.library.logs.imported import UnfitIndex

_HEADERS = {"User-Agent": "mkdocs-decisions", "Accept": "application/json", "Accept-Encoding": "gzip"}
_CHUNK_BYTES = 64 * 1024


class Download(NamedTuple):
    data: bytes  # unpacked, and cut soon after the limit
    moved_to: str | None  # where its redirects ended


class _SystemCertificates(HTTPAdapter):
    """Trusts the system's store, `SSL_CERT_FILE` and `SSL_CERT_DIR`, besides what `requests` does."""

    def build_connection_pool_key_attributes(self, *arguments: Any, **options: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*arguments, **options)
        return host, {**pool, "ssl_context": ssl.create_default_context()}


class _Anonymous(requests.Session):
    """Sends no credentials, where a plain session would take them from `~/.netrc`."""

    def __init__(self) -> None:
        super().__init__()
        self.auth = lambda request: request

    def rebuild_auth(self, *arguments: Any, **options: Any) -> None:
        """Add none after a redirect either."""


def _check_redirect(response: requests.Response, **_: Any) -> None:
    """Refuses a redirect from https to http, or to any other scheme."""
    if response.is_redirect:
        response.close()  # or `requests` reads its body, however long
        target = urljoin(response.url, response.headers["Location"])
        if urlsplit(target).scheme not in ("https", urlsplit(response.url).scheme):
            raise OSError(f"it redirects ({response.status_code}) to {target[:200]}, which we do not follow")


def _get(url: str, seconds: float) -> Download:
    with _Anonymous() as session:
        session.mount("https://", _SystemCertificates())
        hooks = {"response": _check_redirect}
        with session.get(url, headers=_HEADERS, hooks=hooks, stream=True, timeout=seconds) as response:
            if response.status_code != requests.codes.ok:
                raise OSError(f"the server answers {response.status_code} {response.reason}")
            data = bytearray()
            for chunk in response.iter_content(_CHUNK_BYTES):
                data += chunk
                if len(data) > limits.INDEX_BYTES:
                    break
            return Download(bytes(data), response.url if response.history else None)


def _cause(error: BaseException) -> str:
    """Says what went wrong first, such as `Connection refused`, less any query, which may be a secret."""
    while earlier := error.__cause__ or error.__context__:
        error = earlier
    return re.sub(r"\?\S+", "", str(error)).rstrip(".")


def download(url: str, seconds: float) -> Download:
    """Fetches `url` within `seconds`, or raises `UnfitIndex`.

    It runs in a thread, as a socket's own limit starts anew with each byte.
    """
    answers: queue.SimpleQueue[Download | Exception] = queue.SimpleQueue()

    def fetch() -> None:
        try:
            answers.put(_get(url, seconds + 1))
        except (OSError, ValueError) as error:
            answers.put(error)

    threading.Thread(target=fetch, daemon=True).start()
    try:
        answer = answers.get(timeout=seconds)
    except queue.Empty:
        raise UnfitIndex(f"gave no whole answer within {seconds:g} seconds") from None
    if isinstance(answer, Exception):
        raise UnfitIndex(f"cannot be fetched: {_cause(answer)}")
    return answer
