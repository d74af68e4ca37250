"""A page whose time passes only when it is told to, and which can be put back as it was, with its room."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from satti_engine.offline import bridge
from tests.support.browser_taps import stop_time
from tools.harness.piped_server import InstantCloud

_SCRIPT = Path(__file__).with_suffix(".js")


@dataclass(frozen=True)
class Moment:
    """What the store and the browser hold, and who else is connected."""

    address: str
    now: int
    storage: dict
    items: dict
    connections: tuple
    #: What sets this phone apart. browser_sealed.js knows them.
    traits: tuple = ()
    #: Is given the opened page, to lead it to what no store holds, such as an open sheet.
    lead: Callable = lambda _sealed: None


class SealedPage:
    """The real handlers and the real offline bridge answer it, in this process. `site` serves its files."""

    def __init__(self, phone, site, running):
        self.page, self._site, self._running = phone.page, site, running
        #: The action of each command that the page has sent, online or offline.
        self.actions = []
        phone.context.add_init_script(path=_SCRIPT)
        self.page.goto(f"{site}/config.json")
        stop_time(phone)

    def new_cloud(self, seed, now):
        """An empty store, in place of the last."""
        self._running.close()
        self.cloud = self._running.enter_context(InstantCloud(seed, now).running())
        return self.cloud

    def open(self, moment, by_reload=False):
        self.new_cloud(0, moment.now).store.items.update(moment.items)
        self.cloud.sockets.update(dict.fromkeys(moment.connections, lambda _text: None))
        self._connections, self._incoming, self._reloads = {}, [], False
        start = json.dumps({"now": moment.now, "storage": moment.storage, "traits": moment.traits})
        self.page.evaluate("(start) => sessionStorage.setItem('start', start)", start)
        if by_reload:
            self.page.reload()
        else:
            if "#" in moment.address:  # which alone would load nothing
                self.page.goto(f"{self._site}/config.json")
            self.page.goto(self._site + moment.address)
        self.run()
        moment.lead(self)

    def moment(self):
        address, storage = self.page.evaluate("[location.pathname + location.search, { ...localStorage }]")
        for connection in self._connections.values():
            self.cloud.close(connection)
        self.cloud.scheduler.run_for(0)
        now, items = self.cloud.scheduler.now, dict(self.cloud.store.items)
        return Moment(address, now, storage, items, tuple(self.cloud.sockets))

    def run(self, ms=0, first="", then="null"):
        """Runs the script `first`, lets time pass until all is answered, and gives the value of `then`."""
        if ms and self._reloads:
            # In no time, and with every download mended: the worst case for a second tap.
            self.open(self.moment(), by_reload=True)
        self.cloud.scheduler.run_for(ms)
        while True:
            incoming, self._incoming[:] = list(self._incoming), []
            found = self.page.evaluate(
                f"""async () => {{ {first};
                  const found = await sealed.run({json.dumps(incoming)}, {ms});
                  return JSON.stringify({{ ...found, value: found.outgoing.length ? null : {then} }});
                }}"""
            )
            found = json.loads(found)
            if not found["outgoing"]:
                assert self.cloud.bugs == []
                return found["value"]
            ms, first = found["left"], ""
            for step in found["outgoing"]:
                self._take(*step)
                self.cloud.scheduler.run_for(0)

    def _take(self, kind, end, text="{}"):
        message = json.loads(text)
        if action := message.get("message", message).get("action"):
            self.actions.append(action)
        if kind == "connect":
            self._connections[end] = self.cloud.connect(partial(self._deliver, end))
        elif kind == "send":
            self.cloud.send(self._connections[end], text)
        elif kind == "close":
            self.cloud.close(self._connections.pop(end))
        elif kind == "reload":
            self._reloads = True
        else:
            self._deliver(end, bridge.call(text))

    def _deliver(self, end, text):
        self._incoming.append((end, text))
