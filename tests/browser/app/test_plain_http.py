"""A phone on the Wi-Fi: an insecure origin, here with its storage blocked too."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import LEGAL
from tests.support.browser_deals import read_verdict, wait_for_contribution
from tests.support.browser_offline import BLOCK_STORAGE, SAME_GAME_EVERY_TIME, lend_engine


@pytest.fixture
def phone(phones):
    blocked = phones()
    blocked.context.add_init_script(BLOCK_STORAGE)
    return blocked


def test_a_seat_and_a_fair_deal_outlast_reloads(phone, tables, server, capsys):
    server.seed(None)
    table = tables(2)
    phone.page.goto(table.link.replace("127.0.0.1", "satti.test"))
    assert phone.page.evaluate("[isSecureContext, crypto.subtle]") == [False, None]
    expect(phone.button("be")).to_be_visible()
    for needed in (phone.page.locator('[name="name"]'), phone.button("enter")):
        expect(needed).to_be_in_viewport()
    phone.page.locator('[name="name"]').fill("Nani")
    phone.press("enter", "copy")
    expect(phone.page.locator(".toast")).to_have_text("Link copied.")
    wait_for_contribution(phone)
    phone.page.reload()
    expect(phone.page.locator(".room")).to_be_visible()

    table.host.do("start")
    phone.wait_for_table()
    hand = phone.hand()
    phone.page.reload()
    phone.wait_for_table()
    assert phone.hand() == hand
    assert len(table.host.do("abandon", round=1)["members"]) == 3
    expect(phone.page.locator("[data-verdict]")).to_be_visible()
    phone.page.reload()
    assert read_verdict(phone) == ("unchecked", {"cards_partial"}, 0)
    assert "Partly checked" in capsys.readouterr().out


def test_an_offline_game_is_played_and_outlasts_a_reload(phone, server):
    phone.context.add_init_script(SAME_GAME_EVERY_TIME)
    phone.page.goto(f"http://satti.test:{server.port}/?play=offline")
    expect(phone.page.locator(LEGAL).first).to_be_visible()
    card = phone.legal()[0]
    phone.play(card)
    lend_engine(phone)
    phone.page.reload()
    expect(phone.on_table(card)).to_be_visible()
