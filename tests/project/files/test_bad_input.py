"""Limits, each under a cap on memory and processor time, and the edge of the repository."""

import resource

import pytest
from benchmark import HEADER_PLACES, HEADER_RUNS

from support import MATERIAL, adr

BOMB = "".join(f"k{at}: &k{at} [{', '.join([f'*k{at - 1}'] * 9)}]\n" for at in range(1, 12))
PAST_A_LIMIT = {
    "size": "# A\n\n" + "word " * 500_000,
    "front matter size": adr("A", note="x" * 70_000),
    "values": adr("A", note=f"[{'a,' * 10_001}]"),
    "aliases": f"---\nk0: &k0 [x]\n{BOMB}---\n# A\n",
    "nested yaml": adr("A", note="[" * 5000 + "]" * 5000),
    "nested toml": f"+++\na = {'[' * 5000}{']' * 5000}\n+++\n",
    "nested quotes": "# A\n\n## Context\n\n## More\n\n" + ">" * 100_000,
    "nested lists": "# A\n\n" + "".join(f"{'  ' * at}- a\n" for at in range(200)),
    "nested lists on a line": "# A\n\n## Context\n\n## More\n\n" + "- 1. " * 5000 + "a",
    "nested admonitions": "# A\n\n" + "".join(f"{'    ' * at}!!! note\n" for at in range(200)),
    "nested footnotes": "# A\n\n## Context\n\n## More\n\n" + "[^a]: " * 500 + "a",
    "braces": adr("A", affects=f"['{'{a,b}' * 40}']"),
    "range": adr("A", affects="['{1..999999999999}']"),
}
RUNS = [
    "[",
    "![",
    "[a](",
    "<",
    "<a ",
    "<div>",
    "<!--",
    "`a``",
    "*",
    "*a ",
    "_a_",
    "~",
    "{",
    "(",
    "\\",
    "|",
    "a/",
]
RUNS += ["ADR-1 ", "1", "a", "-", " ", "a: ", "superseded by ", "2020-01-01 ", "#", "&", "a.", "[a]", "a@"]


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def test_input_past_a_limit_is_refused_and_the_rest_is_built(repo):
    files = {f"adr/{at:04}-{name}.md": text for at, (name, text) in enumerate(PAST_A_LIMIT.items(), 2)}
    repo.write({**files, "adr/0001-good.md": adr("Good")})
    findings = repo.json("check", status=1, preexec_fn=capped)["findings"]
    assert [finding["source"] for finding in findings if finding["code"] == "limit-exceeded"] == list(files)
    repo.run("decisions", "build", preexec_fn=capped)
    assert (repo.root / "site/adr/0001-good/index.html").exists()


@pytest.mark.parametrize("place", ["# {}\n", "# A\n\nStatus: {}\n", "# A\n\n## Decision\n\nA {}\n"])
def test_long_runs_within_the_limits_are_built(repo, place):
    repo.write(
        {f"adr/{at:04}-a.md": place.format(run * (30_000 // len(run))) for at, run in enumerate(RUNS, 1)}
    )
    assert len(repo.json("index", preexec_fn=capped)["records"]) == len(RUNS)
    repo.run("decisions", "build", preexec_fn=capped)


@pytest.mark.parametrize("place", HEADER_PLACES)
def test_a_header_is_read_in_linear_time(repo, place):
    """At this size, time that grows with the square would pass the cap many times over."""
    texts = (place.format(run * (30_000 // len(run))) for run in HEADER_RUNS)
    repo.write({f"adr/{at:04}-a.md": f"# A\n\n{text}\n" for at, text in enumerate(texts, 1)})
    assert len(repo.json("list", preexec_fn=capped)["records"]) == len(HEADER_RUNS)


def test_no_pattern_backtracks_without_end(repo):
    repo.write({"adr/0001-a.md": adr("A", affects=f"['{'*a' * 40}b', '{'**/' * 40}b']")})
    answers = repo.json("explain", "a" * 200, "a/" * 200 + "a", preexec_fn=capped)["paths"]
    assert [answer["governing"] for answer in answers] == [[], []]


@pytest.mark.parametrize("folder", ["adr", "docs/adr"])
def test_nothing_outside_the_repository_is_read_or_published(repo, folder):
    outside = repo.root.parent / "outside"
    outside.mkdir()
    for name in ("0002-b.md", "a.png"):
        (outside / name).write_text("# TOP-SECRET\n")
    up = "../" * (folder.count("/") + 1)
    body = (
        f"![a]({up}../outside/a.png) ![b](link.png) ![c](linked/a.png) [d]({up}keys.env) ![e](/.git/config)"
    )
    repo.write(
        {f"{folder}/0001-a.md": adr("A", body=body), "keys.env": "TOP-SECRET", "docs/index.md": "# H\n"}
    )
    for name, target in (("0002-b.md", "0002-b.md"), ("link.png", "a.png"), ("linked", "")):
        (repo.root / folder / name).symlink_to(outside / target)
    site = repo.mkdocs(f"{MATERIAL}plugins: [search, decisions]\n", strict=False)
    assert [
        path for path in site.root.rglob("*") if path.is_file() and b"TOP-SECRET" in path.read_bytes()
    ] == []
    assert ("unreadable-file", f"{folder}/0002-b.md", 1) in repo.findings()
    assert site.dead_links() == []


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_another_encoding_is_named_as_the_cause(repo, encoding):
    (finding,) = repo.write({"adr/0001-a.md": "# Café\n".encode(encoding)}).load().check()
    assert (finding.code, "UTF-8" in finding.message) == ("unreadable-file", True)


def test_many_lists_of_options_are_read_quickly(repo):
    runs = [
        "We considered options:\n\n- a{0}\n\n",
        "## Alternatives\n\n- a{0}\n\n",
        "### Option {0}: b{0}\n\n",
    ]
    bodies = ("".join(map(run.format, range(3000))) for run in runs)
    repo.write({f"adr/{at:04}-a.md": adr("A", body=body) for at, body in enumerate(bodies, 1)})
    assert len(repo.json("index", preexec_fn=capped)["records"]) == len(runs)
