"""The page's verdict, from an honest server and from one whose messages the test alters."""

import json
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from satti_engine.cards import DECK
from satti_engine.deal import deal
from tests.support.browser_deals import read_verdict, wait_for_contribution
from tests.support.browser_offline import BLOCK_STORAGE

OTHER_SECRET = "f" * 32


@pytest.fixture(autouse=True)
def _contributions_count(server):
    server.seed(None)


def alter_states(phone, alter):
    def relay(page_side):
        def forward(text):
            message = json.loads(text)
            if message.get("type") == "state":
                alter(message)
            page_side.send(json.dumps(message))

        page_side.connect_to_server().on_message(forward)

    phone.context.route_web_socket("**/socket", relay)


def test_a_deal_is_fair_on_plain_http_with_storage_blocked_across_reloads(phones, tables, server, capsys):
    table = tables(3)
    phone = phones()
    phone.context.add_init_script(BLOCK_STORAGE)
    phone.join(table.link.replace("127.0.0.1", "satti.test"), "Nani")
    assert phone.page.evaluate("crypto.subtle") is None
    wait_for_contribution(phone)
    phone.page.reload()
    expect(phone.page.locator(".room")).to_be_visible()
    table.host.do("start")
    phone.wait_for_table()
    phone.page.reload()
    phone.wait_for_table()
    table.host.do("abandon", round=1)
    expect(phone.page.locator("[data-verdict]")).to_be_visible()
    phone.page.reload()
    assert read_verdict(phone) == ("unchecked", {"cards_partial"}, 0)
    assert "Partly checked" in capsys.readouterr().out


def test_each_page_says_how_much_it_could_check_and_a_swap_between_other_hands_is_caught(phones, tables):
    def swap_two_played_cards(state):
        if state["round"] and state["round"]["result"]:
            moves = state["round"]["moves"]
            seats = [(state["round"]["first"] + step) % 4 for step in range(len(moves))]
            one, other = (
                next(step for step, move in enumerate(moves) if move != "-" and seats[step] == seat)
                for seat in (2, 3)
            )
            moves[one], moves[other] = moves[other], moves[one]

    table = tables(4)
    honest, cheated = phones(), phones()
    alter_states(cheated, swap_two_played_cards)
    for player, phone in zip(table.players, [honest, cheated], strict=False):
        wait_for_contribution(table.show(player, phone))
    table.deal()
    late = table.show(table.players[2], phones())
    for phone in (honest, cheated, late):
        phone.wait_for_table()
        phone.page.goto("about:blank")  # spares three pages drawing every move
    table.finish()
    for phone in (honest, cheated, late):
        phone.page.goto(table.link)

    assert read_verdict(honest) == ("passed", set(), 0)
    assert read_verdict(cheated) == ("failed", {"cards_wrong"}, 3)
    assert read_verdict(late) == ("unchecked", {"promise_late", "contribution_none"}, 0)


def stack_the_hand(round_):
    if round_["hand"]:
        round_["hand"][0] = next(card for card in DECK if card not in round_["hand"])


def redeal(round_, secret, contributions):
    """A whole other deal that agrees with itself, so only the page's own notes can show it up."""
    round_["dealer"], hands = deal(secret, contributions, None)
    round_["hand"], round_["legal"] = list(hands[0]), []
    round_["commitment"] = sha256(secret.encode()).hexdigest()
    if "proof" in round_:
        round_["proof"] = {"secret": secret, "contributions": contributions}


@pytest.mark.parametrize("trick", ["hand", "secret", "contribution", "silence"])
def test_a_tampered_deal_fails_in_the_page_and_in_satti_verify(phones, tables, trick):
    table = tables(3)
    known = {}

    def alter(state):
        if not (round_ := state["round"]):
            known.update(state["next"])
        elif trick == "hand":
            stack_the_hand(round_)
        elif trick == "secret":
            redeal(round_, OTHER_SECRET, [known["contribution"], "", ""])
        elif trick == "contribution" and "proof" in round_:
            round_["proof"]["contributions"][0] = ""
        elif trick == "silence":
            round_.pop("proof", None)

    phone = phones()
    alter_states(phone, alter)
    wait_for_contribution(table.show(table.host, phone))
    table.host.do("start")
    phone.wait_for_table()
    table.host.do("abandon", round=1)

    verdict, findings, status = read_verdict(phone)
    caught_by = {
        "hand": "hand_wrong",
        "secret": "promise_changed",
        "contribution": "contribution_dropped",
        "silence": "secret_wrong",
    }[trick]
    assert (verdict, status) == ("failed", 3)
    assert caught_by in findings
    if trick in ("hand", "secret"):
        assert findings == {caught_by, "cards_partial"}
    expect(phone.page.get_by_role("alert")).to_contain_text("This deal failed the check")
