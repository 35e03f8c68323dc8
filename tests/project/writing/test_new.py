"""`decisions new`: where it writes, which number it gives, and in whose words."""

import pytest

from support import adr

LOG = {"adr/0001-a.md": adr("A"), "adr/0002-b.md": adr("B")}
ONE_FILE = "# Log\n\n## D-1: A\n\nStatus: accepted\n\n## D-2: B\n\nStatus: accepted\n"


@pytest.mark.parametrize("place", ["adr", "."])
@pytest.mark.parametrize("folder", [".git", ".GIT/hooks", "x/../.git", "../.git", "link", "node_modules"])
def test_a_folder_that_is_never_read_is_refused(repo, place, folder):
    repo.write({f"{place}/0001-a.md": adr("A")}).commit()
    (repo.root / place / "link").symlink_to(repo.root / ".git")
    error = repo.error("new", "Cakes", "--dir", place, "--folder", folder)
    assert error["code"] in ("usage", "outside-repository") and not list(repo.root.parent.rglob("*cakes*"))


@pytest.mark.parametrize("is_committed", [True, False])
@pytest.mark.parametrize("last", ["adr/0003-ç.md", "adr/0003-c/README.md"])
def test_a_deleted_records_number_is_not_given_again(repo, last, is_committed):
    repo.write({**LOG, last: adr("C")}).commit().git("rm", "-q", last)
    if is_committed:
        repo.commit()
    assert repo.json("new", "D")["record"]["id"] == "0004"


def test_nor_is_that_of_one_which_came_and_went_on_a_merged_branch(repo):
    repo.write(LOG).commit().git("switch", "-qc", "theirs")
    repo.write({"adr/0003-c.md": adr("C")}).commit().git("rm", "-q", "adr/0003-c.md")
    repo.commit().git("switch", "-q", "main")
    repo.git("merge", "-q", "--no-ff", "--no-edit", "theirs")
    repo.git("branch", "-D", "theirs")
    assert repo.json("new", "D")["record"]["id"] == "0004"


def test_nor_is_that_of_a_deleted_entry(repo):
    repo.write({"DECISIONS.md": f"{ONE_FILE}\n## D-3: C\n\nStatus: draft\n"}).commit()
    repo.write({"DECISIONS.md": ONE_FILE}).commit()
    assert repo.json("new", "D")["record"]["number"] == 4


@pytest.mark.parametrize("name", ["0003-c.md", "0003-cakes.md"])
def test_a_record_that_got_another_number_leaves_no_gap(repo, name):
    repo.write({**LOG, "adr/0099-c.md": adr("C")}).commit().git("mv", "adr/0099-c.md", f"adr/{name}")
    assert repo.commit().json("new", "D")["record"]["id"] == "0004"


@pytest.mark.parametrize("first", [{}, {"adr/0001-a.md": "# 1. Brot\n\n- **Status:** Angenommen\n"}])
def test_a_proposal_is_called_as_the_template_calls_it(repo, first):
    template = "# NNNN. Titel\n\n- **Status:** Vorschlag | Angenommen\n- **Datum:** JJJJ-MM-TT\n"
    answer = repo.write({"adr/template.md": template, **first}).json("new", "Kuchen", "--dir", "adr")
    assert "- **Status:** Vorschlag\n" in repo.text(answer["record"]["source"])


def test_a_relation_is_labelled_as_other_records_label_it(repo):
    header = "\n\n- Status: Accepted\n"
    repo.write({"adr/0001-a.md": f"# 1. A{header}", "adr/0002-b.md": f"# 2. B{header}- Replaces: ADR-1\n"})
    repo.write({"adr/0003-c.md": f"# 3. C{header}"}).json("new", "D", "--supersedes", "3")
    assert "- Replaces: [ADR-0003]" in repo.text("adr/0004-d.md")
