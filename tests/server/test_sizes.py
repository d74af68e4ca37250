import random
from dataclasses import replace
from typing import get_args

import pytest

from satti_engine.book import entries, filing, limits, pages
from satti_engine.book.state import Book, Evening, Person, Tally
from satti_engine.room import commands
from satti_engine.room.match import sheet
from satti_engine.room.match.state import Match
from satti_engine.room.people.id_set import pack
from satti_engine.room.people.state import Acquaintance, Face, Member, Removed, Token
from satti_engine.room.views import news
from satti_engine.room.views.view import view
from satti_server.messages import key_of
from satti_server.sockets import encode
from satti_server.store import Stamp, Store
from tests.support.room import Family
from tools.harness.sizes import item_bytes, mean_state_bytes, room_after

FRAME = 32 * 1024
# 128 bytes, and as many of them as can be are doubled by JSON's escapes.
LONGEST_FACE = max(get_args(Face), key=len)
LONGEST_NAME = '"' * 23 + "e" + "\u20d7" * 34 + "\u0301"


@pytest.fixture(autouse=True)
def everyone_wears_the_longest_face(monkeypatch):
    monkeypatch.setattr("tools.simulation.phone._LOOKS", [{"face": LONGEST_FACE}])


def test_a_four_seat_state_averages_at_most_1300_bytes():
    assert mean_state_bytes(rounds=5) <= 1300


def test_a_four_seat_room_costs_one_write_unit_at_every_write():
    assert max(map(item_bytes, room_after(seats=4, rounds=6))) <= 1024


@pytest.mark.parametrize("rounds", [1, 30])
def test_an_eight_seat_room_is_at_most_2_kb_at_every_write(rounds):
    assert max(map(item_bytes, room_after(seats=8, rounds=rounds))) <= 2048


def test_the_fullest_room_fits_a_frame_after_500_rounds():
    family = Family("ABCDEFGH", mode="door", turn_seconds=0, scoring="ranks", passing="three")
    family.start().finish()
    family.room.number, family.room.match = 499, Match(played=499, means=-9999)
    family.start()
    for name in "ABCDEFGH":
        family.do(name, commands.Leave())
    for number in range(50):
        family.do(f"P{number}", commands.Join(f"P{number}", LONGEST_NAME, "yellow"))
        family.do(f"P{number}", commands.Call("s" * 16))
    for member in family.room.members:
        member.name, member.face = LONGEST_NAME, LONGEST_FACE
    state = view(family.finish().room, family.room.members[-1], family.now)
    assert (len(LONGEST_NAME.encode()), len(state["members"]), state["round"]["number"]) == (128, 58, 500)
    assert len(encode({**state, "re": "\x00" * 64})) <= FRAME


@pytest.mark.parametrize("people", [48, 50])
def test_the_fullest_room_of_many_tables_fits_a_frame_for_a_person_a_tv_and_the_score_sheet(people):
    family = Family([f"P{number}" for number in range(people)], 0, "door", "everyone", scoring="ranks")
    family.do("tv", commands.Display("tv")).do("P0", commands.Rename('"' * 39 + LONGEST_NAME[23:] * 4))
    family.room.ids_issued, family.room.number = 5000, 5000
    family.room.match = Match(played=4000, means=-99_999)
    for member in family.room.members:
        member.name, member.face, member.helped = LONGEST_NAME, LONGEST_FACE, True
        family.do(member.devices[0], commands.Call("s" * 16))
    family.start("P0")
    sizes = []
    for index in range(len(family.room.tables)):
        sizes.append(len(encode(family.view("tv"))))
        family.finish_table(index)
    for number in range(8):
        family.do(f"P{number + 1}", commands.Leave()).do(
            f"N{number}", commands.Join(f"N{number}", LONGEST_NAME, "red")
        )
    for token in "123":
        family.ask_to_be(token, "P20")
    sizes += [len(encode(family.view(name))) for name in ("P0", "tv")]
    sizes.append(len(encode(sheet.last_page(family.room, [sheet.latest_record(family.room)] * 51, {}))))
    assert max(sizes) <= FRAME - 512  # the rest is for `re` and `news`


def test_49_merges_at_one_rounds_end_fit_a_frame():
    family = Family("A", 0, "door", "everyone", scoring="ranks", turn_seconds=0)
    for number in range(49):
        family.join(f"P{number}").do(f"P{number}", commands.Leave())
    for number in range(49):
        family.join(f"D{number}")
    family.start()
    for number in range(49):
        family.let_in(f"D{number}", f"P{number}", by="A")
    for member in family.room.members:
        member.name, member.face, member.helped = LONGEST_NAME, LONGEST_FACE, True
    states = [family.view("A")]
    for index in range(len(family.room.tables)):
        before = family.room
        states.append({**family.finish_table(index).view("A"), "news": news.between(before, family.room)})
    assert family.view("D48")["you"] == family.ids["P48"]
    for state in states:
        assert len(encode({**state, "re": "\x00" * 64})) <= FRAME
        listed = {member["id"] for member in state["members"]}
        assert {each for table in state["tables"] for each in table["players"]} <= listed


def test_the_book_never_lists_more_than_200_people():
    book = fullest_book(evenings=1)
    entries.as_read(book, Family("ABC").start().finish().room, [])
    assert (len(book.people), [person.name for person in book.people[-3:]]) == (200, list("ABC"))


def fullest_book(evenings):
    rng = random.Random(0)
    book = Book(barred=[key_of(str(number)) for number in range(limits.MAX_BARRED)])
    for number in range(1000, 1000 + limits.MAX_PEOPLE):
        name = "".join(chr(rng.randrange(0x1F300, 0x1F600)) for _ in range(32))
        tokens = tuple(Token(key_of(f"{number} {each}")) for each in range(4))
        past = Member(f"m{number}", name, "yellow", tokens, LONGEST_FACE, departure=Removed())
        past.acquaintance = Acquaintance(pack(f"m{each}" for each in rng.sample(range(5000), 150)))
        book.people.append(
            Person(name, "yellow", Tally(past.id, 99_999, 9999, 9_999_991, 999), 9999, past.face, past=past)
        )
    for day in range(evenings):
        came = rng.sample(book.people, 2)
        rounds = [rng.randint(1, 12) for _ in came]
        tallies = [
            Tally(person.id, played, rng.randint(0, 3), played * 105, rng.randint(0, 1))
            for person, played in zip(came, rounds, strict=True)
        ]
        began = 1_800_000_000_000 + day * 86_400_000 + rng.randrange(10**7)
        book.evenings.append(Evening(began, began + rng.randrange(10**7), max(rounds), tallies))
    return book


def test_the_fullest_book_fits_an_item_and_its_pages_fit_a_frame(party):
    book = fullest_book(evenings=12_000)
    newest, totals = book.evenings[-1], [replace(person.tally) for person in book.people]
    filing.file(book, Family("A").room, [], 0)
    assert (book.evenings[-1], [person.tally for person in book.people]) == (newest, totals)
    assert len(book.evenings) > 2_000
    Store(party.cloud.store, "store", None).keep_book("K7M2QX9A", book, Stamp(1, 0))
    assert item_bytes(party.cloud.store.items["K7M2QX9A", "book"]) <= 400 * 1024

    shown = [pages.book_page(book, None, 0)]
    while shown[-1].get("more_people"):
        shown.append(pages.book_page(book, None, sum(len(page["people"]) for page in shown)))
    assert len(shown) > 1
    assert sorted(each["id"] for page in shown for each in page["people"]) == [
        each.id for each in book.people
    ]
    room = Family([f"{number}{LONGEST_NAME}" for number in range(50)]).room
    assert (
        max(len(encode(each)) for each in (*shown, pages.peek(room, book, f"0{LONGEST_NAME}"))) <= FRAME - 512
    )
