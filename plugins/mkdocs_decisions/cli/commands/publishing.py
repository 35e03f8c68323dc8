"""The commands that make a site, or the files for one."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from ...api.workspace import Workspace
from .. import output
from ..calls import Call
from ..declaring import Job

job = Job("Publish")

layout_option = click.option(
    "--layout", type=click.Choice(["table", "inline"]), help="How a record's page shows its header."
)
citations_option = click.option(
    "--publish-citations", is_flag=True, help="Put the paths of citing code in the code map."
)
log_only_option = click.option(
    "--log-only", is_flag=True, help="Keep our settings from mkdocs.yml, but not its pages, theme or plugins."
)
site_url_option = click.option(
    "--site-url", metavar="URL", help="Where the site will stand. Makes the index's URLs absolute."
)


@job.command("serve", returns={})
@click.option(
    "--port", type=click.IntRange(1, 65535), default=8000, show_default=True, help="The port, on 127.0.0.1."
)
@layout_option
@citations_option
@log_only_option
def serve(call: Call, port: int, log_only: bool, **settings: Any) -> None:
    """Preview the site, reloading when a record changes."""
    from ...site import driver

    driver.serve(call.project(), port, settings, log_only)


@job.command("build", returns={"site_dir": "text", "warnings": "text[]"})
@click.option("--site-dir", metavar="DIR", help="An empty folder, or an earlier build.  [default: site]")
@site_url_option
@layout_option
@citations_option
@log_only_option
@click.option("--strict", is_flag=True, help="Fail on any error in the log, and on any MkDocs warning.")
def build(
    call: Call, site_dir: str | None, site_url: str | None, strict: bool, log_only: bool, **settings: Any
) -> None:
    """Build a site, with or without mkdocs.yml."""
    from ...site import driver

    project = call.project()
    folder = Path(site_dir or project.settings.site_dir or "site").resolve()
    warnings = driver.build(project, folder, site_url, settings, strict, log_only)
    call.answer(lambda: output.text(f"Built the site in {folder}\n"), site_dir=str(folder), warnings=warnings)


@job.command("export", returns={"files": "text[]", "warnings": "text[]"})
@click.argument("folder", metavar="DIR")
@site_url_option
@layout_option
def export(call: Call, folder: str, site_url: str | None, layout: Any) -> None:
    """Write finished Markdown and assets, for a host with no plugins."""
    from ...api import publishing

    project = call.project()
    project.settings.options.layout = layout or project.settings.options.layout
    files, warnings = publishing.export(Workspace(project), Path(folder).resolve(), site_url)
    output.remarks("warning", warnings)
    call.answer(
        lambda: output.text(f"Wrote {len(files)} files in {folder}\n"), files=files, warnings=warnings
    )
