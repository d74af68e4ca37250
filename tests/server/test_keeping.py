"""A room's items live and die together."""

import json
from dataclasses import dataclass, replace
from unittest.mock import patch

import pytest

from satti_engine.errors import Refusal
from satti_server import keeping, services, store
from satti_server.store import Store
from tools.simulation.scheduler import Invocation

DAY = 86_400


@dataclass(frozen=True)
class Notes:
    lines: tuple[str, ...] = ()


@pytest.fixture(autouse=True)
def _notes():
    with patch.dict(store.EXTRAS, notes=Notes):
        yield


def add_note(party, line, delay=0):
    def add():
        try:
            services.current().rooms.amend(
                party.host.room, Notes, lambda _room, notes: replace(notes, lines=(*notes.lines, line))
            )
        except Refusal as refusal:
            party.refused = refusal.code

    party.cloud.scheduler.spawn(add, Invocation(), delay)
    return party


def kinds(party):
    return sorted(item["sk"]["S"].partition("#")[0] for item in party.cloud.items_of(party.host.room))


def come_back(party):
    return party.enter("join", room=party.host.room, token=party.host.identity["token"])


def with_every_item(party):
    party.seat(4, turn_seconds=0).ask(party.host, "remove", member="m4")
    party.start().finish().wait(DAY).start().finish().start().finish()
    assert kinds(add_note(party, "hello").wait(1)) == ["book", "notes", "room", "round", "round"]
    return party


def with_bots(party, rounds):
    party.seat(1, turn_seconds=0)
    for _ in range(2):
        party.ask(party.host, "addBot")
    for _ in range(rounds):
        party.start().finish()
    return party


@pytest.mark.parametrize("visit", ["display", "join", "note"])
def test_any_use_keeps_every_item_for_400_days_and_then_all_go(party, visit):
    code = with_every_item(party).host.room
    for days in (101, 340, 399.9, 20):
        party.go_away(days * DAY)
        if visit == "note":
            add_note(party, "again").wait(1)
        else:
            party.enter(visit, room=code, token=party.host.identity["token"] if visit == "join" else None)
    phone = come_back(party.go_away(399.9 * DAY))

    assert kinds(party) == ["book", "notes", "room", "round", "round"]
    assert [person["rounds"] for person in party.ask(phone, "book")["people"]] == [3, 3, 3]
    assert len(party.ask(phone, "history")["rounds"]) == 3
    removed = party.enter("join", room=code, token=party.phones[3].identity["token"])
    assert removed.received[0]["code"] == "removed"
    assert come_back(party.go_away(400.1 * DAY)).received[0]["code"] == "no_such_room"
    assert kinds(party.go_away(30 * DAY)) == []


def test_a_room_without_a_book_keeps_its_rounds_while_it_is_used_and_32_days_at_most(party):
    add_note(with_bots(party, rounds=3), "hello").wait(1)
    for _ in range(3):
        assert len(party.ask(come_back(party.go_away(29.9 * DAY)), "history")["rounds"]) == 3
    assert "notes" in kinds(party)
    assert kinds(party.go_away(32 * DAY)) == []


def test_the_last_card_of_the_first_round_that_counts_gives_every_item_400_days(party):
    with_bots(party, rounds=2).enter("join", room=party.host.room)
    party.start().finish().plan("disconnect never reported", "", times=2)
    assert len(party.ask(come_back(party.go_away(399 * DAY)), "history")["rounds"]) == 3


def test_a_room_whose_items_cannot_be_renewed_lets_people_in_and_does_not_outlive_them(party):
    with_every_item(party).go_away(101 * DAY)
    with patch.object(Store, "renew", side_effect=keeping.AWS_ERRORS[0]):
        party.cloud.expected_failures.add("BotoCoreError")
        phone = come_back(party)
    assert phone.state
    assert party.stored.expires < party.cloud.scheduler.now / 1000 + 331 * DAY
    assert len(party.ask(come_back(party.go_away(399 * DAY)), "history")["rounds"]) == 3


def test_only_the_latest_rounds_that_the_book_has_are_renewed(party):
    with_every_item(party)
    with patch.object(keeping, "_RENEWED_ROUNDS", 1):
        for _ in range(2):
            phone = come_back(party.go_away(300 * DAY))
    assert [row["number"] for row in party.ask(phone, "history")["rounds"]] == [2, 3]
    assert {person["rounds"] for person in party.ask(phone, "book")["people"]} == {3}


def test_changes_to_an_extra_item_at_one_moment_are_all_kept_and_show_nobody_anything(party):
    version = party.seat(2).host.state["v"]
    for line in "abc":
        add_note(party, line)
    notes = store.decode_extra(party.wait(5).cloud.store.items[party.host.room, "notes"])
    assert (sorted(notes.lines), party.stored.room.version) == (["a", "b", "c"], version)


def test_erasing_tells_everyone_and_leaves_nothing(party):
    code = with_every_item(party).host.room
    del party.phones[3]
    party.enter("display", room=code)
    party.enter("askToBe", room=code, member="m2")
    assert party.ask(party.phones[1], "erase")["code"] == "not_owner"
    party.ask(party.host, "erase")
    assert [phone.received[-1].get("reason") for phone in party.phones] == ["erased"] * 5
    assert kinds(party) == []
    assert party.enter("peek", room=code).received[0]["code"] == "no_such_room"


@pytest.mark.parametrize("finisher", ["its timer", "any request"])
@pytest.mark.parametrize("moment", ["after put_item", "delete_item", "after delete_item"])
def test_an_erasure_that_is_cut_short_gets_finished(party, moment, finisher):
    with_every_item(party).wait(300)
    if finisher == "any request":
        party.plan("timer lost", "")
    party.plan("handler died", moment).ask(party.host, "erase")
    assert "room" in kinds(party)
    if finisher == "any request":
        assert party.ask(party.phones[1], "ping")["code"] == "no_such_room"
    else:
        party.wait(31)
    assert kinds(party) == []


def test_an_erasure_that_never_shut_the_room_deletes_nothing(party):
    before = kinds(with_every_item(party))
    party.plan("handler died", "put_item").ask(party.host, "erase")
    assert kinds(party.wait(60)) == before


@pytest.mark.parametrize("dies", [False, True])
def test_a_join_that_races_an_erasure_leaves_no_book(party, dies):
    with_every_item(party).wait(DAY)
    keep_book = Store.keep_book

    def overtaken(*arguments):
        party.cloud.send(party.host.connection, json.dumps({"action": "erase", "room": party.host.room}))
        party.cloud.scheduler.sleep(1000)
        assert kinds(party) == []
        if dies:
            party.plan("handler died", "after put_item")
        keep_book(*arguments)

    with patch.object(Store, "keep_book", overtaken):
        party.enter("join", room=party.host.room)
        assert kinds(party.wait(2)) == (["book"] if dies else [])
    assert kinds(party.wait(30)) == []


def test_an_extra_item_that_races_an_erasure_is_not_left_behind(party):
    add_note(party.seat(2).plan("call timed out", "put_item"), "late").wait(0.1)
    party.ask(party.host, "erase")
    assert (kinds(party.wait(5)), party.refused) == ([], "no_such_room")
