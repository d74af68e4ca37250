"""The referee's own count of totals, titles and the book, kept from finished tables alone."""

from collections.abc import Container
from fractions import Fraction
from typing import Any

from satti_engine.room.match.standings import is_placed
from satti_engine.room.play.state import Table
from satti_engine.room.state import Room

Json = dict[str, Any]
Hands = list[tuple[str, bool, int]]  # who, whether they won, and at how many seats


class Ledger:
    def __init__(self) -> None:
        self.rows: dict[tuple[int, int], list[int]] = {}  # each finished table's points, by round and index
        self.rounds_over: set[int] = set()
        self._match = 1
        self._earned: list[tuple[int, str, int]] = []  # in this match: the round, who, and their points
        self._means: dict[int, int] = {}  # by round
        self._removed: set[str] = set()
        self._became: dict[str, str] = {}
        self._booked: list[tuple[int, Hands]] = []
        self._titles: dict[int, set[str]] = {}  # by match
        self._totals: dict[str, int] = {}
        self._last: Room | None = None

    def follow(self, room: Room) -> None:
        """Call with every version of the room, in order."""
        if room.match.number != self._match:
            if self._last and room.match.title and room.match.title.match == self._match:
                self._end_match(self._last, room)  # and a new one began, in one write
            self._match, self._earned, self._means, self._totals = room.match.number, [], {}, {}
        for index, table in enumerate(room.tables):
            if table.round.points is not None and (room.number, index) not in self.rows:
                self.rows[room.number, index] = table.round.points
                self._enter(room, table)
                self._totals = {}
        finished = [table for table in room.tables if table.round.points is not None]
        if finished and not room.mid_round and room.number not in self.rounds_over:
            self.rounds_over.add(room.number)
            self._charge(room.number, finished)
            self._totals = {}
        self._removed = {member.id for member in room.members if member.removed}
        if room.aliases.keys() - self._became.keys():
            self._became, self._totals = room.aliases | self._became, {}
        if room.rules.target and not room.mid_round:
            sign = -1 if room.rules.scoring in ("cards", "pips", "ranks") else 1
            furthest = max((sign * self.total(person.id) for person in room.people), default=0)
            assert room.match.over or furthest < room.rules.target, "a match went on past its target"
        if room.match.over and not (self._last and self._last.match.over):
            self._end_match(room, room)
        self._last = room

    def _end_match(self, placed_in: Room, room: Room) -> None:
        """The first ending with two people in the standings gives the one title. A warm-up gives none."""
        totals = {each.id: self.total(each.id) for each in placed_in.members if is_placed(placed_in, each)}
        people = {each for each in totals if not placed_in.member(each).is_bot}
        had_company = any(number >= placed_in.match.first_round for number, _ in self._booked)
        if len(people) > 1 and had_company:
            self._titles.setdefault(
                self._match, {each for each in people if totals[each] == max(totals.values())}
            )
        title = room.match.title
        given = set(title.people) if title and title.match == self._match else None
        assert given == self._titles.get(self._match), "a title went astray"

    def total(self, member_id: str) -> int:
        """Of a round in which someone had two hands, the better counts."""
        if member_id not in self._totals:
            best = {
                number: points
                for number, who, points in sorted(self._earned, key=lambda each: each[2])
                if self._who(who) == member_id
            }
            self._totals[member_id] = sum((self._means | best).values()) if best else 0
        return 0 if member_id in self._removed else self._totals[member_id]

    def has_played(self, member_id: str) -> bool:
        return any(self._who(who) == member_id for _, hands in self._booked for who, _, _ in hands)

    def check_book(self, reply: Json, *, whole: bool) -> None:
        """A book that is not `whole` may lack a round or a merge that came while it was on its way."""
        shown = {
            person["id"]: [person["rounds"], person["wins"], Fraction(person["par"]).limit_denominator(840)]
            for person in reply["people"]
        }
        rounds = sum(evening["rounds"] for evening in reply["evenings"])
        lengths = [len(self._booked)] if whole else range(len(self._booked), -1, -1)
        assert any(
            (shown, rounds) == self._book_after(length, () if whole else shown) for length in lengths
        ), "the book lost a round, or counted one twice"
        for person in reply["people"] if whole else ():
            titles = sum(person["id"] in map(self._who, people) for people in self._titles.values())
            assert person["matches_won"] == titles, "the book lost a title, or gave one twice"

    def _book_after(self, tables: int, unmerged: Container[str]) -> tuple[dict[str, list[Any]], int]:
        best: dict[tuple[int, str], tuple[bool, int]] = {}
        for number, hands in self._booked[:tables]:
            for member_id, won, seats in hands:
                hand = number, self._who(member_id, unmerged)
                best[hand] = max((won, seats), best.get(hand, (False, 0)))
        people: dict[str, list[Any]] = {}
        for (_, member_id), (won, seats) in best.items():
            _add(people, member_id, [1, int(won), Fraction(1, seats)])
        return people, len({number for number, _ in self._booked[:tables]})

    def _enter(self, room: Room, table: Table) -> None:
        members = [room.member(member_id) for member_id in table.players]
        hands: Hands = []
        for seat, (member, points) in enumerate(zip(members, table.round.points or (), strict=True)):
            if member.filler or member.removed:
                continue
            self._earned.append((room.number, member.id, points))
            if not member.is_bot:
                hands.append((member.id, seat == table.round.winner, len(members)))
        if sum(not member.is_bot for member in members) >= 2:
            self._booked.append((room.number, hands))

    def _charge(self, number: int, finished: list[Table]) -> None:
        if finished[0].round.rules.scoring in ("cards", "pips", "ranks"):
            points = [each for table in finished for each in table.round.points or ()]
            self._means[number] = round(Fraction(sum(points), len(points)))

    def _who(self, member_id: str, unmerged: Container[str] = ()) -> str:
        merged = member_id in self._became and member_id not in unmerged
        return self._who(self._became[member_id], unmerged) if merged else member_id


def _add(people: dict[str, list[Any]], member_id: str, counts: list[Any]) -> None:
    people[member_id] = [old + new for old, new in zip(people.get(member_id, [0, 0, 0]), counts, strict=True)]
