"""Gathering from the disk and git what a publication needs. Private: the plugin and `export` share this."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..core.problems import DecisionsError
from ..project import history, remotes
from ..project.output import write_export
from ..render.links.addresses import Addresses, Site
from ..render.links.forge import Forge, forge_of
from ..render.links.linker import SiteContents
from ..render.pages.pages import PageInputs
from ..render.publication import Publication
from .workspace import Workspace, today


def _forge(workspace: Workspace) -> Forge:
    """A site with a `mkdocs.yml` links to the repository only if it says where that is."""
    settings, repository = workspace.project.settings, workspace.project.repository
    url = settings.repo_url or (None if settings.file else remotes.remote_url(repository))
    forge = forge_of(
        url or "",
        settings.edit_template or "",
        repository.docs_dir,
        lambda: remotes.default_branch(repository),
    )
    return forge._replace(editing="") if settings.edit_template == "" else forge


def publish(
    workspace: Workspace, site: Site, uris: set[str], template_dirs: Sequence[str] = ()
) -> Publication:
    """`uris` are the files that the site has of its own."""
    library, repository, options = (
        workspace.library,
        workspace.project.repository,
        workspace.project.settings.options,
    )
    undated = [
        log.place for log in library.logs if any(not (each.date or each.entry) for each in log.records)
    ]
    inputs = PageInputs(
        today(),
        options.layout,
        options.github_markdown,
        history.first_commits(repository, undated) if undated else {},
        workspace.citations if options.publish_citations else None,
        lambda path: repository.existing(path) is not None and not repository.ignores(path),
        template_dirs,
        workspace.unread,
    )
    return Publication(
        SiteContents(library, workspace.targets, Addresses(library, site), _forge(workspace), uris), inputs
    )


def export(workspace: Workspace, folder: Path, site_url: str | None) -> list[str]:
    """Write finished Markdown, assets and the index. The index's URLs start from `folder`."""
    workspace.require_records()
    repository = workspace.project.repository
    site = Site(None, site_url, workspace.project.settings.use_directory_urls, standalone=True, exported=True)
    workspace.targets.docs_dir = None  # the user's other pages do not come along
    publication = publish(workspace, site, set())
    contents: dict[str, bytes | Path] = {
        uri: repository.root / source for uri, source in publication.assets().items()
    }
    contents.update(publication.as_markdown())
    _refuse_a_log(workspace, folder, contents)
    write_export(folder, contents)
    return sorted(contents)


def _refuse_a_log(workspace: Workspace, folder: Path, paths: Iterable[str]) -> None:
    """An export among the records would be read as more of them."""
    place = workspace.project.repository.relative(folder)
    sources = [] if place is None else [posixpath.join(place, path) for path in paths]
    for log in workspace.library.logs:
        if (log.folder or log.only or not place) and any(map(log.holds, sources)):
            message = (
                f"An export to {folder} would write into the log {log.place}. Choose a folder outside it."
            )
            raise DecisionsError("would-overwrite", message, received=str(folder))
