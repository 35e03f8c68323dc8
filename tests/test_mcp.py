"""The MCP server, through the SDK's own client, over standard input and output."""

import asyncio
import json
import re

import pytest
from mcp import Client, StdioServerParameters, stdio_client

from support import BIN, ENVIRONMENT, ROOT, adr
from support.quick import skip_if_quick


@pytest.fixture(autouse=True)
def wait_for_the_server_to_start(monkeypatch):
    """The client takes ten seconds of silence for an older protocol, and then fails in its handshake."""
    monkeypatch.setattr("mcp.client.session.DISCOVER_TIMEOUT_SECONDS", 120)


def talk(repo, conversation):
    skip_if_quick()

    async def run():
        server = StdioServerParameters(
            command=str(BIN / "decisions"), args=["mcp"], cwd=repo.root, env=ENVIRONMENT
        )
        async with Client(stdio_client(server)) as client:
            await conversation(client)

    asyncio.run(run())


def test_each_tool_gives_the_commands_answer(repo):
    repo.write({"adr/0001-a.md": adr("Queues", affects="[src]"), "adr/0002-b.md": adr("Streams", "proposed")})
    calls = {
        "get_context": (
            {"task": "use streams", "paths": ["src/a.py"]},
            repo.json("context", "use streams", "--path", "src/a.py"),
        ),
        "search_decisions": ({"query": "queues"}, repo.json("list", "--search", "queues")),
        "has_it_been_decided": ({"question": "queues?"}, repo.json("search", "queues?") | {"cut": None}),
        "what_to_read": (
            {"paths": ["src/a.py"]},
            repo.json("explain", "src/a.py", "--brief") | {"cut": None},
        ),
        "get_decision": ({"id": 1}, repo.json("show", "1")),
        "decisions_for_paths": ({"paths": ["src/a.py"]}, repo.json("explain", "src/a.py")),
        "check_decisions": ({}, repo.json("check")),
        "decision_queue": ({"today": "2024-01-01"}, repo.json("queue", "--today", "2024-01-01")),
    }
    before = repo.snapshot()

    async def conversation(client):
        tools = (await client.list_tools()).tools
        assert {tool.name: tool.annotations.read_only_hint for tool in tools} == dict.fromkeys(calls, True)
        names = [f"{tool.name}({name})" for tool in tools for name in tool.input_schema["properties"]]
        assert sorted(names) == (ROOT / "tests/released/mcp.txt").read_text().splitlines()
        assert tools[0].name == "get_context"
        assert all("get_context" in tool.description for tool in tools[1:6])
        for name, (arguments, expected) in calls.items():
            result = await client.call_tool(name, arguments)
            assert result.structured_content == json.loads(result.content[0].text) == expected

    talk(repo, conversation)
    assert repo.snapshot() == before
    assert "`get_context`" in (ROOT / "plugins/agent/skills/decision-log/SKILL.md").read_text()
    assert set(calls) <= set(re.findall(r"`(\w+)`", (ROOT / "docs/agents.md").read_text()))


def test_with_no_log_it_says_so_and_then_sees_one_without_a_restart(repo):
    async def conversation(client):
        result = await client.call_tool("search_decisions", {})
        assert (result.is_error, result.structured_content["error"]["code"]) == (True, "no-records")
        for status in ("accepted", "deprecated"):
            repo.write({"adr/0001-a.md": adr("A", status)})
            result = await client.call_tool("search_decisions", {})
            assert result.structured_content["records"][0]["status"] == status

    talk(repo, conversation)


def test_replies_are_bounded_and_an_unknown_argument_is_refused(repo):
    files = {
        f"adr/{at:04}-a.md": adr(f"Queue {at}", body="Queues. " * 40, affects=f"[s{at}]")
        for at in range(1, 61)
    }
    repo.write(files)

    async def conversation(client):
        paths = [f"s{at}/a.py" for at in range(1, 61)]
        for name, arguments, key, total in [
            ("what_to_read", {"paths": paths}, "paths", 60),
            ("has_it_been_decided", {"question": "queue", "limit": 50}, "matches", 50),
            ("search_decisions", {"limit": 2}, "records", 60),
            ("check_decisions", {"limit": 2}, "findings", 60),
        ]:
            result = await client.call_tool(name, arguments)
            shown = len(result.structured_content[key])
            assert result.structured_content["cut"] == {"shown": shown, "total": total} and shown > 1
            assert len(result.content[0].text) < 12_100
        assert len((await client.call_tool("search_decisions", {})).structured_content["records"]) == 60
        refused = await client.call_tool("search_decisions", {"stauts": "accepted"})
        assert refused.is_error and "status" in refused.structured_content["error"]["allowed"]

    talk(repo, conversation)
