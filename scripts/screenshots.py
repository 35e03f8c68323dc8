"""Make the pictures in docs/images from a small example log: python scripts/screenshots.py"""

import subprocess
import sys
import tempfile
from pathlib import Path

from browser import chromium, served

IMAGES = Path(__file__).parent.parent / "docs/images"
# Title, decision, and the fields beside the date.
LOG = [
    ("Keep orders in one database", "One PostgreSQL database holds every order.", "accepted", "tags: [data]"),
    (
        "Poll for new orders",
        "The warehouse asks for new orders once a minute.",
        "superseded",
        "supersededBy: 4",
    ),
    ("Count money in cents", "Amounts are whole cents, never floats.", "accepted", "affects: [src/billing]"),
    (
        "Send orders through a queue",
        "The shop puts each order on a queue, which ends the delay of ADR-0002.",
        "superseded",
        "supersedes: 2\nsupersededBy: 6\ntags: [messaging]\ndeciders: [platform team]\naffects: "
        "[src/orders/**]",
    ),
    ("Give each tenant a database", "Too costly for the isolation gained.", "rejected", "relatesTo: 1"),
    (
        "Publish order events from an outbox",
        "An order and its event are written in one transaction, and a relay publishes the event."
        "\n\n## Alternatives\n\n- **Kafka.** It is one more cluster to run.",
        "accepted",
        "supersedes: 4\nrelatesTo: 1\ntags: [data, messaging]\naffects: [src/orders/**]",
    ),
    ("Keep events for 30 days", "The relay deletes what is older.", "accepted", "amends: 6\ntags: [data]"),
    ("Count money in decimals", "Some currencies have three places.", "proposed", "supersedes: 3"),
]
BILLING = [
    ("Keep a database of our own", "Invoices have their own.", "superseded", "supersededBy: shop:0001"),
    ("Use a ledger", "A posting is never changed.", "accepted", "tags: [data]"),
]
SHOTS = {"overview": ("", "light", 760), "record": ("0004/", "light", 600), "graph": ("graph/", "dark", 760)}


def write_log(folder, log):
    folder.mkdir(parents=True)
    for number, (title, decision, status, fields) in enumerate(log, 1):
        front = f"status: {status}\ndate: {2021 + number // 2}-{number + 1:02}-14\n{fields}"
        name = f"{number:04}-{title.lower().replace(' ', '-')}.md"
        (folder / name).write_text(f"---\n{front}\n---\n# {title}\n\n## Decision\n\n{decision}\n")


def take(root, settings, shots, url, browser):
    """Builds the site with `settings`, and saves a picture of each page in `shots`."""
    Path(root, ".decisions.yml").write_text(f"title: Shop decisions\n{settings}")
    subprocess.run([sys.executable, "-m", "mkdocs_decisions", "build", "--strict"], cwd=root, check=True)
    for shot, (path, scheme, height) in shots.items():
        page = browser.new_page(viewport={"width": 1280, "height": height}, color_scheme=scheme)
        page.goto(url + path, wait_until="networkidle")
        page.screenshot(path=IMAGES / f"{shot}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, served(Path(name, "site")) as url, chromium() as browser:
        write_log(Path(name, "docs/adr"), LOG)
        take(name, "", SHOTS, url, browser)
        write_log(Path(name, "billing/adr"), BILLING)
        both = "dirs: [{path: billing/adr, name: billing}, {path: docs/adr, name: shop}]"
        take(name, both, {"logs": ("", "light", 760)}, url, browser)
