"""What must hold after every write and in every message."""

import re
from dataclasses import replace

from pydantic_core import to_json

from satti_engine.cards import DECK, PASS
from satti_engine.room.match import standings
from satti_engine.room.people import presence
from satti_engine.room.people.state import Member
from satti_engine.room.play import clock
from satti_engine.room.play.state import Table
from satti_engine.room.state import MAX_PEOPLE, Room
from satti_engine.room.views.view import view
from satti_server import store
from satti_server.store import StoredRoom

from .cloud import Call
from .decoding import parse
from .ledger import Json, Ledger

_CARD = re.compile(r'"([A2-9TJQK][HDCS])"')
_CONNECTION_ID = re.compile(r"Conn[0-9a-f]{11}=")
_TOKEN = re.compile(r'"[0-9a-f]{24}"')
_KEPT_VERSIONS = 1000
_FRAME_BYTES = 32 * 1024


class Referee:
    def __init__(self) -> None:
        self.room: Room | None = None
        self.ledger = Ledger()
        self.progress_at = 0
        self.most_tables = 0
        self._rounds: dict[int, tuple[Table, ...]] = {}
        self._versions: dict[int, list[Room]] = {}  # a write that nobody can see keeps the version
        self._removed_keys: dict[str, str] = {}

    def watch(self, call: Call) -> None:
        if call.operation == "put_item" and call.succeeded and call.arguments["Item"]["sk"]["S"] == "room":
            self._check_write(store.decode_room(call.arguments["Item"]), call.at)
        elif call.operation == "post_to_connection":
            self._check_post(call.arguments["ConnectionId"], call.arguments["Data"].decode())

    def check_answer(self, message: Json, reply: Json) -> None:
        if message["action"] in ("play", "pass") and reply["type"] == "state":
            step, move = message["step"], message.get("card", PASS)
            # The reply may come after the round, when a duplicate has become someone else.
            senders = {reply["you"], *(each["id"] for each in reply["members"] if "becomes" in each)}
            tables = self._rounds[message["round"]]
            made = [table for table in tables if table.round.record[step : step + 1] == (move,)]
            assert made, "an acknowledged move is not in the record"
            movers = {table.players[table.round.seat_at(step)] for table in made}
            assert movers & senders, "a move went to another seat"
        elif reply["type"] == "history":
            rows = self.ledger.rows
            assert all(rows[row["number"], row["table"]] == row["points"] for row in reply["rounds"]), (
                "a wrong row"
            )
        elif reply["type"] == "book":
            self.ledger.check_book(reply, whole=False)

    def _check_write(self, stored: StoredRoom, now: int) -> None:
        before, room = self.room, stored.room
        self.room = room
        self._versions.setdefault(room.version, []).append(room)
        self._versions.pop(room.version - _KEPT_VERSIONS, None)
        if before:
            assert room.code == before.code, "a repeated create made a second room"
            assert room.version - before.version in (0, 1), "a version was skipped or lost"
            if room.version == before.version:
                assert view(room, None, now) == view(before, None, now), "a change got no version"
                assert room.tables == before.tables, "a move got no version"
            self._note_removed(room)
        if room.erased:
            return
        self._check_tables(room, now)
        self.ledger.follow(room)
        for member in room.members:
            assert standings.total(room, member) == self.ledger.total(member.id), "a point went astray"
        _check_places(room)
        _check_can_go_on(stored, now)

    def _note_removed(self, room: Room) -> None:
        for member in room.members:
            if member.removed:
                self._removed_keys.update({token.key: member.id for token in member.tokens})
            elif not member.devices:  # let back
                self._removed_keys = {key: who for key, who in self._removed_keys.items() if who != member.id}
        keys = [token.key for member in room.members for token in member.tokens]
        assert len(set(keys)) == len(keys), "a token is two people"
        in_use = {token.key for person in room.people for token in person.tokens}
        assert not in_use.intersection(self._removed_keys), "a removed token got back in"

    def _check_tables(self, room: Room, now: int) -> None:
        earlier = self._rounds.get(room.number)
        self._rounds[room.number] = room.tables
        self.most_tables = max(self.most_tables, len(room.tables))
        for table in room.tables:
            held = [card for hand in table.round.hands for card in hand]
            cards = [move for move in table.round.record if move != PASS] + held
            assert sorted(cards) == sorted(DECK), "a card was lost or doubled"
        if earlier is None:
            self.progress_at = now
            assert not any(table.in_play for table in self._rounds.get(room.number - 1, ())), (
                "a round was dealt over"
            )
            assert len({len(table.players) for table in room.tables}) <= 1, "the tables are not equal"
            assert len({table.round.hands for table in room.tables}) == len(room.tables), (
                "two tables share a deal"
            )
            return
        for old, new in zip(earlier, room.tables, strict=True):
            known = len(old.round.record)
            assert new.round.record[:known] == old.round.record, "a move was undone"
            assert set(new.round.record[known + 1 :]) <= {PASS}, "two cards were played at once"
            assert new.players == old.players, "a hand changed owner"
            if new.round.record != old.round.record:
                self.progress_at = now

    def _check_post(self, connection: str, text: str) -> None:
        assert not _CONNECTION_ID.search(text), "a message holds a connection id"
        assert not _TOKEN.search(text), "a message holds a token"
        assert len(text.encode()) <= _FRAME_BYTES, "a message outgrew its frame"
        message = parse(text)
        if message["type"] != "state":
            return
        assert message["v"] in self._versions, "a state was sent before it was saved"
        room = self._versions[message["v"]][0]
        member = room.member_on(connection)
        assert connection in room.devices, "a state went to a stranger"
        assert message["you"] == (member.id if member else None), "a view went to the wrong person"
        assert not room.next_secret or room.next_secret not in text, "the next deal's secret leaked"
        if room.mid_round:
            assert room.secret not in text, "this deal's secret leaked"
            _check_cards_shown(message, room, member)
        if member and "re" not in message and (earlier := self._versions.get(message["v"] - 1)):
            assert _could_see_change(earlier[-1], room, message["round"]), "a move went to another table"


def _check_cards_shown(message: Json, room: Room, member: Member | None) -> None:
    shown = message["round"]
    table = room.tables[shown["table"]]
    if member and room.has_hand_in_play(member):
        assert member.id in table.players, "a player was shown another table"
    own = table.round.hands[table.players.index(member.id)] if member and member.id in table.players else ()
    assert shown["hand"] == list(own), "a wrong hand was shown"
    if table.in_play:
        assert _cards_in(shown) <= {*own, *table.round.record, room.rules.opening}, "a hand leaked"
    for summary, other in zip(message.get("tables", ()), room.tables, strict=False):
        assert _cards_in(summary) <= set(other.round.record), "another table's hand leaked"
    assert not _cards_in({**message, "round": None, "tables": None, "rules": None}), "a card leaked"


def _cards_in(part: Json) -> set[str]:
    return set(_CARD.findall(to_json(part).decode()))


def _could_see_change(before: Room, after: Room, followed: Json | None) -> bool:
    only_moves = replace(after, versions=before.versions, tables=before.tables) == before
    if followed is None or not only_moves:
        return True
    ended = any(old.in_play != new.in_play for old, new in zip(before.tables, after.tables, strict=True))
    return ended or before.tables[followed["table"]] != after.tables[followed["table"]]


def _check_places(room: Room) -> None:
    ids = [member.id for member in room.members]
    placed = room.seats + room.queue
    assert len(set(ids)) == len(ids), "two members share an id"
    assert len(set(placed)) == len(placed), "someone has two places"
    assert {room.owner, room.host, *placed, *room.players} <= set(ids), "a place belongs to nobody"
    devices = [device for member in room.members for device in member.devices]
    devices += [screen.device for screen in room.screens if screen.device]
    assert len(set(devices)) == len(devices), "a connection is two people"
    assert len(room.seats) <= 8 or room.seating == "everyone", "too many seats"
    assert all(len(table.players) <= 8 for table in room.tables), "too many seats at a table"
    assert len(room.people) <= MAX_PEOPLE, "too many people"
    assert all(len(member.tokens) <= 4 for member in room.members), "too many tokens"
    if room.mid_round:
        assert sorted(room.seats) == sorted(room.players), "the seats changed during a round"


def _check_can_go_on(stored: StoredRoom, now: int) -> None:
    room, due = stored.room, clock.next_due(stored.room)
    if not presence.anyone_online(room):
        assert due is None or room.asks, "a timer runs with nobody there"
        return
    host = room.member(room.host)
    assert host.online or (not host.departed and due is not None), "the room has no host, and none is coming"
    assert host.id == room.owner or not room.member(room.owner).online, "the owner is back, and is not host"
    if room.phase == "playing":
        assert any(table.in_play for table in room.tables), "it is nobody's turn"
        for table in room.tables:
            if (mover := room.mover_at(table)) and (mover.played_by_bot or room.rules.turn_seconds):
                assert table.turn_began is not None, "a table's clock has stopped"
                assert due is not None, "the turn has no timer"
            elif mover and not mover.online:
                assert due is not None, "the table waits for someone who has gone"
    if due is not None:
        assert stored.timer is not None, "something is due and no timer is set"
        assert stored.timer.wake_at <= max(due, now) + 1000, "the timer is set too late"
