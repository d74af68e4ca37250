"""WebKitGTK: Safari's engine, though neither an iPhone nor its version."""

import json
import os
import shutil
import subprocess

import pytest
from selenium import webdriver

from tests.platforms.window import Window
from tests.support.browser import LEGAL

# Selenium's own WebKitGTK class calls what Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture
def display():
    """A screen in memory, since this WebKit has no headless mode."""
    assert shutil.which("Xvfb"), "Xvfb was not found. Run `make platform-tools`."
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(display, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    program = shutil.which("WebKitWebDriver")
    assert program, "WebKit's driver was not found. Run `make platform-tools`."
    service = webdriver.WebKitGTKService(program, env=os.environ | {"DISPLAY": display})
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        driver.set_window_size(450, 850)  # about as narrow as it goes
        yield Window(driver)


def test_an_online_round_is_played_in_webkit(webkit, table):
    webkit.join(table)
    table.host.do("start")
    webkit.tap('[name="chat"]', then=".talk-log")
    table.host.do("chat", text="Namaste")
    assert "Namaste" in webkit.find(".talk-entry").get_attribute("textContent")
    webkit.check("chat")
    webkit.tap("dialog .sheet-top button:last-child")
    webkit.play_online_round(table)


def test_an_offline_round_is_played_in_webkit(webkit, server):
    webkit.driver.get(server.url)
    webkit.find('[name="make_room"]')
    webkit.check("home")
    quick_bots = json.dumps({"format": 1, "value": {"speed": "fastest"}})
    webkit.driver.execute_script("localStorage.setItem('satti.offline.bots', arguments[0])", quick_bots)
    webkit.driver.get(f"{server.url}/?play=offline")
    played = 0
    while webkit.find(f"{LEGAL}, [data-result]") and not webkit.all("[data-result]"):
        if played == 3:
            webkit.check("offline-table")
        webkit.play_a_card()
        played += 1
    assert f"{played} played" in webkit.find("[data-result] .mine").get_attribute("textContent")
    webkit.check("offline-scores")
