"""The call in a room of many tables, and on a sofa."""

import re

from playwright.sync_api import expect

from tests.support.client import Player
from tests.support.voice import hears, holds_the_mic, join_call, links, set_mic, until

COUNT_CHIMES = """
window.chimes = 0;
window.OscillatorNode = class extends OscillatorNode { constructor(...given) { super(...given); chimes++; } };
"""


def test_the_call_follows_each_person_to_their_table_with_no_tap(server, callers):
    host = Player(server.socket_url).create(mode="door", seating="everyone", rules={"turn_seconds": 0})
    link = f"{server.url}/?room={host.room}"
    bina, chetan = pair = [callers(1)[0].join(link, name) for name in ("Bina", "Chetan")]
    for phone in pair:
        join_call(phone)
        set_mic(phone, on=True)
    others = [host, *(Player(server.socket_url, f"Cousin {n}").join(host.room) for n in range(9))]
    for other in others:
        other.do("call", session=f"silent{other.id}")
    hears(bina, chetan)

    def deal_until(together):
        """Returns Bina's table."""
        for _ in range(10):
            if (state := host.do("sync"))["phase"] == "playing":
                host.do("abandon", round=state["round"]["number"])
            state = host.do("start")
            [table] = (each["players"] for each in state["tables"] if "m2" in each["players"])
            if ("m3" in table) == together:
                for phone in pair:
                    phone.wait_for_version(state["v"])
                return table
        raise AssertionError("Ten deals never seated them so.")

    for together in (False, True, False):
        table = deal_until(together)
        if together:
            hears(bina, chetan)
            hears(chetan, bina)
        else:
            assert not any(each["audible"] for phone in pair for each in links(phone))
        bina.press("callers")
        listed = bina.page.eval_on_selector_all(
            "[data-caller]", "(all) => all.map((each) => each.dataset.caller)"
        )
        assert sorted(listed) == sorted(table)
        expect(bina.page.locator("dialog")).to_contain_text("each table has its own call")
        bina.screenshot("call-many-tables")
        bina.close_sheet()
        # She offers to those whose ids sort after hers. A socket client never answers, or offers.
        offered = sum(each > "m2" for each in table)
        until(bina, lambda offered=offered: len(links(bina)) == offered, "called her own table only")
    for other in others:
        other.close()


def test_someone_on_a_sofa_gives_up_their_place_and_their_phone_stays_silent(tables, callers):
    table = tables()
    table.host.do("setMode", mode="door")
    beside, phone = callers(2, COUNT_CHIMES)
    table.show(table.host, beside)
    sitter = table.players[1]
    table.show(sitter, phone)
    for each in (beside, phone):
        join_call(each)
    set_mic(phone, on=True)
    hears(beside, phone)

    phone.press("callers")
    phone.page.locator('[name="sofa"]').click()

    expect(phone.button("on-sofa")).to_be_visible()
    assert (holds_the_mic(phone), links(phone)) == (False, [])
    beside.press("callers")
    expect(beside.page.locator("[data-caller]")).to_have_count(1)
    expect(beside.page.locator("[data-sofa]")).to_contain_text("Dadi")
    beside.screenshot("call-sofa-seen")

    def chimes_at_the_next_turn():
        table.play_until(lambda mover: mover is not sitter)
        phone.wait_for_version(sitter.do("sync")["v"])
        table.play_until(lambda mover: mover is sitter)
        phone.wait_for_version(sitter.state["v"])
        expect(phone.page).to_have_title(re.compile("Your turn"))
        return phone.page.evaluate("chimes")

    phone.page.reload()
    phone.press("on-sofa")
    phone.check_axe()
    phone.screenshot("call-sofa")
    table.deal()
    assert chimes_at_the_next_turn() == 0
    phone.page.locator('[name="sofa"]').click()
    expect(phone.button("join-call")).to_be_visible()
    assert chimes_at_the_next_turn() > 0
