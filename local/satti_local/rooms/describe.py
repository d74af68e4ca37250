"""What `list` and `show` print. Neither reads a hand, a token or a deal's secret."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from satti_engine.book import filing
from satti_engine.room.match import standings
from satti_engine.room.people.state import Member
from satti_engine.room.state import Room
from satti_engine.rules import stated
from satti_server.store import StoredRoom, lifetime_seconds

from ..errors import printable
from .family import Family, Parts

_PHASES = {"lobby": "in the lobby", "playing": "mid-round", "paused": "paused", "scores": "between rounds"}


def room_list(rooms: Iterable[StoredRoom], now: int) -> list[str]:
    rows = [
        (
            stored.room.code,
            _last_used(stored),
            _kept_until(stored, now),
            len(stored.room.people),
            stored.room.number,
            _PHASES[stored.room.phase],
            stored.room.title or f"({stored.room.member(stored.room.owner).name})",
        )
        for stored in sorted(rooms, key=_last_used, reverse=True)
    ]
    return columns(
        [("CODE", "LAST USED", "KEPT UNTIL", "PEOPLE", "DEALS", "STATE", "NAME OR (OWNER)"), *rows]
    )


def remains(code: str, parts: Parts) -> str:
    last = datetime.fromtimestamp(max(int(item["expires"]["N"]) for item in parts.values()))
    return printable(
        f"{code} is gone, but for items that expire by {last:%Y-%m-%d}. `delete` removes them now."
    )


def room_details(stored: StoredRoom, family: Family, now: int) -> list[str]:
    room, book = family.room, family.book_as_read()
    rules = (f"{name}={value}" for name, value in stated(room.rules).items())
    rounds = sum(evening.rounds for evening in book.evenings)
    removed = [each for each in room.members + filing.past_members(room, book) if each.removed]
    barred = {*room.barred, *book.barred, *(token.key for each in removed for token in each.tokens)}
    facts = [
        ("Room", f"{room.code} {room.title}"),
        ("State", _PHASES[room.phase] + (", locked" if room.locked else "")),
        ("Deals", room.number),
        ("Last used", _last_used(stored)),
        ("Kept until", _kept_until(stored, now)),
        ("Mode", room.mode),
        ("Rules", " ".join(rules)),
        ("Book", f"rounds: {rounds}, evenings: {len(book.evenings)}"),
        ("Barred browsers", len(barred)),
    ]
    here = [
        (member.id, _role(room, member), len(member.tokens), standings.total(room, member), member.name)
        for member in room.members
        if not member.departed
    ]
    lines = [*columns(facts), "", *columns([("ID", "ROLE", "BROWSERS", "MATCH POINTS", "NAME"), *here])]
    played = sorted((each for each in book.people if each.tally.rounds), key=lambda each: -each.tally.lead)
    if played:
        tallies = [(each.id, each.tally.rounds, each.tally.wins, each.evenings, each.name) for each in played]
        lines += ["", *columns([("ID", "ROUNDS", "WINS", "EVENINGS", "IN THE BOOK"), *tallies])]
    return lines


def columns(rows: Sequence[Sequence[object]]) -> list[str]:
    """Names belong in the last column: their width on a terminal is anyone's guess."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def _role(room: Room, member: Member) -> str:
    offices = [name for name, holder in (("owner", room.owner), ("host", room.host)) if holder == member.id]
    return ", ".join(["bot" if member.is_bot else room.role(member), *offices])


def _last_used(stored: StoredRoom) -> str:
    return f"{datetime.fromtimestamp(stored.expires - lifetime_seconds(stored.room)):%Y-%m-%d %H:%M}"


def _kept_until(stored: StoredRoom, now: int) -> str:
    return "expired" if stored.expired(now) else f"{datetime.fromtimestamp(stored.expires):%Y-%m-%d}"
