from playwright.sync_api import expect

from tests.support.browser_deals import read_verdict, wait_for_contribution
from tests.support.client import Player, play_out

COUSINS = ["Nani", "Chachu", "Zoya", "Ishaan", "Tara", "Farhan"]


def watch(phone, index):
    phone.page.locator(f'button[name="watch-table"][value="{index}"]').click()
    expect(phone.page.locator(".table [data-seat]").first).to_be_visible()


def inspect(phone, name):
    phone.screenshot(f"tables-{name}")
    phone.check_layout()
    phone.check_axe()


def test_fourteen_play_at_three_tables_on_screens_that_fit_and_the_record_verifies(phones, tables, server):
    server.seed(None)
    server.hurry()
    room = tables(8)
    host, guest = room.players[:2]
    room.players += [Player(server.socket_url, name).join(host.room) for name in COUSINS]
    host.do("setSeating", seating="everyone")
    phone = room.show(guest, phones())
    expect(phone.page.locator("[data-next-table]")).to_have_count(3)
    inspect(phone, "lobby")

    wait_for_contribution(phone)
    seated = host.do("start")["tables"]
    for player in room.players:
        player.until(lambda state: state["round"])
    own = guest.round["table"]
    others = [index for index in range(3) if index != own]

    def finish(index):
        play_out([player for player in room.players if player.id in seated[index]["players"]])

    finish(own)
    expect(phone.page.locator("[data-verdict-to-come]")).to_be_visible()
    inspect(phone, "waiting")
    watch(phone, others[0])
    phone.screenshot("tables-watching")
    phone.check_layout()
    for index in others:
        finish(index)
    assert read_verdict(phone) == ("passed", set(), 0)

    host.do("start")
    room.players.append(Player(server.socket_url, "Chhotu").join(host.room))
    room.show(room.players[-1], phone)
    watch(phone, 2)
    phone.resize((640, 360))
    phone.check_layout()
    phone.resize((320, 568))
    inspect(phone, "latecomer")
