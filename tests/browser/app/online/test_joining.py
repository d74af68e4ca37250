from urllib.request import urlopen

from playwright.sync_api import expect


def test_a_returning_player_needs_one_tap_and_finds_the_room_on_the_home_page(phones, tables, server):
    first, second = tables(1), tables(2)
    phone = phones().join(first.link, "Nani")
    phone.page.goto(second.link)
    phone.press("enter")
    expect(phone.page.locator(".lobby-chairs")).to_contain_text("Nani")

    phone.page.goto(server.url)
    expect(phone.page.locator(".home-recent a span")).to_have_text(["Asha, Dadi, Nani", "Asha, Nani"])
    phone.page.locator(".home-recent a").last.click()
    expect(phone.page.locator(".lobby-chairs [data-seat]")).to_have_count(2)


def test_the_link_shows_the_rooms_name_and_people_and_the_home_page_lists_it_by_name(phones, server):
    host = phones()
    host.context.add_init_script("navigator.storage.persist = async () => (window.askedToKeep = true)")
    host.page.goto(server.url)
    host.press("make_room")
    host.page.locator('[name="name"]').fill("Asha")
    host.page.locator('[name="title"]').fill("  <b>Joshi</b>  family ")
    host.press("enter")
    host.page.wait_for_function("() => window.askedToKeep")

    guest = phones()
    guest.page.goto(host.page.url)
    expect(guest.page.locator("h2")).to_have_text("<b>Joshi</b> family")
    expect(guest.page.locator('[name="be"] bdi')).to_have_text(["Asha"])
    expect(guest.page.locator('[name="name"]')).to_be_in_viewport()
    expect(guest.button("enter")).to_be_in_viewport()
    assert guest.page.evaluate("localStorage.getItem('satti.rooms')") is None

    host.page.goto(server.url)
    expect(host.page.locator(".home-recent a span")).to_have_text(["<b>Joshi</b> family"])


def test_a_wrong_code_is_reported_at_once_and_stays_to_be_corrected(phones, tables, server):
    table = tables(1)
    phone = phones()
    alert, field = phone.page.get_by_role("alert"), phone.page.locator('[name="code"]')

    def try_code(code):
        field.fill(code)
        field.press("Enter")

    phone.page.goto(server.url)
    phone.press("have_code")
    try_code("123")
    expect(alert).to_have_text("A room code has 8 letters and digits.")
    try_code("zzzz-zzzz")
    expect(alert).to_contain_text("There is no such room")
    expect(field).to_have_value("zzzz-zzzz")
    try_code(f"For the TV: {server.url}/?tv={table.host.room}")
    expect(phone.page.locator(".tv")).to_be_visible()

    phone.page.goto(f"{server.url}/?room=ZZZZZZZZ")
    expect(alert).to_contain_text("There is no such room")
    expect(field).to_have_value("ZZZZZZZZ")
    try_code(table.link.lower())
    expect(phone.button("be")).to_contain_text("Asha")


def test_a_bad_name_is_put_in_plain_words_and_a_look_alike_is_asked_about_and_numbered(phones, tables):
    table = tables(1)
    phone = phones()
    alert = phone.page.get_by_role("alert")

    def give_name(name):
        phone.page.locator('[name="name"]').fill(name)
        phone.press("enter")

    phone.page.goto(table.link)
    give_name("N" * 25)
    expect(alert).to_contain_text("too many")
    give_name("\u3164")
    expect(alert).to_have_text("A name needs 1 to 24 letters.")
    look_alike = "\u0410SHA"
    give_name(look_alike)
    expect(phone.button("thats-me")).to_have_text("I am Asha")
    assert len(table.host.do("sync")["members"]) == 1
    phone.press("someone-else")
    expect(phone.page.locator(".lobby-chairs bdi")).to_have_text(["Asha (1)", f"{look_alike} (2)"])


def test_someone_who_only_watches_can_ask_for_a_seat_later(phones, tables):
    table = tables(2)
    phone = phones().join(table.link, "Nani", watch=True)
    expect(phone.page.get_by_text("You are watching.")).to_be_visible()
    phone.press("place")
    expect(phone.page.locator(".lobby-chairs [data-seat]")).to_have_count(3)


def test_the_share_link_has_a_preview_with_a_picture(phones, tables, server):
    phone = phones(java_script_enabled=False)
    phone.page.goto(tables(1).link)
    tags = {
        name: phone.page.locator(f'[property="og:{name}"]').get_attribute("content")
        for name in ("title", "image")
    }
    assert "Badam Satti" in tags["title"]
    assert tags["image"].startswith(server.url)
    with urlopen(tags["image"]) as picture:
        assert picture.headers["Content-Type"] == "image/jpeg"
