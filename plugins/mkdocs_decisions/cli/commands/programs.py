"""The commands whose output is for a program."""

from __future__ import annotations

from ...core.problems import DecisionsError
from .. import output
from ..calls import Call
from ..declaring import Job, at_option

job = Job("For programs")


@job.command("index", returns={"records": "record[]", "logs": "log[]", "skipped": "skipped[]"})
@at_option
def index(call: Call, at: str | None) -> None:
    """Print the JSON index that the site publishes."""
    from ...api.site_view import SiteView

    view = SiteView(call.open(at))
    published = view.index()
    output.remarks("note", view.unpublished_logs)
    output.json(published)


@job.command(
    "schema",
    returns={"commands": "name:object", "errors": "text[]", "findings": "code:severity"},
    reads_a_log=False,
)
def schema(call: Call) -> None:
    """Print the commands, fields and codes that programs can rely on."""
    from ..contract import contract

    output.json(contract(), compact=call.json)


@job.command("hook", returns={})
def hook(call: Call) -> None:
    """Answer a coding agent's event on standard input. Never fails."""
    from ..hook import run_hook

    run_hook(call)


@job.command("mcp", returns={})
def mcp(call: Call) -> None:
    """Serve the logs to an MCP client over stdio, read-only."""
    try:
        from ...mcp import serve
    except ImportError:
        message = (
            "The MCP server needs the `mcp` extra. From a clone of mkdocs-decisions, run: "
            "pip install '.[mcp]'"
        )
        raise DecisionsError("missing-extra", message) from None
    serve(call.open)
