"""The three hosts: how each is installed and started, and what it calls its tools."""

import json
import re
import shutil
import subprocess
import sys

from wires import Call

OLDEST_NODE = 22


class ClaudeCode:
    name, package, program = "Claude Code", "@anthropic-ai/claude-code", "claude"

    def set_up(self, scratch, url):
        """Points the host at the model at `url`. Returns the variables that it needs for that."""
        return {
            "ANTHROPIC_BASE_URL": url,
            "ANTHROPIC_API_KEY": "none",  # it does not start without one
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "DISABLE_AUTOUPDATER": "1",
        }

    def arguments(self, prompt):
        return ["-p", prompt, "--allowedTools", "Edit,mcp__decisions"]

    def read(self, file):
        return Call("Read", {"file_path": str(file)})

    def edit(self, file, old, new):
        return Call("Edit", {"file_path": str(file), "old_string": old, "new_string": new})

    def ask(self, task):
        """Returns the calls that put a task to our MCP server."""
        tool = "mcp__decisions__get_context"
        return [Call("ToolSearch", {"query": f"select:{tool}"}), Call(tool, {"task": task})]


class Codex:
    name, package, program = "Codex", "@openai/codex", "codex"

    def set_up(self, scratch, url):
        settings = [
            'model = "gpt-5.5"',  # a model that it does not know gets no `apply_patch`
            'model_provider = "ours"',
            f'model_providers.ours = {{name = "ours", base_url = "{url}/v1", wire_api = "responses"}}',
            f'projects.{json.dumps(str(scratch.root))}.trust_level = "trusted"',
        ]
        (scratch.home / ".codex").mkdir()
        (scratch.home / ".codex/config.toml").write_text("\n".join(settings))
        return {}

    def arguments(self, prompt):
        """Trusts the hooks that `init` has just written, as a person would in `/hooks`."""
        return ["exec", "--dangerously-bypass-hook-trust", "--sandbox", "workspace-write", prompt]

    def read(self, file):
        """It has no tool for that, and reads through the shell."""

    def edit(self, file, old, new):
        return Call("apply_patch", _patch(file, old, new))

    def ask(self, task):
        return [Call("get_context", {"task": task}, namespace="mcp__decisions")]


class Copilot:
    name, package, program = "Copilot CLI", "@github/copilot", "copilot"

    def set_up(self, scratch, url):
        return {
            "COPILOT_PROVIDER_BASE_URL": f"{url}/v1",
            "COPILOT_MODEL": "scripted",
            "COPILOT_OFFLINE": "true",
            "COPILOT_AUTO_UPDATE": "false",
        }

    def arguments(self, prompt):
        return ["-p", prompt, "--trust-folder", "--allow-tool=write", "--allow-tool=decisions"]

    def read(self, file):
        return Call("view", {"path": str(file)})

    def edit(self, file, old, new):
        return Call("edit", {"path": str(file), "old_str": old, "new_str": new})

    def ask(self, task):
        return [Call("decisions-get_context", {"task": task})]


class CopilotWithPatches(Copilot):
    """With a GPT model, Copilot CLI edits by patches, and its events have another shape."""

    name = "Copilot CLI, GPT"

    def set_up(self, scratch, url):
        model = {"COPILOT_MODEL": "gpt-5.4", "COPILOT_PROVIDER_WIRE_API": "responses"}
        return super().set_up(scratch, url) | model

    def edit(self, file, old, new):
        return Call("apply_patch", _patch(file, old, new))


HOSTS = [ClaudeCode(), Codex(), Copilot(), CopilotWithPatches()]


def _patch(file, old, new):
    return f"*** Begin Patch\n*** Update File: {file}\n@@\n-{old}\n+{new}\n*** End Patch\n"


def require_node():
    """Exits if Node.js or npm is missing, or too old for the hosts."""
    if not (shutil.which("node") and shutil.which("npm")):
        sys.exit(f"Put Node.js {OLDEST_NODE} or later, and npm, on PATH.")
    version = subprocess.check_output(["node", "--version"], text=True).strip()
    if int(re.search(r"\d+", version)[0]) < OLDEST_NODE:
        sys.exit(f"The hosts need Node.js {OLDEST_NODE} or later, and the one on PATH is {version}.")


def install(host, folder):
    """Installs a host into `folder`, unless it is there already. Returns its program and version."""
    manifest = folder / "node_modules" / host.package / "package.json"
    if not manifest.exists():
        subprocess.run(["npm", "install", "--prefix", folder, host.package], stdout=sys.stderr, check=True)
    return folder / "node_modules/.bin" / host.program, json.loads(manifest.read_text())["version"]
