import json
import struct
import urllib.request

from playwright.sync_api import expect

from tests.support.browser_offline import check_screen, wait_for_cached


def test_a_download_shows_progress_fails_clearly_and_is_retried_from_where_it_stopped(phones, server):
    phone = phones(language="hi", service_workers="block")
    held, asked = [], []
    phone.context.route("**/*.wasm", lambda route: held.append(route), times=1)
    phone.context.on("request", lambda request: asked.append(request.url))
    phone.page.goto(f"{server.url}/?play=offline")
    phone.page.wait_for_function("() => document.querySelector('progress')?.value > 0.2")
    assert phone.page.locator("progress").evaluate("(bar) => bar.value") < 1
    wait_for_cached(phone.page, 4)
    held[0].abort()
    expect(phone.page.get_by_role("alert")).to_contain_text("डाउनलोड रुक गया")
    check_screen(phone, "download-failed")
    phone.press("retry")
    phone.wait_for_table()
    assert [sum(part in url for url in asked) for part in ("stdlib-", ".wasm")] == [1, 2]


def test_the_waiting_screen_fits_and_is_accessible(phones, server):
    phone = phones()
    phone.context.route("**/worker-*.js", lambda route: None)
    phone.page.goto(f"{server.url}/?play=offline")
    expect(phone.page.locator("main")).to_contain_text("0.0 of 3.")
    check_screen(phone, "download")


def test_webassembly_that_the_browser_refuses_gives_a_message_and_not_a_hang(phones, server):
    phone = phones(service_workers="block")

    def spoil(route):
        route.fulfill(body=bytes(len(route.fetch().body())), content_type="application/wasm")

    phone.context.route("**/*.wasm", spoil)
    phone.page.goto(f"{server.url}/?play=offline")
    expect(phone.page.get_by_role("alert")).to_contain_text("cannot run offline games")


def test_the_manifest_is_one_that_chromium_accepts_and_its_icons_are_real(phones, server):
    phone = phones()
    phone.page.goto(server.url)
    found = phone.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    sizes = []
    for icon in manifest["icons"]:
        with urllib.request.urlopen(server.url + icon["src"]) as png:
            sizes.append("{}x{}".format(*struct.unpack(">II", png.read()[16:24])))
    assert sizes == [icon["sizes"] for icon in manifest["icons"]] == ["192x192", "512x512"]
