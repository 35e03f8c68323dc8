"""Keeps values under a hash of all that they were worked out from, so that none can go stale.

This store keeps nothing. `project/loading/cache.py` has the one that does.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from typing import Any, TypeVar, cast

from msgspec import DecodeError, msgpack

Value = TypeVar("Value")


def _as_plain_data(value: object) -> object:
    if isinstance(value, range):
        return value.start, value.stop
    if isinstance(value, str):  # a key of front matter, which also knows its line
        return str(value)
    raise TypeError(f"A {type(value).__name__} cannot be stored.")


_VALUES = msgpack.Encoder(enc_hook=_as_plain_data)
_INPUTS = msgpack.Encoder(enc_hook=_as_plain_data, order="deterministic")


@cache
def _decoder(kind: Any) -> msgpack.Decoder[Any]:
    return msgpack.Decoder(kind, dec_hook=lambda _, ends: range(*ends))


def digest(*inputs: object) -> bytes:
    """Returns a hash of plain data, which is the same in every process."""
    try:
        return sha256(_INPUTS.encode(inputs)).digest()
    except UnicodeEncodeError:  # a lone surrogate, as from bytes that are not UTF-8
        return sha256(ascii(inputs).encode()).digest()


class Store:
    def get(self, key: bytes) -> bytes | None:
        return None

    def put(self, key: bytes, data: bytes) -> None:
        pass

    def value(self, kind: type[Value], work: Callable[[], Value], *inputs: object) -> Value:
        """Returns what `work` gives, which it must do from `inputs` alone. The first names the work."""
        key = digest(*inputs)
        if (data := self.get(key)) is not None:
            with suppress(DecodeError):
                return cast(Value, _decoder(cast(Hashable, kind)).decode(data))
        found = work()
        with suppress(UnicodeEncodeError, OverflowError):
            self.put(key, _VALUES.encode(found))
        return found


NO_STORE = Store()
