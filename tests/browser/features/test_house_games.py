"""Two whole matches, from the lobby to a champion. The phone taps a card a round, and sockets do the rest."""

from playwright.sync_api import expect


def play_round(table, phone, deal="start"):
    phone.press(deal)
    phone.wait_for_table()
    table.play_until(lambda mover: mover is table.host)
    phone.wait_for_version(table.host.state["v"])
    phone.play(phone.legal()[0])
    table.finish()
    expect(phone.page.locator("[data-result]")).to_be_visible()
    return table.host.do("sync")


def shown_totals(phone):
    return [int(text) for text in phone.page.locator("[data-total]").all_text_contents()]


def test_two_people_play_a_duel_to_a_target(phones, tables):
    table = tables(2)
    phone = table.show(table.host, phones(size=(320, 568)))
    phone.press("house-rules", "change-more")
    phone.page.locator('input[name="target"]').fill("70")
    phone.press("save-rules")
    expect(phone.page.locator("[data-rules]")).to_contain_text("reaches 70")
    phone.check_layout()
    phone.screenshot("duel-lobby")

    assert "champions" not in play_round(table, phone, "just-two")["match"]
    phone.screenshot("duel-scores")
    state = play_round(table, phone)
    totals = [member["total"] for member in state["members"]]
    assert max(totals) >= 70
    assert shown_totals(phone) == totals
    expect(phone.page.locator(".champion")).to_contain_text(
        state["members"][totals.index(max(totals))]["name"]
    )
    expect(phone.page.locator("[data-duel] [data-terms]")).to_contain_text("reaches 70")
    record = phone.page.locator("[data-record] b")
    expect(record).to_have_count(2)
    assert sum(map(int, record.all_text_contents())) == 2
    phone.check_layout()
    phone.check_axe()
    phone.screenshot("duel-champion")


def test_seven_rounds_by_rank_end_with_the_lowest_number_as_champion(phones, tables):
    table = tables(3)
    phone = table.show(table.host, phones())
    phone.press("house-rules")
    phone.page.get_by_role("radio", name="Seven rounds").check()
    phone.screenshot("named-games")
    phone.press("save-rules")
    expect(phone.page.locator("[data-rules]")).to_contain_text("lowest total wins")

    # Drawing every card of the first six would double the test's cost.
    phone.page.goto("about:blank")
    for _ in range(6):
        table.deal()
        table.finish()
        table.server.skip(10)  # the server takes only so many commands in that time
    phone.page.goto(table.link)
    expect(phone.page.locator("[data-terms]")).to_have_text("The lowest total wins.")
    state = play_round(table, phone)
    penalties = {member["name"]: -member["total"] for member in state["members"]}
    lowest = min(penalties, key=penalties.get)
    assert shown_totals(phone) == sorted(penalties.values())
    expect(phone.page.locator(".champion")).to_contain_text(lowest)
    expect(phone.page.locator(".champion")).to_contain_text(
        f"The lowest total, {penalties[lowest]}, after 7 rounds"
    )
    phone.check_layout()
    phone.screenshot("seven-rounds-champion")
