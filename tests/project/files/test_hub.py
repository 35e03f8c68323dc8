"""Logs in other checkouts are as they are alone."""

import shutil

import pytest
from browser import served
from playwright.sync_api import expect

from support import Repo, adr

WEB = {
    ".gitignore": "secret.png\n",
    ".decisions.yml": "statuses: {Green: accepted}\nignore: [review-overdue]\n",
    "docs/adr/0001-shell.md": adr(
        "Shell",
        "Green",
        "[App](/src/app.ts), ![a](../../logo.png), ![b](../../secret.png), "
        "[up](../../../../hub.png), ADR-0007.",
        affects="['src/**', 'gone/**']",
        reviewBy="2020-01-01",
    ),
    "docs/adr/0002-old.md": adr("Old", "deprecated"),
    "src/app.ts": "// ADR-0002\n// ADR-0007\n",
    "logo.png": "x",
    "secret.png": "x",
}
OWN = {"adr/0007-own.md": adr("Own", affects="['**/*.py']"), "a.py": "# ADR-0007\n", "hub.png": "x"}


@pytest.fixture(params=["clone", "beside", "submodule"])
def hub(request, repo):
    """With `web`, the other checkout, and `place`, the path to it."""
    repo.place = "../web" if request.param == "beside" else "repos/web"
    repo.web = Repo((repo.root / repo.place).resolve()).write(WEB).commit("2024-01-01", "web team")
    repo.web.git("remote", "add", "origin", "git@gitlab.com:example/web.git")
    repo.git("remote", "add", "origin", "https://github.com/example/hub")
    repo.write({**OWN, ".decisions.yml": f"dirs: [adr, {{path: {repo.place}/docs/adr, name: web}}]\n"})
    if request.param == "submodule":
        repo.git("submodule", "add", "-q", "./repos/web", "repos/web")
    else:
        repo.write({".gitignore": "repos/\n"})
    return repo.commit("2024-02-01")


def test_findings_are_those_that_it_has_alone(hub):
    alone = hub.web.findings()
    assert {code for code, *_ in alone} == {"dead-path", "broken-link", "stale-citation", "unknown-citation"}
    assert hub.findings() == [(code, f"{hub.place}/{source}", line) for code, source, line in alone]


def test_patterns_start_from_its_root(hub):
    theirs, ours = hub.load().explain([f"{hub.place}/src/new.ts", "src/new.ts"])
    assert ([record.id for record in theirs.governing], ours.governing) == (["web:0001"], [])


def test_its_page_has_its_host_history_and_files(hub):
    site = hub.build()
    article = site.article("web/0001-shell")
    links = {link["href"].partition("/-/commit/")[0] for link in article.select("a[href^=http]")}
    web = "https://gitlab.com/example/web"
    assert links == {
        web,
        *(
            f"{web}/-/{path}"
            for path in (
                "blob/main/src/app.ts",
                "blob/main/docs/adr/0001-shell.md",
                "edit/main/docs/adr/0001-shell.md",
            )
        ),
    }
    assert "web team" in article.select_one(".decision-history").text
    assert [image.name for image in site.root.rglob("assets/decisions/**/*.png")] == ["logo.png"]
    assert not article.select("a.decision-link")  # its ADR-0007 is not the hub's
    assert site.dead_links() == []


def test_the_code_maps_take_the_paths_that_explain_takes(hub, browser):
    theirs, ours = f"{hub.place}/src/app.ts", "a.py"
    paths = [theirs, f"{hub.place}/src/new.py", f"./{hub.place}/x.py", ours, "src/app.ts"]
    explained = {
        path: [record.id for record in (*found.governing, *found.retired)]
        for path, found in zip(paths, hub.load().explain(paths), strict=True)
    }
    assert (explained[theirs], explained[ours]) == (["web:0001", "web:0002"], ["0007"])
    page = browser.new_page()

    def shown(path):
        page.locator("[name=path]").fill(path)
        return page.locator("[data-group] li").evaluate_all("all => all.map(li => li.dataset.id)")

    with served(hub.build("--publish-citations").root) as url:
        page.goto(f"{url}code-map/")
        assert {path: shown(path) for path in paths} == explained
        page.goto(f"{url}web/code-map/")
        expect(page.locator("h1")).to_contain_text("Code map: web")
        expect(page.locator("decisions-map")).to_contain_text(f"start with {hub.place}/")
        assert [shown(path) for path in paths[:3]] == [explained[path] for path in paths[:3]]
        assert shown("src/app.ts") == explained[theirs]
        assert page.locator("summary code").all_text_contents()[:2] == ["gone", "src/"]


def test_a_code_map_leads_on_for_a_path_that_it_cannot_answer_for(repo, browser):
    for name in ("api", "web"):
        Repo(repo.root / name).write({"adr/0001-a.md": adr(f"Of {name}", affects="[src]")})
    repo.write({".decisions.yml": "dirs: [{path: api/adr, name: api}, {path: web/adr, name: web}]"})
    page = browser.new_page()
    with served(repo.build().root) as url:
        page.goto(f"{url}web/code-map/?path=api/src/a.py")
        page.locator("[data-answer]").get_by_role("link", name="in another repository").click()
        expect(page.locator("[data-group=governing]")).to_contain_text("Of api")


def test_the_past(hub):
    hub.web.write({"docs/adr/0003-new.md": adr("New")}).commit("2024-03-01")
    assert [record.id for record in hub.load(at="HEAD").list()] == ["0007", "web:0001", "web:0002"]
    assert hub.load().check(since="HEAD") == []
    is_pinned = (hub.root / ".gitmodules").exists()
    assert [change.id for change in hub.load().diff("HEAD")] == ["web:0003"] * is_pinned


def test_superseding_its_record_writes_nothing_in_it(hub):
    hub.run("decisions", "new", "Shared shell", "--supersedes", "web:0001")
    hub.run("decisions", "status", "0008", "accepted")
    assert hub.records()["web:0001"].current == ["0008"]
    assert hub.web.git("status", "--porcelain") == ""


def test_repo_url_names_its_host(repo):
    Repo(repo.root / "web").write({"adr/0001-a.md": adr("A")})
    repo.write({".decisions.yml": "dirs: [{path: web/adr, repo_url: 'https://github.com/o/w'}]\n"})
    assert "https://github.com/o/w/blob/main/adr/0001-a.md" in repo.build().text("adr/0001-a")


def test_a_folder_in_no_checkout_is_not_read(repo):
    repo.write({"../plain/0001-a.md": adr("A"), ".decisions.yml": "dirs: [../plain]\n"})
    assert repo.error("list")["code"] == "outside-repository"


@pytest.mark.parametrize("command", [["list"], ["list", "--at", "HEAD"], ["check"], ["build"]])
def test_a_missing_checkout_is_said_to_be_missing(hub, command):
    shutil.rmtree(hub.web.root)
    error = hub.error(*command)
    is_submodule = (hub.root / ".gitmodules").exists()
    clones = {"../web": "The clone that holds ../web/docs/adr", "repos/web": "repos/web/docs/adr"}
    what = "The submodule repos/web" if is_submodule else clones[hub.place]
    assert (error["code"], error.get("hint")) == ("no-records", None)
    assert error["message"].startswith(f"{what} is missing")


def test_a_missing_clone_comes_with_the_command_that_makes_it(repo):
    repo.write(
        {".decisions.yml": "dirs: [{path: repos/api/docs/adr, repo_url: 'https://example.org/o/api.git'}]"}
    )
    assert "`git clone https://example.org/o/api.git repos/api`" in repo.error("list")["message"]


@pytest.mark.parametrize(("place", "may_be"), [("repos/api/adr", True), ("docs/adr", False)])
def test_a_missing_folder_is_not_said_to_be_a_clone(repo, place, may_be):
    message = repo.write({".decisions.yml": f"dirs: [{place}]"}).error("list")["message"]
    assert message == f"There is no folder {place}." + " If it is in a clone, that clone is missing." * may_be


@pytest.mark.parametrize("hub", ["submodule"], indirect=True)
def test_a_change_inside_a_submodule_is_checked_and_summed_up(hub):
    options = "Plain SVG.\n\n## Alternatives considered\n\n- **Recharts.** Too large.\n- **Victory.** Slow."
    old = {"docs/adr/0003-charts.md": adr("Charts", body=options), "a/package.json": '{"name": "victory"}'}
    hub.web.write(old).commit()
    hub.commit()
    manifest = '{"dependencies": {\n"recharts": "1",\n"victory": "1"}}'
    hub.web.write({"package.json": manifest, "src/new.ts": "let a\n"}).commit()
    found = [(finding.code, finding.source, finding.line) for finding in hub.load().check(since="HEAD")]
    assert found == [("ruled-out-dependency", "repos/web/package.json", 2)]
    summary = hub.commit().run("decisions", "explain", "--diff", "HEAD~..HEAD", "--format", "markdown").stdout
    assert "repos/web/package.json:2" in summary and "Why: repos/web/src/new.ts (affects src/" in summary
