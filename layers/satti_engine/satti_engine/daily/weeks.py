"""What the results add up to: each week's standings and winners, and each person's streak."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from ..cards import DECK
from ..record.facts import Who
from ..room.values.people import Member
from . import days
from .household import Household
from .state import Board, Past, Result, Week, Winner

BEST_DAYS = 5  # of the seven, so that a missed day costs nothing, and nor does today's being still to play

# Reads the filed weeks up to that number, in any order. Only a void cache calls it.
Filed = Callable[[int], Iterable[Week]]


class Score(NamedTuple):
    """The greater is ahead."""

    points: int
    margin: int


class Total(NamedTuple):
    """Of someone's best days. The two differ only if a win's margin is not known."""

    most: Score
    least: Score


def total(results: list[Result]) -> Total:
    def best_days(unknown_margin: int) -> Score:
        scores = [(each.points, each.margin or (unknown_margin if each.won else 0)) for each in results]
        return Score(*map(sum, zip(*sorted(scores)[-BEST_DAYS:], strict=True)))

    return Total(best_days(len(DECK)), best_days(1))


def by_week(results: Iterable[Result]) -> list[Week]:
    """Oldest first."""
    found = defaultdict(list)
    for result in results:
        found[days.week_of(result.day)].append(result)
    return [Week(number, tuple(found[number])) for number in sorted(found)]


def first_tries(results: Iterable[Result], who: Who) -> list[Result]:
    """Each person's for each day, whichever of their selves posted it."""
    first: dict[tuple[str, str], Result] = {}
    for result in results:
        member = who(result.member)
        first.setdefault(
            (result.day, member), result if member == result.member else replace(result, member=member)
        )
    return list(first.values())


def standings(week: Week, household: Household) -> dict[str, list[Result]]:
    """Each person's results, the best person first. A later removal changes nobody's place."""
    counted, closes = defaultdict(list), days.closing_of(week.number)
    for result in first_tries(week.results, household.who):
        if not (result.late or household.removed_at.get(result.member, closes) < closes):
            counted[result.member].append(result)
    return dict(sorted(counted.items(), key=lambda each: total(each[1]), reverse=True))


def leaders(table: dict[str, list[Result]], who: Who) -> list[str]:
    """Those whom nobody is known to be ahead of. It takes two, and a removed winner's week is nobody's."""
    if len(table) < 2:
        return []
    totals = {each: total(results) for each, results in table.items()}
    to_beat = max(each.least for each in totals.values())
    return [each for each in table if totals[each].most >= to_beat and each not in who.removed]


def past_of(board: Board, filed: Filed, household: Household) -> Past:
    """Of the filed weeks."""
    if (board.past.household, board.past.through) == (household.digest, board.filed):
        return board.past
    weeks = sorted(filed(board.filed), key=lambda week: week.number) if board.filed else []
    return _with(Past(household.digest), weeks, household)


def file(board: Board, filed: Filed, household: Household, today: str) -> Board:
    """Without the weeks before last, to which no post can add. A room that may expire files nothing."""
    last_week = days.week_of(today) - 1
    old = [each for each in by_week(board.results) if each.number < last_week and household.room.kept]
    past = _with(past_of(board, filed, household), old, household)
    rest = tuple(each for each in board.results if days.week_of(each.day) > past.through)
    return Board(rest, past.through, past) if past.through else board


def let_go(before: Board, after: Board) -> list[Week]:
    """What must be stored before that change is."""
    weeks = by_week(before.results) if after.filed > before.filed else []
    return [each for each in weeks if each.number <= after.filed]


def won(board: Board, filed: Filed, household: Household, now: int) -> list[tuple[Member, list[int]]]:
    """Everyone who has won a week, with the time at which each of those ended."""
    closed = [each for each in by_week(board.results) if days.closing_of(each.number) <= now]
    winners = _with(past_of(board, filed, household), closed, household).winners
    return [
        (
            household.members.get(id_) or Member(id_, each.name, each.colour),
            list(map(days.end_of, each.weeks)),
        )
        for id_, each in winners.items()
    ]


def streak(board: Board, filed: Filed, household: Household, member_id: str, last: str) -> int:
    """The days in a row that someone played, up to `last`."""
    played = {each.day for each in board.results if household.who(each.member) == member_id}
    count = _in_a_row(played, last)
    if days.before(last, count) == days.sunday_of(board.filed):
        count += past_of(board, filed, household).streaks.get(member_id, 0)
    return count


def _with(past: Past, weeks: list[Week], household: Household) -> Past:
    winners, streaks, through = dict(past.winners), past.streaks, past.through
    for week in weeks:
        table = standings(week, household)
        for member_id in leaders(table, household.who):
            latest, earlier = table[member_id][-1], winners[member_id].weeks if member_id in winners else ()
            winners[member_id] = Winner(latest.name, latest.colour, (*earlier, week.number))
        streaks = _streaks(week, streaks if week.number == through + 1 else {}, household.who)
        through = week.number
    return Past(past.household, through, winners, streaks)


def _streaks(week: Week, before: dict[str, int], who: Who) -> dict[str, int]:
    played = defaultdict(set)
    for result in week.results:
        played[who(result.member)].add(result.day)
    runs = {each: _in_a_row(own, days.sunday_of(week.number)) for each, own in played.items()}
    return {each: run + (before.get(each, 0) if run == 7 else 0) for each, run in runs.items() if run}


def _in_a_row(played: set[str], last: str) -> int:
    return next(ago for ago in range(len(played) + 1) if days.before(last, ago) not in played)
