"""Each round's record, kept outside the room so that it stays small, and the score sheet made from them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict

from ...errors import Refusal
from ...rules import Scoring
from ..people.state import Colour
from ..play.state import Finished
from ..state import Room
from ..stored import codec
from . import standings
from .state import Earlier, Share

PAGE_ROWS = 50
_PAGE_BYTES = 28_000


@dataclass(frozen=True, slots=True)
class Hand:
    member: str
    points: int
    name: str = ""  # empty in a record of format 1, which also does not say who was a bot
    colour: Colour = "teal"
    bot: bool = False
    forfeited: bool = False


@dataclass(frozen=True, slots=True)
class TableRecord:
    hands: tuple[Hand, ...]
    winner: int
    table: int = 0
    ended_at: int | None = None


@dataclass(frozen=True, slots=True)
class Record:
    """A round's finished tables. These field names are a stored format."""

    number: int
    tables: tuple[TableRecord, ...]
    mean: int = 0
    champions: tuple[str, ...] | None = None  # of a title that this round's end gave; empty for a bot's
    champions_before: tuple[str, ...] | None = None  # of one that its deal gave, for the round before


class SheetRow(TypedDict):
    number: int
    table: int
    players: list[str]
    winner: int
    points: list[int]
    mean: NotRequired[int]


class HistoryPage(TypedDict):
    re: NotRequired[str]
    type: Literal["history"]
    match: int
    rounds: list[SheetRow]
    names: dict[str, str]
    bots: NotRequired[list[str]]
    more: bool
    earlier: NotRequired[int]
    totals: NotRequired[dict[str, int]]
    scoring: NotRequired[Scoring]


def load_record(data: dict[str, Any]) -> Record:
    if "format" in data:
        return codec.load_as(Record, data)
    hands = tuple(map(Hand, data["players"], data["points"]))
    return Record(data["number"], (TableRecord(hands, data["winner"]),))


def latest_record(room: Room) -> Record | None:
    """The record of the round that is on the tables, as far as it has one."""
    tables = []
    for index, table in enumerate(room.tables):
        if isinstance(end := table.status, Finished) and (winner := table.round.winner) is not None:
            hands = tuple(
                Hand(each.id, points, each.name, each.colour, each.is_bot, each.id in end.forfeited)
                for each, points in zip(
                    map(room.member, table.players), table.round.points or (), strict=True
                )
            )
            tables.append(TableRecord(hands, winner, index, end.at))
    mean = 0 if room.mid_round else standings.mean_score(room.tables)
    title, late = room.match.title, room.match.late_title
    champions = title.people if title and title.round == room.number else None
    record = Record(room.number, tuple(tables), mean, champions, late.people if late else None)
    return record if record != Record(room.number, ()) else None


def counts_in_book(is_bot: list[bool]) -> bool:
    return is_bot.count(False) >= 2


def shares(records: Iterable[Record], aliases: Mapping[str, str]) -> tuple[Share, ...]:
    """Every hand that earned something, under the id that its person now has."""
    return tuple(
        Share(record.number, aliases.get(hand.member, hand.member), hand.points, record.mean)
        for record in records
        for table in record.tables
        for hand in table.hands
        if not hand.forfeited
    )


def record_to_keep(before: Room, after: Room) -> Record | None:
    """The record that a new deal is about to sweep off the tables."""
    return latest_record(before) if after.number > before.number else None


def rounds_asked_for(room: Room, match: int | None, before: int | None) -> range:
    earlier = _earlier(room, match)
    first, last = (
        (earlier.first_round, earlier.last_round) if earlier else (room.match.first_round, room.number)
    )
    return range(first, last + 1 if before is None else min(last + 1, before))


def _earlier(room: Room, match: int | None) -> Earlier | None:
    if match in (None, room.match.number):
        return None
    if not room.match.earlier or room.match.earlier.number != match:
        raise Refusal("stale", "Only this match and the one before it have a score sheet.")
    return room.match.earlier


def last_page(
    room: Room, records: Sequence[Record], aliases: Mapping[str, str], match: int | None = None
) -> HistoryPage:
    """The reply to `history`, given that match's records, oldest first. A page holds whole rounds."""
    page = HistoryPage(type="history", match=match or room.match.number, rounds=[], names={}, more=False)
    if earlier := _earlier(room, match):
        page["scoring"], page["totals"] = earlier.scoring, {}
        for member_id, total in earlier.totals.items():  # best first, so a merge keeps the better
            page["totals"].setdefault(aliases.get(member_id, member_id), total)
    elif room.match.earlier:
        page["earlier"] = room.match.earlier.number
    for record in reversed(records):
        rows = [_row(record, table, aliases) for table in record.tables] + page["rounds"]
        names = {**_names(room, record, aliases), **page["names"]}
        bots = sorted({*page.get("bots", ()), *_bots(record)})
        if page["rounds"] and (len(rows) > PAGE_ROWS or wire_bytes([rows, names, bots]) > _PAGE_BYTES):
            page["more"] = True
            break
        page["rounds"], page["names"] = rows, names
        if bots:
            page["bots"] = bots
    return page


def wire_bytes(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode())


def _row(record: Record, table: TableRecord, aliases: Mapping[str, str]) -> SheetRow:
    row = SheetRow(
        number=record.number,
        table=table.table,
        players=[aliases.get(hand.member, hand.member) for hand in table.hands],
        winner=table.winner,
        points=[hand.points for hand in table.hands],
    )
    if record.mean:
        row["mean"] = record.mean
    return row


def _bots(record: Record) -> list[str]:
    return [hand.member for table in record.tables for hand in table.hands if hand.bot]


def _names(room: Room, record: Record, aliases: Mapping[str, str]) -> dict[str, str]:
    then = {
        aliases.get(hand.member, hand.member): hand.name for table in record.tables for hand in table.hands
    }
    now = {member.id: member.name for member in room.members if member.id in then}
    return {member_id: name for member_id, name in (then | now).items() if name}
