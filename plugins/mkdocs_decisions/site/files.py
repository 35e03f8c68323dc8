"""Putting our pages and assets among MkDocs' files, and taking out what must not be published."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from ..core.problems import DecisionsError
from ..project.discovery import Project
from ..render.pages.pages import SitePage
from ..render.publication import Publication


def add_generated(files: Files, config: MkDocsConfig, uri: str, data: bytes) -> None:
    if old := files.src_uris.get(uri):
        files.remove(old)
    files.append(File.generated(config, uri, content=data, inclusion=InclusionLevel.INCLUDED))


def is_built(file: File) -> bool:
    return file.inclusion not in (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)


def nav_entries(nav: Any) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav
    elif isinstance(nav, dict | list):
        for each in nav.values() if isinstance(nav, dict) else nav:
            yield from nav_entries(each)


def place_files(publication: Publication, project: Project, files: Files, config: MkDocsConfig) -> None:
    root = project.repository.root
    _withhold(publication, project, files, config)
    destinations = {file.dest_uri: file for file in files if is_built(file)}
    for page in publication.pages:
        own = (
            page.source
            and not page.source.entry
            and publication.contents.addresses.in_docs(page.source.source)
        )
        file = files.src_uris.get(page.uri) if own == page.uri else None
        if file is None:
            if own and (moved := files.src_uris.get(own)):
                files.remove(moved)
            # Some plugins stat every page, so one that we generate points at a record of its log.
            real = page.source or next(iter(page.log.records), None)
            file = File.generated(
                config, page.uri, abs_src_path=str(root / (real.source if real else page.log.folder))
            )
            if rival := destinations.get(file.dest_uri) or files.src_uris.get(page.uri):
                raise _clash(page, rival)
            files.append(file)
        # `Menu` places all but the overview, which marks where the log goes in an automatic navigation.
        listed = (
            page.view == "overview"
            and config.nav is None
            and not (config.not_in_nav and config.not_in_nav.match_file(page.uri))
        )
        file.inclusion = InclusionLevel.INCLUDED if listed else InclusionLevel.NOT_IN_NAV
    for uri, source in publication.assets().items():
        if uri not in files.src_uris:
            files.append(
                File.generated(
                    config, uri, abs_src_path=str(root / source), inclusion=InclusionLevel.INCLUDED
                )
            )


def _clash(page: SitePage, rival: File) -> DecisionsError:
    folder = page.log.place
    message = (
        f"The log {folder} would be published at {page.uri}, but the site has {rival.src_uri} there. "
        f"Give the log another name: `dirs: [{{path: {folder}, name: decision-log}}]`."
    )
    return DecisionsError("name-clash", message, received=page.log.name)


def _withhold(publication: Publication, project: Project, files: Files, config: MkDocsConfig) -> None:
    """Of a log inside `docs_dir`, MkDocs would publish templates, unreadable files and outward symlinks."""
    addresses = publication.contents.addresses
    for log in publication.contents.library.logs:
        base = addresses.in_docs(log.folder)
        if base is None or log.only is not None:
            continue
        unwanted = {addresses.in_docs(finding.source) for finding in log.findings}
        for template in log.templates:
            uri = addresses.in_docs(template.source)
            if uri and not _is_wanted(uri, base, files, config):
                unwanted.add(uri)
            elif uri and uri in files.src_uris and is_built(files.src_uris[uri]):
                files.src_uris[uri].inclusion = InclusionLevel.NOT_IN_NAV
        for file in list(files):
            if file.src_dir != config.docs_dir or not file.src_uri.startswith(f"{base}/".lstrip("/")):
                continue
            if file.src_uri in unwanted or project.repository.relative(Path(file.abs_src_path or "")) is None:
                files.remove(file)


def _is_wanted(uri: str, base: str, files: Files, config: MkDocsConfig) -> bool:
    """A template stays a page if the navigation, or a page outside the log, leads to it."""
    others = (
        file for file in files.documentation_pages() if base and not file.src_uri.startswith(f"{base}/")
    )
    name = posixpath.join(posixpath.basename(posixpath.dirname(uri)), posixpath.basename(uri)).encode()
    return uri in nav_entries(config.nav) or any(name in file.content_bytes for file in others)
