"""The screens that only a game in the browser has."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import LEGAL
from tests.support.browser_offline import SAME_GAME_EVERY_TIME, check_screen, check_sizes, lend_engine
from tests.support.browser_table import SHORT_SIZES


def playing(phone, server, way, until=lambda _state: True):
    phone.context.add_init_script(SAME_GAME_EVERY_TIME)
    lend_engine(phone, until)
    phone.page.goto(f"{server.url}/?play={way}")
    return phone


def has_a_turn(state):
    return state["round"]["legal"]


def is_over(state):
    return state["round"]["result"]


def choose(phone, group, value):
    phone.page.locator("fieldset").nth(group).locator(f'input[value="{value}"]').check()


def ask_for_a_hint(phone):
    expect(phone.page.locator(LEGAL).first).to_be_visible()
    phone.press("hint")
    expect(phone.page.locator(".coach")).to_be_visible()


def test_the_lesson_and_the_rules_in_hindi(phones, server):
    phone = playing(phones(language="hi"), server, "learn")
    expect(phone.page.locator(".pointed")).to_be_visible()
    for size in SHORT_SIZES:
        phone.resize(size)
        phone.check_layout()
    check_screen(phone, "lesson")
    phone.menu("how_to_play")
    expect(phone.page.locator(".guide li")).to_have_count(10)
    check_screen(phone, "rules")


@pytest.mark.parametrize(("way", "ending"), [("learn", '[name="see-scores"]'), ("daily", "[data-daily]")])
def test_an_ending(phones, server, way, ending):
    phone = playing(phones(), server, way, is_over)
    expect(phone.page.locator(ending)).to_be_visible()
    check_screen(phone, f"{way}-end")


def test_the_menu_and_a_hint_at_four_seats_and_at_eight(phones, server):
    phone = playing(phones(), server, "offline", has_a_turn)
    ask_for_a_hint(phone)
    check_screen(phone, "hint")
    phone.menu()
    check_screen(phone, "offline-menu")
    phone.page.locator('a[href="/?play=setup"]').click()
    choose(phone, 1, 7)
    phone.press("deal")
    ask_for_a_hint(phone)
    check_sizes(phone, "hint-8-seats")


def test_a_shared_phone_in_hindi(phones, server):
    phone = playing(phones(language="hi"), server, "setup")
    choose(phone, 0, 3)
    choose(phone, 1, 0)
    for seat, name in enumerate(["दादी", "<b>Ravi</b>", "Venkataraghavan Iyengar"]):
        phone.page.locator(".offline-names input").nth(seat).fill(name)
    check_screen(phone, "setup")
    phone.press("deal")
    expect(phone.button("take-phone")).to_be_enabled()
    check_screen(phone, "handover")
    phone.press("take-phone")
    ask_for_a_hint(phone)
    check_sizes(phone, "hint-3-seats")
