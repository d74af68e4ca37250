from playwright.sync_api import expect

from tests.support.browser_offline import SAME_GAME_EVERY_TIME, finish_round, wait_until_installed
from tools.harness.server import Server


def test_after_one_visit_a_round_is_finished_with_the_server_stopped(phones):
    phone = phones()
    phone.context.clock.install()
    phone.context.add_init_script(SAME_GAME_EVERY_TIME)
    with Server() as server:
        phone.page.goto(f"{server.url}/?play=offline")
        phone.wait_for_table()
        hand = phone.hand()
        wait_until_installed(phone.page)

    # The whole site is there, not only the screens that were seen.
    phone.page.goto(server.url)
    phone.page.locator('a[href="/?play=learn"]').click()
    expect(phone.page.locator(".coach")).to_be_visible()
    phone.page.go_back()
    phone.press("confirm")

    phone.page.locator('a[href="/?play=offline"]').click()
    phone.wait_for_table()
    assert len(hand) == 13
    assert phone.hand() == hand
    finish_round(phone)
    expect(phone.page.locator("[data-result]")).to_be_visible()
    assert phone.page.evaluate("fetch('/config.json').then(() => 'cached', () => 'no server')") == "no server"
