"""What a record's page, its twin and the pages about a log say."""

import json

import pytest
from fidelity import Structure, as_github, body_of

from support import MATERIAL, Repo, adr, words

FULL = """---
id: "0003"
title: Use streams
status: accepted
affects: [{type: path, pattern: "src/**"}, {type: path, pattern: src/old, negate: true}]
team: payments
supersedes: ["0002"]
tags: [data, io]
review: {tier: arb, decidedAt: 2024-03-06}
provenance: {authoredBy: agent-drafted, ratifiedBy: "@lead"}
reviewBy: 2024-06-01
date: 2024-03-05
---
# ADR-0003: Use streams

## Decision

We stream, unlike ADR-0001. `ADR-0004` is code. See [the worker](../src/worker.py), [nothing](gone.md),
![a map](../assets/map.svg), ![private](../assets/private.png) and [B](0002-queues.md#decision).
"""
HOSTILE = '<script>alert(1)</script> "><img src=x onerror=alert(2)> {{ 7*7 }} [a](b) *c*'
GITHUB = {
    "two-space nesting": "- a\n  - b\n    - c\n- d",
    "no blank line before": "Text:\n- a\n- b\n\nMore:\n1. c",
    "code in a list": "1. a\n\n   ```sh\n   make\n   ```\n2. b",
    "start number": "3. a\n4. b",
    "round brackets": "1) a\n2) b",
    "two lists": "- a\n\n* b",
    "mixed nesting": "1. a\n   - b\n\n     text\n2. c",
    "table after text": "Text\n| a | b |\n|---|---|\n| `x \\| y` | c \\| d |",
    "ragged table": "| a | b |\n|-|-|\n| 1 |\n| 1 | 2 | 3 |",
    "table with no body": "| a | b |\n|-|-|",
    "table in a list": "- a\n\n  | b |\n  |---|\n  | c |",
    "list in a quote": "> a\n> - b\n>   - c",
    "details": "<details>\n<summary>More</summary>\n\n- a\n  - b\n\n</details>",
    "tildes and indents": "~~~\na\n~~~\n\ntext\n\n    b",
    "fence in a fence": "````md\n```\na\n```\n````",
    "a year that opens a line": "It was in\n2024. Then came more.",
}
# Where Python-Markdown would find a link or a tag that GitHub, or our own rewriting, does not.
STRAYS = """$$
E[X](t) <img src=x onerror=alert(3)>
$$

::: handler <img src=x onerror=alert(4)>

!!! note "See [the first](0001-files.md) and [none](gone.md)"

    Text.

<details><summary>More</summary>
[raw](gone.md)
[^raw]: In HTML.

</details>

[^unused]: A note that nothing refers to.
"""
INLINE = """> [!WARNING]
> It is ~~fast~~ slow, for `List<T>` and List<T>: https://example.org/a_b_c.[^1]

- [x] measured

```mermaid
graph TD; A-->B
```

!!! tip "Ours"

    - kept

=== "Tab"

    Inside.

[^1]: A note.

## Costs & risks
"""


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    return Repo(tmp_path_factory.mktemp("pages")).write(
        {
            "adr/0001-files.md": (
                "# 1. Use files\n\nDate: 2020-01-01 · Status: accepted · Scope: all\n\nText.\n"
            ),
            "adr/0002-queues.md": adr("Use queues", "superseded", supersedes=1, supersededBy=3),
            "adr/0003-streams.md": FULL,
            "adr/0004-draft.md": adr("Draft", "draft", supersedes=3),
            "adr/0005-proposal.md": adr("Proposal", "proposed", reviewBy="2024-01-01"),
            "adr/0006-rejected.md": adr("Rejected idea", "rejected"),
            "adr/0007-amendment.md": "# Amendment\n\n- Status: accepted\n- Amends: ADR-3, for *large* files\n"
            "- Budget: X-42 <b>net</b>\n\nProse.\n",
            "adr/0008-hostile.md": adr(
                "x", title=repr(HOSTILE), tags=f"[{HOSTILE!r}]", summary=repr(HOSTILE)
            ),
            "adr/0009-inline.md": adr("Inline", body=INLINE),
            "adr/0010-strays.md": adr("Strays", body=STRAYS),
            "adr/0001-files.zh.md": "# 笔记\n\nStatus: accepted\n",
            **{f"adr/md/{at:04}-a.md": adr(name, body=GITHUB[name]) for at, name in enumerate(GITHUB, 11)},
            "src/worker.py": "",
            "assets/map.svg": "<svg xmlns='http://www.w3.org/2000/svg'/>",
            "assets/private.png": "x",
            ".gitignore": "private.png\n",
        }
    )


@pytest.fixture(scope="module")
def site(log):
    log.commit("2022-02-02").git("remote", "add", "origin", "https://user:secret@github.com/team/repo.git")
    return log.build()


def banners(site, page):
    return [words(banner) for banner in site.article(f"adr/{page}/").select(".decision-banner")]


def test_the_field_table_is_in_the_contracts_order(site):
    assert words(site.article("adr/0003-streams/").h1) == "ADR-0003: Use streams"
    assert list(site.fields("adr/0003-streams/").items()) == [
        ("Status", "accepted"),
        ("Date", "2024-03-05"),
        ("Review by", "2024-06-01"),
        ("Tags", "data, io"),
        ("Authored by", "agent-drafted"),
        ("Ratified by", "@lead"),
        ("Review tier", "arb"),
        ("Decided", "2024-03-06"),
        ("Supersedes", "ADR-0002: Use queues superseded"),
        ("Amended by", "ADR-0007: Amendment accepted"),
        ("Affects", "path:src/** except path:src/old"),
        ("Team", "payments"),
        ("Source", "adr/0003-streams.md"),
    ]


def test_each_standing_has_its_banner(site):
    assert banners(site, "0003-streams") == [
        "Status: accepted. It was agent-drafted. It was ratified by @lead on 2024-03-06.",
        "Amended. Read it together with ADR-0007: Amendment accepted.",
        "A successor is proposed. ADR-0004: Draft would replace it, if accepted.",
        "Review overdue. It was due for review on 2024-06-01.",
    ]
    for page, status in [
        ("0004-draft", "draft"),
        ("0005-proposal", "proposed"),
        ("0006-rejected", "rejected"),
    ]:
        assert banners(site, page)[0].startswith(f"Status: {status}.")
        assert "not in force" in banners(site, page)[0]


@pytest.mark.parametrize("page", ["0001-files", "0001-files.zh"])
def test_a_replaced_record_leads_to_the_live_end_of_its_chain(site, page):
    (banner,) = banners(site, page)
    assert banner.startswith("Status: superseded.") and banner.endswith("follow ADR-0003: Use streams.")


def test_the_header_is_shown_once_and_loses_no_word(site):
    text = words(site.article("adr/0007-amendment/"))
    assert text.count("X-42 <b>net</b>") == text.count("for large files") == text.count("Prose.") == 1


def test_links_lead_to_a_page_or_to_the_host_or_are_text(site):
    paragraph = site.article("adr/0003-streams/").select_one("h2#decision + p")
    assert {words(link): link["href"] for link in paragraph.select("a")} == {
        "ADR-0001": "../0001-files/",
        "the worker": "https://github.com/team/repo/blob/main/src/worker.py",
        "B": "../0002-queues/#decision",
    }
    assert [image["alt"] for image in paragraph.select("img")] == ["a map"]
    assert not list(site.root.rglob("private.png"))
    assert "ADR-0003" in words(site.article("adr/0001-files/").select_one("#decision-cited-by + ul"))
    assert site.dead_links() == []


@pytest.mark.parametrize("name", GITHUB)
def test_blocks_come_out_as_on_github(site, name):
    page = site.text(f"adr/md/{list(GITHUB).index(name) + 11:04}-a/")
    assert Structure(body_of(page)).parts == Structure(as_github(GITHUB[name])).parts


def test_githubs_syntax_and_mkdocs_own_work_together(site):
    page = site.article("adr/0009-inline/")
    wanted = [".admonition.warning del", "input[checked]", ".mermaid", ".footnote", ".tip li", ".tabbed-set"]
    wanted += ["a[href='https://example.org/a_b_c']", "h2#costs--risks", "#costs-risks"]
    assert [selector for selector in wanted if not page.select(selector)] == []
    assert "for List<T> and List<T>:" in words(page)


def test_stray_markup_keeps_its_words_and_makes_no_dead_link(site):
    page = site.article("adr/0010-strays/")
    assert [link["href"] for link in page.select(".admonition-title a")] == ["../0001-files/"]
    assert not page.select("img, .footnote")
    for kept in ("E[X](t)", "[raw](gone.md)", "unused A note that nothing refers to."):
        assert kept in words(page)


def test_field_values_stay_text_everywhere(site):
    for path in site.root.rglob("*.html"):
        page = site.page(path.relative_to(site.root).as_posix())
        assert not page.select("[onerror]") and "alert(1)" not in [script.string for script in page("script")]
    page = "adr/0008-hostile/"
    assert HOSTILE in site.page(page).title.string and site.fields(page)["Tags"] == HOSTILE
    assert f"ADR-0008: {HOSTILE} accepted" in site.menu(page)
    assert HOSTILE in Structure(as_github(site.text("llms.txt"))).text


def test_twins_and_llms_txt_say_what_is_in_force(site):
    groups = dict(part.split("\n", 1) for part in site.text("llms.txt").split("\n## ")[1:])
    assert "(adr/0003-streams.md)" in groups["In force"]
    assert "(adr/0001-files.md): Superseded. Follow ADR-0003 instead." in groups["Retired, not in force"]
    assert site.text("adr/0001-files.md").startswith("> **Not in force")
    twin = site.text("adr/0003-streams.md")
    assert "team: payments" in twin and "(0002-queues.md#decision)" in twin and "gone.md" not in twin


def test_search_ranks_live_records_first_and_leaves_out_tables(site):
    entries = {
        entry["location"]: entry for entry in json.loads(site.text("search/search_index.json"))["docs"]
    }
    assert entries["adr/0002-queues/"]["boost"] < entries["adr/0003-streams/"].get("boost", 1)
    assert "Ratified" not in json.dumps(entries)


def test_the_timeline_labels_a_first_commit(site):
    events = [words(event) for event in site.article("timeline/").select(".decision-event")]
    assert events[0] == "2024-03-05 ADR-0003: Use streams accepted Replaced ADR-0002: Use queues"
    assert any(event.startswith("2022-02-02 first commit") for event in events)


def test_a_shallow_clone_has_no_first_commits(site, log, repo):
    repo.git("pull", "-q", "--depth", "1", log.root.as_uri())
    assert "first commit" not in repo.build().text("timeline/")


def test_the_review_page_shows_what_is_overdue(site):
    rows = [words(row) for row in site.article("review/").select("tbody tr")]
    assert rows == ["ADR-0005: Proposal 2024-01-01 overdue", "ADR-0003: Use streams 2024-06-01 overdue"]


def test_the_inline_layout(repo):
    header = "Date: 2020-01-01 · Status: accepted · Scope: all"
    repo.write(
        {"adr/001-a.md": f"# A\n\n{header}\n\n## Decision\n\nWe do.\n", "adr/002-b.md": adr("B", "draft")}
    )
    site = repo.build("--layout", "inline")
    assert words(site.article("adr/001-a/")).startswith(f"ADR-001 — A We do. {header} Decision")
    assert "The canonical copy is adr/001-a.md" in words(site.article("adr/001-a/"))
    assert (banners(site, "001-a"), len(banners(site, "002-b"))) == ([], 1)


def test_what_a_log_has_no_data_for_is_left_out(repo):
    overview = repo.write({"adr/0001-a.md": "# A\n", "adr/0002-b.md": "# B\n"}).build().article("")
    assert [words(heading) for heading in overview.select("th")] == ["No.", "Decision"]
    assert [select["name"] for select in overview.select("label:not([hidden]) select")] == ["sort"]


def test_a_short_address_never_replaces_a_page(repo):
    repo.write({"docs/adr/0001-a.md": adr("A"), "docs/adr/0002.md": adr("B")})
    site = repo.mkdocs(f"{MATERIAL}plugins: [decisions]\n")
    assert "../0001-a/" in site.text("adr/0001/") and words(site.article("adr/0002/").h1) == "ADR-0002: B"


def test_citing_paths_are_published_only_on_request(repo):
    repo.write({"docs/adr/0001-a.md": adr("A"), "src/secret_plan.py": "# ADR-1\n"})
    for setting in (False, True):
        site = repo.mkdocs(f"{MATERIAL}plugins: [{{decisions: {{publish_citations: {setting}}}}}]\n")
        assert any(b"secret_plan" in path.read_bytes() for path in site.root.rglob("*.*")) == setting


def test_github_markdown_can_be_switched_off(repo):
    repo.write(
        {"docs/adr/0001-a.md": adr("A", body="Text\n- a\n\nSee ADR-2."), "docs/adr/0002-b.md": adr("B")}
    )
    page = repo.mkdocs(f"{MATERIAL}plugins: [{{decisions: {{github_markdown: false}}}}]\n").article(
        "adr/0001-a/"
    )
    assert "Text - a" in words(page) and page.select("p a[href='../0002-b/']")
