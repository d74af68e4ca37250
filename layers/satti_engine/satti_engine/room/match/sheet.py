"""Each round's record, kept outside the room so that it stays small, and the score sheet made from them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict

from ..people.state import Colour
from ..play.state import Finished
from ..state import Room
from ..stored import codec
from . import standings
from .state import Share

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
    champions: tuple[str, ...] = ()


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
    title = room.match.title
    champions = title.people if title and title.round == room.number else ()
    return Record(room.number, tuple(tables), mean, champions) if tables or champions else None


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


def last_page(room: Room, records: Sequence[Record], aliases: Mapping[str, str]) -> HistoryPage:
    """The reply to `history`, given records of this match, oldest first. A page holds whole rounds."""
    page = HistoryPage(type="history", match=room.match.number, rounds=[], names={}, more=False)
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
