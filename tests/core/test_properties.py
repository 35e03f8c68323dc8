"""Properties of our own parsers. `--hypothesis-profile long` searches further."""

from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from mkdocs_decisions.core import globs
from mkdocs_decisions.core.markdown import inline
from mkdocs_decisions.core.markdown.document import Document
from mkdocs_decisions.core.queries.governing import Governing
from mkdocs_decisions.core.queries.mentions import named_paths, possible_paths
from mkdocs_decisions.core.words.dates import find_dates
from mkdocs_decisions.core.words.folding import fold
from support import adr, read_log, read_one
from support.headers import ACCIDENTS, BODY, STYLES


def glued(pieces, most=30):
    return st.lists(st.sampled_from(pieces), max_size=most).map("".join)


MARKUP = ["\n", "\n", "\n\n", " ", "    ", "\t", "- ", "* ", "1. ", "> ", "# ", "## ", "---", "===", "```"]
MARKUP += ["|", "|-|-|", "word", "**", "`", "[", "]", "(", ")", "<div>", "<!--", "-->", "\\", "[a]: b"]
HEADER = ["Status", "Date", ": ", "accepted", "Superseded by ", "Supersedes", "ADR-2", "0003", "2024-02-30"]
HEADER += [
    "---\n",
    "+++\n",
    "affects",
    "{",
    "}",
    ",",
    "&a ",
    "*a",
    "~~",
    "→",
    "状态",
    "[x]",
    "!!! note",
    "\0",
]
HEADER += ["[^1]: ", "²", "\ue000", "\uf000", "<table>", "</table>", "title", "03/04/2021"]


@given(st.one_of(glued(MARKUP + HEADER, 60), st.text()), st.sampled_from(["0001-a.md", "a.md", "README.md"]))
def test_the_reader_never_raises(text, name):
    library = read_log({name: text, "0002-b.md": adr("B")})
    assert len(library.records) + len(library.logs[0].skipped) == 2
    for record in library.records:
        assert record.title
        assert all(
            located.line >= 1 for located in (*library.links(record), *named_paths(record), *record.findings)
        )
        assert record.summary != ""


@given(st.sampled_from(sorted(STYLES)), st.sets(st.sampled_from(sorted(ACCIDENTS))))
def test_accidents_of_saving_change_nothing(style, accidents):
    text = STYLES[style] + BODY
    for name in [*list(ACCIDENTS)[1:], "byte-order mark"]:
        text = ACCIDENTS[name](text) if name in accidents else text
    record = read_one(text)
    assert (record.title, record.status, str(record.date)) == ("Use queues", "accepted", "2024-03-05")


FORMS = [
    "---\nstatus: {status}\ndate: {day}\n---\n# {title}\n",
    "# 1. {title}\n\nDate: {day}\n\n## Status\n\n{status}\n",
    "# {title}\n\n- Status: {status}\n- Date: {day}\n",
    "# ADR-1: {title}\n\n**Date:** {day} · **Status:** {status}\n",
    "# {title}\n\n| | |\n|-|-|\n| Status | {status} |\n| Date | {day} |\n",
    "# {title}\n\n| Date | Status |\n|-|-|\n| {day} | {status} |\n",
]


@given(
    st.sampled_from(["draft", "proposed", "accepted", "rejected", "deprecated", "superseded"]),
    st.dates(date(1970, 1, 1), date(2099, 1, 1)),
    st.from_regex(r"Use( [a-zäé日]{1,8}){1,5}", fullmatch=True),
)
def test_one_record_reads_the_same_in_each_style(status, day, title):
    for form in FORMS:
        record = read_log({"0001-a.md": form.format(status=status, day=day, title=title)}).records[0]
        assert (record.title, record.status, record.date) == (title, status, day)


@given(
    st.dates(date(1970, 1, 1), date(2099, 1, 1)),
    st.sampled_from(["%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d %B %Y", "%b %d, %Y", "%d-%b-%Y", "%Y年%m月%d日"]),
)
def test_dates_read_back(day, form):
    assert [written.resolve() for written in find_dates(fold(f"on {day.strftime(form)}."))] == [day]


@given(glued([*MARKUP, "\n# T\n", "\n## Status\n", "\n## Context\n", "\n## More\n"]))
def test_the_opening_is_the_start_of_the_whole(text):
    document = Document(text)
    opening, whole = document.parse_opening(lambda heading: heading == "Status")[0], document.parse()[0]
    assert opening == whole[: len(opening)]
    assert not any(block.kind == "heading" and block.text == "Status" for block in whole[len(opening) :])


@given(glued([*MARKUP, "![", "](", "https://a.b/c", "<a href='x'>", '"']))
def test_spans_cover_their_text(text):
    assert "".join(text[span.start : span.end] for span in inline.spans(text)) == text


@given(glued(["a", " ", "*", "_", "`", "[", "]", "(", ")", "<b>", "&amp;", "\\", "~~", "{", "#", "!"]))
def test_escaped_text_stays_text(text):
    assert inline.plain(inline.escape(text)) == " ".join(text.split())


SEGMENTS = st.lists(st.sampled_from(["a", "b.py", "[id]", "(auth)", "é"]), min_size=1, max_size=4)


@given(SEGMENTS, SEGMENTS)
def test_a_plain_pattern_covers_itself_and_what_is_under_it(pattern, path):
    covered = path[: len(pattern)] == pattern
    assert globs.matches("/".join(pattern), globs.tree_of(["/".join(path)])) == covered


@given(
    glued(
        ["src/", "pay/", "pay", "a.py", "*", "../", " ", "`", "[", "](", ")", ".", "-", "{pay,b}", "_"], 12
    ),
    st.sampled_from(["src/pay/a.py", "pay/a.py", "a.py", "adr/pay/a.py"]),
)
def test_the_quick_test_of_explain_misses_no_mention(text, path):
    library = read_log({"0001-a.md": adr("A", body=f"See {text}")})
    tree = globs.tree_of([path])
    possible = {record: possible_paths(record) for record in library.records}
    named = [mention for mention in named_paths(library.records[0]) if globs.matches(mention.text, tree)]
    assert Governing(library, possible).explain(path, []).get(library.records[0], []) == named
