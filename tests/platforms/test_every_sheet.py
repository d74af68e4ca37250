"""What every control and every sheet owes a player, checked on each one that a crawl can find."""

import re
from contextlib import ExitStack
from functools import partial

import pytest

from tests.support import browser_scenes
from tests.support.browser import Phone
from tests.support.browser_crawl import Crawler
from tests.support.browser_sealed import SealedPage
from tests.support.project import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.timeout(1200)]

SIZES = [(320, 568), (360, 640), (390, 750)]
KEYBOARD_LEAVES_PX = 300
#: The crawl finds controls by itself. One that the page's source names, and it never meets, needs a scene.
NAMED = {"card", "dimmed card", "coming", "not-coming", "make_room", "take-off"}.union(
    *(
        re.findall(r'\bname="([\w-]+)"', source.read_text())
        for source in (ROOT / "frontend/src").rglob("*.tsx")
        if ".test" not in source.suffixes
    )
)
IS_ON_TOP = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const at = (down) => document.elementFromPoint(x + width / 2, y + height * down);
  return [0.1, 0.9].every((down) => element.contains(at(down)));
}"""


def check_turn_is_shown(sealed, sheet, where):
    sealed.run(first="crawl.settle()")
    strip = sheet.locator(".turn-strip")
    assert "turn" in strip.text_content(), where
    assert strip.evaluate(IS_ON_TOP), where
    if sealed.page.locator(".table [role=timer]").count():
        assert strip.get_by_role("timer").evaluate(IS_ON_TOP), where


def resize(phone, sealed, size):
    phone.page.evaluate("void (window.resized = new Promise((done) => (visualViewport.onresize = done)))")
    phone.resize(size)
    sealed.run(first="await resized")


def check_sheet(phone, sealed, size, view):
    """It shows the turn, even while a keyboard is up, and Back closes it and keeps the focus."""
    page, where = phone.page, f"{view['screen']}: {view['sheet']}"
    sheet = page.locator("dialog:has(> .ui-notices)")
    if page.locator('.room[data-phase="playing"]').count():
        check_turn_is_shown(sealed, sheet, where)
        assert sheet.locator(".sheet-top").evaluate(IS_ON_TOP), where
        for field in sheet.locator("input.ui-field").all():
            resize(phone, sealed, (size[0], KEYBOARD_LEAVES_PX))
            field.evaluate(
                "(field) => { field.blur(); field.scrollIntoView({ block: 'nearest' }); field.focus() }"
            )
            check_turn_is_shown(sealed, sheet, where)
            assert field.evaluate(IS_ON_TOP), where
            resize(phone, sealed, size)

    address = page.url
    assert sealed.run(first="history.back()", then="crawl.view().depth") == view["depth"] - 1, where
    assert page.url == address, where
    assert page.evaluate("document.activeElement !== document.body"), f"the focus is lost after {where}"


@pytest.fixture
def phone(browser, size):
    """A script error or a CSP violation fails the test."""
    phone = Phone(browser, size, has_touch=True, service_workers="block", accept_downloads=False)
    yield phone
    phone.context.close()
    assert phone.errors == []


@pytest.fixture
def sealed(phone, server):
    with ExitStack() as running:
        yield SealedPage(phone, server.url, running)


@pytest.mark.parametrize("size", SIZES, ids="{0[0]}x{0[1]}".format)
def test_no_second_press_costs_anything_and_every_sheet_shows_the_turn_and_closes_on_back(
    phone, sealed, size
):
    crawler = Crawler(phone, sealed, partial(check_sheet, phone, sealed, size))
    scenes = browser_scenes.usual(sealed)
    screens = [crawler.screen_of(moment) for _, moment in scenes]
    # What a closing sheet uncovers matters most at a table, so each sheet is met there first.
    for _, (who, moment) in sorted(
        zip(screens, scenes, strict=True), key=lambda each: "table" not in each[0]
    ):
        crawler.crawl(who, moment, screens)
    for who, moment in browser_scenes.rare(sealed):
        crawler.crawl(who, moment, screens, only_new=True)
    print(f"{len(crawler.pressed)} controls were pressed twice")
    faults = [
        *crawler.slips,
        *(f"{each} was seen, but is covered or needs a scene" for each in crawler.missed),
        *(f"{name} was never found" for name in NAMED - {each.unnumbered for each in crawler.pressed}),
    ]
    assert not faults, "\n".join(faults)
