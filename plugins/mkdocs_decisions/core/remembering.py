"""`serve` and `mcp` read the same records again and again. What one's text gives is worked out once."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from .model import Record

_MOST = 2048  # records
More = ParamSpec("More")
Result = TypeVar("Result")


def once_for_each_text(
    work: Callable[Concatenate[Record, More], Result],
) -> Callable[Concatenate[Record, More], Result]:
    """`work` must go by the record's own file and its other arguments. Do not change what it returns."""
    results: dict[Hashable, Result] = {}

    @wraps(work)
    def remembered(record: Record, /, *more: More.args, **named: More.kwargs) -> Result:
        fields = tuple((each.key, each.line) for each in record.fields)
        key = record.key, record.document.text, record.status, fields, more, tuple(named.items())
        if key not in results:
            if len(results) >= _MOST:
                del results[next(iter(results))]
            results[key] = work(record, *more, **named)
        return results[key]

    return remembered
