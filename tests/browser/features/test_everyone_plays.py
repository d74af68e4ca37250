"""Fourteen people under one link: two in browsers, twelve on sockets, and a TV."""

from collections import Counter
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.support.browser_deals import read_verdict, wait_for_contribution
from tests.support.client import Player

COUSINS = [
    "Ravi",
    "मीरा",
    "હેતલ",
    "Kabir",
    "Nani",
    "Chachu",
    "Venkataraghavan",
    "Zoya",
    "Ishaan",
    "Tara",
    "Farhan",
    "Gauri",
]


def count_points(round_):
    """The standard scoring, from the moves alone."""
    points, seats = Counter(), round_["players"]
    for step, move in enumerate(round_["moves"]):
        if move != "-":
            last = seats[(round_["first"] + step) % len(seats)]
            points[last] += 3 if move[0] in "AK" else 1
    points[last] += 20
    return points


def play_tables(indexes, sockets, phones):
    """Plays these tables out side by side, so that their bots think at once. Returns their rounds."""
    seated = sockets[next(iter(sockets))].do("sync")["tables"]
    eyes = {
        index: next(sockets[each] for each in seated[index]["players"] if each in sockets)
        for index in indexes
    }
    ended = []
    while eyes:
        for index, eye in list(eyes.items()):
            eye.catch_up()
            round_, version = eye.round, eye.state["v"]
            if round_["turn"] is None:
                ended.append(eyes.pop(index).round)
                continue
            mover = round_["players"][round_["turn"]]
            if mover in phones:
                phones[mover].card(phones[mover].wait_for_version(version)["legal"][0]).press("Enter")
            elif mover in sockets:
                sockets[mover].until(lambda state, version=version: state["v"] >= version)
                sockets[mover].do("play", **sockets[mover].move())
            eye.until(lambda state, seen=round_["moves"]: state["round"]["moves"] != seen)
    return ended


def totals_on(page, within):
    rows = page.locator(f"{within} tr[data-member]")
    expect(rows).to_have_count(14)
    read = "(all) => all.map((row) => [row.dataset.member, +row.querySelector('[data-total]').dataset.total])"
    return dict(rows.evaluate_all(read))


def watch(phone, index, players):
    phone.page.locator(f'button[name="watch-table"][value="{index}"]').click()
    expect(phone.page.locator(f'.table [data-seat="{players[0]}"]')).to_be_visible()
    assert phone.hand() == []


def seat_everyone(host, guest):
    expect(host.page.locator('[data-unseated="waiting"] bdi')).to_have_count(6)
    host.screenshot("tables-offer")
    host.press("everyone-plays", "one-table")
    expect(guest.page.locator(".lobby-chairs [data-seat]")).to_have_count(8)
    host.press("everyone-plays")
    expect(guest.page.locator("[data-next-table]")).to_have_count(3)
    expect(guest.page.locator("[data-next-table] [data-seat]")).to_have_count(14)
    expect(guest.page.locator("[data-next-table] li")).to_have_count(15)
    guest.screenshot("tables-lobby")
    guest.check_layout()
    guest.check_axe()


def test_fourteen_people_play_two_rounds_at_three_tables_to_one_champion(phones, server):
    server.seed(None)
    host = phones()
    host.page.goto(f"{server.url}/config.json")
    host.store("rules", {"rounds": 2, "turn_seconds": 0})
    guest = phones().join(host.make_room(server.url), "Dadi")
    tv = phones(size=(1280, 720)).page
    tv.goto(f"{server.url}/?tv={host.room}")
    with ExitStack() as stack:
        players = [stack.enter_context(Player(server.socket_url, name)).join(host.room) for name in COUSINS]
        sockets = {player.id: player for player in players}
        ids = {member["name"]: member["id"] for member in players[-1].state["members"]}
        browsers = {ids["Asha"]: host, ids["Dadi"]: guest}
        seat_everyone(host, guest)

        counted = Counter()
        for number in (1, 2):
            promised = players[0].do("sync")["next"]["tables"]
            for phone in browsers.values():
                wait_for_contribution(phone)
            host.start()
            expect(tv.locator(".tv-table")).to_have_count(3)
            for player in players:
                player.until(lambda state, number=number: (state["round"] or {}).get("number") == number)
            own = next(index for index, table in enumerate(promised) if ids["Dadi"] in table)
            others = [index for index in range(3) if index != own]
            rounds = play_tables([own] if number == 1 else range(3), sockets, browsers)
            if number == 1:
                rounds += watch_the_rest(guest, rounds[0], promised, others, sockets, browsers)

            for round_ in rounds:
                people = promised[round_["table"]]
                assert round_["players"][: len(people)] == people
                counted.update({each: count_points(round_)[each] for each in people})
            for phone in browsers.values():
                assert read_verdict(phone) == ("passed", set(), 0)
                assert totals_on(phone.page, ".scores") == counted
            expect(tv.locator(".tv [data-result]")).to_be_visible()
            assert totals_on(tv, ".tv-standings") == counted

    best = {member for member, total in counted.items() if total == max(counted.values())}
    for page in (host.page, guest.page, tv):
        assert set(page.locator("[data-champions]").get_attribute("data-champions").split()) == best
    guest.page.locator("[data-champions]").scroll_into_view_if_needed()
    guest.screenshot("tables-champion")


def watch_the_rest(guest, own_round, promised, others, sockets, browsers):
    """The guest's table is over. They watch the others, across a reload, and keep their own result."""

    def expect_own_result():
        expect(guest.page.locator("[data-result]")).to_be_visible()
        rows = guest.page.locator("[data-at-table]").evaluate_all(
            "(all) => all.map((row) => [row.dataset.atTable, +row.lastChild.textContent])"
        )
        assert Counter(dict(rows)) == count_points(own_round)

    expect_own_result()
    expect(guest.page.locator("[data-verdict-to-come]")).to_be_visible()
    expect(guest.page.locator("[data-verdict]")).to_have_count(0)
    expect(guest.page.locator(".start-bar")).to_have_text("The round goes on at 2 tables")
    guest.screenshot("tables-waiting")
    guest.check_layout()
    guest.check_axe()

    first, second = others
    watch(guest, second, promised[second])
    guest.screenshot("tables-watching")
    guest.check_layout()
    guest.press("my-result")
    expect_own_result()
    watch(guest, second, promised[second])
    watch(guest, first, promised[first])
    guest.page.reload()
    expect(guest.button("my-result")).to_be_visible()
    rounds = play_tables([first], sockets, browsers)
    expect_own_result()
    guest.page.reload()
    expect_own_result()
    return rounds + play_tables([second], sockets, browsers)


def test_a_latecomer_chooses_a_table_to_watch_and_is_dealt_in_next_round(phones, server):
    with ExitStack() as stack:
        players = [stack.enter_context(Player(server.socket_url, name)) for name in COUSINS]
        host = players[0].create(rules={"turn_seconds": 0}, seating="everyone")
        for player in players[1:]:
            player.join(host.room)
        tables = host.do("start")["tables"]
        phone = phones(size=(320, 568)).join(f"{server.url}/?room={host.room}", "Chhotu")
        expect(phone.page.get_by_text("You play in the next round.")).to_be_visible()
        watch(phone, 2, tables[2]["players"])
        expect(phone.button("my-result")).to_have_count(0)
        for size in [(640, 360), (320, 568)]:
            phone.resize(size)
            phone.screenshot(f"tables-latecomer-{size[0]}")
            phone.check_layout()
        phone.check_axe()

        host.do("abandon", round=1)
        expect(phone.page.locator("[data-next-table] [data-seat]")).to_have_count(13)
        host.do("start")
        expect(phone.page.locator("button[data-card]").first).to_be_visible()
