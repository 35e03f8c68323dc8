"""In a hub, the word before a colon means the checkout's own log of that name first."""

import pytest

from support import Repo, adr

SHOP = {
    ".decisions.yml": "dirs: [docs/adr, {path: billing/adr, name: billing}]\n",
    "docs/adr/0001-totals.md": "# 1. Totals\n\nStatus: accepted\n",
    "docs/adr/0002-rest.md": adr("REST"),
    "billing/adr/0002-ledger.md": adr("Ledger"),
    "billing/adr/0003-cash.md": adr("Cash", "deprecated"),
}
PAY = {"adr/0002-cron.md": adr("Cron"), "adr/0004-cards.md": adr("Cards")}
TOTALS = "shop/docs/adr/0001-totals.md"
LOGS = {"shop": "shop/docs/adr", "shop-billing": "shop/billing/adr", "billing": "pay/adr"}


def reading(hub, logs):
    dirs = ", ".join(f"{{path: {path}, name: {name}}}" for name, path in logs.items())
    return hub.write({".decisions.yml": f"dirs: [{dirs}]\n"})


def citing(hub, path):
    (found,) = hub.load().explain([path])
    return [record.id for record in (*found.governing, *found.retired)]


@pytest.fixture
def hub(repo):
    repo.shop, repo.pay = Repo(repo.root / "shop").write(SHOP), Repo(repo.root / "pay").write(PAY)
    return reading(repo, LOGS)


@pytest.mark.parametrize("name", ["billing", "shop-billing", "pay"])
@pytest.mark.parametrize(
    "text",
    [
        "# 1. Totals\n\nStatus: Superseded by billing:ADR-0002\n",
        "# 1. Totals\n\nStatus: Superseded by Billing:0002\n",
        adr("Totals", "superseded", supersededBy="'billing:0002'"),
    ],
)
def test_a_successor_is_the_one_that_it_is_alone(hub, text, name):
    """Whether the hub gives the name to another log, or to none."""
    reading(hub, {"shop": LOGS["shop"], "ours": LOGS["shop-billing"], name: LOGS["billing"]})
    assert hub.write({TOTALS: text}).records()["0001"].current == ["ours:0002"]


def test_mentions_and_citations(hub):
    hub.write({TOTALS: adr("Totals", body="See billing:ADR-0002."), "a.py": "# billing:ADR-0002\n"})
    hub.shop.write({"a.py": "# billing:0002\n# billing:ADR-0003\n# billing:ADR-0004\n"})
    assert hub.records()["0001"].cites == ["shop-billing:0002"]
    assert citing(hub, "shop/a.py") == ["shop-billing:0002", "shop-billing:0003"]
    assert citing(hub, "a.py") == ["billing:0002"]
    assert hub.load().check()[0].message == hub.shop.load().check()[0].message
    assert hub.findings() == [("stale-citation", "shop/a.py", 2), ("unknown-citation", "shop/a.py", 3)]
    assert hub.load().show("billing:0002").title == "Cron"


def test_a_log_that_the_hub_does_not_read_is_no_other_log(hub):
    reading(hub, {"shop": LOGS["shop"], "billing": LOGS["billing"]})
    hub.write({TOTALS: "# 1. Totals\n\nStatus: Superseded by billing:ADR-0002\n"})
    hub.shop.write({"a.py": "# billing:ADR-0003\n# billing:ADR-0004\n"})
    record = hub.records()["0001"]
    assert (record.in_force, record.current, citing(hub, "shop/a.py")) == (False, [], [])
    assert hub.findings() == [("doubtful-relation", TOTALS, 3)]  # a successor is never lost in silence


def test_one_checkouts_name_is_only_a_word_in_another(hub):
    reading(hub, {"shop": LOGS["shop"], "ours": LOGS["shop-billing"], "pay": LOGS["billing"]})
    hub.pay.write({"a.py": "# billing:ADR-0002\n# billing:0004\n# billing:ADR-0009\n# ours:0003\n"})
    assert citing(hub, "pay/a.py") == ["pay:0002", "ours:0003"]
    assert hub.findings() == [("stale-citation", "pay/a.py", 4)]


def test_what_is_written_in_a_checkout_holds_alone(hub):
    hub.run("decisions", "status", "0001", "superseded", "--by", "shop-billing:0002")
    hub.run("decisions", "status", "shop-billing:0003", "superseded", "--by", "shop-billing:0002")
    assert not any(b"shop" in text for text in hub.shop.snapshot().values())
    assert hub.shop.records()["billing:0002"].supersedes == ["0001", "billing:0003"]
    assert hub.shop.findings() == []


def test_a_record_that_has_no_name_there_is_refused(hub):
    before = hub.snapshot()
    error = hub.error("status", "0001", "superseded", "--by", "billing:0002")
    assert (error["code"], "another `name`" in error["message"]) == ("cannot-edit", True)
    assert hub.snapshot() == before


@pytest.mark.parametrize(("title", "meant"), [("Cron", "billing:0002"), ("Invoices", "shop-billing:0002")])
def test_its_import_is_the_hubs_log_only_if_it_is_a_copy_of_that(hub, tmp_path, title, meant):
    index = Repo(tmp_path / "site").write({"adr/0002-a.md": adr(title)}).run("decisions", "index").stdout
    settings = "dirs: [docs/adr]\nimports: [{name: billing, path: billing.json}]\n"
    hub.shop.write({".decisions.yml": settings, "billing.json": index})
    hub.write({TOTALS: "# 1. Totals\n\nStatus: Superseded by billing:ADR-0002\n"})
    reading(hub, {"shop": LOGS["shop"], "billing": LOGS["billing"]})
    assert hub.records()["0001"].current == [meant]
    assert hub.load().show(meant).title == title


def test_its_name_for_another_checkouts_log(hub):
    hub.shop.write({".decisions.yml": "dirs: [docs/adr, {path: ../pay/adr, name: cards}]\n"})
    hub.write({TOTALS: "# 1. Totals\n\nStatus: Superseded by cards:ADR-0002\n"})
    assert hub.records()["0001"].current == ["billing:0002"]
