"""A pull request's summary: `explain --diff REF --format markdown`."""

import cmarkgfm
import pytest
from bs4 import BeautifulSoup
from cmarkgfm.cmark import Options
from hypothesis import given
from hypothesis import strategies as st

from mkdocs_decisions.core.queries.changed_lines import changed_lines
from support import adr, words

FILLER = "".join(f"step_{number} = {number}\n" for number in range(60))
LONG = f"{FILLER}# ADR-0001\nrate = 1\n{FILLER.replace('step', 'leap')}# ADR-0002\nsize = 1\n"
LOG = {
    "adr/0001-a.md": adr("Bill by the hour"),
    "adr/0002-b.md": adr("Pack in crates"),
    "src/long.py": LONG,
    "notes.txt": "Teh shed is green.\n",
}


def summary(repo, ref="HEAD"):
    """Returns the summary as GitHub would show it."""
    text = repo.run("decisions", "explain", "--diff", ref, "--format", "markdown").stdout
    html = cmarkgfm.github_flavored_markdown_to_html(text, options=Options.CMARK_OPT_UNSAFE)
    return BeautifulSoup(html, "html.parser")


def leading(page):
    return [words(item.strong)[:4] for item in page.select("li")]


def folded(page):
    return [words(cell)[:4] for cell in page.select("details td:first-child")]


def test_there_is_no_summary_of_nothing(repo):
    repo.write(LOG).commit().write({"notes.txt": "The shed is green.\n"})
    assert repo.run("decisions", "explain", "--diff", "HEAD", "--format", "markdown").stdout == ""


@pytest.mark.parametrize(
    ("old", "new", "first", "rest"),
    [
        ("size = 1", "size = 2", ["0002"], ["0001"]),
        ("rate = 1\n", "", ["0001"], ["0002"]),
        ("# ADR-0001\n", "", ["0001"], ["0002"]),
        ("step_30 = 30", "step_30 = 31", [], ["0001", "0002"]),
    ],
)
def test_it_leads_with_what_is_cited_beside_the_changed_lines(repo, old, new, first, rest):
    page = summary(repo.write(LOG).commit().write({"src/long.py": LONG.replace(old, new)}))
    assert (leading(page), folded(page)) == (first, rest)


def test_of_many_patterns_it_leads_with_those_whose_words_changed(repo):
    topics = ["walnut", "heron", "copper", "violin", "glacier", "saddle", "lantern"]
    log = {
        f"adr/000{number}-x.md": adr(f"Prefer {topic}", affects="[src]")
        for number, topic in enumerate(topics, 1)
    }
    repo.write({**log, "src/a.py": "walnut = 1\n"}).commit()
    page = summary(repo.write({"src/a.py": "walnut = 1\nviolin = 2\n"}))
    assert (leading(page), len(folded(page))) == (["0004"], 6)
    assert "We choose prefer violin." in words(page.li) and "src/a.py (affects src" in words(page.li)
    page = summary(repo.write({"src/a.py": "".join(f"# ADR-{number}\n" for number in range(1, 8))}))
    assert (len(leading(page)), len(folded(page))) == (5, 2)


@pytest.mark.parametrize("is_a_range", [False, True])
def test_findings_and_the_log_come_first_and_text_stays_text(repo, is_a_range):
    repo.write(LOG).commit().write(
        {
            "adr/0003-c.md": adr("A | `</details><img src=x>` @all", supersedes=9),
            "src/<b>.py": "# ADR-0002\n",
        }
    )
    page = summary(repo.commit(), "HEAD~..HEAD") if is_a_range else summary(repo)
    assert [words(heading) for heading in page.select("h3")] == [
        "Findings",
        "Changes to the log",
        "Decisions that this change bears on",
    ]
    assert "broken-reference" in words(page.table) and "adr/0003-c.md:3" in words(page.table)
    assert "A | </details><img src=x> @\u200ball" in words(page) and "src/<b>.py" in words(page.li)
    assert not page.select("img, b")


def test_a_moved_file_has_no_changed_lines_and_a_dead_record_gives_way(repo):
    repo.write({**LOG, "adr/0003-c.md": adr("Ship loose", supersedes=2)}).commit()
    repo.git("mv", "src/long.py", "src/far.py")
    assert leading(summary(repo)) == []
    page = summary(repo.write({"src/far.py": LONG.replace("size = 1", "size = 2")}))
    assert leading(page) == ["0003"] and "replaces 0002" in words(page.li)


@given(st.lists(st.text("ab ", min_size=1, max_size=3), max_size=12), st.integers(0, 12))
def test_a_new_line_is_found_where_it_was_put(lines, at):
    at = min(at, len(lines))
    before, after = "\n".join(lines), "\r\n".join([*lines[:at], "  new", *lines[at:]])
    change = changed_lines(before, after)
    assert change.added == "new" and at + 1 in change.places <= {at + 1, at + 2}
    assert changed_lines(after, before).removed == "new"


@pytest.mark.parametrize("ref", ["base", "base..HEAD", "base...HEAD"])
def test_a_number_that_the_base_has_taken_is_told_with_its_name(repo, ref):
    repo.write(LOG).commit().write({"adr/0003-theirs.md": adr("Ship loose")}).commit()
    repo.git("branch", "base")
    repo.git("reset", "-q", "--hard", "HEAD~")
    page = summary(repo.write({"adr/0003-ours.md": adr("Paint the shed")}).commit(), ref)
    assert "base has meanwhile given this number to adr/0003-theirs.md" in words(page.table)


def test_a_name_in_a_finding_is_code_that_can_be_copied(repo):
    rule = "[{forbid: bad, message: 'Take `@shed/paint`, not `<b>|` or ``@all`.'}]"
    page = summary(repo.write({"adr/0001-a.md": adr("A", rules=rule)}).commit().write({"a.py": "bad\n"}))
    assert [code.text for code in page.select("td code")] == [
        "@shed/paint",
        "decisions-allow: ADR-0001 REASON",
        "rule-violation",
    ]
    assert "not `<b>|` or ``@\u200ball`." in words(page.table)
