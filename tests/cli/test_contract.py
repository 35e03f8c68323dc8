"""What programs rely on: `decisions schema` is true, and nothing that was released has gone."""

import inspect
import json
import re
import shlex

import jsonschema
import pytest

import mkdocs_decisions
from mkdocs_decisions.project.settings.options import Options
from mkdocs_decisions.render.data.published import index_schema
from support import ROOT, Repo, adr

RELEASED = ROOT / "tests/released"
SOURCE = "".join(path.read_text() for path in (ROOT / "plugins/mkdocs_decisions").rglob("*.py"))
LOG = {
    "adr/0001-a.md": adr("A", affects="[src]"),
    "adr/0002-b.md": adr("B", "proposed"),
    "adr/README.md": "# Log\n",
}
ARGUMENTS = {
    "show": ["1"],
    "context": ["--path", "src/a.py"],
    "search": ["choose"],
    "explain": ["src/a.py"],
    "new": ["C"],
    "export": ["out"],
    "diff": ["HEAD"],
    "status": ["2", "rejected"],
    "renumber": ["2"],
}
# For each code: more files, and a command that fails with it.
FAILURES = {
    "usage": ({}, "list --stauts accepted"),
    "no-records": ({"empty/README.md": "# Nothing\n"}, "list --dir empty"),
    "unknown-record": ({}, "show 9"),
    "ambiguous-record": ({"adr/x/0007-a.md": adr("A"), "adr/y/0007-a.md": adr("A")}, "show 7"),
    "unknown-status": ({}, "list --status acepted"),
    "unknown-ref": ({}, "explain --diff nowhere"),
    "invalid-config": ({"mkdocs.yml": "plugins: [{decisions: {dir: adr}}]\n"}, "check"),
    "outside-repository": ({}, "explain ../elsewhere.py"),
    "name-clash": ({"mkdocs.yml": "site_name: x\n", "docs/adr.md": "# Mine\n"}, "build"),
    "would-overwrite": ({"site/mine.txt": ""}, "build"),
    "build-failed": ({"adr/0001-twin.md": adr("A")}, "build --strict"),
    "git-failed": ({".git/index": "rubbish"}, "check"),
    "cannot-edit": ({"adr/0003-c.md": adr("C", "rejected")}, "status 1 superseded --by 3"),
    "invalid-import": ({".decisions.yml": "imports: [{name: org, path: org.json}]\n"}, "list"),
    "io-error": ({"file": ""}, "export file/out"),
}


@pytest.fixture(scope="module")
def schema(tmp_path_factory):
    return Repo(tmp_path_factory.mktemp("schema")).json("schema")


def test_the_schema_is_small_and_needs_no_repository(repo):
    assert len(repo.run("decisions", "schema", "--json", cwd="..").stdout.encode()) < 7000


def test_the_help_lists_every_command_under_a_job(repo, schema):
    listed = re.findall(r"(?m)^  ([a-z]+)  ", repo.run("decisions", "--help").stdout)
    assert sorted(listed) == sorted(schema["commands"])


def test_the_published_codes_are_those_that_can_be_emitted(schema):
    errors = set(re.findall(r'DecisionsError\(\s*"([a-z-]+)"(?: if .*? else "([a-z-]+)")?', SOURCE))
    assert {code for pair in errors for code in pair if code} == set(schema["errors"])
    assert set(schema["errors"]) == {*FAILURES, "missing-extra", "sync-failed"}
    calls = r'\.(?:report|doubt|finding)\(|\.refuse\([^"]+|Finding\([^"]+|code = '
    findings = re.findall(rf'(?:{calls}|_CODE = )\s*"([a-z]+-[a-z-]+)"', SOURCE)
    assert set(findings) == set(schema["findings"])


def test_every_command_runs_and_gives_every_promised_field(repo, schema):
    repo.write({"a.py": ""}).commit().write(LOG)
    answers = {}
    for name, command in schema["commands"].items():
        assert all(flag in repo.run("decisions", name, "--help").stdout for flag in command["flags"][:1])
        if "--json" in command["flags"]:
            answers[name] = repo.json(name, *ARGUMENTS.get(name, []))
        for key, kind in command.get("returns", {}).items():
            value = answers[name][key]
            kind, *more = kind.removesuffix("[]").split("+")
            if kind in schema["types"] and name != "sync":  # it has nothing to fetch here
                assert set(value[0] if isinstance(value, list) else value) == {*schema["types"][kind], *more}
    bearing = answers["explain"]["paths"][0]["governing"][0]
    assert (list(bearing), list(bearing["evidence"][0])) == (
        schema["types"]["bearing"],
        schema["types"]["evidence"],
    )


@pytest.mark.parametrize("code", FAILURES)
def test_every_failure_has_its_code_and_every_hint_runs(repo, code):
    files, command = FAILURES[code]
    error = repo.write({**LOG, **files}).error(*command.split())
    assert error["code"] == code and error["message"]
    assert set(error) <= {"code", "message", "received", "allowed", "hint"}  # and so no `retryable`
    if "hint" in error:
        repo.run(*shlex.split(error["hint"]))


@pytest.mark.parametrize("command", ["lsit", "show", "explain", "check --today soon", "check --format xml"])
def test_a_mistyped_command_line_is_answered_in_json(repo, command):
    error = repo.error(*command.split())
    assert error["code"] == "usage"
    repo.run(*shlex.split(error["hint"]))


def test_a_wrong_value_comes_back_with_the_right_ones(repo, schema):
    error = repo.write(LOG).error("list", "--status", "acepted")
    assert (error["received"], error["allowed"]) == ("acepted", schema["statuses"])


@pytest.mark.parametrize(
    "command",
    [
        "index",
        "list",
        "context a",
        "search a",
        "show 1",
        "explain a",
        "check",
        "queue",
        "build",
        "export x",
        "diff HEAD",
        "toc",
        "status 1 accepted",
        "renumber 1",
    ],
)
def test_a_missing_log_is_never_an_empty_answer(repo, command):
    assert repo.error(*command.split())["code"] == "no-records"
    assert repo.snapshot() == {}


def surface(schema):
    """Every public name, one to a line."""
    lines = [f"error {code}" for code in schema["errors"]]
    lines += [f"finding {code} {severity}" for code, severity in schema["findings"].items()]
    lines += [f"status {status}" for status in schema["statuses"]]
    lines += [f"field {kind}.{field}" for kind, fields in schema["types"].items() for field in fields]
    for name, command in schema["commands"].items():
        lines += [f"flag {name} {flag}" for flag in command["flags"]]
        lines += [f"answer {name} {key}" for key in command.get("returns", {})]
    lines += [
        f"index {name}.{key}"
        for name, kind in index_schema()["$defs"].items()
        for key in kind["required"]
        if name in ("Affects", "Field")
    ]
    lines += [f"setting {name}" for name in Options.__struct_fields__]
    lines += [f"python {name}" for name in mkdocs_decisions.__all__]
    methods = {name: member for name, member in vars(mkdocs_decisions.Decisions).items() if name[0] != "_"}
    for name, function in {"load": mkdocs_decisions.load, **methods}.items():
        for at, parameter in enumerate(inspect.signature(function).parameters.values()):
            place = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else at
            lines.append(f"python {name}({parameter.name}) {place}")
    return sorted(lines)


def test_nothing_public_is_renamed_removed_or_unlisted(schema):
    """Add a line to `surface.txt` for each new name. Never take one out."""
    assert surface(schema) == (RELEASED / "surface.txt").read_text().splitlines()


@pytest.mark.parametrize("release", ["v1", "8e9cc00"])
def test_what_a_release_stored_still_opens(repo, release):
    stored = RELEASED / release
    index = json.loads((stored / "decisions.json").read_text())
    jsonschema.validate(index, index_schema())
    repo.write({path.relative_to(stored): path.read_bytes() for path in stored.rglob("*") if path.is_file()})
    for old, new in zip(index["records"], repo.json("index")["records"], strict=True):
        assert old.items() <= new.items()
    repo.json("init")
    assert repo.text("AGENTS.md").count("## Architecture decisions") == 1
    assert "decisions context" in repo.text("AGENTS.md") and repo.text("CLAUDE.md") == "@AGENTS.md\n"
    if release != "v1":
        assert repo.json("toc")["changed"] == [] and repo.load().show("org:2").title == "Sign builds"
