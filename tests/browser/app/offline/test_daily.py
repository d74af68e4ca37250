import time

from playwright.sync_api import expect

from satti_engine.daily.days import open_days
from tests.support.browser_offline import finish_round, in_real_time, lend_engine
from tools.arena.daily import cards_of, first_card
from tools.harness.server import Server


def board(phone):
    phone.press("daily-board")
    expect(phone.page.locator(".daily-week tbody tr")).to_have_count(2)
    return phone.page.locator(".daily-week tbody tr, .daily-days > li").all_text_contents()


def test_two_time_zones_play_one_link_one_with_the_server_stopped_and_see_the_same_board(phones, tmp_path):
    day = open_days(time.time_ns() // 1_000_000)[2]
    held_at_last_turn = 14 - len(cards_of(day, first_card))
    india, america = phones(timezone_id="Asia/Kolkata"), phones(timezone_id="America/New_York")
    for phone in (india, america):
        lend_engine(phone, lambda state: len(state["round"]["hand"]) == held_at_last_turn)
    with Server("--data", tmp_path) as server:
        america.join(india.make_room(server.url), "Ravi")
        for phone in (india, america):
            phone.store("offline.bots", {"speed": "fastest"})
        link = f"{server.url}/?play=daily&day={day}"

        india.page.goto(link)
        india.wait_for_table()
        hand = india.hand()
        finish_round(india, wait=in_real_time)
        india.press("daily-yes")
        expect(india.page.locator('[data-posting="done"]')).to_be_visible()

        america.page.goto(link)
        america.wait_for_table()
        assert america.hand() == hand
        server.stop()
        finish_round(america, wait=in_real_time)
        america.press("daily-yes")
        expect(america.page.locator('[data-posting="waiting"]')).to_be_visible()
        server.start()
        expect(america.page.locator('[data-posting="done"]')).to_be_visible()

        assert board(india) == board(america)
        score = india.page.locator('[data-figure="yours"]').inner_text()
        expect(india.page.locator(f'[data-day="{day}"] li')).to_have_text([f"Asha {score}", f"Ravi {score}"])
        india.check_axe()
        india.resize((320, 454))
        india.check_layout()
