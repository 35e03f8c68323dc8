"""Rules: how they are read, which files they cover, and what a change is held to."""

import json
from collections import Counter

import pytest
import regex
from hypothesis import example, given
from hypothesis import strategies as st

from mkdocs_decisions.core import globs, limits
from mkdocs_decisions.core.queries.rules.faults import invalid_rules
from mkdocs_decisions.core.queries.rules.judging import Judge
from mkdocs_decisions.core.queries.rules.literals import holds, required_words
from mkdocs_decisions.core.queries.rules.scopes import Files
from mkdocs_decisions.project.files.repository import Repository
from support import MATERIAL, Repo, adr, read_log, words

A, SETTINGS = "adr/0001-a.md", ".decisions.yml"
NO_EVAL = "[{forbid: 'eval\\(', paths: [src]}]"
PLAIN = "# 1. A\n\nStatus: accepted\n"


def judged(record, texts, seconds=limits.RULE_SECONDS):
    """All that rules find in `texts`, with no disk."""
    library = read_log({"0001-a.md": record, "0002-b.md": adr("B")})
    judge, files = Judge(library, seconds), Files(texts)
    return [*invalid_rules(library, files), *judge.findings(judge.in_files(files, texts.get))]


def places(findings, code="rule-violation"):
    return [f"{finding.source}:{finding.line}" for finding in findings if finding.code == code]


def checked(repo, code="rule-violation", **options):
    return places(repo.load().check(**options), code)


def adr_kit(**block):
    return f"{PLAIN}\n## Enforcement\n\n```json\n{json.dumps(block, indent=1)}\n```\n"


def asdecided(kind, pattern, glob, head="version: 1"):
    rule = f"  - id: a\n    kind: {kind}\n    pattern: '{pattern}'\n    path_glob: '{glob}'"
    return f"{PLAIN}\n## Code Constraints\n\n```yaml\n{head}\nrules:\n{rule}\n```\n"


@pytest.mark.parametrize(
    ("rule", "text", "lines"),
    [
        ("forbid: '^import a$'", "\ufeffimport a\r\n# import a\r\nimport a\r\n", [1, 3]),
        ("forbid: '^b'", "a\rb\r", [2]),
        ("forbid: '^b'", "a\fb\u2028b\nb", [2]),
        (r"forbid: 'a\s+b'", "a\nb\n", []),
        ("forbid: '^$'", "a\n\nb\n", [2]),
        (r"forbid: '(?i)(?<!\.)EVAL\('", "a.eval(1)\nEval(2)\n", [2]),
        ("require: '^b$'", "a\r\nb\r\n", []),
        (r"require: 'a\s+b'", "a\nb\n", []),
        ("require: a", "", [1]),
        ("require: c$", "\n\n# decisions-allow: 1 not public\n", []),
        ("forbid: bad", "bad # decisions-allow: ADR-0001 old\n\nbad\n", [3]),
        ("forbid: bad", "// decisions-allow: ADR-2, adr-1: old\nbad\n", []),
        ("forbid: bad", "# decisions-allow: ADR-0001\nbad\n", [2]),
        ("forbid: bad", "<!-- decisions-allow: ADR-0001 --> bad\n", [1]),
        ("forbid: bad", "/* decisions-allow: ADR-0001 - */ bad\n", [1]),
        ("forbid: bad", "bad # decisions-allow: ADR-0002 old\n", [1]),
    ],
)
def test_which_lines_break_a_rule(rule, text, lines):
    findings = judged(adr("A", rules=f"\n  - {rule}"), {"a": text})
    assert [(finding.code, finding.line) for finding in findings] == [("rule-violation", at) for at in lines]


@pytest.mark.parametrize(
    ("record", "covered"),
    [
        (adr("A", rules="[{forbid: x}]"), "a.py lib/d.py src/b.py src/deep/c.py"),
        (adr("A", rules="[{forbid: x}]", affects="[src, '!src/deep']"), "src/b.py"),
        (adr("A", rules="[{forbid: x, paths: ['!src/deep']}]", affects="[src]"), "src/b.py"),
        (adr("A", rules="[{forbid: x, paths: 'lib, *.py'}]", affects="[src]"), "a.py lib/d.py"),
        (adr("A", rules="[{forbid: x, paths: [{pattern: src, negate: true}]}]"), "a.py lib/d.py"),
        (adr("A", rules="[{forbid: y, paths: [src]}, {forbid: x, paths: '!src'}]"), "a.py lib/d.py"),
        (adr("A", rules="[{forbid: x}]", affects="[{pattern: src, repo: elsewhere}]"), ""),
        (adr("A", "proposed", rules="[{forbid: x}]"), ""),
        (adr("A", supersededBy=2, rules="[{forbid: x}]"), ""),
        (adr("A", rules="[{forbid: x}]", body="<!-- decisions-ignore: rule-violation -->"), ""),
        (adr_kit(forbid_import=[{"pattern": "x", "path_glob": "src/*"}]), "src/b.py"),
        (adr_kit(forbid_pattern=[{"pattern": "x", "path_glob": "src/**.py"}]), "src/b.py src/deep/c.py"),
        (adr_kit(require_pattern=[{"pattern": "y", "path_glob": "{lib,src}/*.py"}]), "lib/d.py src/b.py"),
        (adr_kit(forbid_pattern=[{"pattern": "x"}]), "a.py lib/d.py src/b.py src/deep/c.py"),
        (adr_kit(forbid_pattern=[{"pattern": "x"}]).replace("Enforcement", "An example"), ""),
        (asdecided("forbid_pattern", "x", "src/*.py"), "src/b.py src/deep/c.py"),
    ],
)
def test_which_files_a_rule_covers(record, covered):
    findings = judged(record, dict.fromkeys(["a.py", "lib/d.py", "src/b.py", "src/deep/c.py"], "x\n"))
    assert [(finding.code, finding.source) for finding in findings] == [
        ("rule-violation", path) for path in covered.split()
    ]


def test_asdecided_matches_what_is_imported_and_across_lines():
    texts = {
        "a.py": "# net\nimport os, net as n\nfrom net.a import b\nfrom b import net\n",
        "a.rs": "use net::Client;\nuse crate::net;\n",
        "a.ts": "import a from 'b'\nconst n = require('net')\n",
        "a.md": "import net\n",
    }
    findings = judged(asdecided("forbid_import", r"^net\b", "**"), texts)
    assert places(findings) == ["a.py:2", "a.py:3", "a.rs:1", "a.ts:2"]
    assert {finding.severity for finding in findings} == {"warning"}
    assert places(judged(asdecided("forbid_pattern", r"Client;\s+use", "**"), texts)) == ["a.rs:1"]


def test_a_finding_names_the_record_and_quotes_nothing_of_the_file():
    record = adr("No keys", "Accepted but frobnicated", rules=r"[{forbid: 'sk-\w+', message: Use the vault}]")
    [finding] = judged(record, {"a": "token = sk-hunter2\n"})
    assert (finding.severity, finding.message) == (
        "error",
        "This breaks a rule of ADR-0001 (No keys; its status is in doubt). Use the vault. "
        "Mend it, or excuse it with a comment `decisions-allow: ADR-0001 REASON`.",
    )


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("{forbid: '(a'}", "does not compile"),
        ("{forbid: '((a{999}){999}){999}'}", "too large"),
        ("{forbid: '" + "(" * 2000 + ")" * 2000 + "'}", "too deeply"),
        ("{forbid: '^(a|aa)+$'}", "too long"),
        ("{forbids: a}", "Did you mean `forbid`?"),
        ("{forbid: a, path: src}", "Did you mean `paths`?"),
        ("{forbid: a, require: b}", "`forbid` and `require`"),
        ("{paths: [a]}", "no kind"),
        ("{forbid: }", "empty"),
        ("{forbid: [a-z]}", "single quotes"),
        ('{forbid: "\\bword"}', "single quotes"),
        ("{forbid: a, paths: [!tests ]}", "in quotes"),
        ("{forbid: a, paths: [a, '!a']}", "covers no file"),
        ("{forbid_package: a}", "covers no manifest"),
    ],
    ids=lambda value: value[:30],
)
def test_a_rule_that_cannot_work_says_why_and_hides_no_other(rule, said):
    record = adr("A", rules=f"\n  - {rule}\n  - forbid: TODO")
    findings = judged(record, {"a": "a" * 80 + "!\nTODO\n"}, seconds=0.05)
    [fault] = [finding for finding in findings if finding.code == "invalid-rule"]
    assert (fault.source, fault.line, places(findings)) == (A, 4, ["a:2"])
    assert said in fault.message


@pytest.mark.parametrize(
    ("record", "lines"),
    [
        (adr("A", rules="true"), []),
        (adr("A", rules="[Be kind, {name: a, required: true}]"), []),
        (adr("A", rules="[{forbidd: a}]"), [3]),
        (adr("A", rules="[just words, {forbid: b}]"), [3]),
        (adr_kit(forbid_patterns=[{"pattern": "a"}]), [8]),
        (adr("A", "proposed", rules="[{forbid: '('}, {forbid_package: a}]"), [3]),
        (adr("A", "deprecated", rules="[{forbid: '('}, {forbidd: a}]"), []),
        ("---\nrules: [{forbid: a}]\n---\n# A\n", [2]),
        (adr_kit(forbid_pattern=[{"pattern": "b"}, {"pattern": "("}]), [14]),
        (adr_kit(forbid_pattern=[{"pattern": "a", "glob": "src"}]), [11]),
        (adr_kit(forbid_pattern=[]).replace("[]", "[,]"), [9]),
        (asdecided("forbid_all", "a", "a"), [10]),
        (asdecided("forbid_pattern", "a", "a", "version: 2"), [8]),
        (asdecided("forbid_pattern", "a", "a", "eligibility: ineligible"), [8]),
    ],
)
def test_what_is_reported_as_an_invalid_rule(record, lines):
    findings = judged(record, {"a": "a\n"})
    assert [(finding.code, finding.line) for finding in findings] == [("invalid-rule", at) for at in lines]


def test_a_slow_rule_is_given_up_for_all_files():
    texts = {f"{number:04}": "a" * 80 + "!" for number in range(2000)}
    [fault] = judged(adr("A", rules="[{forbid: '^(a|aa)+$'}]"), texts, seconds=0.05)
    assert "given up at 000" in fault.message


def test_many_rules_find_what_each_would_alone():
    rules = [{"forbid": rf"(?i)\bcall{number}\("} for number in range(20)]
    texts = {"a": "x = CALL3(1)\ncall30(2)\n", "b": "\ncall19()\n"}
    assert places(judged(adr("A", rules=json.dumps(rules)), texts)) == ["a:1", "b:2"]


PIECES = [
    *"aAb .|()?*+^$]}",
    "(?:",
    "(?i)",
    "(?!",
    "(?<=",
    "{0,2}",
    "{2}",
    "[ab]",
    "[]a]",
    r"\.",
    r"\b",
    r"\x61",
]


@given(st.lists(st.sampled_from(PIECES), max_size=7).map("".join))
@example("a(b|.)?a{0,2}b+A")
@example("(ab|b )|(?!a)b")
@example("(?x)a b")
@example("(?:aab){e<=1}")
def test_a_text_that_matches_holds_the_required_words(pattern):
    try:
        compiled = regex.compile(pattern)
    except regex.error:
        return
    needed = required_words(pattern)
    for text in ("", "a", "b", "A", "ab", "ba", "aa", "a b", "a.", "abbA", "bb]"):
        assert not compiled.search(text) or holds(text.casefold(), needed)


def test_the_required_words():
    assert required_words(r"^import (Requests|httpx)\.?\b") == ({"import"}, {"requests", "httpx"})


@given(
    st.lists(st.sampled_from(["a", "*", "**", "*.py", "{a,b}", "?"]), min_size=1, max_size=4).map("/".join)
)
def test_the_files_of_a_pattern_are_those_that_it_matches(pattern):
    paths = ["c.py", "a/c.py", "a/b/a/c.txt", "b/a", "[id]/a/c.py"]
    inside = f"{pattern}/*" if pattern.endswith("**") else pattern  # a file is not under itself
    matched = {path for path in paths if globs.matches(inside, globs.tree_of([path]))}
    assert set(globs.covered(pattern, globs.tree_of(paths))) == matched


def test_files_as_people_save_them(repo, monkeypatch):
    monkeypatch.setattr(limits, "RULE_FILE_BYTES", limits.RECORD_BYTES + 100)
    repo.write(
        {
            A: adr("A", rules="\n  - {require: licence, paths: ['**', '!adr', '!.gitignore']}"),
            ".gitignore": "ignored\n",
            "ignored": "",
            "venv/pyvenv.cfg": "",
            "binary": b"\0\1",
            "wide": "licence\r\n".encode("utf-16"),
            "wide-without": "none\r\n".encode("utf-16"),
            "latin": b"\xe9 licence",
            "long": "." * limits.RECORD_BYTES + "licence",
            "too-long": "." * 2 * limits.RECORD_BYTES + "licence",
        }
    )
    (repo.root / "link").symlink_to("ignored")
    fault, violation = repo.load().check()
    assert (fault.code, violation.source) == ("invalid-rule", "wide-without")
    assert "not run on too-long" in fault.message


def test_the_default_scope_is_where_citations_are_sought(repo):
    files = dict.fromkeys(["a.py", "CHANGELOG.md", "vendor/a.py", "adr/README.md", "ignored"], "eval")
    settings = "scan_exclude: [vendor]\nrules: [{record: 1, forbid: eval}]\n"
    repo.write(files | {A: PLAIN, SETTINGS: settings, ".gitignore": "ignored\n"})
    assert checked(repo) == ["a.py:1"]
    (repo.root / ".git").rename(repo.root.parent / "git")
    assert checked(repo) == ["a.py:1"]


def test_a_rule_is_not_broken_by_its_own_words(repo):
    rule = "forbid: eval\n    paths: ['**']\n    message: No eval here."
    repo.write({A: adr("A", body="No eval."), SETTINGS: f"title: eval\nrules:\n  - record: 1\n    {rule}\n"})
    assert checked(repo) == [f"{SETTINGS}:1"]


def test_packages(repo):
    repo.write(
        {
            A: adr("A", rules="[{forbid_package: [moment, Flask_Login]}]", affects="[src]"),
            "src/requirements.txt": "flask-login\n# decisions-allow: 1 for now\nflask.login\n",
            "package.json": '{"name": "a", "dependencies": {\n"moment": "2",\n"moments": "1"}}',
            "broken/package.json": '{"dependencies": ',
        }
    )
    assert checked(repo) == ["package.json:2", "src/requirements.txt:1"]
    assert checked(repo, "invalid-rule") == [f"{A}:3"] * 2
    repo.commit().write({"package.json": repo.text("package.json").replace('"2"', '"3"')})
    assert checked(repo, since="HEAD") == []


@pytest.mark.parametrize("file", [SETTINGS, "base.yml"])
def test_rules_in_the_settings(repo, file):
    rules = [
        "{record: 0010, forbid: 404, paths: [src, gone]}",
        "{record: 7, forbid: a}",
        "{record: 2, forbid: a}",
        "{forbid: a}",
        "{record: ADR-10, forbid: a, pahts: [src]}",
    ]
    start = "\nrules:\n" if file == SETTINGS else "plugins:\n- decisions:\n    rules:\n"
    first = start.count("\n") + 1
    records = {f"adr/{name}.md": adr(name) for name in ("0008-a", "0010-b", "x/0002-c", "y/0002-d")}
    repo.write(records | {file: start + "".join(f"      - {rule}\n" for rule in rules), "src/a.py": "404\n"})
    repo.write({} if file == SETTINGS else {"mkdocs.yml": "INHERIT: base.yml\n"})
    findings = repo.load().check()
    assert places(findings) == ["src/a.py:1"]
    assert places(findings, "dead-path") == [f"{file}:{first}"]
    assert places(findings, "invalid-rule") == [f"{file}:{first + at}" for at in (1, 2, 3, 4)]
    assert "could be any of x/0002, y/0002" in findings[2].message + findings[-3].message
    [governing] = repo.load().explain(["src/b.py"])[0].governing
    assert (governing.id, governing.evidence[0].source, governing.evidence[0].line) == ("0010", file, first)


@pytest.mark.parametrize(
    ("fields", "affects"),
    [
        ({"rules": "[{forbid: a, paths: [src, '!src/a']}]"}, ["src", "!src/a"]),
        ({"rules": "[{forbid: a, paths: [src, '!src/a']}]", "affects": "[src/a]"}, ["src/a", "src"]),
        ({"rules": "false", "files": "[src]"}, ["src"]),
        ({"files": "[diagram.png]"}, []),
    ],
)
def test_what_counts_as_affects(fields, affects):
    [record] = read_log({"0001-a.md": adr("A", **fields)}).records
    assert ["!" * entry.negate + entry.pattern for entry in record.affects] == affects


def test_a_log_in_one_file(repo):
    block = '### Enforcement\n\n```json\n{"forbid_pattern": [{"pattern": "eval"}, {"pattern": "("}]}\n```\n'
    log = f"# Decisions\n\n## ADR-1: A\n\nStatus: accepted\n\n## ADR-2: B\n\nStatus: accepted\n\n{block}"
    repo.write({"DECISIONS.md": log, SETTINGS: "rules: [{record: 1, forbid: exec}]", "a.py": "exec\neval\n"})
    assert (checked(repo), checked(repo, "invalid-rule")) == (["a.py:1", "a.py:2"], ["DECISIONS.md:14"])


def test_each_checkout_of_a_hub_has_its_own_rules_and_an_import_has_none(repo):
    web = Repo(repo.root.parent / "web")
    web.write({A: adr("A", rules=NO_EVAL), SETTINGS: "rules: [{record: 1, forbid: exec}]"})
    code = "eval(a)\nexec\nexec  # decisions-allow: ADR-1 old\n"
    web.write({"src/a.py": code}).commit()
    imported = web.json("index")
    imported["records"][0]["affects"][0]["repo"] = "repo"
    settings = "dirs: [adr, {path: ../web/adr, name: web}]\nimports: [{name: org, path: org.json}]\n"
    repo.write({A: PLAIN, SETTINGS: settings, "org.json": json.dumps(imported), "src/a.py": code}).commit()
    assert checked(repo) == ["../web/src/a.py:1", "../web/src/a.py:2"]
    assert checked(repo, since="HEAD") == []


OLD = {
    A: adr("A", rules="[{forbid: 'eval\\(', paths: [src]}, {require: licence, paths: [api]}]"),
    "adr/0002-b.md": adr("B", "proposed", rules="[{forbid: start, paths: [src]}]"),
    "src/a.py": "start\neval(one)\n",
    "src/other.py": "",
    "lib/c.py": "eval(three)\n",
    "api/d.py": "no\n",
}


@pytest.mark.parametrize(
    ("change", "new"),
    [
        ({"src/a.py": "\n\n  eval( one )  # why\r\n"}, []),
        ({"src/a.py": "eval(one)\nstart\neval(one)\n"}, ["src/a.py:1"]),
        ({"src/a.py": "eval(two)\n"}, ["src/a.py:1"]),
        ({"src/a.py": "", "src/b.py": "\neval(one)\n"}, []),
        ({"src/0.py": "eval(one)\n", "src/a.py": "\neval(one)\n"}, ["src/0.py:1"]),
        ({"lib/c.py": None, "src/c.py": "eval(three)\n"}, ["src/c.py:1"]),
        ({"api/d.py": None, "api/v2/d.py": "no more\n"}, []),
        ({"api/d.py": None, "api/e.py": "no\n"}, []),
        ({"api/d.py": "still no\n", "api/e.py": "no\n"}, ["api/e.py:1"]),
        ({A: OLD[A].replace("[src]", "[src, lib], message: New words")}, ["lib/c.py:1"]),
        ({A: OLD[A].replace("[src]", "[app]"), "src/a.py": None, "app/a.py": OLD["src/a.py"]}, []),
        ({A: None, "adr/0003-a.md": OLD[A]}, []),
        ({A: adr("A"), SETTINGS: "rules: [{record: 1, forbid: 'eval\\(', paths: src}]"}, []),
        ({SETTINGS: "rules: [{record: 1, forbid: three}]"}, ["lib/c.py:1"]),
        ({"adr/0002-b.md": OLD["adr/0002-b.md"].replace("proposed", "accepted")}, ["src/a.py:1"]),
    ],
)
def test_only_new_violations_count(repo, change, new):
    repo.write(OLD).commit().write({path: text for path, text in change.items() if text is not None})
    for path in (path for path, text in change.items() if text is None):
        (repo.root / path).unlink()
    assert checked(repo, since="HEAD") == new


def test_each_file_is_read_once_and_a_change_reads_only_its_own(repo, monkeypatch):
    reads, read = Counter(), Repository.whole_text
    monkeypatch.setattr(Repository, "whole_text", lambda self, path: reads.update([path]) or read(self, path))
    rules = "[{forbid: x, paths: src}, {forbid: y, paths: '**/*.py'}, {require: z, paths: src}]"
    repo.write({A: adr("A", rules=rules), "src/a.py": "z", "src/b.py": "z"}).commit().load().check()
    assert reads == {"src/a.py": 1, "src/b.py": 1}
    reads.clear()
    assert checked(repo.write({"src/b.py": "xz"}), since="HEAD") == ["src/b.py:1"]
    assert reads == {"src/b.py": 2}  # as it was, and as it is


def test_the_page_and_the_index_show_rules_as_text(repo):
    repo.write({A: adr("A", rules="[{forbid: '<script>', message: '<b>No</b>'}]"), "src/a.py": "import a\n"})
    repo.write({"docs/index.md": "# Home\n"})
    rule = "{record: 1, require: import, paths: [src, '!src/old']}"
    site = repo.mkdocs(f"{MATERIAL}plugins:\n  - decisions:\n      rules: [{rule}]\n")
    assert list(map(words, site.article("adr/0001-a").select(".decision-rules li"))) == [
        "<b>No</b> No line may match <script>",
        "Each file must match import Affects: src, except src/old",
    ]
    assert "Rules" not in site.fields("adr/0001-a")
    assert site.index()["records"][0]["rules"] == [
        {"kind": "forbid", "pattern": "<script>", "paths": [], "message": "<b>No</b>"},
        {"kind": "require", "pattern": "import", "paths": ["src", "!src/old"], "message": None},
    ]


def test_the_way_out_for_a_json_file_is_no_comment(repo):
    files = {"package.json": '{"dependencies": {"moment": "2"}}', "web/package.json": "{}"}
    repo.write({**files, "adr/0001-a.md": adr("A", rules="[{forbid_package: moment}]")})
    (finding,) = repo.load().check()
    assert finding.message.endswith("as JSON has no comments, add `'!package.json'` to the rule's `paths`.")
    repo.write({"adr/0001-a.md": adr("A", rules="[{forbid_package: moment, paths: ['!package.json']}]")})
    assert repo.load().check() == []
