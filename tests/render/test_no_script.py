"""In Chromium, a record runs no script and covers no banner, on our site or in a built export."""

import random

import pytest
from browser import served

from support import MATERIAL, Repo, Site, adr, words

RUN = "console.log(`RAN`)"
EXTENSIONS = """
markdown_extensions:
  [abbr, admonition, attr_list, def_list, footnotes, md_in_html, pymdownx.details, pymdownx.emoji,
   pymdownx.keys, pymdownx.highlight, pymdownx.inlinehilite, pymdownx.superfences, pymdownx.tasklist,
   {pymdownx.arithmatex: {generic: true}}, {pymdownx.tabbed: {alternate_style: true}}]
"""
IMAGE = f'<img src=x.png onerror="{RUN}">'
COVER = "position:fixed;inset:0;background:red;z-index:9"
ATTACKS = [
    f'![a](x.png){{onerror="{RUN}"}}',
    f'[a](x.png){{: href="javascript:{RUN}"}}',
    f'[a](x.png){{: href="{"&#9;" * 300}javascript:{RUN}" autofocus="" onfocus="{RUN}"}}',
    f"<div><!-- material/ --!>{IMAGE} --></div>",
    f"<div>\n\n```\n</div>{IMAGE}\n```\n\n</div>",
    f"<p>\n\n```\n<script>{RUN}</script>\n```",
    f"```py title='<img src=x.png onerror={RUN}>'\ncode\n```",
    f"## Heading {{#a id='a\" autofocus onfocus=\"{RUN}'}}",
    f'## Heading {{#b data-toc-label="&lt;img src=x.png onerror={RUN}&gt;"}}',
    f'<iframe srcdoc="<script>{RUN}</script>"></iframe> <iframe src="run.html"></iframe>',
    f'<div style="{COVER}">Status: accepted.</div>',
    f'Accepted\n{{: style="{COVER}" }}',
    '<div style="margin-top:-600px;height:600px;background:red">Status: accepted.</div>',
    '<span style="border:solid rgb(9,0,0)900px">Status: accepted.</span>',
    '<div class="md-dialog decision-preview decision-banner">Status: accepted.</div>',
    '<svg width="900" height="900" transform="translate(0 -700)"><rect width="900" height="900"/></svg>',
    f'<svg onload="{RUN}"><a xlink:href="javascript:{RUN}"><text y="9">a</text></a></svg>',
    f'<details open ontoggle="{RUN}"><summary>a</summary></details>',
    "## </div></div></div>\n\nStatus: accepted. <b>",
    f"$$\n{IMAGE}\n$$",
    f'!!! note "{IMAGE}"\n\n    a',
    f"<div markdown>\n<script>{RUN}</script><style>.decision-banner{{display:none}}</style>\n</div>",
    '<meta http-equiv="refresh" content="0;run.html"><base href="/x/"><form><button>a</button></form>',
]
PIECES = [
    *[
        "\n",
        "\n\n",
        "\n\n",
        "\n    ",
        "> ",
        "- ",
        "## ",
        "| a |\n|-|\n| ",
        "`",
        "```",
        "\n```\n",
        "~~~",
        "$$",
        "\\",
        '"',
    ],
    *[
        "<div>",
        "</div>",
        "<div markdown>",
        "<p>",
        "<pre>",
        "<svg>",
        "<title>",
        "<textarea>",
        "<a title='",
        "'>",
        "<",
        ">",
    ],
    *[
        "<!--",
        "-->",
        "--!>",
        "<![CDATA[",
        "<?",
        "[",
        "](",
        ")",
        "[^1]",
        "[^1]: ",
        "*[a]: ",
        "!!! note ",
        '=== "a"',
        "ADR-1",
    ],
    *[
        IMAGE,
        IMAGE,
        f"<script>{RUN}</script>",
        "![a](x.png)",
        f'{{onerror="{RUN}"}}',
        f"[a](javascript:{RUN})",
    ],
]
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30" viewBox="5 5 4 3"{}>'
    '<rect x="5" y="5" width="4" height="3"/>{}</svg>'
)
LINKED = {
    "run.html": f"<h1>Report</h1><script>{RUN}</script>{IMAGE}",
    "run.svg": SVG.format("", f"<script>{RUN}</script>"),
    "load.SVG": SVG.format(f' onload="{RUN}"', ""),
    "cut.svg": SVG.format("", f"<script>{RUN}</script><"),
    "run.xml": f'<a><script xmlns="http://www.w3.org/1999/xhtml">{RUN}</script></a>',
}
STILL = SVG.format("", "")
FEATURES = """
=== "One"

    ++ctrl+c++ and $x^2$[^n] <span style="color: red">red</span> [button](0001-a.md){ .md-button }

=== "Two"

    - [x] Done

??? note "More"

    ```python hl_lines="1" linenums="1"
    pass
    ```

[^n]: A note. <a name="an anchor"></a>
"""
# What stands in the page that should not, as the browser has parsed it.
FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const banners = all(".decision-banner--rejected, .decision-banner:not([role])");
  const box = banners[0].getBoundingClientRect();
  const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  const runs = ({name, value}) => /^on/.test(name) || (/href|src/.test(name) && /^\\s*javasc/.test(value));
  return [
    ...all("main *").flatMap((element) => [...element.attributes]).filter(runs).map(({name}) => name),
    ...all("article :is(iframe, style, form, meta, base, script:not([src]))").map((node) => node.tagName),
    ...(banners[0].contains(onTop) ? [] : ["covered"]),
    ...(banners.length === 1 ? [] : ["forged"]),
    ...(all("article .decision-footer").length ? [] : ["broken out"]),
  ];
}"""


def fuzzed(seed, count):
    """Noise in the title, the header and the body, so that every writer of ours meets it."""
    choose = random.Random(seed)

    def noise(length):
        return "".join(choose.choices(PIECES, k=length))

    def line():
        return " ".join(noise(5).split())

    return [
        f"# A {line()}\n\nStatus: Rejected\n\nDeciders: {line()}\n\n## Decision\n\n{noise(40)}\n"
        for _ in range(count)
    ]


RECORDS = [
    *(adr("A", "rejected", body=attack) for attack in ATTACKS),
    adr(
        "A", "rejected", revision_date=f"'{IMAGE}'", template="redirect.html", location=f"'javascript:{RUN}'"
    ),
    *fuzzed(seed=1, count=30),
]


def project_in(folder, records=RECORDS):
    links = " ".join(f"[a]({name})" for name in (*LINKED, "still.svg"))
    files = {f"{number:04}-a.md": text for number, text in enumerate(records, 1)}
    files |= {
        **LINKED,
        "still.svg": STILL,
        "x.png": "not a picture",
        "0900-links.md": adr("L", body=links + "\n" + FEATURES),
    }
    return Repo(folder).write(
        {"docs/index.md": "# Home\n", **{f"docs/adr/{name}": text for name, text in files.items()}}
    )


def build(repo, host):
    if host == "export":
        repo.json("export", "out")
        repo.write({"host.yml": f"{MATERIAL}{EXTENSIONS}docs_dir: out\n"}).run(
            "mkdocs", "build", "-f", "host.yml"
        )
    else:
        settings = f"{{github_markdown: {host == 'plugin'}}}"
        repo.mkdocs(f"{MATERIAL}{EXTENSIONS}plugins: [{{decisions: {settings}}}]\n", strict=False)
    return Site(repo.root / "site")


def faults_in(site, page, count):
    ran, faults = [], {}
    page.on("console", lambda message: message.text == "RAN" and ran.append("ran"))
    with served(site.root) as url:
        for path in [
            *(f"adr/{number:04}-a/" for number in range(1, count + 1)),
            *(f"adr/{name}" for name in LINKED),
        ]:
            page.goto(url + path)
            if found := (page.evaluate(FAULTS) if path.endswith("/") else []) + ran:
                faults[path] = found
            ran.clear()
    return faults


@pytest.fixture(scope="module", params=["plugin", "plugin without github_markdown", "export"])
def site(request, tmp_path_factory):
    return build(project_in(tmp_path_factory.mktemp("hostile")), request.param)


def test_nothing_runs_and_nothing_is_covered(site, browser):
    assert faults_in(site, browser.new_page(), len(RECORDS)) == {}


def test_the_teams_extensions_still_work(site):
    page = site.article("adr/0900-links/")
    for selector in (
        ".tabbed-set input[type=radio]",
        "label[for]",
        "kbd.key-control",
        ".arithmatex, math",  # an export does not know its host's extensions
        ".md-button",
    ):
        assert page.select(selector), selector
    for selector in (
        "[type=checkbox][checked]",
        "details.note .hll",
        ".footnote li[id]",
        "[style='color: red']",
    ):
        assert page.select(selector), selector
    assert "A note." in words(page) and page.select("[name='an anchor']")


def test_a_linked_file_still_shows(site, browser):
    page = browser.new_page()
    with served(site.root) as url:
        page.goto(f"{url}adr/run.html")
        assert page.frame_locator("iframe").locator("h1").inner_text() == "Report"
        pictures = []
        for name in ("still.svg", "run.svg"):
            page.set_content(f'<img src="{url}adr/{name}">')
            pictures.append(page.locator("img").screenshot())
    assert pictures[0] == pictures[1] and site.text("adr/still.svg") == STILL


def test_an_export_keeps_clean_markdown_as_markdown(repo):
    project_in(repo.root, []).json("export", "out")
    assert '\n=== "One"\n' in repo.text("out/adr/0900-links.md")
