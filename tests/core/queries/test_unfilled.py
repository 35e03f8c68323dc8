"""A record in force whose decision nobody has written."""

import pytest

from mkdocs_decisions.core.queries.unfilled import unfilled_templates
from support import adr, read_log

HEAD = "# 1. Bake at night\n\nStatus: accepted\n\n## Context\n\nPower is cheaper then.\n\n"
TEMPLATE = "# Title\n\n## Decision\n\nSay it as a rule of the bakery.\n\nOne rule a record.\n"


@pytest.mark.parametrize(
    ("text", "is_unfilled"),
    [
        ("## Decision\n\n## Consequences\n", True),
        ("## Decision\n\n<!-- Say what\n\nwe do. -->\n", True),
        ("Decision\n--------\n\nTODO\n", True),
        ("## Entscheidung\n\n…\n", True),
        ("**Decision:**\n\n**Why:**\n", True),
        ('## Decision Outcome\n\nChosen option: "{option A}", because {reason | see {below}}.\n', True),
        (
            "## Decision Outcome\n\nChosen option: [option 2], because [justification].\n\n"
            "### Positive Consequences <!-- optional -->\n\n- [a gain]\n- …\n",
            True,
        ),
        ("## Decision\n\nThe change that we have agreed to.\n", True),
        ("## Decision\n\n_What did we decide?_\n", True),
        ("## Decision\n\nDescribe the decision here.\n", True),
        ("## Decision\n\nSay it as a rule\nof the bakery.\n\nOne rule a record.\n", True),
        ("## Decision\n\nSay it as a rule of the bakery.\n\nOvens start at ten.\n", False),
        ("## Decision\n\n<!-- Say what we do. -->\nOvens start at ten.\n\n## Links\n\n{link}\n", False),
        ("## Decision\n\nDescribe the decision here.\n\n### Ovens\n\nThey start at ten.\n", False),
        ('## Decision Outcome\n\nChosen option: "Night", because {justification}.\n', False),
        ("## Decision Outcome\n\nChosen option: [Night]\n", False),
        ("## Decision\n\n[Option 2]\n\n[option 2]: #night\n", False),
        ("## Decision\n\nOption 2.\n", False),
        ("## Decision\n\nWe agreed to implement this change.\n", False),
        ("## Decision\n\nDescribe each recipe in YAML.\n", False),
        ("## Decision: start at ten\n\n## Consequences\n", False),
        ("## Decision\n\n## Ovens\n\nThey start at ten.\n", False),
        ("## Decision\n\n![The night shift](shift.png)\n", False),
        ('## Decision\n\n```json\n{"option": 1}\n```\n', False),
        ("**Decision:**\n\n- Ovens start at ten.\n", False),
        ("", False),
    ],
)
def test_a_decision_is_told_from_a_template(text, is_unfilled):
    library = read_log({"0001-a.md": HEAD + text, "template.md": TEMPLATE})
    assert [finding.line for finding in unfilled_templates(library)] == [9] * is_unfilled


def test_a_record_that_the_template_was_copied_from_is_real():
    decision = "## Decision\n\nWe bake at night.\n"
    library = read_log({"0001-a.md": HEAD + decision, "template.md": f"# Title\n\n{decision}"})
    assert (len(library.logs[0].templates), list(unfilled_templates(library))) == (1, [])


def test_accepting_an_untouched_record_says_so(repo):
    repo.write({"adr/0001-a.md": adr("A")}).run("decisions", "new", "B", "--supersedes", "1")
    assert repo.findings() == []
    assert repo.json("status", "1", "accepted", "--dry-run")["warnings"] == []
    assert len(repo.json("status", "1", "superseded", "--by", "2", "--dry-run")["warnings"]) == 1
    assert (
        "is empty, as in a template. It retires 0001"
        in repo.run("decisions", "status", "2", "accepted").stderr
    )
    assert [code for code, _, _ in repo.findings()] == ["unfilled-template"]
