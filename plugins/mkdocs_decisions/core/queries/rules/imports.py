"""The names that a line of Python, Rust or JavaScript imports, which asdecided's `forbid_import` is about."""

from __future__ import annotations

import re

_PYTHON = re.compile(r"\s*+(?:from\s++([\w.]++)\s++import\b|import\s++([\w., ]++))")
_RUST = re.compile(r"\s*+use\s++([^;]++)")
_JAVASCRIPT = re.compile(r"""(?:\bfrom\s++|^\s*+import\s++|\brequire\(\s*+)['"]([^'"]{1,500}+)['"]""")
SUFFIXES = (".py", ".rs", ".js", ".jsx", ".ts", ".tsx", ".mjs", ".cjs")


def imported_names(path: str, line: str) -> list[str]:
    """`os` and `a.b` for `import os, a.b as c`. `path` must end in one of `SUFFIXES`."""
    if path.endswith(".py"):
        found = _PYTHON.match(line)
        return [name.strip().partition(" ")[0] for name in (found[1] or found[2]).split(",")] if found else []
    if path.endswith(".rs"):
        return [found[1].strip()] if (found := _RUST.match(line)) else []
    return _JAVASCRIPT.findall(line)
