import os
import tempfile

import pytest
from browser import chromium
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect

# One cache for the whole run, so that the tests go through it and leave the user's alone.
if "PYTEST_XDIST_WORKER" not in os.environ:
    CACHE = tempfile.TemporaryDirectory()
    os.environ["DECISIONS_CACHE"] = CACHE.name
pytest.register_assert_rewrite("support")

from support import Repo, quick  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=200,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("long", settings.get_profile("seeded"), derandomize=False, max_examples=10_000)
settings.register_profile("quick", settings.get_profile("seeded"), max_examples=20)
settings.load_profile("seeded")

expect.set_options(timeout=60_000)  # it ends as soon as it is met, so only a busy machine needs the time


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="skip each test that starts a program but git")


def pytest_configure(config):
    if config.getoption("--quick"):
        quick.is_asked_for = True
        settings.load_profile("quick")


@pytest.fixture
def repo(tmp_path):
    return Repo(tmp_path.resolve() / "repo")


@pytest.fixture(scope="module")
def browser():
    quick.skip_if_quick()
    with chromium() as started:
        yield started
