"""Runs one rule on a text. A team's regular expression is stopped when it takes too long."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from time import process_time

import regex

from ... import limits
from ...model.rules import Rule
from ...packages.manifests import declared_in, is_named
from .imports import imported_names
from .literals import required_words

# What a sound pattern may take on top of the limits, so that a large repository is no fault of a rule.
_SECONDS_A_LINE, _SECONDS_A_CHARACTER = 20e-6, 0.2e-6
_COUNT = re.compile(r"(\)?)\{(\d{1,12})")


class BadPattern(Exception):
    """A rule's pattern does not compile."""


class BadManifest(Exception):
    """A manifest does not parse, so we cannot tell what it holds."""


def _compiled(rule: Rule) -> regex.Pattern[str]:
    """Compiles a pattern. To asdecided `^` is the start of a file, and to the others that of a line."""
    counts = [(of_a_group, int(count) or 1) for of_a_group, count in _COUNT.findall(rule.pattern)]
    copies = math.prod(count for of_a_group, count in counts if of_a_group)
    if copies * max((count for of_a_group, count in counts if not of_a_group), default=1) > limits.REPEATS:
        raise BadPattern("its counts of repeats are too large")  # `regex` writes each repeat out
    try:
        return regex.compile(rule.pattern, 0 if rule.tool == "asdecided" else regex.MULTILINE)
    except (regex.error, ValueError, KeyError, OverflowError) as error:
        raise BadPattern(str(error)) from None
    except RecursionError:
        raise BadPattern("it is nested too deeply") from None


class Matcher:
    """A rule that is ready to run, with the CPU time that it has left for all files together."""

    def __init__(self, rule: Rule, seconds: float = limits.RULE_SECONDS) -> None:
        """Raises `BadPattern`. One file may take half of `seconds`."""
        self._rule = rule
        self._pattern = None if rule.kind == "forbid_package" else _compiled(rule)
        is_shallow = rule.pattern.count("(") <= limits.NESTING
        self.words = required_words(rule.pattern) if rule.kind == "forbid" and is_shallow else ()
        self._seconds_a_file = seconds / 2
        self.seconds_left = seconds

    def breaches(self, path: str, text: str) -> list[tuple[int, str]]:
        """Returns each line at which a file breaks the rule, with its package if any.

        Raises `TimeoutError` or `BadManifest`.
        """
        if self._pattern is None:
            declared = declared_in(path, text)
            if declared.fault:
                raise BadManifest(f"it does not parse at line {declared.fault_line}")
            named = (package for package in declared.dependencies if is_named(package, self._rule.pattern))
            return [(package.line, package.key[1]) for package in named]
        allowance = text.count("\n") * _SECONDS_A_LINE + (len(text) + 100) * _SECONDS_A_CHARACTER
        start = process_time()
        try:
            deadline = start + self._seconds_a_file + allowance
            return [(line, "") for line in dict.fromkeys(self._search(self._pattern, path, text, deadline))]
        except MemoryError:  # a pattern that calls itself without end
            raise TimeoutError from None
        finally:
            self.seconds_left -= max(process_time() - start - allowance, 0)

    def _search(self, pattern: regex.Pattern[str], path: str, text: str, deadline: float) -> Iterator[int]:
        def left() -> float:
            if (seconds := deadline - process_time()) <= 0:
                raise TimeoutError
            return seconds

        rule = self._rule
        if rule.kind == "require":
            yield from () if pattern.search(text, timeout=left()) else [1]
        elif rule.tool == "asdecided" and not rule.on_imports:  # its matches may span lines
            number, position = 1, 0
            for found in pattern.finditer(text, timeout=left()):
                number, position = number + text.count("\n", position, found.start()), found.start()
                yield number
        else:
            for number, line in enumerate(text.removesuffix("\n").split("\n") if text else (), 1):
                for piece in imported_names(path, line) if rule.on_imports else (line,):
                    if pattern.search(piece, timeout=left()):
                        yield number
