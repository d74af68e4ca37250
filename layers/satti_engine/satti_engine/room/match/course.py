"""The course of a match: every change to it, and to anyone's score."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from ...errors import Refusal
from .. import guards
from ..commands import SetRules
from ..people.state import Member
from ..play.state import Finished, Table
from ..state import Room
from . import sheet, standings
from .state import EVENING_GAP_MS, Earlier, Match, Score, Share, Title

WhyFresh = Literal["evening", "warm_up"]


def begin(room: Room) -> None:
    guards.require_between_rounds(room)
    if (match := room.match).played:
        room.match = Match(
            match.number + 1,
            room.number + 1,
            title=match.title,
            last_played=match.last_played,
            evening_began=match.evening_began,
            late_title=match.late_title,
            earlier=_as_earlier(room),
        )
        room.phase = "lobby"
        for member in room.members:
            member.score = None


def _as_earlier(room: Room) -> Earlier:
    """A warm-up does not put the family's last match out of reach."""
    match = room.match
    if match.is_warm_up and match.earlier and not match.earlier.warm_up:
        return match.earlier
    totals = {each: standings.total(room, room.member(each)) for each in standings.places(room)}
    return Earlier(match.number, match.first_round, room.number, totals, room.rules.scoring, match.is_warm_up)


def finish(room: Room) -> None:
    guards.require_between_rounds(room)
    if not room.match.played:
        raise Refusal("wrong_phase", "No round of this match has been scored.")
    if not room.match.over:
        end(room)


def prepare_for_deal(room: Room, fresh: bool) -> None:
    title = room.match.title
    if fresh and room.match.played:
        finish(room)
    room.match = replace(room.match, late_title=room.match.title if room.match.title != title else None)
    if room.match.over:
        begin(room)


def why_fresh(room: Room, next_seats: Iterable[str], now: int) -> WhyFresh | None:
    """Why the totals are not tonight's, if they are not."""
    if not room.match.played:
        return None
    ended = room.match.last_played or room.last_played  # format 2 noted it only on the tables
    if ended is not None and now - ended >= EVENING_GAP_MS:
        return "evening"
    return "warm_up" if room.match.is_warm_up and _has_company(room, next_seats) else None


def _has_company(room: Room, players: Iterable[str]) -> bool:
    return sheet.counts_in_book([room.member(each).is_bot for each in players])


def end(room: Room) -> None:
    """Fix the champions, whoever then leaves or merges. A match that is carried on gives no second title."""
    match, places = room.match, standings.places(room)
    champions = tuple(each for each, place in places.items() if place == 1)
    people, title = [each for each in places if not room.member(each).is_bot], match.title
    if len(people) > 1 and not match.is_warm_up and not (title and title.match == match.number):
        title = Title(match.number, room.number, tuple(each for each in champions if each in people))
    room.match = replace(match, champions=champions, title=title)


def update(room: Room) -> None:
    if not (room.mid_round or room.match.over) and _has_run_its_course(room):
        end(room)
    if room.match.shared and not any(member.becoming for member in room.members):
        room.match = replace(room.match, shared=())


def _has_run_its_course(room: Room) -> bool:
    return 0 < room.rules.rounds <= room.match.played or standings.target_reached(room)


def set_rules(room: Room, command: SetRules) -> None:
    guards.require_between_rounds(room)
    old, new = room.rules, command.rules
    if new.scoring != old.scoring:
        if room.match.played and not command.confirm:
            raise Refusal(
                "needs_confirmation", "Changing the scoring starts a new match and clears the totals."
            )
        begin(room)
    was_finished_early = room.match.over and not _has_run_its_course(room)
    room.rules = new
    is_longer = (new.rounds, new.target) != (old.rounds, old.target) and not _has_run_its_course(room)
    if is_longer and not was_finished_early:
        room.match = replace(room.match, champions=None)


def credit_table(room: Room, table: Table) -> None:
    for member, points in _earners(room, table):
        score = member.score or Score()
        member.score = replace(score, points=score.points + points)


def close_round(room: Room) -> None:
    """Once every table is over, and at least one has a result."""
    mean = standings.mean_score(room.tables)
    same_evening = (room.last_played or 0) - (room.match.last_played or 0) < EVENING_GAP_MS
    players = [each for table in room.tables if not table.abandoned for each in table.players]
    room.match = replace(
        room.match,
        played=room.match.played + 1,
        means=room.match.means + mean,
        alone=room.match.alone + (not _has_company(room, players)),
        last_played=room.last_played,
        evening_began=(same_evening and room.match.evening_began) or room.last_played,
    )
    for table in room.tables:
        for member, _ in _earners(room, table):
            if score := member.score:
                member.score = replace(score, rounds=score.rounds + 1, means=score.means + mean)


def _earners(room: Room, table: Table) -> list[tuple[Member, int]]:
    if not isinstance(table.status, Finished):
        return []
    hands = zip(map(room.member, table.players), table.round.points or (), strict=True)
    return [
        (each, points) for each, points in hands if not (each.filler or each.id in table.status.forfeited)
    ]


def note_shared_rounds(room: Room, shares: Iterable[Share]) -> None:
    """Keep the hands that the waiting merges need, since the move that completes them reads no record."""
    person_of = {member.id: member.becoming or member.id for member in room.members}
    known = [share for share in shares if share.member in person_of]
    hands = Counter((share.round, person_of[share.member]) for share in known)
    if known:
        shared = tuple(share for share in known if hands[share.round, person_of[share.member]] > 1)
        room.match = replace(room.match, shared=shared)


def combine(room: Room, person: Member, duplicate: Member) -> None:
    """Of a round in which both had hands, the better hand counts."""
    match = room.match
    if other := duplicate.score:
        own, twice = person.score or Score(), _counted_twice(room, person, duplicate)
        # The bounds matter only when a shared round is so old that its record has gone.
        person.score = Score(
            own.points + other.points - sum(share.points for share in twice),
            min(own.rounds + other.rounds - len(twice), match.played),
            max(own.means + other.means - sum(share.mean for share in twice), match.means),
        )
    duplicate.score = None

    def renamed(member_id: str) -> str:
        return person.id if member_id == duplicate.id else member_id

    room.match = replace(
        match,
        champions=match.champions and tuple(dict.fromkeys(map(renamed, match.champions))),
        shared=tuple(replace(share, member=renamed(share.member)) for share in match.shared),
    )


def _counted_twice(room: Room, person: Member, duplicate: Member) -> list[Share]:
    latest = sheet.latest_record(room) if room.number >= room.match.first_round else None
    shares = room.match.shared + sheet.shares([latest] if latest else [], room.aliases)
    # Either may have had several hands already, of which the best was counted.
    own, other = (
        {share.round: share for share in sorted(shares, key=_points) if share.member == member.id}
        for member in (person, duplicate)
    )
    return [min(own[number], other[number], key=_points) for number in own if number in other]


def _points(share: Share) -> int:
    return share.points
