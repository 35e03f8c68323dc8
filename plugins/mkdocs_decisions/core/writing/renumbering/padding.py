"""How many digits the new number gets at each place.

`0007` and `7` show their own style. `100` does not, so there it goes by the log: `002` among `001` and `003`.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property

from ...model import Record
from .header import numbers_in_header


class Padding:
    """Spells the new number in place of each `written` old one."""

    def __init__(self, peers: Sequence[Record], number: int) -> None:
        """Learns the usual width from `peers`, the records of the series. `number` is the new one."""
        self._peers = peers
        self._number = number
        spelt = [
            re.findall("[0-9]+", peer.name.digits.removeprefix(peer.name.lead) or peer.code)[0]
            for peer in peers
        ]
        padded = Counter(len(digits) for digits in spelt if digits[0] == "0")
        self._width = padded.most_common(1)[0][0] if padded else min(map(len, spelt))
        self._pads_after = cache(self._are_padded_after)

    def in_name(self, written: str) -> str:
        """Pads as the names of the log's files do."""
        return self._spelt(written, lambda: True)

    def in_header(self, written: str, key: str) -> str:
        """Pads as the log's records do in the same part of their headers."""
        return self._spelt(written, lambda: self._padded_in_headers.get(key, True))

    def in_text(self, written: str, before: str, text: str) -> str:
        """Pads as `text` does after the same lead, such as `ADR-` or `[`; else as the log's records do."""
        lead = re.findall(r"[A-Za-z]*[^\w\n]{0,2}\Z", before[-20:])[0]
        return self._spelt(
            written, lambda: self._pads_after(lead if lead[:1].isalpha() else lead.lstrip(), text)
        )

    def _spelt(self, written: str, is_padded: Callable[[], bool]) -> str:
        """Spells the new number. `is_padded` is asked only if `written` does not show its own style."""
        if written[0] == "0":
            return str(self._number).zfill(len(written))
        fills_the_width = len(written) >= self._width > 1
        return str(self._number).zfill(self._width if fills_the_width and is_padded() else 1)

    def _are_padded(self, numbers: Iterable[str]) -> bool | None:
        """Whether most of the numbers are padded. None if none is small enough to tell."""
        telling = [digits[0] == "0" for digits in numbers if 0 < len(digits.lstrip("0")) < self._width]
        return 2 * sum(telling) >= len(telling) if telling else None

    @cached_property
    def _padded_in_headers(self) -> dict[str, bool]:
        """For `id`, `title` and `heading`, whether the log's records pad the number there."""
        found = [(key, digits) for peer in self._peers for key, _, digits in numbers_in_header(peer)]
        return {
            wanted: self._are_padded(digits for key, digits in found if key == wanted) is not False
            for wanted in {key for key, _ in found}
        }

    def _are_padded_after(self, lead: str, text: str) -> bool:
        """Whether numbers are padded after `lead` in `text` or, if that does not tell, in the log."""
        numbers = re.compile(rf"{re.escape(lead)}([0-9]+)\b").findall
        if lead and (here := self._are_padded(numbers(text))) is not None:
            return here
        if not lead[:1].isalpha():  # `[100. Queues]` is copied from a heading
            return self._padded_in_headers.get("heading", True)
        in_the_log = (digits for peer in self._peers for digits in numbers(peer.document.text))
        return self._are_padded(in_the_log) is not False
