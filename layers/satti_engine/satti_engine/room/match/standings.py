"""Totals and places, worked out once for every screen."""

from collections.abc import Sequence

from ...scoring import PENALTIES
from ..people.state import Lapsed, Left, Member
from ..play.state import Table
from ..state import Room


def total(room: Room, member: Member) -> int:
    return member.score.points + charged(room, member) if member.score and not member.removed else 0


def charged(room: Room, member: Member) -> int:
    """Under penalty scoring a missed round costs its mean, or else the way to win would be to stay away."""
    return room.match.means - member.score.means if member.score and not member.removed else 0


def rounds_missed(room: Room, member: Member) -> int:
    return room.match.played - member.score.rounds if member.score and not member.removed else 0


def mean_score(tables: Sequence[Table]) -> int:
    """What missing this round costs."""
    points = [each for table in tables for each in table.round.points or ()]
    return round(sum(points) / len(points)) if points and tables[0].round.rules.scoring in PENALTIES else 0


def is_placed(room: Room, member: Member) -> bool:
    """Someone who goes keeps their place until the next deal, so that leaving never changes a result."""
    gone = member.departure
    keeps_place = gone is None or (isinstance(gone, (Left, Lapsed)) and gone.round == room.number)
    return member.score is not None and keeps_place


def places(room: Room) -> dict[str, int]:
    """First place first. Equal totals share a place."""
    totals = {member.id: total(room, member) for member in room.members if is_placed(room, member)}
    ranked = sorted(totals.values(), reverse=True)
    return {each: ranked.index(totals[each]) + 1 for each in sorted(totals, key=lambda each: -totals[each])}


def target_reached(room: Room) -> bool:
    """Penalties are negative, so they reach it downwards."""
    target, sign = room.rules.target, -1 if room.rules.scoring in PENALTIES else 1
    return target > 0 and any(
        sign * total(room, each) >= target for each in room.members if is_placed(room, each)
    )


def champions(room: Room) -> list[str]:
    """The title of one who has been removed passes to nobody."""
    return [each.id for each in map(room.find, room.match.champions or ()) if each and not each.removed]
