from playwright.sync_api import expect

from tests.support.browser import LEGAL, play_round

NAMES = ["Asha", "Dadi", "मीरा", "<b>Ravi</b>"]
NOTE_COMMENTARY = """new MutationObserver(() => {
  window.commented ||= !!document.querySelector("[data-announcements] p");
}).observe(document, { subtree: true, childList: true })"""


def points(cards, dealt):
    """The standard game's score, counted here without the engine."""
    return len(cards) + 2 * sum(card[0] in "AK" for card in cards) + 20 * (len(cards) == dealt)


def make_untimed_room(phone, server):
    """With no timer, a busy machine cannot play a card for anyone."""
    phone.page.goto(f"{server.url}/config.json")
    phone.store("rules", {"turn_seconds": 0})
    phone.make_room(server.url, NAMES[0])


def totals_on(phone):
    rows = phone.page.locator("[data-result] tbody tr").all()
    return {row.locator("bdi").inner_text(): int(row.locator("[data-total]").inner_text()) for row in rows}


def test_four_people_join_by_the_link_and_play_two_rounds_to_the_right_totals(phones, server):
    host = phones()
    make_untimed_room(host, server)
    message = host.page.locator("a.whatsapp").get_attribute("href")
    link = host.page.locator("[data-link]").get_attribute("data-link")
    assert message.startswith("https://wa.me/?text=")
    assert message.endswith(host.room)
    table = [host, *(phones().join(link, name) for name in NAMES[1:])]

    totals = dict.fromkeys(NAMES, 0)
    for _ in range(2):
        host.start()
        for phone in table:
            phone.wait_for_table()
        assert len({card for phone in table for card in phone.hand()}) == 52
        played = play_round(table)
        for name, phone in zip(NAMES, table, strict=True):
            totals[name] += points(played[phone], dealt=13)
        assert [totals_on(phone) for phone in table] == [totals] * 4


def test_one_person_adds_bots_and_is_playing_at_once(phones, server):
    phone = phones()
    make_untimed_room(phone, server)
    expect(phone.button("start")).to_be_disabled()
    phone.add_bots(2)
    phone.start()
    expect(phone.page.locator(LEGAL).first).to_be_visible()
    card = phone.legal()[0]
    phone.play(card)
    expect(phone.on_table(card)).to_be_visible()


def test_a_tapped_card_moves_at_once_and_comes_back_with_the_reason_if_refused(phones, tables):
    table = tables()
    phone = phones()
    line = phone.tap_line()
    table.show(table.deal(), phone)
    line.holding = True
    phone.card("7H").click()
    expect(phone.on_table("7H")).to_be_visible()
    assert "7H" not in phone.hand()

    table.host.do("pause")
    line.release()
    expect(phone.page.locator(".toast")).to_have_text("That cannot be done just now.")
    expect(phone.card("7H")).to_be_visible()
    expect(phone.on_table("7H")).to_have_count(0)


def test_only_legal_cards_lift_and_a_dimmed_one_says_why(phones, tables):
    table = tables(8)
    phone = table.show(table.deal(), phones(size=(1440, 900)))
    assert phone.legal() == ["7H"]
    dimmed = next(card for card in phone.hand() if card != "7H")
    assert phone.card("7H").bounding_box()["y"] < phone.card(dimmed).bounding_box()["y"]
    phone.card(dimmed).click(force=True)
    expect(phone.page.locator(".toast")).not_to_be_empty()
    assert table.host.do("sync")["round"]["moves"] == []


def test_a_card_flies_from_the_seat_that_played_it(phones, tables):
    table = tables()
    mover = table.deal()
    other = next(player for player in table.players if player is not mover)
    phone = phones(reduced_motion="no-preference")
    phone.context.add_init_script(NOTE_COMMENTARY)
    table.show(other, phone)
    # Flights are fetched after the deal, along with the commentary.
    phone.page.wait_for_function("() => window.commented")
    phone.page.evaluate(
        """() => {
          const animate = Element.prototype.animate;
          Element.prototype.animate = function (...given) { animate.apply(this, given).pause(); };
        }"""
    )
    mover.do("play", **mover.move())
    expect(phone.on_table("7H")).to_be_visible()
    card = phone.on_table("7H").bounding_box()
    seat = phone.page.locator(f'[data-seat="{mover.id}"]').bounding_box()
    assert seat["x"] < card["x"] + card["width"] / 2 < seat["x"] + seat["width"]
    assert seat["y"] < card["y"] + card["height"] / 2 < seat["y"] + seat["height"]


def test_koi_chaal_nahi_shows_on_each_seat_that_could_not_play_one_after_another(phones, tables):
    def follows_two_passes(mover):
        return [move == "-" for move in mover.state["round"]["moves"][-3:]] == [False, True, True]

    table = tables(8)
    table.deal()
    phone = table.show(table.host, phones())
    expect(phone.button("log")).to_be_visible()  # the tags are fetched with it, after the deal
    phone.page.evaluate(
        """() => {
          window.tagCounts = [];
          new MutationObserver(() => {
            const count = document.querySelectorAll(".seat-passed").length;
            if (count !== tagCounts.at(-1)) tagCounts.push(count);
          }).observe(document.body, { subtree: true, childList: true });
        }"""
    )
    assert table.play_until(follows_two_passes)
    round_ = table.host.state["round"]
    phone.wait_for_version(table.host.state["v"])
    for back in (2, 1):
        passer = round_["players"][round_["turn"] - back]
        expect(phone.page.locator(f'[data-seat="{passer}"] .seat-passed')).to_have_text("Koi chaal nahi")
    assert phone.page.evaluate("tagCounts")[-2:] == [1, 2]


def test_the_timers_card_is_marked_and_the_countdown_ignores_a_wrong_clock(phones, tables):
    table = tables(turn_seconds=120)
    phone = phones()
    phone.context.add_init_script("const now = Date.now; Date.now = () => now() + 5 * 3600e3")
    table.deal()
    table.show(table.host, phone)
    assert 30 < int(phone.page.get_by_role("timer").inner_text()) <= 120

    table.host.do("abandon", round=1)
    table.host.do("setRules", rules={"turn_seconds": 5})
    table.deal()
    expect(phone.on_table("7H").locator(".icon")).to_be_visible()


def test_a_pass_is_offered_only_where_the_house_allows_it(phones, tables):
    table = tables(passing="three")
    phone = table.show(table.deal(), phones())
    expect(phone.button("pass")).to_have_count(0)
    phone.play("7H")
    mover = table.play_until(lambda mover: mover.state["round"]["can_pass"])
    table.show(mover, phone)
    expect(phone.button("pass")).to_have_text("Pass (3)")
    phone.press("pass")
    assert mover.until(lambda state: "chosen" in state["round"])["round"]["passes_left"] == 2


def test_everyone_sees_that_a_helped_person_has_double_time(phones, tables):
    table = tables(turn_seconds=120)
    mover = table.deal()
    table.host.do("setHelp", member=mover.id, helped=True)
    phone = table.show(next(player for player in table.players if player is not mover), phones())
    assert 120 < int(phone.page.get_by_role("timer").inner_text()) <= 240
    expect(phone.page.locator(f'[data-seat="{mover.id}"] .avatar-helped')).to_be_visible()
    phone.screenshot("helped")
