"""The engine in the browser, at a table whose room is on the server."""

import re

import pytest
from playwright.sync_api import expect

from satti_engine import Rules
from satti_engine.rows import legal_cards, waits_for

pytestmark = pytest.mark.with_engine

HEAVY = re.compile(r"pyodide|\.zip|worker-|sw\.js")


def requests_of(phone):
    urls = []
    phone.context.on("request", lambda request: urls.append(request.url))
    return urls


def one_connection(phone):
    """Returns a function that cuts it. The page gets no other."""
    ends = []
    phone.page.route_web_socket(
        "**/socket", lambda near: near.close() if ends else ends.extend([near, near.connect_to_server()])
    )
    return lambda: [end.close() for end in ends]


def marked(phone):
    return sorted(
        phone.page.eval_on_selector_all("[data-fits]", "(all) => all.map((each) => each.dataset.card)")
    )


def test_with_the_connection_cut_pyodide_marks_the_cards_that_fit_and_explains_the_rest(phones, tables):
    table, phone = tables(4, ace="high"), phones(service_workers="block")
    player, rules = table.host, Rules(ace="high")
    urls, held, cut_the_line = requests_of(phone), [], one_connection(phone)
    table.show(player, phone)
    expect(phone.button("start")).to_be_visible()
    assert not any(map(HEAVY.search, urls))

    def holds_both_kinds_off_turn(mover):
        round_ = player.do("sync")["round"]
        fitting = legal_cards(round_["hand"], round_["moves"], rules)
        return mover is not player and len(round_["moves"]) > 4 and 0 < len(fitting) < len(round_["hand"])

    # The engine is kept from starting until the line is cut, so no mark can come from before.
    phone.context.route("**/*.wasm", lambda route: held.append(route), times=1)
    table.deal()
    assert table.play_until(holds_both_kinds_off_turn)
    phone.wait_for_version(player.state["v"])
    while not held:
        phone.settle()
    cut_the_line()
    expect(phone.page.locator('[data-connection="reconnecting"]')).to_be_attached()
    assert marked(phone) == []
    held[0].continue_()

    hand, moves = player.round["hand"], player.round["moves"]
    fitting = legal_cards(hand, moves, rules)
    expect(phone.page.locator("[data-fits]")).to_have_count(len(fitting))
    assert marked(phone) == sorted(fitting)
    assert player.round["legal"] == phone.legal() == []
    blocked = next(card for card in hand if card not in fitting)
    phone.card(blocked).click(force=True)
    first = waits_for(blocked, moves, rules)
    expect(phone.page.locator(".toast")).to_have_text(f"The {english_name(first)} must go down first.")


def english_name(card):
    rank = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}.get(card[0], card[0])
    return f"{rank} of { {'H': 'Hearts', 'D': 'Diamonds', 'C': 'Clubs', 'S': 'Spades'}[card[1]] }"
