"""What must hold after every write, and of every answer."""

from satti_engine.book import limits
from satti_engine.cards import DECK, PASS
from satti_engine.room.match import standings
from satti_engine.room.people import presence
from satti_engine.room.play import clock
from satti_engine.room.play.state import Table
from satti_engine.room.state import MAX_PEOPLE, Room
from satti_engine.room.views.view import view
from satti_server import store
from satti_server.store import StoredRoom

from .cloud import Call
from .ledger import Json, Ledger
from .posts import Posts


class Referee:
    def __init__(self) -> None:
        self.stored = StoredRoom(Room(""), 0, None, (), 0)
        self.ledger = Ledger()
        self.progress_at = 0
        self.most_tables = 0
        self.is_ending = False  # the room may now be erased, or expire
        self._rounds: dict[int, tuple[Table, ...]] = {}
        self._posts = Posts()
        self._filed_keys: dict[str, str] = {}  # of those whom the room has let go to the book
        self._removed_keys: dict[str, str] = {}

    @property
    def room(self) -> Room:
        """As it was last written. It has no code until it is made."""
        return self.stored.room

    def watch(self, call: Call) -> None:
        if call.operation == "put_item" and call.succeeded and call.arguments["Item"]["sk"]["S"] == "room":
            self._check_write(store.decode_room(call.arguments["Item"]), call.at)
        elif call.operation == "post_to_connection":
            self._posts.check(call.arguments["ConnectionId"], call.arguments["Data"])

    def check_answer(self, message: Json, reply: Json) -> None:
        assert reply.get("code") not in ("illegal_card", "not_in_hand"), reply
        assert reply.get("code") != "no_such_room" or self.is_ending, reply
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
            self._check_rows(reply, at_rest=False)
        elif reply["type"] == "book":
            self.ledger.check_book(reply, whole=False)

    def check_at_rest(self, history: Json, book: Json) -> None:
        """Of replies that no round or merge can have overtaken."""
        self._check_rows(history, at_rest=True)
        self.ledger.check_book(book, whole=True)

    def _check_rows(self, history: Json, *, at_rest: bool) -> None:
        match, rows = self.room.match, history["rounds"]
        assert all(self.ledger.rows[row["number"], row["table"]] == row["points"] for row in rows), (
            "a wrong row"
        )
        if self.room.erased or history["match"] != match.number or history["more"]:
            return
        shown = {(row["number"], row["table"]) for row in rows}
        finished = {each for each in self.ledger.rows if each[0] >= match.first_round}
        # A round may finish while the reply is on its way.
        needed = {each for each in finished if at_rest or each[0] < max(finished)[0]}
        assert len(shown) == len(rows), "the score sheet has a round twice"
        assert needed <= shown <= finished, "the score sheet lost a round"

    def _check_write(self, stored: StoredRoom, now: int) -> None:
        before, room = self.room if self.room.code else None, stored.room
        self.stored = stored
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
            self._check_returns(before, room)
            _check_merges(before, room)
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

    def _check_returns(self, before: Room, room: Room) -> None:
        here = {member.id for member in room.members}
        for member in before.members:
            if member.id not in here:
                self._filed_keys |= {token.key: member.id for token in member.tokens if not token.word}
        for member in room.members:
            for token in member.tokens:
                was = self._filed_keys.pop(token.key, member.id)
                # A full book lets passers-by go, and nobody else.
                passed_by = room.ids_issued > limits.MAX_PEOPLE and not self.ledger.has_played(was)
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


def _check_merges(before: Room, room: Room) -> None:
    for duplicate_id, person_id in room.aliases.items():
        duplicate = before.find(duplicate_id)
        if duplicate is None or duplicate_id in before.aliases:
            continue
        merged = room.member(duplicate_id)
        assert (merged.tokens, merged.score) == ((), None), "a merge left something with the duplicate"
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
