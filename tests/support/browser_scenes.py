"""Where the crawl starts from: each screen, as each kind of person meets it."""

import json
from dataclasses import replace

from satti_engine.book.pages import PAGE_EVENINGS
from satti_engine.daily.days import today
from tests.support.browser import LEGAL
from tests.support.browser_sealed import Moment
from tests.support.virtual import VirtualParty
from tools.arena.daily import cards_of, first_card
from tools.simulation.scheduler import START

SUNDAYS = {"at": "2027-01-17T19:00", "zone": "Asia/Kolkata", "weekly": True}
DAY = 86_400
TOAST_MS = 6000
#: The crawl writes this in every empty field.
TYPED = "Nani"


def _stored(**values):
    """Sounds are off, since making them is slow."""
    values = {"settings": {"sound": False}, "profile": {"name": "Asha", "colour": "teal"}, **values}
    return {f"satti.{key}": json.dumps({"format": 1, "value": value}) for key, value in values.items()}


class Evening(VirtualParty):
    def do(self, phone, action, **fields):
        reply = self.ask(phone, action, **fields)
        assert reply["type"] != "error", reply
        return reply

    def seen_by(self, phone, address=None, **stored):
        """This moment, on another browser of that person's, or of a stranger."""
        code = self.host.room
        known = {"code": code, "inside": True, "others": []}
        rooms = [{**known, **phone.identity}] if phone else []
        cloud, storage = self.cloud, _stored(**{"rooms": rooms, **stored})
        items, connections = dict(cloud.store.items), tuple(cloud.sockets)
        return Moment(address or f"/?room={code}", cloud.scheduler.now, storage, items, connections)

    def play_until(self, reached):
        while not reached(self.mover):
            self.do(self.mover, "play", **self.next_play())


def usual(sealed):
    """Gives (who, moment)."""
    return [*_an_evening(sealed), *_offline(sealed)]


def rare(sealed):
    """The same, for states that add a few controls to sheets that the usual ones show."""
    return [
        each
        for some in (_many_tables, _weeks_later, _ways_in, _a_call, _poor_phones)
        for each in some(sealed)
    ]


def _an_evening(sealed):
    room = Evening(sealed.new_cloud(1, START)).seat(4, passing="three", turn_seconds=120)
    host, guest, sharer, unwanted = room.phones
    room.do(host, "setMode", mode="door")
    room.do(host, "setTime", when=SUNDAYS)
    yield "host", room.seen_by(host)
    yield "guest", room.seen_by(guest)
    yield "stranger", room.seen_by(None)

    room.start().finish()
    room.do(host, "remove", member=unwanted.state["you"])
    room.enter("display", room=host.room)
    room.do(guest, "call", session="guest")
    yield "host", room.seen_by(host)
    yield "guest", room.seen_by(guest)
    yield "stranger", room.seen_by(None)
    yield "guest", room.seen_by(guest, "/")
    yield "stranger", room.seen_by(None, f"/?tv={host.room}")
    daily = room.seen_by(guest, "/?play=daily")

    room.start()
    for who, phone in [("host", host), ("guest", guest)]:
        room.play_until(lambda mover, phone=phone: mover is phone and mover.state["round"]["can_pass"])
        yield who, room.seen_by(phone)
    yield "host", room.seen_by(host)  # out of turn
    room.enter("askToBe", room=host.room, member=host.state["you"])
    room.do(host, "pause")
    yield "host", room.seen_by(host)
    room.do(host, "resume")
    yield "guest", room.seen_by(room.enter("join", room=host.room))  # with no hand

    room.finish().do(host, "finish")
    yield "host", room.seen_by(host)

    room.do(sharer, "addPerson", name="Dadi", colour="pink")
    room.start().play_until(lambda mover: mover is sharer)
    yield "sharing", room.seen_by(sharer)
    yield from (played := list(_played_out(sealed, daily)))
    yield "alone", _after(played[-1][1], "daily-yes", "daily-board")


def _alone(address, **stored):
    return Moment(address, START, _stored(**stored), {}, ())


def _offline(sealed):
    people = [{"name": "Asha", "colour": "teal"}, {"name": "Dadi", "colour": "pink"}]
    lineup = {"people": people, "bots": ["naya"] * 2, "rules": {"turn_seconds": 0}}
    yield "alone", _alone("/?play=setup")
    yield "alone", (lesson := _alone("/?play=learn"))
    yield "alone", _after(lesson, _until("[data-result]"), "start")
    yield from _played_out(
        sealed, _alone("/?play=custom", **{"offline.lineup": {**lineup, "people": people[:1]}})
    )
    sharing = _alone("/?play=custom", **{"offline.lineup": lineup})
    yield "sharing", sharing
    yield "sharing", _after(sharing, "menu", "abandon", "confirm")


def _many_tables(sealed):
    room = Evening(sealed.new_cloud(2, START)).seat(9, turn_seconds=0)
    host = room.host
    yield "host", room.seen_by(host)
    yield "stranger", room.seen_by(None)
    room.do(host, "setSeating", seating="everyone")
    yield "host", room.seen_by(host)

    first = room.start().mover
    room.play_until(lambda _: first.state["round"]["result"])
    yield "guest", room.seen_by(first)
    room.do(first, "watchTable", table=room.mover.state["round"]["table"])
    yield "guest", room.seen_by(first)

    room.finish()
    for _ in range(12):
        room.enter("join", room=host.room)
    room.start().finish()
    yield "guest", (scores := room.seen_by(room.phones[1]))
    yield "guest", _after(scores, "book")


def _weeks_later(sealed):
    room = Evening(sealed.new_cloud(3, START)).seat(3, turn_seconds=0, rounds=1)
    host, guest, third = room.phones
    for _ in range(PAGE_EVENINGS + 1):
        day = today(room.wait(DAY).start().finish().cloud.scheduler.now)
        for phone in (host, guest):
            room.do(
                phone, "postDaily", token=phone.identity["token"], day=day, cards=cards_of(day, first_card)
            )
    yield "host", _after(room.seen_by(host), "book")
    yield "host", _after(room.seen_by(host), "score-sheet")
    yield "host", _after(room.seen_by(host), "menu", "house-rules", "change-more", "choice 3", "save-rules")

    room.do(host, "setRules", rules={"turn_seconds": 0})
    room.do(host, "newMatch")
    room.start().finish().wait(DAY)
    start = room.do(host, "setTime", when=SUNDAYS)["when"]["next"]
    room.do(host, "skip", start=start, skipped=True)
    room.do(third, "leave")
    yield "host", room.seen_by(host)

    others = [room.enter("create") for _ in range(5)]
    rooms = [{"code": each.room, "inside": True, "others": [], **each.identity} for each in others]
    yield "host", room.seen_by(None, "/", rooms=rooms)


def _ways_in(sealed):
    room = Evening(sealed.new_cloud(4, START)).seat(3, turn_seconds=0)
    host, guest, moving = room.phones
    room.enter("join", name=TYPED, room=host.room)
    room.start().finish()
    yield "stranger", _after(room.seen_by(None, profile={"name": TYPED, "colour": "teal"}), "enter")
    yield "guest", _after(room.seen_by(guest), "menu", "people", "add-person", "enter")

    room.do(moving, "offerSeat", secret="s" * 22)
    link = f"/?room={host.room}#seat={'s' * 22}"
    yield "stranger", room.seen_by(None, link)
    yield "guest", room.seen_by(guest, link)
    yield "stranger", _after(room.seen_by(None, f"{link}-spent"), "claim")

    room.enter("askToBe", room=host.room, member=guest.state["you"])
    room.do(guest, "vouch", ask=guest.state["asks"][0]["id"], yes=True)
    yield "guest", _after(room.seen_by(guest), "menu", "people")

    room.start().play_until(lambda mover: mover is moving)
    moving.drop()
    yield "host", room.wait(1).seen_by(host)


def _a_call(sealed):
    room = Evening(sealed.new_cloud(5, START)).seat(3, turn_seconds=0)
    host, guest, _ = room.phones
    room.do(host, "setMode", mode="door")
    room.start().finish().start().play_until(lambda mover: mover is host)
    room.do(guest, "call", session="guest")
    in_call = {"room": host.room, "until": START + DAY * 1000}
    yield "caller", replace(room.seen_by(host, call=in_call), traits=("no sound before a tap",))
    room.do(room.enter("join", room=host.room), "call", session="newcomer")
    yield "caller", _after(room.seen_by(host, call=in_call), lambda page: page.run(TOAST_MS))
    yield "caller", _after(room.seen_by(host), "chat", _say_nothing_twice)


def _poor_phones(sealed):
    def on(trait, moment, *steps):
        return trait, _after(replace(moment, traits=(trait,)), *steps)

    room = Evening(sealed.new_cloud(6, START)).seat(3, turn_seconds=0)
    host, guest, _ = room.phones
    lobby = room.seen_by(guest)
    yield "guest", _after(lobby, "practise")
    yield "guest", _after(lobby, "practise", _until("[data-practice-over]"))
    yield on("lost engine", lobby, "practise")
    yield on("lost engine", _alone("/?play=offline"))
    yield on("lost offline", _alone("/?play=offline"))

    scores = room.start().finish().seen_by(guest)
    yield on("saves data", scores, "replay")
    yield on("in an app", scores, "share-scores")
    yield on("in an app", scores, "book", "book-par", "save-standings")
    yield "guest", _after(scores, "replay", "note", "play-on", _until("[name=play-on-again]"))

    room.start().play_until(lambda mover: mover is host)
    yield on("lost talk", room.seen_by(host), "chat")


def _after(moment, *steps):
    """A step is the name of a control to press, or a function of the page."""

    def lead(sealed):
        for step in steps:
            sealed.run(1000)
            if callable(step):
                step(sealed)
            else:
                assert step in sealed.run(then="crawl.view().names"), step
                sealed.run(first=f"await crawl.pass({json.dumps(step)})")

    return replace(moment, lead=lead)


def _until(awaited, meanwhile="await crawl.pass('card')"):
    def play(sealed):
        is_there = f"!!document.querySelector({json.dumps(awaited)})"
        assert any(sealed.run(2000, meanwhile, is_there) for _ in range(100)), awaited

    return play


def _say_nothing_twice(sealed):
    """The room refuses a line that cannot be seen."""
    sealed.run(first="for (const line of '\\u200b\\u200b') await crawl.pass('Send', line)")


def _played_out(sealed, moment):
    """A game on this phone: at its first turn, and at its result."""
    sealed.open(moment)
    for reach in (_until(LEGAL, meanwhile=""), _until("[data-result]")):
        reach(sealed)
        yield "alone", sealed.moment()
