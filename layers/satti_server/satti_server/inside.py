"""Messages that bring nobody into a room."""

from collections.abc import Callable, Mapping

from satti_engine.book import entries, pages
from satti_engine.errors import Refusal
from satti_engine.room import commands, guards
from satti_engine.room.match import sheet
from satti_engine.room.state import Room

from . import boards, messages
from .messages import Message, key_of
from .services import Services
from .sockets import answering


def act(message: Message, app: Services) -> None:
    match message.body:
        case commands.Play() | commands.Pass() as turn:
            change = app.rooms.submit(message, turn)
            if change.after.tables != change.before.tables:
                # Taking turns limits itself, so a fast table is never slowed.
                app.command_rate.refund(message.sender)
        case command if isinstance(command, commands.AnyCommand):
            app.rooms.submit(message, command)
        case messages.OfferSeat(secret):
            app.rooms.submit(message, commands.OfferSeat(key_of(secret)))
        case messages.Withdraw(token):
            app.rooms.submit(message, commands.Withdraw(key_of(token)))
        case messages.Rename(title):
            app.rooms.submit(message, commands.Rename(title))
        case messages.SetTime(when):
            app.rooms.submit(message, commands.SetTime(when))
        case messages.History() as asked:
            _answer(message, app, lambda room: _history(room, asked, app))
        case messages.Book(before, skip_people):
            _answer(message, app, lambda room: pages.book_page(app.books.current(room), before, skip_people))
        case messages.PostDaily() as posted:
            _reply(message, app, boards.post(message.room, posted, app))
        case messages.ReadDaily(token):
            _reply(message, app, boards.read(message.room, token, app))
        case _:
            raise Refusal("bad_request", "That message was sent to the wrong route.")


def _answer(message: Message, app: Services, read: Callable[[Room], Mapping[str, object]]) -> None:
    room = app.rooms.read(message.room)
    guards.require_connected(room, message.sender)
    reply = read(room)
    app.rooms.note_heard(room, message.sender)
    _reply(message, app, reply)


def _reply(message: Message, app: Services, reply: Mapping[str, object]) -> None:
    app.sockets.send([(message.sender, answering(message.id, reply))])


def _history(room: Room, asked: messages.History, app: Services) -> sheet.HistoryPage:
    numbers = sheet.rounds_asked_for(room, asked.match, asked.before)
    first, last = numbers.start, numbers.stop - 1
    records = app.store.records(room.code, first, min(last, room.number - 1), sheet.PAGE_ROWS + 1)
    if first <= last == room.number and (latest := sheet.latest_record(room)):
        records.append(latest)
    return sheet.last_page(room, records, entries.aliases(app.books.as_filed(room), room), asked.match)
