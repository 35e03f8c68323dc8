"""What the tests share: a repository on disk, and a built site to look into."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from bs4 import BeautifulSoup

from mkdocs_decisions import load
from mkdocs_decisions.core.library.library import Library
from mkdocs_decisions.core.library.logs.folder import read_folder
from mkdocs_decisions.core.library.logs.log import Log
from mkdocs_decisions.core.model import Notes
from mkdocs_decisions.core.reading.facts.statements import statements_of
from mkdocs_decisions.core.reading.facts.witnesses import weigh
from mkdocs_decisions.core.reading.reader import Conventions, Reader
from support import warm
from support.quick import skip_if_quick

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent
ENVIRONMENT = {
    **os.environ,
    "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
    "NO_MKDOCS_2_WARNING": "1",
    "GIT_CONFIG_GLOBAL": os.devnull,
    **{f"GIT_{role}_NAME": "test" for role in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{role}_EMAIL": "test@example.org" for role in ("AUTHOR", "COMMITTER")},
}
MATERIAL = "site_name: Test\ntheme: {name: material, font: false}\n"


def adr(title, /, status="accepted", body="", **fields):
    """A record with front matter. Field values are YAML."""
    front = "".join(f"{key}: {value}\n" for key, value in {"status": status, **fields}.items())
    return f"---\n{front}---\n# {title}\n\n## Decision\n\n{body or f'We choose {title.lower()}.'}\n"


def read_log(files, **conventions):
    """A library read from texts, without a disk."""
    return Library([read_folder(Log("adr", "adr"), files, Reader(Conventions(**conventions)))])


def read_one(text, name="0001-first.md"):
    """One record, in a log that also has the records 2 to 9."""
    others = {f"000{number}-other.md": f"# Other {number}\n" for number in range(2, 10)}
    return read_log({**others, name: text}).lookup.page_at(f"adr/{name}")


def status_place(record):
    """Where the word stands that gives a record its status."""
    statements = list(statements_of(record, Reader(Conventions()).tokenizer(record, ())))
    return weigh(record, statements, Notes(record)).agreeing[0].event.place


def eventually(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.1)
    return result


class Repo:
    def __init__(self, root):
        self.root = root
        root.mkdir(parents=True, exist_ok=True)
        self.git("init", "-q", "-b", "main")

    def write(self, files):
        for name, content in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self

    def text(self, name):
        return (self.root / name).read_bytes().decode()

    def snapshot(self):
        paths = (path for path in self.root.rglob("*") if path.is_file() and ".git" not in path.parts)
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in paths}

    def run(self, *command, status=0, cwd="", env=(), **options):
        """Runs a command. With an `env` or other options it starts from nothing, as it does for a user."""
        words, cwd = [str(word) for word in command], self.root / cwd
        if words[0] != "git":
            skip_if_quick()
        if words[0] in warm.ENTRY_POINTS and warm.IS_POSSIBLE and not (env or options):
            done = warm.run(words, cwd, ENVIRONMENT, timeout=300)
        else:
            env = {**ENVIRONMENT, **dict(env)}
            done = subprocess.run(
                words, cwd=cwd, env=env, capture_output=True, encoding="utf-8", timeout=300, **options
            )
        assert "Traceback" not in done.stderr, done.stderr
        assert status in (None, done.returncode), done.stdout + done.stderr
        return done

    def git(self, *arguments, **options):
        return self.run("git", *arguments, **options).stdout

    def commit(self, day="2024-01-01", author="test"):
        stamp = {f"GIT_{role}_DATE": f"{day}T12:00:00Z" for role in ("AUTHOR", "COMMITTER")}
        self.git("add", "-A")
        self.git("commit", "-qm", "Change", env=stamp | {"GIT_AUTHOR_NAME": author})
        return self

    def json(self, *arguments, **options):
        answer = json.loads(self.run("decisions", *arguments, "--json", **options).stdout)
        assert answer["schema"] == "decisions/v1"
        return answer

    def error(self, *arguments, **options):
        return self.json(*arguments, status=2, **options)["error"]

    def load(self, *dirs, **options):
        return load(dirs, cwd=self.root, **options)

    def records(self):
        return {record.id: record for record in self.load().index().records}

    def findings(self, **options):
        return [(finding.code, finding.source, finding.line) for finding in self.load().check(**options)]

    def build(self, *flags):
        self.run("decisions", "build", *flags)
        return Site(self.root / "site")

    def mkdocs(self, config, generator="mkdocs", strict=True):
        self.write({"mkdocs.yml": config})
        self.run(generator, "build", "-f", "mkdocs.yml", *["--strict"] * strict)
        return Site(self.root / "site")


class Site:
    def __init__(self, root):
        self.root = root

    def has(self, path):
        return (self.root / path).exists()

    def text(self, path):
        file = self.root / unquote(path)
        return (file / "index.html" if file.is_dir() else file).read_text(encoding="utf-8")

    def page(self, path):
        return BeautifulSoup(self.text(path), "html.parser")

    def article(self, path):
        return self.page(path).select_one("article, [role=main]")

    def fields(self, path):
        rows = self.article(path).select(".decision-fields tbody tr")
        return {words(row.th): words(row.td) for row in rows}

    def index(self):
        return json.loads(self.text("decisions.json"))

    def menu(self, path):
        links = self.page(path).select(".md-nav--primary a.md-nav__link")
        return [words(link) for link in links if not link["href"].startswith("#")]

    def dead_links(self, base="/"):
        """The links, images and anchors in any page that lead to nothing."""
        paths = [path.relative_to(self.root).as_posix() for path in self.root.rglob("*.html")]
        pages = {path: self.page(path) for path in paths if path != "404.html"}
        dead = []
        for path, page in pages.items():
            for element in page.select("a[href], svg a, img[src], link[rel=stylesheet], script[src]"):
                href = element.get("href") or element.get("src") or element.get("xlink:href") or ""
                url = urlsplit(urljoin(base + path, href))
                target = unquote(url.path).removeprefix(base)
                target += "index.html" if not target or target.endswith("/") else ""
                anchor = unquote(url.fragment) if target in pages else ""
                lost = anchor and not pages[target].find(id=anchor)
                if not url.scheme and (lost or not (self.root / target.lstrip("/")).exists()):
                    dead.append((path, href))
        return dead


def words(element):
    return " ".join(element.get_text().split())
