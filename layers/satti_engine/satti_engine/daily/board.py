"""A room's board: posting to it, and what its people are shown."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NotRequired, TypedDict

from ..cards import Card
from ..errors import Refusal
from ..frames import fitting, wire_bytes
from ..looks import Colour, Face
from ..room.state import MAX_PEOPLE
from ..room.values.people import Member
from . import days, weeks
from .deals import SEAT, margin_of, play
from .household import Household
from .state import Board, Result, Week
from .weeks import Filed

_MOST_IN_A_WEEK = 4 * MAX_PEOPLE
_REPLY_BYTES = 31_900


class DailyResult(TypedDict):
    member: str
    points: int
    won: bool
    margin: NotRequired[int]
    late: NotRequired[bool]


class DailyDay(TypedDict):
    day: str
    results: list[DailyResult]


class DailyStanding(TypedDict):
    member: str
    name: str
    points: int
    wins: int
    days: int
    margin: NotRequired[int]


class LastWeek(TypedDict):
    monday: str
    closed: bool
    leaders: list[str]  # its winners, once it has closed
    standings: list[DailyStanding]


class DailyBoard(TypedDict):
    type: Literal["daily"]
    re: NotRequired[str]
    you: str
    now: int
    days: list[DailyDay]
    counts_from: str  # an earlier day that is posted now counts for the streak alone
    monday: str
    week: list[DailyStanding]
    leaders: list[str]
    last_week: NotRequired[LastWeek]
    names: dict[str, str]  # of those who are not in `week`
    colours: dict[str, Colour]
    faces: dict[str, Face]
    streak_before: int  # the reader's, on the last day that has closed


def result_of(member: Member, day: str, cards: Iterable[Card], now: int) -> Result:
    """Raises Refusal, unless the day is open and these cards play its round to the end."""
    if day not in days.open_days(now):
        raise _not_open()
    round_ = play(day, cards)
    if round_.points is None:
        raise Refusal("bad_request", "Those cards do not finish the round.")
    points, won, late = round_.points[SEAT], round_.winner == SEAT, days.is_closed(day, days.today(now))
    return Result(day, member.id, points, won, margin_of(round_), late, member.name, member.colour)


def post(board: Board, result: Result, filed: Filed, household: Household, now: int) -> Board:
    """A first result stands. A week forgets those who have gone, past four times what a room can hold."""
    number = days.week_of(result.day)
    if number <= board.filed:  # the server's clock has been put back
        raise _not_open()
    board = weeks.file(board, filed, household, days.today(now))
    if any((each.day, household.who(each.member)) == (result.day, result.member) for each in board.results):
        return board
    results = (*board.results, result)
    entrants = [household.who(each.member) for each in results if days.week_of(each.day) == number]
    crowd = _nearest_first(entrants, household)[_MOST_IN_A_WEEK:]
    kept = (
        each
        for each in results
        if days.week_of(each.day) != number or household.who(each.member) not in crowd
    )
    return replace(board, results=tuple(kept))


def view(board: Board, filed: Filed, household: Household, reader: Member, now: int) -> DailyBoard:
    """It has no more people than a room holds, so that it fits one frame."""
    open_days, who = days.open_days(now), household.who
    number, held = days.week_of(open_days[0]), {each.number: each for each in weeks.by_week(board.results)}
    this, last = (weeks.standings(held.get(each, Week(each, ())), household) for each in (number, number - 1))
    leaders, last_leaders = weeks.leaders(this, who), weeks.leaders(last, who)
    results = [each for each in weeks.first_tries(board.results, who) if each.day in open_days]
    results.sort(key=lambda each: (each.points, each.margin), reverse=True)
    entrants = [*this, *(each.member for each in results), *last]
    wanted = dict.fromkeys([reader.id, *leaders, *last_leaders, *_nearest_first(entrants, household)])
    # The results of the removed stay stored, as a removal can be undone.
    known = [household.members[each] for each in wanted if each in household.members and each in entrants]
    shown = {each.id: each for each in [each for each in known if not each.removed][:MAX_PEOPLE]}
    has_closed = days.closing_of(number - 1) <= now
    reply = DailyBoard(
        type="daily",
        you=reader.id,
        now=now,
        days=[
            DailyDay(
                day=day,
                results=[_result(each) for each in results if each.day == day and each.member in shown],
            )
            for day in open_days
        ],
        counts_from=days.monday_of(number if has_closed else number - 1),
        monday=days.monday_of(number),
        week=_standings(this, shown),
        leaders=[each for each in leaders if each in shown],
        names={id_: each.name for id_, each in shown.items() if id_ not in this},
        colours={id_: each.colour for id_, each in shown.items()},
        faces={id_: each.face for id_, each in shown.items() if each.face},
        streak_before=weeks.streak(board, filed, household, reader.id, days.before(open_days[-1], 1)),
    )
    if rows := _standings(last, shown):
        reply["last_week"] = LastWeek(
            monday=days.monday_of(number - 1),
            closed=has_closed,
            leaders=[each for each in last_leaders if each in shown],
            standings=[],
        )
        reply["last_week"]["standings"] = fitting(rows, _REPLY_BYTES - wire_bytes(reply))
    return reply


def _not_open() -> Refusal:
    return Refusal("stale", "That day is not open. Only today in India and the six days before it are.")


def _nearest_first(ids: list[str], household: Household) -> list[str]:
    """Those in the room come before those who have gone, so that no crowd of passers-by pushes them out."""
    present = {each.id for each in household.room.people}
    return sorted(dict.fromkeys(ids), key=lambda each: each not in present)


def _result(result: Result) -> DailyResult:
    shown = DailyResult(member=result.member, points=result.points, won=result.won)
    if result.margin:
        shown["margin"] = result.margin
    if result.late:
        shown["late"] = True
    return shown


def _standings(table: dict[str, list[Result]], shown: dict[str, Member]) -> list[DailyStanding]:
    return [_standing(shown[each], results) for each, results in table.items() if each in shown]


def _standing(member: Member, results: list[Result]) -> DailyStanding:
    (most, least), wins = weeks.total(results), sum(each.won for each in results)
    shown = DailyStanding(
        member=member.id, name=member.name, points=most.points, wins=wins, days=len(results)
    )
    if most.margin and most == least:
        shown["margin"] = most.margin
    return shown
