"""Another site's index, and keeping our copy of it fresh."""

import http.server
import json
import threading
import time
from contextlib import suppress

import pytest

from mkdocs_decisions.api.workspace import Workspace
from mkdocs_decisions.project.finding.discovery import open_project
from support import MATERIAL, ROOT, Repo, adr, words

ORG = {
    "adr/0001-passwords.md": adr("Passwords", "superseded", supersededBy=2),
    "adr/0002-sso.md": adr(
        "Single sign-on",
        body="One login for all.\n\n## Alternatives\n\n- **Hardware tokens.** They get lost.\n- Magic links",
        supersedes=1,
        affects="[{pattern: 'src/auth/**', repo: example/shop}, {pattern: lib, repo: example/other}, docs]",
    ),
}
SHOP = {".decisions.yml": "imports: [{name: org, path: org.json}]\n", "adr/0001-local.md": adr("Local")}
SSO = "https://org.example/adr/0002-sso/"


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    org = Repo(tmp_path_factory.mktemp("org")).write(
        {**ORG, ".decisions.yml": "site_url: https://org.example/\n"}
    )
    return org.run("decisions", "index").stdout


@pytest.fixture
def shop(repo, index):
    repo.git("remote", "add", "origin", "git@github.com:example/shop.git")
    return repo.write({**SHOP, "org.json": index})


def changed(index, **fields):
    """With other fields for the second record."""
    data = json.loads(index)
    data["records"][1] |= fields
    return json.dumps(data)


def test_only_a_pattern_for_this_repository_governs(shop):
    found = shop.load().explain(["src/auth/a.py", "lib/a.py", "docs/a.md"])
    assert [[record.id for record in path.governing] for path in found] == [["org:0002"], [], []]
    shop.git("remote", "remove", "origin")
    assert "no remote" in shop.json("explain", "src/auth/a.py")["looked_at"]


def test_citing_a_retired_record_is_stale_even_with_no_log_of_our_own(shop):
    shop.write({"a.py": "# org:ADR-0001\n# org:0002\n# https://org.example/adr/0001-passwords/\n"})
    (shop.root / "adr/0001-local.md").unlink()
    assert shop.findings() == [("stale-citation", "a.py", 1), ("stale-citation", "a.py", 3)]
    assert "against org:ADR-0002" in shop.load().check()[0].message


def test_a_bare_number_is_never_an_imported_record(shop):
    shop.write({"a.py": "# ADR-0002\n"})
    assert shop.findings() == [("unknown-citation", "a.py", 1)]


@pytest.mark.parametrize("reason", ["They get lost.", None])
def test_an_option_keeps_its_reason_if_the_index_has_one(shop, index, reason):
    if reason is None:
        older = [{"name": "Hardware tokens", "outcome": "rejected", "line": 12}]
        shop.write({"org.json": changed(index, options=older)})
    [option] = shop.json("search", "hardware tokens")["matches"][0]["options"]
    assert option["reason"] == reason


@pytest.mark.parametrize("question", ["single sign-on", "one login", "hardware tokens"])
def test_search_and_show(shop, question):
    match = shop.load().search(question)[0]
    assert (match.id, match.strong) == ("org:0002", True)
    assert [option.outcome for option in match.options] == ["rejected"] * ("tokens" in question)
    assert shop.load().show("org:ADR-2").url == SSO
    assert SSO in shop.run("decisions", "show", "org:2").stdout


def test_supersession_across_repositories(shop, index):
    shop.run("decisions", "status", "1", "superseded", "--by", "org:0002")
    assert (shop.records()["0001"].current, shop.findings()) == (["org:0002"], [])
    shop.run("decisions", "new", "Passkeys", "--supersedes", "org:0002")
    shop.run("decisions", "status", "2", "accepted")
    assert shop.load().show("org:0001").current == ["0002"]
    assert shop.error("status", "org:0001", "accepted")["code"] == "cannot-edit"
    assert shop.text("org.json") == index


def test_pages_link_and_preview_and_do_not_republish(shop):
    shop.write(
        {"adr/0001-local.md": adr("Local", "superseded", "See org:ADR-0001.", supersededBy="org:0002")}
    )
    site = shop.build()
    article = site.article("adr/0001-local")
    assert article.select_one(".decision-banner a")["href"] == SSO
    assert words(article.select_one("p > a.decision-link--retired")) == "org:ADR-0001"
    assert "One login for all." in article.select_one("[data-decision-previews]")["data-decision-previews"]
    assert [record["id"] for record in site.index()["records"]] == ["0001"]
    assert site.dead_links() == []


@pytest.mark.parametrize(
    "url", ["javascript:alert(1)", "//x.example/", 'https://x.example/"><b>){:onclick=a}']
)
def test_an_index_stays_text(shop, index, url):
    text = "<b>x</b> [a](javascript:b)\n--8<-- 'org.json' {{ 7*7 }}"
    shop.write({"org.json": changed(index, title=text, summary=text, url=url, markdown_url=url)})
    shop.write(
        {"adr/0001-local.md": adr("Local", "superseded", "See org:ADR-0002.", supersededBy="org:0002")}
    )
    site = shop.build()
    for page in ("", "adr/0001-local", "graph", "code-map"):
        article = site.article(page)
        assert not article.select("b, [onclick]") and "<b>x</b>" in article.text
        hrefs = [link.get("href") or link.get("xlink:href") or "" for link in article.select("a")]
        assert not any(href.startswith(("javascript", "//")) for href in hrefs)


def test_a_macro_in_an_address_does_not_run(shop, index):
    shop.write({"org.json": changed(index, url="https://x.example/{{7*7}}"), "docs/index.md": "# Home\n"})
    shop.write({"docs/adr/0001-a.md": adr("A", body="See org:ADR-0002.")})
    site = shop.mkdocs(MATERIAL + "plugins: [{decisions: {dirs: [docs/adr]}}, macros]\n")
    assert site.article("adr/0001-a").select_one("p a.decision-link")["href"].endswith("/%7B%7B7%2A7%7D%7D")


def test_credentials_in_a_url_are_refused_and_not_repeated(shop):
    error = importing(shop, org="https://me:hunter2@127.0.0.1/x.json").error("list")
    assert error["code"] == "invalid-config" and "hunter2" not in str(error)


def test_an_index_of_the_first_release(repo):
    (file,) = (ROOT / "tests/released/v1").rglob("decisions.json")
    log = repo.write({**SHOP, "org.json": file.read_bytes()}).load()
    for record in json.loads(file.read_bytes())["records"]:
        shown = log.show(f"org:{record['id']}")
        assert (shown.title, shown.in_force) == (record["title"], record["in_force"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "is not there"),
        ("<html>", "is no index"),
        ('{"schema": "decisions/v1", "records": [{"id": 1}]}', "records[0].id"),
        ('{"schema": "decisions/v2"}', "Upgrade"),
    ],
)
def test_a_copy_that_cannot_be_read_is_named(repo, text, cause):
    error = repo.write({**SHOP, **({"org.json": text} if text else {})}).error("check")
    assert error["code"] == "invalid-import"
    assert "org.json" in error["message"] and cause in error["message"]


@pytest.fixture(scope="module")
def server(index):
    fresh = changed(index, status="deprecated", in_force=False, standing="deprecated", url="adr/2/").encode()
    bodies = {"/rubbish": b"<html>", "/newer": b'{"schema": "decisions/v2"}', "/cut": fresh[:-9]}
    moves = {
        "/moved": "/good",
        "/loop": "/loop",
        "/to-ftp": "ftp://{host}/good",
        "/to-file": "file://{host}/good",
    }

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            with suppress(OSError):
                self.answer()

        def answer(self):
            if self.path == "/hang":
                return time.sleep(5)
            self.send_response(302 if self.path in moves else 500 if self.path == "/fail" else 200)
            self.send_header("Location", moves.get(self.path, "").format(host=self.headers["Host"]))
            self.end_headers()
            while self.path in ("/drip", "/huge"):
                self.wfile.write(b" " * (1 if self.path == "/drip" else 2**20))
                time.sleep(0.1 * (self.path == "/drip"))
            return self.wfile.write(bodies.get(self.path, fresh))

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}"
        running.shutdown()


def importing(repo, **urls):
    entries = [{"name": name, "path": f"{name}.json", "url": url} for name, url in urls.items()]
    return repo.write({".decisions.yml": json.dumps({"imports": entries})})


@pytest.mark.parametrize("path", ["/good", "/moved"])
def test_sync_says_what_changed(shop, server, path):
    answer = importing(shop, org=server + path).json("sync")
    assert answer["changed"] == ["org.json"]
    assert [(change["id"], change["from"], change["to"]) for change in answer["changes"]] == [
        ("org:0002", "accepted", "deprecated")
    ]
    assert shop.load().show("org:0002").url == f"{server}/adr/2/"
    assert shop.run("decisions", "sync").stdout == "Nothing has changed.\n"


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/fail", "500"),
        ("/hang", "within 0.5 seconds"),
        ("/drip", "within 0.5 seconds"),
        ("/huge", "over 50 MB"),
        ("/rubbish", "is no index"),
        ("/cut", "is no index"),
        ("/newer", "Upgrade"),
        ("/loop", "30 redirects"),
        ("/to-ftp", "do not follow"),
        ("/to-file", "302"),
    ],
)
def test_the_old_copy_survives_and_the_next_is_fetched(shop, server, index, path, cause):
    importing(shop, org=server + path, more=f"{server}/good")
    error = shop.error("sync", "--timeout", "0.5" if "within" in cause else "30")
    assert error["code"] == "sync-failed" and cause in error["message"]
    assert shop.text("org.json") == index
    assert shop.load().show("more:0002").status == "deprecated"


def test_sync_mends_a_broken_copy_and_spares_any_other_file(repo, server):
    importing(repo.write({**SHOP, "org.json": "", "package.json": "{}"}), org=f"{server}/good")
    assert repo.error("list")["hint"] == "decisions sync"
    assert "org:0002  added" in repo.run("decisions", "sync").stdout
    assert importing(repo, package=f"{server}/good").error("sync")["code"] == "would-overwrite"


def one_file(*codes):
    return "# Decisions\n\n" + "".join(
        f"## {code}: On {code[::-1]}\n\nStatus: accepted\n\n" for code in codes
    )


@pytest.fixture(scope="module")
def coded(tmp_path_factory):
    """The index of a site whose logs each spell their numbers in another way."""
    files = {
        "DECISIONS.md": one_file("D-001", "D-002", "D-003", "Q-1"),
        "plain/DECISIONS.md": one_file("Decision 1", "Decision 2", "Decision 3"),
        "years/DECISIONS.md": one_file("DEC-2025-001", "DEC-2025-002", "DEC-2025-003"),
        "own/0004-cache/README.md": adr("Cache"),
        "xep/0001-chat.md": "# XEP-0001: Chat\n\nStatus: accepted\n",
    }
    logs = [f"{{path: {name}/DECISIONS.md, name: {name}}}" for name in ("plain", "years")]
    org = Repo(tmp_path_factory.mktemp("coded")).write(files)
    org.write({".decisions.yml": f"dirs: [{{path: DECISIONS.md, name: main}}, {', '.join(logs)}, own, xep]"})
    return org.run("decisions", "index").stdout


RELEASED_IDS = {"D-001": "001", "D-003": "003", "Q-1": "q-1", "years:2025-002": "years:dec-2025-002"}


def as_released(index):
    data = json.loads(index)
    for record in data["records"]:
        del record["code"]
        record["id"] = RELEASED_IDS.get(record["id"], record["id"])
    return json.dumps(data)


@pytest.mark.parametrize("is_older", [False, True])
@pytest.mark.parametrize(
    ("written", "id", "shown"),
    [
        ("org:D-003", "org:D-003", "org:D-003"),
        ("org:main:D-003", "org:D-003", "org:D-003"),
        ("org:001", "org:D-001", "org:D-001"),
        ("org:Q-1", "org:Q-1", "org:Q-1"),
        ("org:plain:ADR-2", "org:plain:2", "org:plain:ADR-2"),
        ("org:own:ADR-0004", "org:own:0004", "org:own:ADR-0004"),
        ("org:years:DEC-2025-002", "org:years:2025-002", "org:years:DEC-2025-002"),
    ],
)
def test_an_entry_goes_by_the_id_that_its_site_shows(shop, coded, is_older, written, id, shown):
    if is_older:
        id = f"org:{RELEASED_IDS.get(id[4:], id[4:])}"
        shown = "org: On 200-5202-CED" if "years" in id else shown  # that index tells of no code
    shop.write({"org.json": as_released(coded) if is_older else coded})
    shop.write({"adr/0001-local.md": f"# 1. Local\n\nStatus: Superseded by {written}\n"})
    assert (shop.load().show(written).id, shop.records()["0001"].current) == (id, [id])
    assert Workspace(open_project([], None, shop.root)).library.find(id).name_in("adr") == shown
    assert shop.findings() == []


def test_a_code_is_cited_and_written_as_its_site_shows_it(shop, coded):
    shop.write({"org.json": coded, "a.py": "# org:xep:XEP-0001, org:D-002\n"})
    assert [record.id for record in shop.load().explain(["a.py"])[0].governing] == [
        "org:D-002",
        "org:xep:0001",
    ]
    shop.write({"adr/0001-local.md": "# 1. Local\n\nStatus: accepted\n"})
    shop.run("decisions", "new", "Ask", "--supersedes", "org:q-1")
    assert "org:Q-1" in shop.text("adr/0002-ask.md")
    assert shop.records()["0002"].supersedes == ["org:Q-1"]
