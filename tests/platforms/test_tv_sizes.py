"""The TV view at each number of tables, at their fullest, and on screens of other shapes."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import Phone
from tests.support.browser_tv import OTHER_SCREENS, PENALTIES, TVS, TvFamily, check_readable, watch_an_evening


@pytest.mark.parametrize(
    ("people", "tables", "language", "rules", "screens"),
    [
        (3, 1, "mr", {"scoring": "pot"}, TVS),
        (8, 1, "hinglish", PENALTIES, OTHER_SCREENS),
        (10, 2, "gu", {}, TVS),
        (18, 3, "en", PENALTIES, TVS + OTHER_SCREENS),
        (16, 4, "en", {}, TVS),
        (25, 5, "mr", PENALTIES, TVS),
        (30, 6, "en", {}, TVS),
        (42, 7, "hi", {}, TVS),
        (32, 8, "gu", {}, TVS),
        (45, 9, "en", PENALTIES, TVS),
        (50, 10, "hinglish", {}, TVS),
        (44, 11, "hi", {}, TVS),
        (48, 12, "mr", PENALTIES, OTHER_SCREENS),
    ],
)
def test_every_screen_of_an_evening_is_readable(server, browser, people, tables, language, rules, screens):
    television = Phone(browser, size=screens[0], language=language)

    def check(name):
        check_readable(television, f"{people}-{language}-{name}", screens)

    watch_an_evening(TvFamily(people, **rules), television, server.url, tables, check)
    television.context.close()
    assert television.errors == []


@pytest.mark.parametrize("people", [1, 2, 12, 20, 50])
def test_a_lobby_of_one_table_and_a_queue_is_readable(server, browser, people):
    television = TvFamily(people, seating="rotate").show(Phone(browser, size=TVS[0]), server.url)
    expect(television.page.locator("[data-member]")).to_have_count(people)
    check_readable(television, f"queue-{people}", TVS)
    television.context.close()
