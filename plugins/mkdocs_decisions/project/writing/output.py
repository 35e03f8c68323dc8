"""The folder that a build or an export writes. We replace and delete only what our manifest says we wrote."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

import msgspec

from ...core.problems import DecisionsError
from ..files.manifests import BUILD_MANIFEST, EXPORT_MANIFEST, Manifest, read_manifest
from .replacing import digest, one_writer, replace_file

Contents = Mapping[str, bytes | Path]  # by its path in the folder, a file's bytes or where they are

# One of these changes whenever MkDocs builds a site that has changed.
_OF_EVERY_BUILD = ("sitemap.xml", "404.html", "index.html", "search/search_index.json", "decisions.json")
_SIGN_OF_MKDOCS = re.compile(rb"(?i)mkdocs|properdocs")


def _bytes(content: bytes | Path) -> bytes:
    return content.read_bytes() if isinstance(content, Path) else content


def _digests(data: bytes) -> Iterator[str]:
    """Yields the digest that we note, then those that a release may have noted for the same file.

    Line ends do not count, as git converts those of an export that is committed.
    """
    if b"\0" in data:
        return map(digest, [data])
    plain = data.replace(b"\r\n", b"\n")
    return map(digest, [plain, data, plain.replace(b"\n", b"\r\n")])


def _digest(content: bytes | Path) -> str:
    return next(_digests(_bytes(content)))


def files_in(folder: Path) -> dict[str, Path]:
    """Maps the path of each file under a folder to the file."""
    paths = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    return {path.relative_to(folder).as_posix(): path for path in paths}


class _Output:
    """A folder to write into, with what its manifest says we wrote there before."""

    def __init__(self, folder: Path, manifest_name: str) -> None:
        self._folder = folder.resolve()
        self._manifest = self._folder / manifest_name
        self.earlier = read_manifest(self._manifest)
        self._digest_of = cache(self._digest_on_disk)  # asked only before anything is written

    def _is_plain(self, path: str) -> bool:
        """Whether no symlink or `..` leads `path` elsewhere."""
        file = self._folder / path
        return file.resolve() == file and file.is_relative_to(self._folder)

    def is_a_file(self, path: str) -> bool:
        return self._is_plain(path) and (self._folder / path).is_file()

    def _digest_on_disk(self, path: str) -> str | None:
        return _digest(self._folder / path) if self.is_a_file(path) else None

    def is_ours(self, path: str) -> bool:
        """Whether the file is still as we wrote it."""
        if path not in self.earlier or not self.is_a_file(path):
            return False
        noted = self.earlier[path]
        if not noted or self._digest_of(path) in noted:
            return True
        return any(found in noted for found in _digests(_bytes(self._folder / path)))

    def in_the_way(self, contents: Contents) -> list[str]:
        """Lists the files, other than ours, that writing `contents` would change."""
        # On a disk that ignores case, `A.md` is there if we wrote `a.md`.
        ours = {path.casefold(): path for path in self.earlier}

        def is_taken(path: str) -> bool:
            file, known = self._folder / path, ours.get(path.casefold(), path)
            if not self._is_plain(path):
                return True
            if (
                not file.exists()
                or self.is_ours(path)
                or (self.is_ours(known) and file.samefile(self._folder / known))
            ):
                return False
            return self._digest_of(path) != _digest(contents[path])

        return [path for path in contents if is_taken(path)]

    def write(self, contents: Contents) -> None:
        """Writes the files that differ, and deletes ours that are no longer wanted."""
        new = {path: [_digest(content)] for path, content in contents.items()}
        stale = [path for path in self.earlier if path not in new and self.is_ours(path)]
        present = {path: [found] for path in (*new, *stale) if (found := self._digest_of(path))}
        # Until the last file is written both versions are ours, so a run that is killed can be run again.
        self._note({path: [*present.get(path, []), *new.get(path, [])] for path in (*new, *stale)})
        for path in stale:
            self._remove(self._folder / path)
        for path, content in contents.items():
            if present.get(path) != new[path] or not (self._folder / path).exists():
                replace_file(self._folder / path, _bytes(content), by_way_of=self._folder)
        self._note(new)

    def _note(self, manifest: Manifest) -> None:
        if self._manifest.is_symlink():
            self._manifest.unlink()
        replace_file(self._manifest, msgspec.json.encode(manifest, order="sorted"))

    def _remove(self, file: Path) -> None:
        """Deletes a file, and each folder that this leaves empty."""
        file.unlink()
        for folder in file.parents:
            if folder == self._folder or any(folder.iterdir()):
                break
            folder.rmdir()


def write_export(folder: Path, contents: Contents) -> None:
    """Writes an export, unless that would change a file that is not ours."""
    with one_writer(folder):
        output = _Output(folder, EXPORT_MANIFEST)
        if taken := output.in_the_way(contents):
            message = (
                f"{folder / taken[0]} is not as an export wrote it. Move or delete it, "
                "or export to another folder."
            )
            raise DecisionsError("would-overwrite", message, received=str(folder))
        output.write(contents)


def _was_built_by_mkdocs(folder: Path) -> bool:
    """Whether a folder holds a site that MkDocs built.

    Any site may have a sitemap. MkDocs' has its search index too, or pages that name it.
    """
    pages = (folder / name for name in ("404.html", "index.html"))
    return (folder / "sitemap.xml.gz").is_file() and (
        (folder / "search/search_index.json").is_file()
        or any(page.is_file() and _SIGN_OF_MKDOCS.search(page.read_bytes()) for page in pages)
    )


def _refusal(folder: Path, path: str) -> DecisionsError:
    message = f"{folder} holds {path}, which no build wrote. Move it, or choose another --site-dir."
    return DecisionsError("would-overwrite", message, received=str(folder))


def require_site_folder(folder: Path) -> None:
    """Refuse a folder that is not empty and holds no earlier build. Hidden files do not count."""
    if folder.is_file():
        raise _refusal(folder.parent, folder.name)
    visible = sorted(entry.name for entry in folder.glob("[!.]*"))
    if visible and not (folder / BUILD_MANIFEST).exists() and not _was_built_by_mkdocs(folder):
        raise _refusal(folder, visible[0])


def write_site(folder: Path, contents: Contents) -> list[str]:
    """Writes a site, and returns the files there that are not ours, such as a `CNAME`. Those stay."""
    with one_writer(folder):
        require_site_folder(folder)
        output = _Output(folder, BUILD_MANIFEST)
        mkdocs_was_last = _was_built_by_mkdocs(folder) and not all(
            output.is_ours(path) for path in _OF_EVERY_BUILD if output.is_a_file(path)
        )
        for path in output.in_the_way(contents):
            if not (output.is_a_file(path) and (mkdocs_was_last or path in output.earlier)):
                raise _refusal(folder, path)
        output.write(contents)
        return sorted(path for path in files_in(folder) if path not in contents and not path.startswith("."))
