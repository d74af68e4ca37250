import json

from playwright.sync_api import expect

from satti_engine.offline.bridge import call
from satti_local import paths
from tests.engine.offline.phone import Phone as OfflinePhone
from tests.support.browser import LEGAL, SIZES

SITE = paths.site()

SAME_GAME_EVERY_TIME = "crypto.getRandomValues = (bytes) => bytes.fill(7)"
BLOCK_STORAGE = """
for (const [owner, name] of [[window, "localStorage"], [window, "caches"], [navigator, "serviceWorker"]]) {
  Object.defineProperty(owner, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });
}"""
_LENT_WORKER = """window.Worker = class {
  async postMessage(request) {
    const asked = typeof request === "string";
    this.onmessage({ data: asked ? { type: "answer", text: await bridge(request) } : { type: "ready" } });
  }
}"""


def lend_engine(phone, until=lambda _state: True):
    """This process answers in Pyodide's place, which spares its start. A new game is played on `until`."""

    def answer(text):
        if json.loads(text)["call"] != "new":
            return call(text)
        game = OfflinePhone()
        game.last, game.now = json.loads(call(text)), json.loads(text)["now"]
        game.pace = 0  # Or the page would wait for its clock to catch up with the bots' pauses.
        game.play_until(lambda: until(game.state))
        return json.dumps(game.last)

    phone.context.expose_function("bridge", answer)
    phone.context.add_init_script(_LENT_WORKER)


def _ask(name, **request):
    return json.loads(call(json.dumps({"call": name, "now": 0, "entropy": "079b", **request})))


def game_at(cards_left, name="Asha", **rules):
    """A saved game in which the person is on turn with that many cards left, or, for none, has won."""
    people = [{"name": name, "colour": "teal"}]
    last = _ask("new", people=people, bots=["naya"] * 3, rules={"turn_seconds": 0, **rules})
    while not (round_ := last["state"]["round"])["result"]:
        if not round_["legal"]:
            last = _ask("tick", game=last["game"], now=last["due"])
        elif len(round_["hand"]) == cards_left:
            break
        else:
            turn = {"action": "play", "round": 1, "step": len(round_["moves"]), "card": round_["legal"][0]}
            last = _ask("send", game=last["game"], message=turn)
    assert len(round_["hand"]) == cards_left
    return last["game"]


def open_saved(phone, url, game):
    phone.page.goto(f"{url}/config.json")
    text = json.dumps({"format": 1, "value": game})
    phone.page.evaluate("(text) => localStorage.setItem('satti.offline.quick', text)", text)
    phone.page.goto(f"{url}/?play=offline")
    expect(phone.page.locator(".room")).to_be_visible()


def wait_until_installed(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")


def hurry_until(phone, selector):
    """Skips the bots' thinking, and other waits. The context's clock must be installed."""
    for _ in range(5000):
        if phone.page.locator(selector).count():
            return
        phone.page.clock.fast_forward(1000)
    raise AssertionError(f"{selector} never came")


def finish_round(phone, choose=lambda phone: phone.legal()[0], wait=hurry_until):
    while True:
        wait(phone, f"{LEGAL}, [data-result]")
        if phone.round_is_over():
            return
        card = choose(phone)
        phone.card(card).click()
        expect(phone.card(card)).to_have_count(0)


def in_real_time(phone, selector):
    expect(phone.page.locator(selector).first).to_be_visible()


def check_sizes(phone, name):
    """It ends at a phone's usual size."""
    for size in sorted(SIZES, key=lambda size: size == (360, 640)):
        phone.resize(size)
        phone.screenshot(f"{name}-{size[0]}")
        phone.check_layout()


def check_screen(phone, name):
    """Its layout at each size, and axe in both themes."""
    check_sizes(phone, name)
    for theme in ("dark", "light"):
        phone.page.emulate_media(color_scheme=theme)
        expect(phone.page.locator("html")).to_have_attribute("data-theme", theme)
        phone.screenshot(f"{name}-{theme}")
        phone.check_axe()


def wait_for_cached(page, files):
    page.evaluate(
        """async (files) => {
          const cache = await caches.open("satti-release");
          while ((await cache.keys()).length < files) await new Promise(requestAnimationFrame);
        }""",
        files,
    )
