"""Gathering from the disk and git what a publication needs. The plugin and `export` share this."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from ..core.library.library import Library
from ..core.library.logs.entry_anchors import Slugs
from ..core.library.logs.log import Log
from ..core.library.resolving.targets import Targets
from ..core.model import Record
from ..core.problems import DecisionsError
from ..core.queries.citations import Citation
from ..core.queries.moves.outdated import MovedPath, findings_of
from ..core.reading.naming.names import is_markdown
from ..project.files.gate import Gate
from ..project.finding.discovery import Project
from ..project.git import remotes
from ..project.loading.texts import is_excluded
from ..project.writing.output import write_export
from ..render.links.addresses import Addresses, Site
from ..render.links.forge import Forge, Forges, forge_of
from ..render.links.linker import SiteContents
from ..render.pages.history import GitHistory
from ..render.pages.messages import Messages
from ..render.pages.site_page import PageInputs
from ..render.publication import Publication
from .checking import without_silenced
from .showing import histories_of
from .site_view import SiteView
from .workspace import Workspace, today


def _forge(project: Project, url: str | None) -> Forge:
    """Returns the forge, such as GitHub, that shows a project's files at `url`."""
    settings, repository = project.settings, project.repository
    forge = forge_of(
        url or "",
        settings.edit_template or "",
        repository.docs_dir,
        lambda: remotes.default_branch(repository),
    )
    return forge._replace(editing="") if settings.edit_template == "" else forge


def _forges(project: Project) -> Forges:
    """Returns the forge of each checkout, and of each log that names its own.

    A site with a `mkdocs.yml` links to its own repository only if it says where that is.
    """
    forges = Forges({})
    for name, owner in {"": project, **project.others}.items():
        is_private = owner.settings.file and not name
        url = owner.settings.repo_url or (None if is_private else remotes.remote_url(owner.repository))
        forges.by_place[name] = name, _forge(owner, url)
    for log in (log for log in project.logs if log.repo_url):
        forge = _forge(project.checkout(log.checkout), log.repo_url)
        forges.by_place[log.checkout or log.place] = log.checkout, forge
    return forges


def _citations(workspace: Workspace, library: Library) -> list[Citation]:
    """Returns the citations in code of those records that are published."""
    records = {record.key: record for record in (*library.records, *library.imported)}
    return [
        Citation(records[record.key], evidence)
        for record, evidence in workspace.citations
        if record and record.key in records
    ]


def _history(workspace: Workspace, library: Library, gate: Gate) -> GitHistory:
    """Gathers the history of the published records, and of removed ones that a site could have had."""

    def was_published(record: Record, log: Log) -> bool:
        if gate.holds_back(record, log) or is_excluded(workspace.project, record.source, record.path):
            return False
        return gate.admits(record.source) and workspace.versions_of(log.checkout).is_a_record(record, log)

    names, checkout = library.lookup.checkouts, workspace.project.checkout
    shallow = frozenset(name for name in names if checkout(name).repository.is_shallow)
    found = histories_of(workspace, library.records, was_published)
    present = {record: found.pop(record) for record in library.records if record in found}
    return GitHistory(present, shallow, found)


def _outdated(workspace: Workspace) -> dict[str, Sequence[MovedPath]]:
    """Returns the paths that have gone by each record's key, unless the team has silenced that finding."""
    return {
        record.key: paths
        for record, paths in workspace.moves.outdated.items()
        if without_silenced(workspace, findings_of(record, paths))
    }


def publish(
    view: SiteView, site: Site, template_dirs: Sequence[str] = (), slugs: Slugs | None = None
) -> Publication:
    """Gathers what the pages of `site` are made from."""
    workspace, library = view.workspace, view.library
    repository, settings = workspace.project.repository, workspace.project.settings
    options, gate = settings.options, Gate(workspace.project, library.logs, view.exported)
    is_as_checked = library is workspace.library and not view.exported
    targets = workspace.targets if is_as_checked else Targets(library, gate)
    inputs = PageInputs(
        today(),
        Messages(settings.language or library.language, options.messages),
        options.layout,
        options.github_markdown,
        not settings.draws_formulas,
        _history(workspace, library, gate)
        if options.history and (repository.has_git or workspace.project.others)
        else None,
        _citations(workspace, library) if options.publish_citations else None,
        lambda path: repository.existing(path) is not None and not repository.ignores(path),
        gate.read,
        template_dirs,
        slugs,
        view.skipped(),
        _outdated(workspace) if options.history else {},
    )
    return Publication(
        SiteContents(library, targets, Addresses(library, site), _forges(workspace.project)),
        inputs,
    )


def _beside_export(workspace: Workspace, folder: Path, path: str) -> str | None:
    """Returns the link from an export to a page of the same site, or None if `path` is none.

    That is `../guide.md` for `docs/guide.md`, from an export in `docs/decision-log`. With no `mkdocs.yml`,
    the top folder that holds the export is taken for the site's.
    """
    project = workspace.project
    place, repository = project.repository.relative(folder), project.repository
    if not place or not is_markdown(path) or not repository.existing(path) or repository.ignores(path):
        return None
    if project.settings.file is None:
        is_one_site = path.partition("/")[0] == place.partition("/")[0]
        return posixpath.relpath(path, place) if is_one_site else None
    uri, start, unpublished = (
        project.docs.uri_of(path),
        project.docs.uri_of(place),
        project.settings.unpublished,
    )
    if uri is None or start is None or (unpublished and unpublished.match_file(uri)):
        return None
    return posixpath.relpath(uri, start or ".")


def export(workspace: Workspace, folder: Path, site_url: str | None) -> tuple[list[str], list[str]]:
    """Write finished Markdown, assets and the index, whose URLs start from `folder`.

    Returns the files, and a warning for each log, or page that is linked to, that is not there.
    """
    view = SiteView(workspace, exported=True)
    view.require_published()
    site = Site(
        site_url=site_url,
        use_directory_urls=workspace.project.settings.use_directory_urls,
        standalone=True,
        exported=True,
        beside_export=partial(_beside_export, workspace, folder),
    )
    publication = publish(view, site)
    contents = dict(publication.as_markdown())
    _refuse_a_log(workspace, folder, contents)
    write_export(folder, contents)
    advice = "Export into the folder of that page's site, or set `repo_url`."
    return sorted(contents), view.unpublished_logs + [
        f"{source}: The link to {target} is plain text in the export. {advice}"
        for source, target in sorted(publication.contents.dropped)
    ]


def _refuse_a_log(workspace: Workspace, folder: Path, paths: Iterable[str]) -> None:
    """Raises if an export would stand among the records, where it would be read as more of them."""
    place = workspace.project.repository.relative(folder)
    sources = [] if place is None else [posixpath.join(place, path) for path in paths]
    for log in workspace.library.logs:
        if (log.folder or log.only or not place) and any(map(log.holds, sources)):
            message = (
                f"An export to {folder} would write into the log {log.place}. Choose a folder outside it."
            )
            raise DecisionsError("would-overwrite", message, received=str(folder))
