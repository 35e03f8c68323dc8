"""Collects the findings and doubts that one stage raises about one text."""

from __future__ import annotations

from collections.abc import Iterable

from .. import limits
from ..problems import Finding
from .pages import Text
from .reasons import WORDING, Reason
from .values import Doubt


class Notes:
    def __init__(self, about: Text, findings: Iterable[Finding] = (), doubts: Iterable[Doubt] = ()) -> None:
        """`findings` and `doubts` are those of the stages before."""
        self._about = about
        self.findings = list(findings)
        self.doubts = list(doubts)

    def report(self, code: str, line: int, message: str) -> None:
        self.findings.append(self._about.finding(code, line, message))

    def doubt(
        self, code: str, line: int, reason: Reason, quote: str, other: str = "", *, advice: str = ""
    ) -> None:
        """Notes a doubt about the words `quote`. With `advice` on how to settle it, it is a finding too."""
        text = WORDING[reason].format(quote=quote, other=other)
        doubt = Doubt(code, self._about.line_in_file(line), text, reason, quote, other)
        if len(self.doubts) < limits.DOUBTS and all(earlier.text != text for earlier in self.doubts):
            self.doubts.append(doubt)
        if advice:
            self.report(code, line, f"{text} {advice}")
