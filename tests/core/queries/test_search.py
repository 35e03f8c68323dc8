"""`decisions search`"""

import pytest

from support import Repo, adr

LOST = "We draw with MapLibre.\n\n## Alternatives\n\n- Leaflet\n- Static images"
LOG = {
    "adr/0001-maps.md": adr("Draw maps with vector tiles", body=LOST),
    "adr/0002-logs.md": adr("Keep logs a year", body="The class of storage is cold."),
    "adr/0003-cla.md": adr("Sign off commits", body="Text.\n\n## Why\n\nWe ask for a DCO, and for *no* CLA."),
    "adr/0004-cache.md": adr("Cache sessions in Memcached", "superseded", supersededBy=5),
    "adr/0005-tokens.md": adr("Go stateless", body="A signed cookie. Secrets are rotated by `keyRing`."),
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return Repo(tmp_path_factory.mktemp("search")).write(LOG)


@pytest.mark.parametrize(
    ("question", "ids"),
    [
        ("how long are we keeping the logs?", ["0002"]),
        ("should we require a CLA", ["0003"]),
        ("who rotates passwords?", ["0005"]),
        ("key_ring", ["0005"]),
        ("caching a session", ["0004", "0005"]),
        ("zebra", []),
    ],
)
def test_stems_of_whole_words_find_a_record_and_its_successor(project, question, ids):
    assert [match.id for match in project.load().search(question)] == ids


def test_one_rare_word_outweighs_two_that_most_records_have(repo):
    usual = {f"adr/000{n}-a.md": adr(f"Topic {n}", body="The service has a database.") for n in range(1, 9)}
    repo.write({**usual, "adr/0009-a.md": adr("Topic 9", body="The tenants have a shard.")})
    assert repo.load().search("shard the service database")[0].id == "0009"


def test_a_replaced_record_never_comes_alone(project):
    assert [match.id for match in project.load().search("memcached", limit=1)] == ["0004", "0005"]
    assert [match.id for match in project.load().search("vector tiles session", limit=2)] == ["0001", "0005"]


def test_a_match_shows_its_passage(project):
    (match,) = project.json("search", "a", "CLA")["matches"]
    assert match["passage"] == {"section": "Why", "line": 12, "text": "We ask for a DCO, and for no CLA."}


def test_an_option_that_lost_is_called_rejected(project):
    text = project.run("decisions", "search", "could we switch over to Leaflet?").stdout
    assert '"Leaflet" was rejected in 0001, which is in force.' in text and "Static" not in text


def test_when_nothing_answers_it_says_so_and_shows_the_nearest(project):
    question = "ship the logs to Splunk through a Kafka cluster"
    assert [(match.id, match.strong) for match in project.load().search(question)] == [("0002", False)]
    assert project.run("decisions", "search", question).stdout.startswith("No record seems to answer")
    assert project.error("search", " ")["code"] == "usage"


@pytest.mark.parametrize(
    ("wanted", "other", "question"),
    [
        (
            "Die Rechnungen werden in der Datenbank gespeichert.",
            "Wir testen mit Go.",
            "Wo ist eine Rechnung?",
        ),
        ("Nous chiffrons les journaux de la plateforme.", "Nous testons avec Go.", "Faut-il chiffrer ?"),
        ("Мы храним заказы в очереди.", "Мы пишем тесты на Go.", "Где очередь заказов?"),
        ("订单数据保存在数据库中。", "我们用单元测试。", "订单保存在哪里？"),
        ("注文はデータベースに保存する。", "テストは毎晩実行する。", "注文はどこに保存しますか"),
        ("주문은 데이터베이스에 저장한다.", "테스트는 매일 돈다.", "데이터베이스 저장"),
    ],
)
def test_other_languages(repo, wanted, other, question):
    repo.write({"adr/0001-a.md": adr("A", body=other), "adr/0002-b.md": adr("B", body=wanted)})
    assert [(match.id, match.strong) for match in repo.load().search(question)] == [("0002", True)]


def strong(repo, question):
    return [match.id for match in repo.load().search(question) if match.strong]


def test_a_question_on_a_records_topic_is_not_answered_by_its_title_alone(repo):
    mail = adr("Send letters by Postbox", body="Postbox sends our letters. A failed letter is retried twice.")
    repo.write({**LOG, "adr/0006-mail.md": mail})
    assert strong(repo, "is a failed Postbox letter retried?") == ["0006"]
    assert strong(repo, "what if a Postbox letter bounces?") == []


def test_a_name_that_no_record_has_leaves_nothing_strong(project):
    assert strong(project, "is the class of storage for logs cold") == ["0002"]
    assert strong(project, "is the class of storage for logs cold in Glacier") == []


def test_only_the_best_of_several_alike_is_strong(repo):
    texts = ["Invoices are archived nightly.", "Invoices are archived.", "Invoices are signed."]
    repo.write(
        {**LOG, **{f"adr/001{at}-a.md": adr(f"Topic {at}", body=text) for at, text in enumerate(texts)}}
    )
    assert strong(repo, "are invoices archived nightly?") == ["0010"]


def test_a_rejected_option_is_strong_however_much_else_is_asked(repo):
    usual = adr("Plan deliveries", body="The depot page shows weekly delivery routes to each driver.")
    repo.write({**LOG, **{f"adr/00{number}-a.md": usual for number in range(10, 40)}})
    first = repo.load().search("show weekly delivery routes to each driver on the depot page with Leaflet")[0]
    assert (first.id, first.strong, [option.name for option in first.options]) == ("0001", True, ["Leaflet"])


@pytest.mark.parametrize(
    ("prose", "foreign", "own"),
    [
        (
            "Die Rechnung ist in der Datenbank, und das ist auch nicht neu. " * 3,
            "where are the bills?",
            "Wo ist ein Zebra?",
        ),
        (
            "The bill is in the database, and that is not new to us. " * 3,
            "Wo ist denn die Rechnung?",
            "zebra",
        ),
        ("订单数据保存在数据库中。" * 3, "where are the orders?", "斑马在哪里"),
    ],
)
def test_a_question_in_another_language_is_told_so(repo, prose, foreign, own):
    repo.write({"adr/0001-a.md": adr("A", body=prose)})
    assert "no word of the log's language" in repo.run("decisions", "search", foreign).stdout
    assert [bool(repo.json("search", question)["note"]) for question in (foreign, own)] == [True, False]
