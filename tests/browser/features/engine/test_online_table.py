"""The engine in the browser, at a table whose room is on the server."""

import re
from contextlib import closing
from urllib.parse import urlparse

import pytest
from playwright.sync_api import expect

from satti_engine import Rules
from satti_engine.rows import fitting_cards, waits_for
from tests.support.browser_offline import BLOCK_STORAGE, SITE, wait_for_cached
from tests.support.browser_table import SharedTable
from tools.harness.rigged import RiggedServer

pytestmark = pytest.mark.with_engine

HEAVY = re.compile(r"pyodide|\.zip|worker-|sw\.js")


def requests_of(phone):
    urls = []
    phone.context.on("request", lambda request: urls.append(request.url))
    return urls


def marked(phone):
    return sorted(
        phone.page.eval_on_selector_all("[data-fits]", "(all) => all.map((each) => each.dataset.card)")
    )


def test_with_the_connection_cut_pyodide_marks_the_cards_that_fit_and_explains_the_rest(phones):
    phone = phones(service_workers="block")
    urls, held = requests_of(phone), []
    with RiggedServer() as server, closing(SharedTable(server, 4, ace="high")) as table:
        player = table.host
        table.show(player, phone)
        expect(phone.button("start")).to_be_visible()
        assert not any(map(HEAVY.search, urls))

        def holds_both_kinds_off_turn(mover):
            player.do("sync")
            round_ = player.state["round"]
            fitting = fitting_cards(round_["hand"], round_["moves"], Rules(ace="high"))
            return mover is not player and len(round_["moves"]) > 4 and 0 < len(fitting) < len(round_["hand"])

        # The engine is kept from starting until the server is gone, so no mark can come from before.
        phone.context.route("**/*.wasm", lambda route: held.append((route, route.fetch())))
        table.deal()
        assert table.play_until(holds_both_kinds_off_turn)
        phone.wait_for_version(player.state["v"])
        round_ = player.state["round"]
        wait_for_cached(phone.page, 4)
        while not held:
            phone.settle()
        route, wasm = held[0]
        # The two scripts are imported last of all, and routing turns off the cache that would hold them.
        phone.context.route(
            "**/pyodide*.mjs", lambda route: route.fulfill(path=f"{SITE}{urlparse(route.request.url).path}")
        )
        body = wasm.body()
        server.kill()
        expect(phone.page.locator('[data-connection="reconnecting"]')).to_be_attached()
        assert marked(phone) == []
        route.fulfill(body=body, content_type="application/wasm")

        fitting = fitting_cards(round_["hand"], round_["moves"], Rules(ace="high"))
        expect(phone.page.locator("[data-fits]")).to_have_count(len(fitting))
        assert marked(phone) == sorted(fitting)
        assert round_["legal"] == phone.legal() == []
        blocked = next(card for card in round_["hand"] if card not in fitting)
        phone.card(blocked).click(force=True)
        first = waits_for(blocked, round_["moves"], Rules(ace="high"))
        expect(phone.page.locator(".toast")).to_have_text(f"The {english_name(first)} must go down first.")


def english_name(card):
    rank = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}.get(card[0], card[0])
    return f"{rank} of { {'H': 'Hearts', 'D': 'Diamonds', 'C': 'Clubs', 'S': 'Spades'}[card[1]] }"


@pytest.mark.parametrize(
    "handicap",
    [
        "Object.defineProperty(navigator.connection, 'saveData', { value: true })",
        f"delete window.WebAssembly; {BLOCK_STORAGE}",
    ],
    ids=["save-data", "no-webassembly-or-storage"],
)
def test_online_play_needs_no_engine(phones, server, handicap):
    phone = phones()
    phone.context.add_init_script(
        f"{handicap}; window.Worker = class {{ constructor() {{ window.started = 1 }} }}"
    )
    urls = requests_of(phone)
    with closing(SharedTable(server, 3)) as table:
        phone.join(table.link, "Nani")
        # Scripts are named by hash alone, so the one that starts the engine is found by its text.
        [script] = (path.name for path in SITE.glob("assets/*.js") if "saveData" in path.read_text("utf-8"))
        with phone.page.expect_response(f"**/assets/{script}") as assist:
            table.host.do("start")
        # The page's own import of it settles first, and would have started a worker by now.
        phone.page.evaluate(
            "(url) => import(url).then(() => new Promise((done) => setTimeout(done)))", assist.value.url
        )
        assert not phone.page.evaluate("window.started")
        while True:
            table.host.do("sync")
            phone.wait_for_version(table.host.state["v"])
            if legal := phone.legal():
                break
            mover = table.mover()
            mover.do("play", **mover.move())
        phone.play(legal[0])
        expect(phone.on_table(legal[0])).to_be_visible()
    assert not any(map(HEAVY.search, urls))
