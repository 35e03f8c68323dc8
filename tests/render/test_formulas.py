"""A formula is drawn whole, or shown as it was written."""

import pytest

from support import Repo, adr

DRAWN = {
    r"\binom{n}{2}": ('mfrac[linethickness="0"]', "(n2)"),
    r"\text{load<cap and n>3}": ("mtext", "load<cap\xa0and\xa0n>3"),
    r"\text{a<b>c*d*}": ("mtext", "a<b>c*d*"),
    r"\left(\hat{x}_1\right) < y_2": ("mover[accent]", "(x^1)<y2"),
    r"a\phantom{b}": ("mphantom", "ab"),
}
AS_SOURCE = [
    r"\cancel{x} * a_1 * \{b\}",
    r"\begin{aligned}a&=b\\c&=d\end{aligned}",
    r"a\\b",
    r"\unheardof{x}<i>y",
    r"\def\a{b}\a \\ [c](d)",
    r"\href{javascript:go}{x}",
]
FORMS = {"inline": "So ${}$ holds.", "display": "$$\n{}\n$$", "fence": "```math\n{}\n```"}


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    """What stands on the page for a formula in one of the forms."""
    cases = [(latex, form) for latex in (*DRAWN, *AS_SOURCE) for form in FORMS]
    body = "\n\n".join(f"## Case\n\n{FORMS[form].format(latex)}" for latex, form in cases)
    site = Repo(tmp_path_factory.mktemp("formulas")).write({"adr/0001-a.md": adr("A", body=body)}).build()
    headings = site.article("adr/0001-a/").select("h2[id^=case]")
    return {case: heading.find_next_sibling() for case, heading in zip(cases, headings, strict=True)}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("latex", DRAWN)
def test_a_formula_keeps_its_meaning(shown, latex, form):
    selector, text = DRAWN[latex]
    assert shown[latex, form].select(f"math {selector}") and shown[latex, form].math.get_text() == text


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("latex", AS_SOURCE)
def test_a_formula_that_cannot_be_drawn_whole_is_its_source(shown, latex, form):
    assert not shown[latex, form].math and shown[latex, form].code.get_text().strip("$\n") == latex
