"""The queries, which the command, the MCP server and the plugin are thin views of.

`Decisions` and `load` are for anyone. The modules beside them are for those three hosts: each gathers from
the disk and git what one job needs, and is imported only when that job is done.
"""

from .decisions import Decisions, load

__all__ = ["Decisions", "load"]
