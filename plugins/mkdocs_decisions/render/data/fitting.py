"""Cutting an answer down to fit an agent's context. A cut is always told."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import msgspec

MOST_BYTES = 12_000
Item = TypeVar("Item")


def _cut(shown: int, total: int) -> dict[str, Any]:
    return {"cut": {"shown": shown, "total": total}} if shown < total else {}


def first(key: str, items: Sequence[Any], limit: int | None) -> dict[str, Any]:
    """Answers with the first `limit` of `items` under `key`, and says if there were more."""
    return {key: items[:limit], **_cut(limit or len(items), len(items))}


def fitted(items: Sequence[Item], answer: Callable[[Sequence[Item]], dict[str, Any]]) -> dict[str, Any]:
    """Answers with as many of the first `items` as stay within `MOST_BYTES`."""

    def of(count: int) -> dict[str, Any]:
        return {**answer(items[:count]), "cut": None, **_cut(count, len(items))}

    return of(
        bisect_right(
            range(1, len(items) + 1), MOST_BYTES, key=lambda count: len(msgspec.json.encode(of(count)))
        )
    )
