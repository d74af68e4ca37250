"""House rules, a match and what there is to see after it, as a family would use them."""

from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser_deals import read_verdict, wait_for_contribution
from tests.support.browser_offline import game_at, open_saved
from tests.support.client import Player, next_mover

pytestmark = pytest.mark.with_engine

CAN_SHARE = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file], text }) => { window.shared = [file.type, file.size, text]; };
"""


def choose(phone, label):
    phone.page.locator("dialog").get_by_role("radio", name=label).first.check()


def summary(phone):
    return phone.page.locator("[data-rules] li")


def play_with_sockets(phone, others):
    """The phone taps its own cards. Returns the final state, as a socket player saw it."""
    state = others[0].do("sync")
    while state["phase"] == "playing":
        round_ = state["round"]
        if round_["players"][round_["turn"]] in [other.id for other in others]:
            mover = next_mover(others)
            version = mover.do("play", **mover.move())["v"]
        else:
            phone.wait_for_version(state["v"])
            phone.play(phone.legal()[0])
            version = state["v"] + 1
        state = others[0].until(lambda seen, version=version: seen["v"] >= version)
    expect(phone.page.locator("[data-result]")).to_be_visible()
    return state


def open_hands(phone):
    return phone.page.eval_on_selector_all(
        "[data-open-hand]",
        "(hands) => hands.map((hand) => [...hand.querySelectorAll('[data-open-card]')]"
        ".map((card) => card.dataset.openCard).sort())",
    )


def sheet_rows(phone):
    expect(phone.page.locator("[data-tally]").first).to_be_visible()
    rows = phone.page.locator("[data-tally]").all()
    return {
        row.get_attribute("data-tally"): [
            int(text.replace("−", "-")) for text in row.locator("td").all_text_contents()
        ]
        for row in rows
    }


def check_replay(phone, round_, own_hand):
    result, moves = round_["result"], round_["moves"]
    phone.press("replay")
    expect(phone.page.locator("[data-open-card]")).to_have_count(52)
    assert open_hands(phone)[0] == sorted(own_hand)

    phone.press("forward")
    expect(phone.page.locator("dialog .rows-place.down")).to_have_attribute("data-place", "7S")
    expect(phone.page.locator(".replay-caption")).to_contain_text("played")
    phone.press("run")
    expect(phone.page.locator("dialog .rows-place.down").nth(1)).to_be_visible()

    phone.page.get_by_role("slider").press("End")
    expect(phone.page.locator("dialog .rows-place.down")).to_have_count(len(moves) - moves.count("-"))
    assert open_hands(phone) == [sorted(cards) for cards in result["left"]]

    expect(phone.page.locator("[data-hold]")).to_have_count(len(result["holds"]))
    for hold in result["holds"][:2]:
        line = phone.page.locator(f'[data-hold="{hold["card"]}"]')
        expect(line).to_contain_text(["Asha", "Dadi", "Ravi"][hold["seat"]])
        expect(line).to_contain_text(f"{hold['turns']} turns" if hold["turns"] > 1 else "one turn")
        line.click()
        expect(phone.page.get_by_role("slider")).to_have_value(str(hold["since"] + 1))
        marked = f'[data-open-hand="{hold["seat"]}"] .replay-sat-on[data-open-card="{hold["card"]}"]'
        expect(phone.page.locator(marked)).to_be_in_viewport()
    phone.close_sheet()


def test_a_two_round_match_under_house_rules_reaches_a_champion_a_replay_and_a_rematch(phones, server):
    server.seed(None)
    phone = phones()
    phone.context.add_init_script(CAN_SHARE)
    phone.make_room(server.url)
    with Player(server.socket_url, "Dadi") as dadi, Player(server.socket_url, "Ravi") as ravi:
        others = [dadi.join(phone.room), ravi.join(phone.room)]
        phone.press("house-rules")
        for label in ["Satte Pe Satta", "7 of Spades", "High, after the King", "3 times a round"]:
            choose(phone, label)
        phone.page.locator('input[name="turn_seconds"]').fill("0")
        phone.page.locator('input[name="rounds"]').fill("2")
        phone.press("save-rules")
        expect(summary(phone)).to_have_text(
            [
                "The 7 of Spades opens.",
                "You may choose to pass 3 times a round.",
                "The Ace comes after the King.",
                "Each card left costs its number. Picture cards cost 10, an Ace 1.",
                "No timer.",
                "A match of 2 rounds.",
            ]
        )

        scores = []
        for _ in range(2):
            expect(phone.page.locator("[data-champions]")).to_have_count(0)
            wait_for_contribution(phone)
            phone.start()
            hand = phone.hand()
            state = play_with_sockets(phone, others)
            scores.append(state["round"]["result"]["points"])
            expect(phone.page.locator("[data-verdict]")).to_have_attribute("data-verdict", "passed")

        totals = [first + second for first, second in zip(*scores, strict=True)]
        names = [
            name for name, total in zip(["Asha", "Dadi", "Ravi"], totals, strict=True) if total == max(totals)
        ]
        title = "Champion" if len(names) == 1 else "Joint champions"
        expect(phone.page.locator("[data-champions] h2")).to_have_text(f"{title} {', '.join(names)}")

        phone.press("score-sheet")
        assert sheet_rows(phone) == {
            member: [scores[0][seat], scores[1][seat], totals[seat]]
            for seat, member in enumerate(state["round"]["players"])
        }
        expect(phone.page.locator(".chart-line")).to_have_count(3)
        phone.close_sheet()

        check_replay(phone, state["round"], hand)

        phone.press("share-champion", "share-picture")
        kind, size, text = phone.page.evaluate("window.shared")
        assert (kind, size > 10_000) == ("image/jpeg", True)
        assert title in text
        assert phone.room not in text
        phone.close_sheet()

        phone.start()
        rematch = dadi.do("sync")
        assert (rematch["match"], rematch["rules"]) == ({"number": 2, "played": 0}, state["rules"])


def test_a_preset_is_remembered_for_the_next_room_and_shown_to_guests(phones, server):
    host = phones()
    host.make_room(server.url)
    host.press("house-rules")
    choose(host, "Fan Tan")
    host.press("save-rules")
    expect(summary(host)).to_have_count(2)

    guest = phones(language="hi").join(host.make_room(server.url), "Nani")
    expect(summary(guest)).to_have_text(
        ["कोई भी सत्ती पहले चल सकती है।", "सब जीतने वाले को 1 अंक देंगे, और हर पास का 1 और।"]
    )
    host.press("house-rules")
    expect(host.page.get_by_role("radio", name="Fan Tan")).to_be_checked()
    choose(host, "Standard")
    host.press("save-rules")
    expect(summary(guest)).to_have_count(0)


def test_the_rules_can_be_set_by_keyboard_and_a_number_out_of_range_is_brought_into_it(phones, tables):
    table = tables(3, turn_seconds=15)
    phone = table.show(table.host, phones())
    phone.button("house-rules").press("Enter")
    phone.page.get_by_role("radio", name="Standard").press("ArrowRight")
    phone.page.keyboard.press("Tab")
    phone.page.keyboard.press("Tab")
    phone.page.keyboard.type("99")
    phone.page.locator('input[name="turn_seconds"]').fill("४५")
    expect(phone.page.locator('input[name="rounds"]')).to_have_value("50")
    phone.button("save-rules").press("Enter")
    rules = table.host.until(lambda state: state["rules"]["rounds"])["rules"]
    assert (rules["scoring"], rules["rounds"], rules["turn_seconds"]) == ("pips", 50, 45)


def test_after_a_round_changes_are_announced_new_scoring_asks_first_and_the_picture_can_be_saved(
    phones, tables
):
    table = tables(3)
    table.deal()
    table.finish()
    host, guest = (table.show(player, phones()) for player in table.players[:2])

    guest.press("share-scores")
    with guest.page.expect_download() as download:
        guest.page.get_by_role("link", name="Save the picture").click()
    assert Path(download.value.path()).read_bytes().startswith(b"\xff\xd8\xff")
    link = guest.page.get_by_role("link", name="WhatsApp").get_attribute("href")
    assert "In the lead" in parse_qs(urlsplit(link).query)["text"][0]
    guest.close_sheet()

    host.menu("house-rules")
    choose(host, "Any time")
    host.page.locator('input[name="rounds"]').fill("1")
    expect(host.page.locator(".rules-save")).to_contain_text("the match will end now")
    host.press("save-rules")
    expect(guest.page.locator(".toast")).to_have_text("The rules have changed for the next round.")
    expect(summary(guest).first).to_have_text("You may pass even when you can play.")
    expect(guest.page.locator("[data-champions]")).to_be_visible()

    host.menu("house-rules")
    choose(host, "Wins only")
    host.press("save-rules", "cancel")
    assert table.host.do("sync")["match"]["played"] == 1
    host.press("save-rules", "confirm")
    state = table.host.until(lambda state: state["rules"]["scoring"] == "wins")
    assert state["match"] == {"number": 2, "played": 0}


def test_a_game_in_the_browser_has_the_sheet_the_replay_and_the_editor_but_no_verdict(phones, server):
    phone = phones()
    open_saved(phone, server.url, game_at(cards_left=1))
    phone.wait_for_table()
    phone.play(phone.legal()[0])
    phone.press("replay")
    expect(phone.page.locator("[data-open-card]")).to_have_count(52)
    phone.close_sheet()
    expect(phone.page.locator("[data-verdict]")).to_have_count(0)

    shown = phone.page.eval_on_selector_all("[data-total]", "(all) => all.map((each) => +each.dataset.total)")
    phone.press("score-sheet")
    assert list(sheet_rows(phone).values()) == [[total, total] for total in shown]
    phone.close_sheet()

    phone.menu("house-rules")
    phone.page.locator('input[name="rounds"]').fill("1")
    phone.press("save-rules")
    expect(phone.page.locator("[data-champions]")).to_contain_text("Asha")


def test_a_preset_keeps_the_rounds_and_the_timer_and_the_guide_teaches_the_rooms_game(phones, tables):
    table = tables(3, turn_seconds=30, rounds=5)
    phone = table.show(table.host, phones())
    phone.press("house-rules")
    for label in ["Relaxed", "Satte Pe Satta", "7 of Spades", "High, after the King", "Any time"]:
        choose(phone, label)
    phone.press("save-rules")
    rules = table.host.until(lambda state: state["rules"]["scoring"] == "pips")["rules"]
    assert (rules["rounds"], rules["turn_seconds"]) == (5, 30)

    phone.menu("how_to_play")
    guide = phone.page.locator(".guide")
    for taught in [
        "down to 2 and up to Ace",
        "You may pass",
        "30 seconds",
        "5 rounds",
        "Picture cards cost 10",
    ]:
        expect(guide).to_contain_text(taught)
    for standard in ["you must", "15 seconds", "winning adds 20", "Aces and Kings"]:
        expect(guide).not_to_contain_text(standard)
    expect(guide.locator("ol").get_by_label("7 of Spades")).to_be_visible()


def test_changing_the_rounds_after_the_final_never_costs_the_champion_unasked(phones, tables):
    table = tables(3, rounds=2)
    for _ in range(2):
        table.deal()
        table.finish()
    phone = table.show(table.host, phones())
    champion = phone.page.locator("[data-champions]")

    def ask_for(rounds):
        phone.menu("house-rules")
        phone.page.locator('input[name="rounds"]').fill(rounds)
        phone.press("save-rules")

    ask_for("1")
    expect(phone.page.locator("h1")).to_have_text("Round 2")
    expect(champion).to_be_visible()

    ask_for("3")
    expect(phone.button("carry-on")).to_be_visible()
    phone.screenshot("after-the-final")
    assert "champions" in table.host.do("sync")["match"]
    phone.press("carry-on")
    expect(phone.page.locator("h1")).to_have_text("Round 2/3")
    expect(champion).to_have_count(0)

    ask_for("2")
    expect(champion).to_be_visible()
    ask_for("5")
    phone.press("new-match")
    state = table.host.until(lambda state: state["rules"]["rounds"] == 5)
    assert state["match"] == {"number": 2, "played": 0}


def test_a_deal_leaves_the_last_rounds_replay_result_and_record_within_reach(phones, tables, server):
    server.seed(None)
    table = tables(3)
    guest = table.show(table.players[1], phones())
    wait_for_contribution(guest)
    table.deal()
    guest.wait_for_table()
    hand = guest.hand()
    table.finish()
    points = table.host.round["result"]["points"]
    guest.press("replay")
    expect(guest.page.locator("[data-open-card]")).to_have_count(52)

    table.deal()
    expect(guest.page.locator('.room[data-phase="playing"]')).to_be_attached()
    assert open_hands(guest)[1] == sorted(hand)

    guest.page.reload()
    guest.menu("last-round")
    shown = guest.page.locator("dialog [data-points]")
    expect(shown).to_have_text([f"+{each}" for each in sorted(points, reverse=True)])
    guest.screenshot("last-round")
    guest.check_layout()
    assert read_verdict(guest) == ("passed", set(), 0)
    guest.press("score-sheet")
    assert sorted(row[0] for row in sheet_rows(guest).values()) == sorted(points)
    guest.close_sheet()
    guest.press("replay")
    expect(guest.page.locator("[data-open-card]")).to_have_count(52)
    assert open_hands(guest)[1] == sorted(hand)
