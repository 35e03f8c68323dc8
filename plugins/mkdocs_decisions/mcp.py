"""A read-only MCP server. Each call reads the logs afresh, so it sees edits without a restart."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import Any

import msgspec
from mcp.server.mcpserver import MCPServer
from mcp.types import CallToolResult, TextContent, ToolAnnotations

from . import __version__
from .api import Decisions
from .core.problems import DecisionsError
from .render.data import index, published

_INSTRUCTIONS = (
    "The architecture decision records of this repository. Before changing files, call decisions_for_paths. "
    "Follow what is under `governing`; what is `retired` or `proposed` is not in force."
)


def serve(load: Callable[[], Decisions]) -> None:
    server = MCPServer("decisions", instructions=_INSTRUCTIONS, version=__version__, log_level="WARNING")
    read_only = ToolAnnotations(
        read_only_hint=True, destructive_hint=False, idempotent_hint=True, open_world_hint=False
    )
    tool = server.tool(annotations=read_only)

    def answer(key: str, query: Callable[[Decisions], Any]) -> CallToolResult:
        try:
            data = published.answer(**{key: query(load())})
        except DecisionsError as error:
            data = index.failure(error)
        text = TextContent(type="text", text=msgspec.json.encode(data).decode())
        return CallToolResult(
            content=[text], structured_content=msgspec.to_builtins(data), is_error="error" in data
        )

    @tool
    def search_decisions(
        query: str = "", status: str | None = None, tag: str | None = None
    ) -> CallToolResult:
        """Search the decision records, best match first. With no query, list them. See `in_force` on each."""
        return answer("records", lambda log: log.list(search=query, status=status, tag=tag))

    @tool
    def get_decision(id: str) -> CallToolResult:
        """One record with its relations and Markdown, by id or number: 28, 0028 or ADR-28."""
        return answer("record", lambda log: log.show(id))

    @tool
    def decisions_for_paths(paths: list[str]) -> CallToolResult:
        """The decisions that bear on each file or folder, with evidence. A path need not exist yet."""
        return answer("paths", lambda log: log.explain(paths))

    @tool
    def check_decisions(today: date | None = None) -> CallToolResult:
        """What is inconsistent in the log or has drifted from the code, and how to mend it."""
        return answer("findings", lambda log: log.check(today=today))

    @tool
    def decision_queue(today: date | None = None) -> CallToolResult:
        """Proposals that wait for a decision, and records in force that are due for review."""
        return answer("queue", lambda log: log.queue(today=today))

    server.run("stdio")
