"""Writing a file so that nothing of the user's is lost, whenever we are stopped."""

from __future__ import annotations

import hashlib
import os
import shutil
import tempfile
from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock

# Always the same name, so that the next run takes away what a killed one left.
_TEMPORARY = ".decisions.tmp"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def one_writer(folder: Path) -> AbstractContextManager[object]:
    """Wait until no other of our processes writes in `folder`. Read what you will change inside this."""
    name = digest(os.fsencode(f"{os.path.expanduser('~')}\0{folder}"))  # noqa: PTH111 (never raises)
    return FileLock(Path(tempfile.gettempdir(), f"decisions-{name}.lock"))


def replace_file(path: Path, data: bytes, by_way_of: Path | None = None) -> None:
    """Write all of `data` or none of it. A symlink stays a symlink, and a file keeps its mode and owner.

    It is first written in the folder `by_way_of`, by default its own.
    """
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = (by_way_of or path.parent) / _TEMPORARY
    temporary.unlink(missing_ok=True)
    try:
        with temporary.open("xb") as stream:
            stream.write(data)
        if not path.exists() or _made_like(temporary, path):
            temporary.replace(path)
        else:  # only writing into another user's file leaves it theirs
            path.write_bytes(data)
    except OSError as error:
        error.filename = str(path)
        raise
    finally:
        temporary.unlink(missing_ok=True)


def _made_like(new: Path, old: Path) -> bool:
    """Give `new` the owner, group and mode of `old`, if we are allowed to."""
    wanted, given = old.stat(), new.stat()
    if (wanted.st_uid, wanted.st_gid) != (given.st_uid, given.st_gid):
        try:
            os.chown(new, wanted.st_uid, wanted.st_gid)
        except OSError:
            return False
    shutil.copymode(old, new)
    return True
