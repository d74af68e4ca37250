import pytest

from satti_local.cloud.emulator import emulated
from satti_local.template import Template
from tests.deploy.evening import Evening


@pytest.fixture
def evening():
    with emulated(Template()) as cloud:
        yield Evening(cloud)
