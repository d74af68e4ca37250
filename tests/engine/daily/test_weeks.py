"""Weeks won and streaks, against a count that shares no code with them."""

from collections import Counter
from dataclasses import replace
from datetime import date, datetime, time, timedelta, timezone
from random import Random

import pytest

from satti_engine.book import pages
from satti_engine.daily import board as boards
from satti_engine.daily import days, weeks
from satti_engine.daily.household import Household
from satti_engine.daily.state import Board, Past, Result
from satti_engine.errors import Refusal
from satti_engine.frames import wire_bytes
from satti_engine.room.state import Room
from satti_engine.room.values.people import Left, Member, Merged, Removed, Roster
from satti_engine.stored.family import Family

INDIA = timezone(timedelta(hours=5, minutes=30))
MONDAY = date(2027, 1, 4)


def midnight(day):
    return round(datetime.combine(MONDAY + timedelta(day), time(), INDIA).timestamp() * 1000)


class Contest:
    """A board and its filed weeks, with days counted from a Monday."""

    def __init__(self, people, name="P"):
        members = [Member(f"m{number}", name, "yellow", face="khala") for number in range(1, people + 1)]
        self.room, self.board, self.filed = Room("", kept=True, members=members), Board(), []

    def _reading(self):
        return lambda last: [each for each in self.filed if each.number <= last], Household(
            self.room, Roster()
        )

    def post(self, member, day, points, margin=0, on=None):
        """A margin of None is a win as format 3 stored it."""
        now, text = midnight(day if on is None else on), str(MONDAY + timedelta(day))
        late = days.is_closed(text, days.today(now))
        result = Result(text, member, points, margin != 0, margin or 0, late, "P")
        after = boards.post(self.board, result, *self._reading(), now)
        self.filed += weeks.let_go(self.board, after)
        self.board = after
        return self

    def set(self, member, departure):
        self.room.member(member).departure = departure
        return self

    def view(self, day, reader="m1"):
        return boards.view(self.board, *self._reading(), self.room.member(reader), midnight(day))

    def won(self, now):
        return {member.id: len(ends) for member, ends in weeks.won(self.board, *self._reading(), now)}


def test_a_margin_orders_equal_points_for_a_day_and_for_a_week():
    contest = Contest(3).post("m1", 0, 37, 4).post("m2", 0, 37, 9).post("m3", 0, 14)
    shown = contest.post("m1", 1, 35, 7).post("m2", 1, 35, 3).view(1)
    assert [[each["member"] for each in day["results"]] for day in shown["days"][:2]] == [
        ["m1", "m2"],
        ["m2", "m1", "m3"],
    ]
    assert [(each["points"], each.get("margin")) for each in shown["week"]] == [
        (72, 12),
        (72, 11),
        (14, None),
    ]
    assert shown["leaders"] == ["m2"]


@pytest.mark.parametrize(
    ("margins", "leaders", "shown"),
    [
        ({"m1": [5], "m2": [9], "m3": [None]}, ["m3", "m2"], [None, 9, 5]),
        ({"m1": [None], "m2": [None]}, ["m1", "m2"], [None, None]),
        ({"m1": [4, 5], "m2": [None, 4]}, ["m2", "m1"], [None, 9]),
        ({"m1": [4, 5], "m2": [None, 9]}, ["m2"], [None, 9]),
        ({"m1": [4] * 5, "m2": [3] * 5 + [None]}, ["m2", "m1"], [None, 20]),
    ],
)
def test_a_tie_that_an_unknown_margin_might_have_decided_is_shared(margins, leaders, shown):
    contest = Contest(3)
    for member, own in margins.items():
        for day, margin in enumerate(own):
            contest.post(member, day, 37, margin)
    board = contest.view(6)
    assert (board["leaders"], [each.get("margin") for each in board["week"]]) == (leaders, shown)
    assert contest.won(midnight(8)) == dict.fromkeys(leaders, 1)


def test_an_unknown_margin_makes_up_for_no_point():
    assert Contest(2).post("m1", 0, 37, None).post("m2", 1, 38, 3).won(midnight(8)) == {"m2": 1}


def test_a_week_closes_at_the_end_of_the_monday_after():
    contest = Contest(3).post("m1", 5, 10).post("m2", 6, 11, on=7)
    monday = contest.view(7)
    assert (monday["week"], monday["last_week"]["closed"], monday["names"]) == (
        [],
        False,
        {"m1": "P", "m2": "P"},
    )
    assert (monday["counts_from"], contest.view(8)["counts_from"]) == ("2027-01-04", "2027-01-11")
    assert (contest.won(midnight(8) - 1), contest.won(midnight(8))) == ({}, {"m2": 1})

    tuesday = contest.post("m3", 6, 37, 9, on=8).view(8, "m3")
    assert (tuesday["last_week"]["leaders"], contest.won(midnight(99))) == (["m2"], {"m2": 1})
    assert tuesday["days"][2]["results"][0] == {
        "member": "m3",
        "points": 37,
        "won": True,
        "margin": 9,
        "late": True,
    }


def test_a_week_takes_two_people_and_a_dead_heat_is_shared():
    contest = Contest(3).post("m1", 0, 37, 4).post("m1", 7, 37, 4).post("m2", 7, 37, 4).post("m3", 7, 9)
    assert contest.won(midnight(99)) == {"m1": 1, "m2": 1}
    assert contest.set("m2", Merged("m1")).set("m3", Merged("m1")).won(midnight(99)) == {}


def test_someone_removed_in_time_is_out_of_a_week_and_after_that_it_is_nobodys():
    contest = Contest(3).post("m1", 0, 9).post("m2", 0, 11).post("m3", 0, 37, 1).post("m1", 30, 1)
    assert contest.set("m3", Removed(at=midnight(8) - 1)).won(midnight(99)) == {"m2": 1}
    assert contest.set("m3", Removed(at=midnight(8))).won(midnight(99)) == {}
    assert contest.set("m3", None).won(midnight(99)) == {"m3": 1}


def test_a_winner_whom_the_room_has_forgotten_stays_in_the_book_under_their_own_year():
    results = (Result("2027-01-04", "m1", 9), Result("2027-01-04", "m7", 12, name="Nani", colour="pink"))
    family = Family(Contest(1).room, board=Board(results))
    book = family.book(midnight(8))
    [before], [after] = (
        pages.book_page(book, family.room, since=midnight(each))["people"] for each in (6, 7)
    )
    assert (before["name"], before["rounds"], before["weeks_won"], before["since"]["weeks_won"]) == (
        "Nani",
        0,
        1,
        1,
    )
    assert (after["weeks_won"], "since" in after) == (1, False)


def test_a_clock_that_is_put_back_cannot_reopen_a_filed_week():
    with pytest.raises(Refusal, match="not open"):
        Contest(2).post("m1", 0, 9).post("m1", 30, 9).post("m2", 1, 9)


def test_a_crowd_that_has_gone_pushes_nobody_in_the_room_off_the_board():
    contest = Contest(210)
    for number in range(210, 1, -1):
        contest.set(f"m{number}", Left()).post(f"m{number}", 0, 14)
    shown = contest.post("m1", 0, 1).view(0)
    assert (len(contest.board.results), len(shown["week"]), shown["week"][-1]["member"]) == (200, 50, "m1")


@pytest.mark.parametrize("today", [7, 10, 13])
def test_two_full_weeks_of_fifty_winners_fit_a_frame(today):
    contest = Contest(1050, "😀" * 24)
    ids = [each.id for each in contest.room.members[-50:]]
    del contest.room.members[:-50]
    contest.board = Board(
        tuple(
            Result(str(MONDAY + timedelta(day)), each, 41, True, 30)
            for day in range(today + 1)
            for each in ids
        )
    )
    shown = contest.view(today, ids[0])
    assert [len(each["results"]) for each in shown["days"]] == [50] * 7
    assert len(shown["week"]) == len(shown["last_week"]["leaders"]) == 50
    assert wire_bytes(shown | {"re": "\x00" * 64}) <= 32 * 1024


def counted_by_hand(posts, became, removed_on, today):
    first, weeks_won = {}, Counter()
    for member, day, score, on in posts:
        first.setdefault((became.get(member, member), day), (score, on))
    for monday in range(0, today - 7, 7):
        totals = {}
        for member in (f"m{number}" for number in range(1, 7)):
            own = [first[member, day] for day in range(monday, monday + 7) if (member, day) in first]
            best = sorted((score for score, on in own if on <= monday + 7), reverse=True)[:5]
            if best and removed_on.get(member, today) > monday + 7:
                totals[member] = sum(points for points, _ in best), sum(margin for _, margin in best)
        winners = (each for each in totals if len(totals) > 1 and totals[each] == max(totals.values()))
        weeks_won.update(each for each in winners if each not in removed_on)
    streak = next(ago for ago in range(9999) if ("m1", today - 7 - ago) not in first)
    return weeks_won, streak


def test_ten_years_of_weeks_stay_right_through_merges_and_removals():
    rng, contest, posts, became, removed_on = Random(1), Contest(6), [], {}, {}
    for today in range(3653):
        if today in (700, 2000):
            duplicate, person = ("m6", "m1") if today == 700 else ("m5", "m2")
            became[duplicate] = person
            contest.set(duplicate, Merged(person))
        if today % 400 == 150:
            member = rng.choice(["m3", "m4"])
            if removed_on.pop(member, None) is None:
                removed_on[member] = today
            contest.set(member, Removed(at=midnight(today)) if member in removed_on else None)
        if today % 331 == 0 or today == 3652:
            expected = counted_by_hand(posts, became, removed_on, today)
            assert (contest.won(midnight(today)), contest.view(today)["streak_before"]) == expected
        here = [each.id for each in contest.room.people]
        if not 1000 <= today < 1030:  # everyone's holiday
            for member, ago in [
                ("m1", 0),
                (rng.choice(here), 0),
                (rng.choice(here), rng.randrange(min(7, today + 1))),
            ]:
                score = rng.choice([(9, 0), (37, 3), (37, 4)])
                posts.append((member, today - ago, score, today))
                contest.post(member, today - ago, *score, on=today)

    assert expected[1] > 2600
    assert len(expected[0]) > 1
    assert len(contest.board.results) <= 3 * 14
    cached = contest.won(midnight(3700))
    contest.board = replace(contest.board, past=Past())
    assert contest.won(midnight(3700)) == cached
