import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from tools.harness.rigged import RiggedServer

os.environ.update(
    AWS_ACCESS_KEY_ID="testing",
    AWS_SECRET_ACCESS_KEY="testing",
    AWS_EC2_METADATA_DISABLED="true",
)

# With moto and botocore loaded, collecting as often as Python would takes a fifth of the time.
gc.set_threshold(100_000)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    if "shared_server" in getattr(item, "fixturenames", ()):
        item.add_marker("served")


def pytest_collection_modifyitems(items):
    # A long test that began last would leave the other cores idle.
    items.sort(key=lambda item: not (item.get_closest_marker("slow") or "simulation/" in item.nodeid))


@pytest.fixture(scope="session")
def shared_server():
    with RiggedServer() as running:
        yield running


@pytest.fixture
def server(shared_server):
    """For tests that only make their own rooms. Each finds the same deals, whichever ran before it."""
    shared_server.reset()
    return shared_server
