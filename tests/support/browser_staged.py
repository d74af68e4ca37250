"""A page answered straight from the engine, for rooms that a server would take minutes to reach."""

import json
from dataclasses import replace
from itertools import cycle

from playwright.sync_api import expect

from satti_engine.book import entries, pages
from satti_engine.book.state import Book
from satti_engine.room.match import sheet
from satti_engine.room.views.view import view
from tests.support.browser_table import PEOPLE
from tests.support.room import Family

_GIVEN = ["Nani", "Chhotu", "Bua", "आजोबा", "Kiran", "Lakshmi", "Bhabhi", "કાકા", "Imran", "Pooja", "Tinku"]
NAMES = [
    *dict.fromkeys(name for name, _ in PEOPLE),
    *(given + surname for surname in ["", " Joshi", " Shah", " Rao"] for given in _GIVEN),
]


class StagedRoom(Family):
    """Keeps each round's record, as the server does, so that it has a score sheet and a book."""

    def __init__(self, names, title="", **options):
        self.records = {}
        self._undated = 0
        #: Actions to answer as a server in trouble would.
        self.refusing = set()
        super().__init__(names, **{"seating": "everyone", **options})
        self.room = replace(self.room, title=title)
        for member, (_, colour) in zip(self.room.members, cycle(PEOPLE)):
            member.colour = colour

    def do(self, *request):
        super().do(*request)
        if (record := sheet.latest_record(self.room)) and record.number > self._undated:
            self.records[record.number] = record
        return self

    def forget_dates(self):
        """The rounds so far become as format 1 stored them."""
        self._undated = self.room.number
        for number, record in self.records.items():
            tables = tuple(replace(table, ended_at=None) for table in record.tables)
            self.records[number] = replace(record, tables=tables)

    def book(self):
        book = Book()
        entries.bring_up_to_date(book, self.room, self.records.values())
        return book

    def show(self, phone, url, name=None):
        """As that person, or else as a TV view."""

        def connect(socket):
            self._socket, self._viewer = socket, name
            socket.on_message(lambda text: socket.send(json.dumps(self._reply(json.loads(text)))))

        phone.page.route_web_socket("**/socket", connect)
        if name:
            known = {"code": self.room.code, "token": "0" * 32, "name": name, "colour": "teal"}
            phone.page.goto(f"{url}/config.json")
            phone.store("rooms", [{**known, "inside": True, "others": []}])
        phone.page.goto(f"{url}/?{'room' if name else 'tv'}={self.room.code}")
        expect(phone.page.locator("[data-version]")).to_be_visible()
        self._page = phone.page
        return phone

    def broadcast(self):
        """Returns the state, once it is on screen."""
        state = self._state()
        self._socket.send(json.dumps(state))
        expect(self._page.locator("[data-version]")).to_have_attribute("data-version", str(state["v"]))
        return state

    def _state(self):
        return view(self.room, self._viewer and self.room.member_with(self._viewer), self.now)

    def _reply(self, message):
        action = message["action"]
        if action in self.refusing:
            reply = {"type": "error", "code": "bad_request", "message": ""}
        elif action == "book":
            reply = pages.book_page(self.book(), message.get("before"), message.get("skip_people", 0))
        elif action == "history":
            asked = sheet.rounds_asked_for(self.room, message.get("match"), message.get("before"))
            records = [each for each in self.records.values() if each.number in asked]
            reply = sheet.last_page(self.room, records, {}, message.get("match"))
        elif action == "peek":
            reply = pages.peek(self.room, self.book(), self._viewer)
        else:
            reply = self._state()
        return {**reply, "re": message.get("id")}
