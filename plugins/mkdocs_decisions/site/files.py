"""Puts our pages and assets among MkDocs' files, and takes out what must not be published."""

from __future__ import annotations

import posixpath
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from ..core.library.logs.log import Log
from ..core.problems import DecisionsError
from ..project.files.gate import Gate
from ..project.finding.discovery import Project
from ..project.settings.config_files import nav_entries
from ..render.links.addresses import Addresses
from ..render.pages.site_page import SitePage
from ..render.publication import Publication
from .patches import add_other_paths


def add_generated(files: Files, config: MkDocsConfig, uri: str, data: bytes) -> None:
    if old := files.src_uris.get(uri):
        files.remove(old)
    files.append(File.generated(config, uri, content=data, inclusion=InclusionLevel.INCLUDED))


def is_built(file: File) -> bool:
    return file.inclusion not in (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)


def remove_earlier_output(file: File) -> None:
    """Makes `--dirty` build a page again. It goes by the page's own time, and ours show other records."""
    output = Path(file.dest_dir, file.dest_uri)
    if output.is_file():
        output.unlink()


def place_files(
    publication: Publication, project: Project, gate: Gate, files: Files, config: MkDocsConfig
) -> None:
    """Adds our pages and linked files. Raises if a page would take the address of one of the team's."""
    for log in publication.contents.library.logs:
        _withhold(log, publication.contents.addresses, gate, files, config)
    destinations = {file.dest_uri: file for file in files if is_built(file)}
    for page in publication.pages:
        source = page.source.source if page.source and not page.source.entry else None
        own = publication.contents.addresses.in_docs(source) if source else None
        file = files.src_uris.get(page.uri) if own == page.uri else None
        if file is None:
            if own and (moved := files.src_uris.get(own)):
                files.remove(moved)
            file = _generated(page, project, config)
            if rival := destinations.get(file.dest_uri) or _built_at(page.uri, files):
                raise _clash(page, rival)
            if excluded := files.src_uris.get(page.uri):
                files.remove(excluded)
            files.append(file)
        file.inclusion = _inclusion(page, config)
    _put_in_order(publication, files)
    for uri, source in publication.assets().items():
        if uri not in files.src_uris:
            path = str(project.repository.root / source)
            files.append(File.generated(config, uri, abs_src_path=path, inclusion=InclusionLevel.INCLUDED))


def _built_at(uri: str, files: Files) -> File | None:
    file = files.src_uris.get(uri)
    return file if file and is_built(file) else None


def _generated(page: SitePage, project: Project, config: MkDocsConfig) -> File:
    """Makes the MkDocs file for a page that is not in `docs_dir`.

    Some plugins stat every page, so one that has no file of its own points at a record of its log.
    """
    real = page.source or next(iter(page.log.records), None)
    path = project.repository.root / (real.source if real else page.log.folder)
    return File.generated(config, page.uri, abs_src_path=str(path))


def _inclusion(page: SitePage, config: MkDocsConfig) -> InclusionLevel:
    """Returns whether MkDocs itself is to list the page in the navigation.

    `Menu` places all but the overview, which marks where the log goes in an automatic navigation.
    """
    is_hidden = config.not_in_nav and config.not_in_nav.match_file(page.uri)
    is_listed = (page.view == "overview" or page.uri == "index.md") and config.nav is None and not is_hidden
    return InclusionLevel.INCLUDED if is_listed else InclusionLevel.NOT_IN_NAV


def _put_in_order(publication: Publication, files: Files) -> None:
    """Gathers a log's files where its first stands, the overview foremost.

    literate-nav lists a folder in the order of the files.
    """
    logs = {page.uri: page.log for page in publication.pages}
    places: dict[Log, int] = {}
    for place, file in enumerate(files):
        if file.src_uri in logs:
            places.setdefault(logs[file.src_uri], place)
    ours = {page.uri: (places[page.log], rank) for rank, page in enumerate(publication.pages)}
    order = {file.src_uri: ours.get(file.src_uri, (place, 0)) for place, file in enumerate(files)}
    for file in sorted(files, key=lambda file: order[file.src_uri]):
        files.remove(file)
        files.append(file)


def find_by_real_path(publication: Publication, project: Project, files: Files) -> None:
    """Lets a page or `nav` name a record by where it is, `../adr/0001-queues.md`, as on GitHub."""
    docs_dir, contents = project.repository.docs_dir, publication.contents
    if docs_dir is None:
        return
    uris = {log.place: contents.addresses.overview(log) for log in contents.library.logs}
    uris |= {page.source: contents.addresses.page(page) for page in contents.library.pages if not page.entry}
    real = {posixpath.relpath(f"/{source}", f"/{docs_dir}"): uri for source, uri in uris.items()}
    real = {path: uri for path, uri in real.items() if path.startswith("../")}
    add_other_paths(files, real)


def _clash(page: SitePage, rival: File) -> DecisionsError:
    folder = page.log.place
    message = (
        f"The log {folder} would be published at {page.uri}, but the site has {rival.src_uri} there. "
        f"Give the log another name: `dirs: [{{path: {folder}, name: decision-log}}]`."
    )
    return DecisionsError("name-clash", message, received=page.log.name)


def _withhold(log: Log, addresses: Addresses, gate: Gate, files: Files, config: MkDocsConfig) -> None:
    """Takes out the files of a log that must not be published.

    Of a log inside `docs_dir`, MkDocs would publish templates, unreadable files and any symlink.
    """
    base = addresses.in_docs(log.folder)
    if base is None:
        return
    unwanted = {addresses.in_docs(finding.source) for finding in log.findings}
    for template in log.templates if log.only is None else ():
        uri = addresses.in_docs(template.source)
        if uri and not _is_wanted(uri, base, files, config):
            unwanted.add(uri)
        elif uri and (file := _built_at(uri, files)):
            file.inclusion = InclusionLevel.NOT_IN_NAV
    for file in list(files):
        if file.src_dir != config.docs_dir or not file.src_uri.startswith(f"{base}/".lstrip("/")):
            continue
        source = log.source(file.src_uri[len(base) :].lstrip("/"))
        if log.holds(source) and (file.src_uri in unwanted or not gate.admits_among_records(source)):
            files.remove(file)


def _is_wanted(uri: str, base: str, files: Files, config: MkDocsConfig) -> bool:
    """Whether a template stays a page: the navigation, or a page outside the log, leads to it."""
    others = (
        file for file in files.documentation_pages() if base and not file.src_uri.startswith(f"{base}/")
    )
    name = posixpath.join(posixpath.basename(posixpath.dirname(uri)), posixpath.basename(uri)).encode()
    return uri in nav_entries(config.nav) or any(name in file.content_bytes for file in others)
