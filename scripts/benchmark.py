"""Measure builds and look-ups against their baselines, all in one run.

    python scripts/benchmark.py [PART...] [--adr COMMAND --adr-log FOLDER]

Parts: stock, scale, lookups, renumber, history, linear, asking, overview, serve, hub, rules (the default is
all); hook, which needs `--adr-log`, adrkit's own log; and adrkit, which needs that and `--adr`, the `adr`
command of @adrkit/cli.
"""

import argparse
import compileall
import functools
import gzip
import itertools
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from browser import chromium, free_port, served

import mkdocs_decisions

BIN = Path(sys.executable).parent
WORDS = """queue cache service tenant schema latency retry budget index stream ledger token gateway region
replica deploy rollback contract storage worker client session metric alert quota the of to and we a
is that for with each when because not every should"""
CONFIGS = {
    "ours": "plugins: [search, decisions]\n",
    "stock": "plugins: [search]\n",
    "floor": "plugins: [search]\nnav: [index.md]\n",
}
# The same extensions on every side: those without which stock MkDocs cannot show these records.
COMMON = (
    "site_name: Benchmark\ntheme: {name: material, font: false}\n"
    "markdown_extensions: [admonition, pymdownx.superfences, {toc: {permalink: true}}]\n"
)

PARTS = ["stock", "lookups", "renumber", "history", "linear", "scale", "asking", "overview", "serve", "hub"]
PARTS += ["rules"]
# Patterns as teams write them, each made ten times with another name.
FORBIDDEN = [
    r"^import {name}\b",
    r"^\s*from {name}(\.\w+)* import",
    r"(?<![\w.]){name}\(",
    r"(?i)\b{name}[_-]?key\s*=",
    r"\.{name}\((?!\s*timeout)",
    r"\b(?:old|legacy)_{name}\b",
    r"def {name}\(value\)",
    r"return\s+{name}\b",
    r"https?://{name}\.example\.org",
    r"{name}\.(get|post|put)\(",
]
# Runs the command, and prints how many times it opened a source file.
COUNT_READS = """import atexit, collections, sys
opened = collections.Counter()
sys.addaudithook(lambda event, given: event == "open" and opened.update([str(given[0])]))
atexit.register(lambda: print(sum(opened[path] for path in opened if "/services/" in path), file=sys.stderr))
from mkdocs_decisions.__main__ import main
main()"""
HEADER_PLACES = ["Status: Accepted{}x", "## Status\n\n{}", "Supersedes: {}x", "{}"]
HEADER_RUNS = [" ", "\t", "Status: accepted\n", "Status: a\n\n", "## Status\n", "accepted, ", "ADR-1, "]
HEADER_RUNS += ["supersedes ADR-1 and ", "[a](b) ", "[a]: b\n", "> Amended by ADR-1\n\n", "を置き換え", "é"]
HEADER_RUNS += ["a · b: ", "(", "[", "*", "~~", "1", "1.", "-", "a-", "2020-01-01 ", "| a ", "<!--"]
HEADER_RUNS += ["(a) ", "`a``", "a/"]
UNTIL_PAINTED = """async ([name, value]) => {
    const control = document.querySelector("decisions-list form").elements[name];
    const start = performance.now();
    control.value = value;
    control.dispatchEvent(new Event("input", {bubbles: true}));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
}"""


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def record(number, rng):
    words = WORDS.split()

    def sentence(length=14):
        return " ".join(rng.choices(words, k=length)).capitalize() + "."

    def paragraph():
        return "\n".join(sentence() for _ in range(5))

    def earlier():
        return rng.randint(max(1, number - 60), max(1, number - 1))

    status = "superseded" if number % 20 == 5 else "proposed" if number % 20 == 19 else "accepted"
    relation = {5: f'supersededBy: "{number + 5:04}"\n', 10: f'supersedes: ["{number - 5:04}"]\n'}
    bullets = "\n".join(f"- **{rng.choice(words)}**: {sentence(9)}" for _ in range(5))
    rows = "\n".join(f"| {rng.choice(words)} | {sentence(6)} | {sentence(6)} |" for _ in range(3))
    return f"""---
status: {status}
date: {date(2010, 1, 1) + timedelta(days=number // 2)}
deciders: [team-{number % 12}]
tags: [{rng.choice(words[:25])}, area-{number % 30}]
relatesTo: ["{earlier():04}", "{earlier():04}"]
{relation.get(number % 20, "")}affects: ["services/s{number % 500}/**"]
---
# ADR-{number:04}: {sentence(6)[:-1]}

## Context

{paragraph()} See ADR-{earlier():04} and [the earlier record]({earlier():04}-decision.md).

{paragraph()}

{paragraph()}

## Decision

{paragraph()} It lives in `services/s{number % 500}/f1.py`.

```python
def handle(request):
    return queue.put(request, retries={number})
```

## Options

| Option | For | Against |
|---|---|---|
{rows}

{paragraph()} {sentence()} {sentence()}

{bullets}

## Consequences

{paragraph()}

{paragraph()}

{paragraph()}

{bullets}
"""


def generate(root, records, files=0):
    """A git repository with a log of 5 KB records, and `files` source files of which one in 50 cites one."""
    rng = random.Random(records)
    (root / "docs/adr").mkdir(parents=True)
    (root / "docs/index.md").write_text("# Home\n")
    (root / ".gitignore").write_text("site*/\n")
    for number in range(1, records + 1):
        (root / f"docs/adr/{number:04}-decision.md").write_text(record(number, rng))
    for number in range(files):
        folder = root / f"services/s{number % 500}"
        folder.mkdir(parents=True, exist_ok=True)
        citation = f"# See ADR-{rng.randint(1, records):04}.\n" if rng.randrange(50) == 0 else ""
        (folder / f"f{number // 500}.py").write_text(
            citation + f"def step(value):\n    return {number}\n" * 30
        )
    for name, config in CONFIGS.items():
        (root / ("mkdocs.yml" if name == "ours" else f"{name}.yml")).write_text(COMMON + config)
    subprocess.run("git init -q . && git add -A", shell=True, cwd=root, check=True)
    return root


def commit_all(root, commits):
    """Commit what is there, and then each of `commits`: a message, and the new text of some files."""
    identity = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.org"]
    subprocess.run(["git", *identity, "-c", "gc.auto=0", "commit", "-qm", "Start"], cwd=root, check=True)
    branch = subprocess.check_output(["git", "symbolic-ref", "HEAD"], cwd=root, text=True).strip()

    def data(text):
        return f"data {len(text)}\n{text}\n"

    stream = []
    for at, (message, files) in enumerate(commits):
        when = 2_000_000_000 + 20_000 * at
        stream += [f"commit {branch}\ncommitter benchmark <benchmark@example.org> {when} +0000\n"]
        stream += [data(message), f"from {branch}^0\n" * (not at)]
        stream += [f"M 644 inline {path}\n{data(text)}" for path, text in files.items()]
    subprocess.run(["git", "fast-import", "--quiet"], cwd=root, input="".join(stream), text=True, check=True)
    subprocess.run(["git", "reset", "-q", "--hard"], cwd=root, check=True)


def work_on_the_code(root, count):
    """Each commit changes one source file. One in five cites a record, and one in 20 changes one too."""
    for at in range(count):
        paths = [f"services/s{at % 500}/f{at // 500}.py"]
        paths += [f"docs/adr/{at // 20 + 1:04}-decision.md"] * (at % 20 == 0)
        message = f"Follow ADR-{at % 1000 + 1:04}" if at % 5 == 0 else "Change"
        yield message, {path: f"{(root / path).read_text()}\n" for path in paths}


def work_on_the_log(root):
    """Three commits for each record: it is drafted, given its status, and then reworded."""
    for file in sorted(root.glob("docs/adr/*.md")):
        path, text = file.relative_to(root).as_posix(), file.read_text()
        earlier = text.replace("## Decision\n\n", "## Decision\n\nFor now. ")
        yield "Draft", {path: re.sub(r"status: \w+", "status: draft", earlier)}
        yield "Decide", {path: earlier}
        yield "Reword", {path: text}


def measure(command, cwd, times=1, stdin=None):
    """The median cost of a whole process, its children included."""
    costs = []
    for _ in range(times):
        start = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=cwd, stdin=stdin, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            sys.exit(f"{command} failed in {cwd}")
        costs.append(
            Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
        )
    return Cost(*medians(costs))


def with_an_empty_cache(folder):
    """Returns the words that start a command as on a fresh machine, which has read no record yet."""
    return ["env", f"DECISIONS_CACHE={tempfile.mkdtemp(dir=folder)}"]


def cpu_so_far(process):
    """Returns the CPU seconds of a running process and its finished children. Linux only."""
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


def medians(rows):
    """Returns the median of each column."""
    return [statistics.median(column) for column in zip(*rows, strict=True)]


def size(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


class Benchmark:
    def __init__(self, folder, options):
        self.folder = folder
        self.options = options
        self.repository = functools.cache(lambda *sizes: generate(folder / "-".join(map(str, sizes)), *sizes))
        self.build = functools.cache(self._build)

    def _build(self, records, side="ours"):
        root = self.repository(records)
        config = "mkdocs.yml" if side == "ours" else f"{side}.yml"
        site = root / f"site-{side}"
        shutil.rmtree(site, ignore_errors=True)
        command = [BIN / "mkdocs", "build", "-f", config, "-d", site]
        cost = measure([*with_an_empty_cache(self.folder), *command], root)
        page = max(path.stat().st_size for path in site.glob("adr/*-decision/index.html")) / 1000
        print(
            f"  {side}, {records} records: {cost.wall:.1f} s, {cost.cpu:.1f} s CPU, "
            f"{cost.megabytes:.0f} MB memory,"
            f" site {size(site):.1f} MB, largest record page {page:.0f} KB"
        )
        return cost, site

    def stock(self):
        """Sets a first build against stock MkDocs and the floor. The sides take turns, for a like load."""
        ours, stock, floor = medians([self._build(1000, side)[0].cpu for side in CONFIGS] for _ in range(3))
        print(
            f"Build at 1,000, by CPU: {stock / ours:.2f}x as fast as stock, where the floor is"
            f" {stock / floor:.2f}x; {ours / floor:.2f}x the floor's time"
        )

    def scale(self):
        for few, many in ((100, 1000), (1000, 10_000)):
            (small, small_site), (large, large_site) = self.build(few), self.build(many)
            print(
                f"{few} to {many}: {large.cpu / small.cpu:.1f}x CPU, "
                f"{size(large_site) / size(small_site):.1f}x size"
            )

    def _first_and_repeated(self, words, root):
        """Returns the CPU seconds of a look-up with an empty cache, and of the same once more."""
        command = [*with_an_empty_cache(self.folder), BIN / "decisions", *words]
        return [measure(command, root).cpu for _ in range(2)]

    def lookups(self):
        """Sets a repeated look-up against a first one: with the log alone, and then among many files."""
        explain = ["explain", "services/s7/f1.py"]
        search = ["search", "should each tenant have its own queue and retry budget?"]
        paths = [f"services/s{at % 500}/f{at // 500}.py" for at in range(1000)]

        def report(name, words, root):
            first, again = medians(self._first_and_repeated([*words, "--json"], root) for _ in range(5))
            print(f"{name}: {first:.2f} s CPU at first, {again:.2f} s repeated, {first / again:.1f}x")

        for words in (search, explain):
            report(f"{words[0]} at 1,000 records", words, self.repository(1000, 1000))
        root = self.repository(1000, 50_000)
        for words in (["check"], explain):
            report(f"{words[0]} among 50,000 files", words, root)
        report("explain of 1,000 of those", ["explain", *paths], root)
        commit_all(root, work_on_the_code(root, 20_000))
        report("explain with 20,000 commits", explain, root)

    def renumber(self):
        """Among many files, beside `check`; then with four times the links in one file."""
        root = self.repository(100, 200_000)
        command = [BIN / "decisions", "renumber", "2", "--dry-run"]
        rounds = [
            [measure(job, root).wall for job in ([BIN / "decisions", "check"], command)] for _ in range(3)
        ]
        check, renumber = medians(rounds)
        print(f"renumber among 200,000 files: {renumber:.1f} s, {renumber / check:.2f}x the time of check")
        root, waits = self.repository(10), []
        for count in (5000, 20_000):
            (root / "links.md").write_text("See [ADR-0002](docs/adr/0002-decision.md).\n\n" * count)
            waits.append(measure(command, root, times=3).cpu)
        print(f"renumber with 20,000 links: {waits[1]:.1f} s, {waits[1] / waits[0]:.1f}x the time of 5,000")

    def rules(self):
        """Sets `check` with 100 rules, each on all 50,000 files, against the same with none."""
        root = generate(self.folder / "rules", 1000, 50_000)
        patterns = [shape.format(name=name) for shape in FORBIDDEN for name in WORDS.split()[:10]]
        rules = [
            {"record": 10 * at + 1, "forbid": pattern, "paths": ["services/**/*.py"]}
            for at, pattern in enumerate(patterns)
        ]
        (root / "rules.yml").write_text(f"{COMMON}plugins: [{json.dumps({'decisions': {'rules': rules}})}]\n")
        subprocess.run(["git", "add", "rules.yml"], cwd=root, check=True)
        commit_all(root, [])

        def compare(name, start, *flags):
            jobs = [["check", *flags, "--config-file", config] for config in ("mkdocs.yml", "rules.yml")]
            rounds = [
                [measure([*start, BIN / "decisions", *job], root).cpu for job in jobs] for _ in range(3)
            ]
            without, with_rules = medians(rounds)
            counting = [[*start, sys.executable, "-c", COUNT_READS, *job] for job in jobs]
            reads = [
                int(subprocess.run(job, cwd=root, capture_output=True).stderr.split()[-1]) for job in counting
            ]
            print(
                f"{name}: {with_rules:.1f} s CPU with 100 rules and {without:.1f} s with none,"
                f" {with_rules / without:.2f}x; the rules add {reads[1] - reads[0]:,} reads"
            )

        cached = with_an_empty_cache(self.folder)
        compare("check of 50,000 files with no cache", [])
        compare("check of 50,000 files, repeated", cached)
        for count in (10, 5000):
            for file in sorted(root.glob("services/*/*.py"))[:count]:
                file.write_text(f"{file.read_text()}# Changed.\n")
            compare(f"check --since with {count:,} changed", cached, "--since", "HEAD")

    def history(self):
        def prepared(records):
            root = generate(self.folder / f"history-{records}", records)
            subprocess.run(["git", "rm", "-rq", "--cached", "docs/adr"], cwd=root, check=True)
            commit_all(root, work_on_the_log(root))
            (root / "off.yml").write_text(COMMON + "plugins: [search, {decisions: {history: false}}]\n")
            return root

        def processes(root):
            trace = ["env", f"GIT_TRACE={root}.trace"]
            measure([*trace, BIN / "mkdocs", "build"], root)
            return Path(f"{root}.trace").read_text().count("built-in: git")

        small, large = prepared(100), prepared(1000)
        builds = [[BIN / "mkdocs", "build", "-f", config] for config in ("mkdocs.yml", "off.yml")]
        rounds = [[measure(build, large).wall for build in builds] for _ in range(3)]
        on, off = medians(rounds)
        print(
            f"History of 3,000 commits at 1,000: {on:.1f} s against {off:.1f} s, {on / off:.2f}x;"
            f" git ran {processes(small)} times at 100 records, and {processes(large)} at 1,000"
        )

    def linear(self):
        """Four times the text should take four times as long, and not sixteen."""
        path = self.folder / "linear/adr/0001-a.md"
        path.parent.mkdir(parents=True)

        def seconds(place, run, characters):
            path.write_text(f"# A\n\n{place.format(run * (characters // len(run)))}\n")
            return min(timeit.repeat(lambda: mkdocs_decisions.load(cwd=path.parents[1]), number=1, repeat=3))

        cases = list(itertools.product(HEADER_PLACES, HEADER_RUNS))
        times = {case: (seconds(*case, 20_000), seconds(*case, 80_000)) for case in cases}
        ratios = {case: long / short for case, (short, long) in times.items()}
        worst = max(ratios, key=ratios.get)
        print(
            f"{len(cases)} repeats, 4x as long: {statistics.median(ratios.values()):.1f}x the time (median),"
            f" {ratios[worst]:.1f}x (worst, {worst}); the slowest took {max(map(max, times.values())):.2f} s"
        )

    def _adrkits_log(self):
        root = self.folder / "adrkit"
        if not root.exists():
            shutil.copytree(self.options.adr_log, root / "docs/adr", copy_function=shutil.copyfile)
            subprocess.run("git init -q . && git add -A", shell=True, cwd=root, check=True)
        return root

    def hook(self):
        """Sets the hook against `explain`, with a warm cache: on a file's first read, and on a later one."""
        root, start = self._adrkits_log(), [*with_an_empty_cache(self.folder), BIN / "decisions"]
        event = self.folder / "event.json"

        def read(path, session):
            tool = {"tool_name": "Read", "tool_input": {"file_path": path}}
            event.write_text(json.dumps({"hook_event_name": "PreToolUse", "session_id": session, **tool}))
            with event.open() as given:
                return measure([*start, "hook"], root, stdin=given).cpu

        for path in self.options.paths:
            explain, first, again = medians(
                [measure([*start, "explain", path], root).cpu, *(read(path, f"{path}{at}") for _ in range(2))]
                for at in range(41)
            )
            print(
                f"hook on {path}, by CPU: {first / explain:.2f}x explain's {explain * 1000:.0f} ms in a new"
                f" conversation, and {again / explain:.2f}x repeated in one"
            )

    def adrkit(self):
        root = self._adrkits_log()
        for path in self.options.paths:
            words = ["explain", path]
            first, again, theirs = medians(
                [*self._first_and_repeated(words, root), measure([self.options.adr, *words], root).cpu]
                for _ in range(21)
            )
            print(
                f"explain {path}, by CPU: {first * 1000:.0f} ms at first and {again * 1000:.0f} ms repeated,"
                f" against {theirs * 1000:.0f} ms; {theirs / first:.2f}x and {theirs / again:.2f}x as fast"
            )

    def asking(self):
        questions = ["should a tenant retry the ledger?", "is each replica in a region", "gateway quotas"]
        site = self.build(1000)[1]
        data = (site / "assets/decisions/answers.json").read_bytes()
        zipped = len(gzip.compress(data))
        with served(site) as url, chromium() as browser:
            page = browser.new_page()
            page.goto(f"{url}adr/?text=queue", timeout=120_000)
            page.wait_for_selector(".decision-passage")
            page.wait_for_timeout(5_000)  # Material builds its search index meanwhile
            keys = [question[:end] for question in questions for end in range(1, len(question) + 1)]
            waits = [page.evaluate(UNTIL_PAINTED, ("text", typed)) for typed in keys]
        print(
            f"Asking at 1,000: {len(data) / 1e6:.1f} MB of data, {zipped / 1e6:.1f} MB zipped;"
            f" a key paints in {statistics.median(waits):.0f} ms (median), {max(waits):.0f} ms (worst)"
        )

    def overview(self):
        changes = [("text", "q"), ("text", "queue cache"), ("status", "accepted"), ("tag", "area-3")]
        changes += [("text", ""), ("tag", ""), ("sort", "title"), ("sort", "newest"), ("status", "")]
        with served(self.build(10_000)[1]) as url, chromium() as browser:
            page = browser.new_page()
            start = time.perf_counter()
            page.goto(f"{url}adr/", timeout=120_000)
            loaded = time.perf_counter() - start
            page.wait_for_timeout(15_000)  # Material builds its search index meanwhile
            waits = [page.evaluate(UNTIL_PAINTED, change) for change in changes]
        print(
            f"Overview at 10,000: loads in {loaded:.1f} s; a filter paints in"
            f" {statistics.median(waits):.0f} ms (median), {max(waits):.0f} ms (worst)"
        )

    def hub(self):
        """Of the clones that `--clones` names, whose logs are in `docs/adr`; else of four generated ones."""
        roots = [Path(clone).resolve() for clone in self.options.clones]
        roots = roots or [self.repository(records, 1000) for records in (20, 40, 60, 80)]
        (hub := self.folder / "hub").mkdir()
        dirs = [{"path": str(root / "docs/adr"), "name": f"log{at}"} for at, root in enumerate(roots)]
        (hub / ".decisions.yml").write_text(json.dumps({"dirs": dirs}))

        def build(place):
            """Named by `--dir`, a log is built without the rest of its team's site."""
            command = [BIN / "decisions", "build", "--site-dir", tempfile.mkdtemp(dir=self.folder)]
            return measure([*command, *(["--dir", place / "docs/adr"] if place else [])], hub).wall

        rounds = [(build(None), sum(map(build, roots))) for _ in range(3)]
        whole, parts = medians(rounds)
        print(
            f"A hub of {len(roots)}: {whole:.1f} s against {parts:.1f} s for each alone, {whole / parts:.2f}x"
        )

    def serve(self):
        """Sets a save against the first build, and against the floor, which builds all again for a save."""
        for records in (300, 1000):
            # A server has only one first build, so there are several servers.
            first, first_cpu, save, save_cpu = medians(self._serve_once(records) for _ in range(3))
            floor = self.build(records, "floor")[0].cpu
            print(
                f"Serve at {records:,}: a save shows in {save:.1f} s, {save / first:.2f} of the first build's"
                f" {first:.1f} s; by CPU, {save_cpu / first_cpu:.2f} of it,"
                f" and {save_cpu / floor:.2f} of the floor"
            )

    def _serve_once(self, records):
        """Returns the seconds and the CPU seconds of the first build, and then of a save."""
        root = self.repository(records)
        command = [*with_an_empty_cache(self.folder), BIN / "decisions", "serve", "--port", str(free_port())]
        with subprocess.Popen(command, cwd=root, stderr=subprocess.PIPE, text=True) as process:

            def until(words):
                start, cpu = time.perf_counter(), cpu_so_far(process)
                next(line for line in process.stderr if words in line)
                return time.perf_counter() - start, cpu_so_far(process) - cpu

            first, saves = until("Serving on"), []
            for number in range(3):
                time.sleep(1)
                with (root / "docs/adr/0150-decision.md").open("a") as file:
                    file.write(f"\nEdit {number}.\n")
                saves.append(until("Reloading browsers"))
            process.terminate()
        return *first, *medians(saves)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", default=PARTS)
    parser.add_argument("--clones", nargs="+", default=[])
    parser.add_argument("--adr")
    parser.add_argument("--adr-log")
    parser.add_argument("--paths", nargs="+", default=["packages/core/src/schema/adr.schema.ts", "README.md"])
    options = parser.parse_args()
    compileall.compile_dir(Path(mkdocs_decisions.__file__).parent, quiet=1)  # as an install would
    with tempfile.TemporaryDirectory() as name:
        os.environ["DECISIONS_CACHE"] = "off"  # for the parts that name no cache
        benchmark = Benchmark(Path(name), options)
        for part in dict.fromkeys(
            options.parts + ["hook"] * bool(options.adr_log) + ["adrkit"] * bool(options.adr)
        ):
            getattr(benchmark, part)()
