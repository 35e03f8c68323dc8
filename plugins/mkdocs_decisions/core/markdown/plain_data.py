"""Turns the text, lists and mappings of front matter into text."""

from __future__ import annotations

from typing import Any


def as_text(value: Any, separator: str = "\n") -> str:
    """Any value as text, a list with an item to a line."""
    if isinstance(value, dict):  # `{accepted}`, a template's leftover, is a mapping with an empty value
        return ", ".join(f"{key}: {as_text(inner, ', ')}" if inner else key for key, inner in value.items())
    if isinstance(value, list):
        return separator.join(filter(None, (as_text(inner, ", ") for inner in value)))
    return " ".join(value.split())
