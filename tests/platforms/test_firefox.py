import shutil

import pytest
from selenium import webdriver

from tests.platforms.window import Window
from tests.support.browser import ROOT


@pytest.fixture
def firefox(monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    tools = ROOT / ".tools/bin"
    program = shutil.which("firefox-esr") or shutil.which("firefox") or shutil.which("firefox", path=tools)
    assert program, "Firefox was not found. Run `make platform-tools`."
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    with webdriver.Firefox(options, webdriver.FirefoxService(str(tools / "geckodriver"))) as driver:
        yield Window(driver)


def test_a_round_is_played_in_firefox(firefox, table):
    firefox.join(table)
    table.host.do("start")
    firefox.play_online_round(table)
