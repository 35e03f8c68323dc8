"""Collects the findings and doubts that one stage raises about one text."""

from __future__ import annotations

from collections.abc import Iterable

from .. import limits
from ..problems import Finding
from .pages import Text
from .values import Doubt


class Notes:
    def __init__(self, about: Text, findings: Iterable[Finding] = (), doubts: Iterable[Doubt] = ()) -> None:
        """`findings` and `doubts` are those of the stages before."""
        self._about = about
        self.findings = list(findings)
        self.doubts = list(doubts)

    def report(self, code: str, line: int, message: str) -> None:
        self.findings.append(self._about.finding(code, line, message))

    def doubt(self, code: str, line: int, text: str, advice: str = "") -> None:
        """Notes a doubt. With `advice` on how to settle it here, it is a finding too."""
        doubt = Doubt(code, self._about.line_in_file(line), text)
        if len(self.doubts) < limits.DOUBTS and doubt not in self.doubts:
            self.doubts.append(doubt)
        if advice:
            self.report(code, line, f"{text} {advice}")
