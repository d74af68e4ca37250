"""What must hold after every write, and of every answer."""

from satti_engine.cards import DECK, PASS
from satti_engine.room.entry import filing
from satti_engine.room.match import present
from satti_engine.room.people import phones, presence
from satti_engine.room.play import clock
from satti_engine.room.state import MAX_PEOPLE, Room
from satti_engine.room.values.id_set import unpack
from satti_engine.room.values.people import InCall
from satti_engine.room.values.play import Table
from satti_engine.room.views.view import view
from satti_server import items
from satti_server.dynamodb import plain
from satti_server.items import StoredRoom

from .caches import Caches
from .cloud import Call
from .ledger import Json, Ledger
from .posts import Posts


class Referee:
    def __init__(self) -> None:
        self.stored = StoredRoom(Room(""), 0, 0)
        self.ledger = Ledger()
        self.progress_at = 0
        self.most_tables = 0
        self.shared_at: set[int] = set()  # how many tables the deals with a shared phone had
        self.is_ending = False  # the room may now be erased, or expire
        self._rounds: dict[int, tuple[Table, ...]] = {}
        self._posts, self._caches = Posts(), Caches()
        self._filed_keys: dict[str, str] = {}  # of those whom the room has let go to the book
        self._unkept_keys: set[str] = set()
        self._last_unkept = 0  # revision of the room
        self._removed_keys: dict[str, str] = {}

    @property
    def room(self) -> Room:
        """As it was last written. It has no code until it is made."""
        return self.stored.room

    def watch(self, call: Call) -> None:
        if call.operation == "put_item" and call.succeeded:
            if (item := plain(call.arguments["Item"]))["sk"] == items.ROOM:
                self._check_write(items.decode_room(item), call.at)
            elif items.is_part_of_room(item["sk"]):
                self._caches.note(item)
                self._unkept_keys = self._unkept_keys - {item["sk"]} | (
                    {item["sk"]} if "expires" in item else set()
                )
                assert "expires" not in item or item["rev"] <= self._last_unkept, (
                    "a family's item is set to expire"
                )
            if not self.is_ending and items.is_part_of_room(item["sk"]):
                self._caches.check(self.room)
        elif call.operation == "post_to_connection":
            self._posts.check(call.arguments["ConnectionId"], call.arguments["Data"])

    def check_answer(self, message: Json, reply: Json) -> None:
        assert reply.get("code") not in ("illegal_card", "not_in_hand"), reply
        assert reply.get("code") != "no_such_room" or self.is_ending, reply
        if message["action"] in ("play", "pass") and reply["type"] == "state":
            step, move = message["step"], message.get("card", PASS)
            # The reply may come after the round, when a duplicate has become someone else.
            senders = {reply["you"], *(each["id"] for each in reply["members"] if "becomes" in each)}
            senders |= {old for old, new in self.room.aliases.items() if new == reply["you"]}
            tables = self._rounds[message["round"]]
            made = [table for table in tables if table.round.record[step : step + 1] == (move,)]
            assert made, "an acknowledged move is not in the record"
            movers = {table.players[table.round.seat_at(step)] for table in made}
            assert movers & ({message["member"]} if "member" in message else senders), (
                "a move went to another seat"
            )
        elif reply["type"] == "history":
            self._check_rows(reply)
        elif reply["type"] == "book":
            self.ledger.check_book(reply, 0, whole=False)

    def note_expired(self, keys: set[str]) -> None:
        """Only practice may go, and only from before the room was a family's."""
        for key in keys - {items.BOARD}:
            kind, _, number = key.partition("#")
            assert key in self._unkept_keys, "an item expired under a living room"
            if kind == "record":
                self.ledger.expired.add(int(number))

    def check_at_rest(self, sheets: list[Json], book: Json, now: int) -> None:
        """Of replies that no round or merge can have overtaken."""
        self.ledger.check_book(book, now, whole=True)
        for sheet in sheets:
            self._check_rows(sheet)
            shown = [(row["number"], row["table"]) for row in sheet["rounds"]]
            played = [
                (n, index) for n, each in self.ledger.counted(sheet["match"]).items() for index in each.tables
            ]
            assert sheet["more"] or sorted(shown) == sorted(
                each for each in played if each[0] not in self.ledger.expired
            ), "the score sheet lost a round"
            if "totals" in sheet:
                wrong = sheet["totals"].items() ^ self.ledger.standings(sheet["match"]).items()
                # A bot that was removed after a match may stay on its sheet.
                assert dict(wrong).keys() <= self.ledger.gone_bots, f"a sheet's totals are wrong: {wrong}"

    def _check_rows(self, history: Json) -> None:
        for row in history["rounds"]:
            round_ = self.ledger.rounds[row["number"]]
            assert (round_.match, round_.tables[row["table"]]) == (history["match"], row["points"]), (
                "a wrong row"
            )

    def _check_write(self, stored: StoredRoom, now: int) -> None:
        before, room = self.room if self.room.code else None, stored.room
        self.stored = stored
        self._last_unkept = self._last_unkept if room.kept else stored.revision
        self._posts.note_saved(room)
        if before:
            assert room.code == before.code, "a repeated create made a second room"
            assert room.version - before.version in (0, 1), "a version was skipped or lost"
            if room.version == before.version:
                assert view(room, None, now) == view(before, None, now), "a change got no version"
                assert room.tables == before.tables, "a move got no version"
        if room.erased:
            assert self.is_ending, "the room was erased without its owner's trusted browser"
            return
        if before and before.members != room.members:
            self._note_removed(room)
            _check_guests(room)
            self._check_returns(before, room)
            _check_merges(before, room)
        if before and room.owner != before.owner:
            assert not before.member(before.owner).departed or before.owner in room.aliases, (
                "the owner lost the room by leaving"
            )
        self._check_tables(room, now)
        self.ledger.follow(room, now)
        self._check_standings(room)
        assert stored.expires is None or not (room.when or len(room.people) > 1), (
            "a family's room is set to expire"
        )
        _check_places(room)
        _check_can_go_on(stored, now)

    def _check_standings(self, room: Room) -> None:
        for match in room.matches:
            table = present.standings(room, match)
            counted = self.ledger.standings(match.number)
            assert table.totals == counted, f"a point or a place went astray: {table.totals}, not {counted}"
            assert all(map(room.find, list(table.totals)[:MAX_PEOPLE])), (
                "someone with a place cannot be named"
            )
            if match.ending:
                assert set(table.champions) == self.ledger.champions(match.number), (
                    "the champion is not first"
                )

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

    def _check_parties(self, room: Room) -> None:
        for guest in (each for each in map(room.member, room.players) if each.phone):
            self.shared_at.add(len(room.tables))
            holder = room.member_with(guest.phone)
            party = [each for each in room.people if each.phone == guest.phone]
            others = {each.phone for each in room.people} - {guest.phone}
            if holder and not holder.phone and others.isdisjoint(token.key for token in holder.tokens):
                party.append(holder)
            assert len({room.table_of(each) for each in party} - {None}) == 1, "a phone is at two tables"

    def _check_returns(self, before: Room, room: Room) -> None:
        here = {member.id for member in room.members}
        for member in before.members:
            if member.id not in here:
                self._filed_keys |= {token.key: member.id for token in member.tokens if not token.word}
        for member in room.members:
            for token in member.tokens:
                was = self._filed_keys.pop(token.key, member.id)
                # A full book lets passers-by go, and nobody else.
                passed_by = room.ids_issued > filing.MAX_ROSTER and not self.ledger.has_played(was)
                assert was == member.id or token.word or token.offer or passed_by, "the book forgot someone"

    def _check_tables(self, room: Room, now: int) -> None:
        earlier = self._rounds.get(room.number)
        self._rounds[room.number] = room.tables
        self.most_tables = max(self.most_tables, len(room.tables))
        for table in room.tables:
            if earlier and table in earlier:
                continue
            held = [card for hand in table.round.hands for card in hand]
            cards = [move for move in table.round.record if move != PASS] + held
            assert sorted(cards) == sorted(DECK), "a card was lost or doubled"
        if earlier is None:
            self.progress_at = now
            self._check_parties(room)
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


def _check_guests(room: Room) -> None:
    for guest in (each for each in room.people if each.phone):
        assert sum(bool(token.phone) for token in guest.tokens) == 1, "someone is a guest on two phones"
        assert not isinstance(guest.voice, InCall) or guest.devices, "a guest has a place in the call"
        assert len(phones.guests_of(room, guest.phone)) <= 3, "a phone has too many people"


def _check_merges(before: Room, room: Room) -> None:
    for duplicate_id, person_id in room.aliases.items():
        duplicate = before.find(duplicate_id)
        if duplicate is None or duplicate_id in before.aliases:
            continue
        merged = room.member(duplicate_id)
        assert merged.tokens == (), "a merge left something with the duplicate"
        assert duplicate_id not in (room.owner, room.host, *room.seats, *room.queue), (
            "a duplicate kept a place"
        )
        if duplicate.online and not duplicate.only_watching and duplicate_id in before.seats + before.queue:
            places = room.seats if duplicate_id in before.seats else room.seats + room.queue
            assert person_id in places or room.member(person_id).only_watching, "a merge lost a place"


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
    family = unpack(room.member(room.owner).acquaintance.played_with)
    may_be_host = [each.id for each in room.members if not room.has_book or each.id in (room.owner, *family)]
    assert host.id in may_be_host, "a newcomer is host of a room with a book"
    if any(room.member(each).on_own_phone for each in may_be_host):
        assert host.on_own_phone or (not host.departed and due is not None), (
            "the room has no host, and none is coming"
        )
    assert host.id == room.owner or not room.member(room.owner).on_own_phone, (
        "the owner is back, and is not host"
    )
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
