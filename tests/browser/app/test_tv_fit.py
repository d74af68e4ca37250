"""The TV view's layout, at one table and at many."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import SIZES
from tests.support.browser_staged import NAMES, StagedRoom
from tests.support.client import Player, next_mover, play_out

ONE_TABLE = ["दादी", "Lakshminarayanan Iyengar", "Meera", "કિરણ", "Raju", "Raju", "Chhotu"]
COLOURS = ["red", "orange", "yellow", "green", "blue", "purple", "pink"]
SCREENS = [(1280, 720), (1920, 1080), (1024, 768), (768, 1024)]

UNREADABLE = """(least) => {
  const words = ".tv-table :is(h2, [data-seat] bdi, .end b, [data-ends]), .tv-standings tbody :is(bdi, td)";
  return [...document.querySelectorAll(words)].flatMap((each) => {
    const box = each.getBoundingClientRect();
    const frame = each.closest(".tv-table, .tv-list").getBoundingClientRect();
    const size = Number.parseFloat(getComputedStyle(each).fontSize);
    const outside = box.bottom > Math.min(frame.bottom, innerHeight) + 1 || box.right > frame.right + 1;
    return size < least || outside ? `${size}px, outside: ${outside}: ${each.outerHTML.slice(0, 80)}` : [];
  });
}"""


def check_fit(television, name):
    """Nothing spills or scrolls, and no name, end card or total is under a sixtieth of the short side."""
    for size in SCREENS:
        television.resize(size)
        television.screenshot(f"tv-{name}-{size[0]}")
        television.check_layout()
        assert television.page.evaluate(UNREADABLE, min(size) / 60) == [], (name, size)
        assert television.page.evaluate("document.documentElement.scrollHeight") <= size[1], (name, size)


@pytest.mark.parametrize(
    ("people", "tables", "language", "theme"),
    [(9, 2, "en", "light"), (49, 10, "mr", "dark"), (14, 3, "hi", "dark"), (48, 12, "gu", "light")],
)
def test_many_tables_are_readable_from_the_lobby_to_the_champion(
    server, phones, people, tables, language, theme
):
    family = StagedRoom(
        NAMES[:people], title="Joshi parivaar", rounds=2, turn_seconds=120, scoring="ranks", target=900
    )
    family.join("Masi", watch=True)
    television = family.show(phones(size=SCREENS[0], language=language, color_scheme=theme), server.url)
    page = television.page
    expect(page.locator(".tv-stage bdi, .tv-side bdi")).to_have_count(people + 1)
    check_fit(television, f"lobby-{tables}")

    family.start().finish().start().finish_table(0)
    while len(family.moves) < 20:
        family.step()
    family.broadcast()
    expect(page.locator(".tv-table")).to_have_count(tables)
    expect(page.locator('[data-table="1"]').get_by_role("timer")).to_be_visible()
    expect(page.locator('[data-table="1"] :is(.end, [data-ends]):visible').first).to_be_visible()
    check_fit(television, f"round-{tables}")
    television.check_axe()

    family.finish().broadcast()
    expect(page.locator("[data-winner]")).to_have_count(tables)
    expect(page.locator("[data-member]")).to_have_count(people)
    check_fit(television, f"scores-{tables}")


@pytest.mark.parametrize(("language", "theme"), [("en", "light"), ("hi", "dark")])
def test_one_table_fits_every_screen_and_is_accessible(server, phones, language, theme):
    host = Player(server.socket_url).create(rules={"turn_seconds": 120, "rounds": 1})
    guests = [
        Player(server.socket_url, *each).join(host.room) for each in zip(ONE_TABLE, COLOURS, strict=True)
    ]
    players = [host, *guests]
    television = phones(language=language, color_scheme=theme)
    page = television.page
    page.goto(f"{server.url}/?tv={host.room}")
    expect(page.locator(".tv")).to_be_visible()

    def check(name):
        expect(page.locator(".tv")).to_have_attribute("data-version", str(host.do("sync")["v"]))
        for size in [*SIZES, (1920, 1080)]:
            television.resize(size)
            television.check_layout()
            television.screenshot(f"tv-{name}-{language}-{size[0]}")
            if size[0] > size[1]:
                assert page.evaluate("document.documentElement.scrollHeight") <= size[1], size
        television.check_axe()
        television.resize(SIZES[0])  # where the moves cost least to draw

    check("lobby")
    host.do("start")
    for _ in range(12):
        mover = next_mover(players)
        mover.do("play", **mover.move())
    guests[0].do("chat", text="Who is sitting on the six of spades?")
    page.wait_for_selector(".talk-line")
    check("round")
    play_out(players)
    expect(page.locator("[data-result]")).to_be_visible()
    check("scores")
    for player in players:
        player.close()
