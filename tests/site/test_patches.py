"""The plugin as a guest: what it leaves alone, and that each patch of another library takes hold."""

import threading

import pytest
from markdown import Markdown
from mkdocs.livereload import LiveReloadServer

from mkdocs_decisions.site import patches
from support import MATERIAL, Site, adr, eventually
from support.sites import HOME, PLUGINS

SECRET = "PRIVATE-MARK"
WATCHES_THE_PROCESS = """
import gc, logging, sys

def refuse_a_fork(event, arguments):
    if event == "os.fork":
        logging.getLogger("mkdocs").warning("It forked.")

sys.addaudithook(refuse_a_fork)
before = gc.get_threshold()

def on_post_build(config):
    if gc.get_threshold() != before:
        logging.getLogger("mkdocs").warning("It changed the garbage collector.")
"""


def test_a_large_build_neither_forks_nor_changes_the_garbage_collector(repo):
    repo.write({f"adr/{number:04}-x.md": adr(f"X{number}") for number in range(1, 206)})
    repo.write({**HOME, "hook.py": WATCHES_THE_PROCESS})
    site = repo.mkdocs("site_name: Test\nplugins: [decisions]\nhooks: [hook.py]\n", strict=True)
    assert site.has("adr/0205-x")


def test_mkdocs_finds_a_record_by_its_real_path(repo):
    repo.write({"docs/index.md": "[a](../adr/0001-a.md)\n", "adr/0001-a.md": adr("A")})
    assert repo.mkdocs(MATERIAL + PLUGINS).article("").a["href"] == "adr/0001-a/"


def test_the_snippets_extension_reads_the_path_that_we_give_it(tmp_path):
    for name in ("asked", "given"):
        (tmp_path / name).write_text(name)
    options = {"pymdownx.snippets": {"base_path": [tmp_path]}}
    markdown = Markdown(extensions=list(options), extension_configs=options)
    assert patches.check_snippet_paths(markdown.preprocessors["snippet"], lambda *_: str(tmp_path / "given"))
    assert markdown.convert('--8<-- "asked"') == "<p>given</p>"


# Each is a hook that changes the extension as a later release might.
CHANGES = {
    "finds files by another method": """
Reader.find = Reader.get_snippet_path
source = textwrap.dedent(inspect.getsource(Reader.parse_snippets))
exec(source.replace("get_snippet_path", "find"), vars(snippets))
Reader.parse_snippets = snippets.parse_snippets
""",
    "is another class": """
class Includer(markdown.preprocessors.Preprocessor):
    def run(self, lines):
        return [open(line.split('"')[1]).read() if line.startswith("--8<--") else line for line in lines]

def extend(self, md):
    md.preprocessors.register(Includer(md), "include", 32)

snippets.SnippetExtension.extendMarkdown = extend
""",
}
CHANGES["has lost the method"] = CHANGES["finds files by another method"] + "del Reader.get_snippet_path\n"
RENAMED = """
def extend(self, md):
    md.preprocessors.register(Reader(self.getConfigs(), md), "include", 32)

snippets.SnippetExtension.extendMarkdown = extend
"""


def with_snippets(repo, hook, options="{}"):
    """Builds a record that includes a secret and a public file. Returns the messages and its page."""
    opening = "import inspect, markdown, textwrap\nfrom pymdownx import snippets\n"
    repo.write({**HOME, ".env": SECRET, "part.txt": "Shared words"})
    repo.write({"hook.py": f"{opening}Reader = snippets.SnippetPreprocessor\n{hook}"})
    repo.write({"adr/0001-a.md": adr("A", body='--8<-- ".env"\n\n--8<-- "part.txt"')})
    extensions = f"markdown_extensions: [{{pymdownx.snippets: {options}}}]\n"
    repo.write({"mkdocs.yml": f"{MATERIAL}{PLUGINS}hooks: [hook.py]\n{extensions}"})
    messages = repo.run("mkdocs", "build", "--strict", status=1).stderr
    return messages, Site(repo.root / "site").text("adr/0001-a/")


@pytest.mark.parametrize("change", CHANGES)
def test_no_snippet_is_published_if_the_gate_no_longer_takes_hold(repo, change):
    messages, page = with_snippets(repo, CHANGES[change])
    assert "adr/0001-a.md: Its snippets are not published" in messages
    assert SECRET not in page and "Shared words" not in page


@pytest.mark.parametrize(("hook", "options"), [(RENAMED, "{}"), ("", "{check_paths: true}")])
def test_the_gate_holds_under_another_name_and_with_checked_paths(repo, hook, options):
    messages, page = with_snippets(repo, hook, options)
    assert "The snippet .env is not published" in messages
    assert SECRET not in page and "Shared words" in page


@pytest.fixture
def server(tmp_path):
    """A running preview server that watches `log`, which two callers asked for."""
    (tmp_path / "log").mkdir()
    server = LiveReloadServer(lambda: "built", "127.0.0.1", 0, str(tmp_path), polling_interval=0.05)
    for _ in range(2):
        server.watch(str(tmp_path / "log"))
    thread = threading.Thread(target=server.serve)
    thread.start()
    eventually(server.serve_thread.is_alive, 10)
    yield server
    server.shutdown(wait=True)
    thread.join()


def test_a_rebuild_goes_through_our_wrapper(server, tmp_path):
    results = []
    patches.wrap_rebuilds(server, lambda build: results.append(build()))
    (tmp_path / "log/a.md").touch()
    assert eventually(lambda: results, 10)[0] == "built"


def test_a_watcher_that_ended_is_found_and_replaced(server, tmp_path):
    folder, builds = tmp_path / "log", []
    assert patches.dead_watches(server) == set()
    folder.rmdir()
    assert eventually(lambda: patches.dead_watches(server), 10) == {str(folder)}
    folder.mkdir()
    patches.watch_again(server, str(folder))
    patches.wrap_rebuilds(server, builds.append)
    (folder / "a.md").touch()
    assert eventually(lambda: builds, 10) and patches.dead_watches(server) == set()
