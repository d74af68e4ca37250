import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from satti_engine.offline.bridge import call
from tests.support.browser import LEGAL
from tests.support.browser_offline import check_screen, finish_round, game_at, in_real_time, open_saved
from tests.support.browser_table import SharedTable
from tools.harness.rigged import RiggedServer

pytestmark = pytest.mark.with_engine


def engines(name, state):
    round_ = state["round"]
    seat = round_["players"].index(state["you"])
    return json.loads(
        call(json.dumps({"call": name, "round": round_, "rules": state["rules"], "seat": seat}))
    )


def play_on_to_the_end(phone):
    """From the open note, beginning with the card that the coach prefers."""
    phone.press("play-on")
    better = phone.page.locator(".play-on-better")
    better.click()
    expect(better).to_have_count(0)
    while True:
        in_real_time(phone, f'dialog {LEGAL}, [data-playing-on="over"]')
        if not (legal := phone.legal()):
            return
        phone.card(legal[0]).click()
        expect(phone.card(legal[0])).to_have_count(0)


def test_online_the_coach_is_fetched_when_asked_and_a_note_is_retried_with_the_server_stopped(phones):
    phone = phones(save_data=True)
    with RiggedServer() as server, closing(SharedTable(server, 4)) as table:
        table.deal()
        table.finish()
        notes = engines("review", table.host.do("sync"))["notes"]
        assert notes
        phone.page.goto(f"{server.url}/config.json")
        phone.store("offline.bots", {"speed": "fastest"})
        table.show(table.host, phone)
        phone.press("replay")
        expect(phone.page.locator(".notes")).to_contain_text("4 MB")
        phone.press("ask-coach")
        shown = phone.page.locator("[data-note]")
        expect(shown).to_have_count(len(notes))
        assert [int(each.get_attribute("data-note")) for each in shown.all()] == [n["step"] for n in notes]
        moves = table.host.state["round"]["moves"]
        server.kill()

    shown.first.locator("button").click()
    down = phone.page.locator("dialog .down")
    expect(down).to_have_count(sum(move != "-" for move in moves[: notes[0]["step"]]))
    expect(phone.page.locator("dialog .inviting")).to_have_attribute("data-place", notes[0]["better"])
    phone.resize((640, 360))
    expect(phone.button("run")).to_be_in_viewport(ratio=1)
    check_screen(phone, "coach-note")
    play_on_to_the_end(phone)
    expect(phone.on_table(notes[0]["better"])).to_be_visible()
    expect(phone.page.locator(".play-on-status")).to_contain_text("In the real round it was")
    phone.press("play-on-again")
    expect(phone.page.locator(".play-on-better")).to_have_attribute("data-card", notes[0]["better"])
    check_screen(phone, "coach-play-on")
    phone.press("back-to-replay")
    expect(phone.button("play-on")).to_be_focused()


def test_a_round_with_nothing_to_mend_says_so_and_goes_into_the_persons_record(phones, server):
    phone = phones()
    phone.page.goto(f"{server.url}/config.json")
    phone.store("offline.bots", {"speed": "fastest"})
    open_saved(phone, server.url, game_at(cards_left=1, choose=lambda state: engines("hint", state)["move"]))
    finish_round(phone, wait=in_real_time)
    phone.press("replay")
    expect(phone.page.locator(".notes")).to_contain_text("Nothing to mend: the coach found no costly move.")
    phone.press("record")
    expect(phone.page.locator('[data-against="naya"] td')).to_have_text(["1", "1", "0.3"])
    expect(phone.page.locator(".record-runs b")).to_have_text("100%")
    check_screen(phone, "record")


def test_only_a_person_whom_the_host_has_helped_gets_hints_online(phones, tables):
    table = tables(4)
    table.deal()
    mover = table.play_until(lambda mover: len(mover.state["round"]["legal"]) > 1)
    phone = table.show(mover, phones(save_data=True))
    phone.wait_for_table()
    expect(phone.button("hint")).to_have_count(0)
    table.host.do("setHelp", member=mover.state["you"], helped=True)
    phone.press("hint")
    expect(phone.page.locator(".pointed")).to_have_attribute(
        "data-card", engines("hint", mover.state)["move"]
    )
    check_screen(phone, "hint-online")
    table.host.do("setHelp", member=mover.state["you"], helped=False)
    expect(phone.page.locator('.coach, .pointed, [name="hint"]')).to_have_count(0)

    table.finish()
    expect(phone.page.locator("[data-result]")).to_be_visible()
    assert (phone.stored("record")["aided"], phone.stored("record")["against"]) == (1, {})
