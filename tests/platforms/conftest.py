"""`make test-platforms`: SAM and ministack, the wheel, Firefox and WebKit."""

import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import WAIT_MS, launch_chromium
from tests.support.browser_table import SharedTable
from tests.support.project import copy_project


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Builds work on a copy, so that they leave the checkout alone."""
    folder = copy_project(tmp_path_factory.mktemp("clone") / "satti")
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=WAIT_MS)
    with sync_playwright() as playwright, launch_chromium(playwright, "chromium-headless-shell") as running:
        yield running


@pytest.fixture
def table(server):
    with closing(SharedTable(server, 3)) as three:
        yield three
