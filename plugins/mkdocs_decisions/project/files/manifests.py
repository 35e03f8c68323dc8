"""The note that a build or an export leaves in its folder: each file that it wrote, with its digests."""

from __future__ import annotations

from pathlib import Path

import msgspec

from .sources import DISK, Source

BUILD_MANIFEST = ".decisions-build.json"
EXPORT_MANIFEST = ".decisions-export.json"

# The builds of release 0.1 noted no digest, so an empty list stands for any.
Manifest = dict[str, list[str]]


def read_manifest(file: Path, source: Source = DISK) -> Manifest:
    """Reads a manifest. One that is missing or broken claims nothing."""
    try:
        return msgspec.json.decode(source.read(file), type=Manifest)
    except (OSError, ValueError):
        return {}
