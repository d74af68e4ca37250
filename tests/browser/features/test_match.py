"""A match from its rules to its picture, and its screens at every size."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import SIZES
from tests.support.browser_deals import read_verdict, wait_for_contribution

CAN_SHARE = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file], text }) => { window.shared = [file.type, file.size, text]; };
"""


def set_rules_by_keyboard(phone):
    phone.button("house-rules").press("Enter")
    phone.page.get_by_role("radio", name="Standard").press("ArrowRight")
    for key in ["Tab", "Enter", "Tab", "Tab", "1"]:
        phone.page.keyboard.press(key)
    phone.button("save-rules").press("Enter")


def test_a_match_under_house_rules_reaches_a_picture_a_rematch_and_a_record_that_verifies(
    phones, tables, server
):
    server.seed(None)
    table = tables(3)
    phone = phones()
    phone.context.add_init_script(CAN_SHARE)
    table.show(table.host, phone)
    set_rules_by_keyboard(phone)
    rules = table.host.until(lambda state: state["rules"]["rounds"])["rules"]
    assert (rules["scoring"], rules["rounds"]) == ("pips", 1)

    wait_for_contribution(phone)
    phone.start()
    table.finish()
    expect(phone.page.locator("[data-champions]")).to_be_visible()
    expect(phone.page.locator("[data-verdict]")).to_have_attribute("data-verdict", "passed")

    phone.press("share-champion", "share-picture")
    kind, size, text = phone.page.evaluate("window.shared")
    assert (kind, size > 10_000) == ("image/jpeg", True)
    assert "champion" in text.lower()
    assert phone.room not in text
    with phone.page.expect_download() as download:
        phone.page.get_by_role("link", name="Save the picture").click()
    assert Path(download.value.path()).read_bytes().startswith(b"\xff\xd8\xff")
    phone.close_sheet()

    phone.start()
    phone.page.reload()
    phone.menu("last-round")
    expect(phone.page.locator("dialog [data-points]")).to_have_count(3)
    phone.screenshot("last-round")
    phone.check_layout()
    assert read_verdict(phone) == ("passed", set(), 0)


def inspect(phone, name, shows):
    part = phone.page.locator(shows).first
    expect(part).to_be_visible()
    for size in SIZES:
        phone.resize(size)
        part.scroll_into_view_if_needed()
        phone.screenshot(f"{name}-{size[0]}")
        phone.check_layout()
    phone.resize(SIZES[0])
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    phone.screenshot(f"{name}-large-text")
    phone.check_layout()
    phone.page.evaluate("document.documentElement.style.fontSize = ''")
    phone.check_axe()


@pytest.mark.parametrize(
    ("language", "theme", "seats", "scoring"), [("en", "light", 3, "points"), ("hi", "dark", 8, "ranks")]
)
def test_every_screen_fits_every_size_and_passes_axe(phones, tables, language, theme, seats, scoring):
    table = tables(seats, scoring=scoring, rounds=2, ace="high")
    for _ in range(2):
        table.deal()
        table.finish()
    phone = table.show(table.host, phones(language=language, color_scheme=theme))
    inspect(phone, f"champion-{language}", "[data-champions]")
    inspect(phone, f"extras-{language}", "[data-verdict]")

    for name, opener, shows in [
        ("sheet", phone.button("score-sheet"), ".chart"),
        ("verdict", phone.page.locator("[data-verdict]"), "[data-finding]"),
        ("share", phone.button("share-champion"), ".share img"),
    ]:
        opener.click()
        inspect(phone, f"{name}-{language}", shows)
        if name == "share" and (folder := os.environ.get("SATTI_SCREENSHOTS")):
            with phone.page.expect_download() as download:
                phone.page.locator("dialog a[download]").click()
            download.value.save_as(Path(folder, f"picture-{language}.jpg"))
        phone.close_sheet()

    phone.press("replay")
    phone.page.get_by_role("slider").fill("14")
    inspect(phone, f"replay-{language}", ".replay-rows")
    hold = phone.page.locator("[data-hold]").last
    hold.click()
    card = hold.get_attribute("data-hold")
    expect(phone.page.locator(f'.replay-sat-on[data-open-card="{card}"]')).to_be_in_viewport()
    phone.close_sheet()

    phone.menu("house-rules")
    inspect(phone, f"editor-{language}", ".rules-presets")
    phone.press("change-more")
    phone.check_layout()
    phone.page.locator('input[value="wins"]').focus()
    phone.screenshot(f"editor-end-{language}")
