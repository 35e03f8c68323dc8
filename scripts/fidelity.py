"""Compare built record pages with GitHub's own renderer: python scripts/fidelity.py FOLDER...

Each folder is copied and built. A record differs if its lists, code blocks or tables do: their order,
nesting, start numbers, cell counts or code. Records that use MkDocs' own syntax are left aside.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

import cmarkgfm
from cmarkgfm.cmark import Options

from mkdocs_decisions import load
from mkdocs_decisions.core.markdown.blocks import walk


class Structure(HTMLParser):
    """The lists, tables and code blocks of some HTML, in order, as `parts`."""

    def __init__(self, html):
        super().__init__()
        self.parts = []
        self.text = ""
        self._code = None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        if tag in ("ul", "ol", "li", "table", "tr", "td", "th"):
            self.parts.append(f"<{tag} {dict(attrs).get('start') or 1}>" if tag == "ol" else f"<{tag}>")
        elif tag == "pre":
            self._code = ""

    def handle_endtag(self, tag):
        if tag in ("ul", "ol", "table"):
            self.parts.append(f"</{tag}>")
        elif tag == "pre" and self._code is not None:
            self.parts.append(f"<pre>{' '.join(self._code.split())}")
            self._code = None

    def handle_data(self, data):
        self.text += data
        if self._code is not None:
            self._code += data


def as_github(markdown):
    options = Options.CMARK_OPT_UNSAFE | Options.CMARK_OPT_FOOTNOTES
    return cmarkgfm.github_flavored_markdown_to_html(markdown, options=options)


def body_of(page):
    """The HTML of a built record's Markdown, between our header and our footer."""
    article = page[page.index('class="decision-fields"') : page.index('<div class="decision-footer"')]
    return article.split("</table>", 1)[1]


def compare(folder):
    """Yields the path of each record that can be compared, and its first difference if it has one."""
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        shutil.copytree(folder, root / "adr", copy_function=shutil.copyfile)
        command = [sys.executable, "-m", "mkdocs_decisions", "build", "--dir", "adr"]
        subprocess.run(command, cwd=root, check=True, capture_output=True)
        log = load(["adr"], cwd=root)
        urls = {record.source: record.url for record in log.index().records}
        for record in log._workspace.library.records:
            blocks = list(walk(record.body.blocks))
            if any(b.kind in ("container", "verbatim") and not re.match(r"\[\^", b.mark) for b in blocks):
                continue
            front = record.document.front
            header = {*record.lifted, *(range(front.start, front.end) if front else ())}
            body = "\n".join("" if at in header else line for at, line in enumerate(record.document.lines))
            page = (root / "site" / unquote(urls[record.source]) / "index.html").read_text(encoding="utf-8")
            theirs, ours = Structure(as_github(body)).parts, Structure(body_of(page)).parts
            pairs = zip([*theirs, None], [*ours, None], strict=False)
            yield record.path, next((pair for pair in pairs if pair[0] != pair[1]), None)


if __name__ == "__main__":
    results = [(folder, *result) for folder in sys.argv[1:] for result in compare(folder)]
    different = [result for result in results if result[2]]
    for folder, path, (theirs, ours) in different:
        print(f"{Path(folder).name}/{path}: GitHub has {theirs!r:.90}, we have {ours!r:.90}")
    print(f"{len(different)} of {len(results)} records differ")
    sys.exit(len(different) > 0.01 * len(results))
