"""`make test-platforms`: SAM and ministack, the wheel, Firefox and WebKit."""

import shutil
from contextlib import closing

import pytest

from tests.support.browser_table import SharedTable
from tests.support.project import copy_project


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Builds work on a copy, so that they leave the checkout alone."""
    folder = copy_project(tmp_path_factory.mktemp("clone") / "satti")
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def table(server):
    with closing(SharedTable(server, 3)) as three:
        yield three
