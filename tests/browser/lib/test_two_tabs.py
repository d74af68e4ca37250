from playwright.sync_api import expect


def test_a_setting_changed_in_one_tab_keeps_those_changed_in_another(phones, server):
    phone = phones()
    tabs = {"sound": phone.page, "onlyCard": phone.context.new_page()}
    # The second is as a frozen tab is, which hears of no change.
    tabs["onlyCard"].add_init_script(
        "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    )
    for tab in tabs.values():
        tab.goto(server.url)
        tab.locator('[name="more"]').click()
        tab.locator('[name="settings"]').click()
    for name, tab in tabs.items():
        tab.wait_for_function("(first) => first || localStorage['satti.settings']", arg=name == "sound")
        tab.locator(f'input[name="{name}"]').click()
    expect(phone.page.locator('input[name="onlyCard"]')).to_be_checked()
    assert phone.stored("settings").items() >= {"sound": False, "onlyCard": True}.items()
