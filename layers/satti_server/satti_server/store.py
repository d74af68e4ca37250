"""The store: one DynamoDB table. docs/develop/storage.md describes its items."""

import json
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

from botocore.exceptions import ClientError

from satti_engine.book.state import Book
from satti_engine.daily.board import Board
from satti_engine.room.match.sheet import Record, load_record
from satti_engine.room.state import Room
from satti_engine.room.stored import codec

from .aws import error_code
from .packing import pack, unpack
from .timers import Timer

if TYPE_CHECKING:
    from types_boto3_dynamodb import DynamoDBClient

# A room's further items, by sort key. Each is a dataclass whose fields have defaults. See `Rooms.amend`.
EXTRAS: dict[str, type] = {"daily": Board}

_ITEM_FORMAT = {"N": "2"}
_KNOWN_ITEM_FORMATS = ({"N": "1"}, _ITEM_FORMAT)
_ROOM_ATTRIBUTES = {"pk", "sk", "fmt", "expires", "rev", "writes", "data", "timer", "wake_at", "kept"}
_DAY = 86_400
_ROOM_SECONDS = 30 * _DAY
_ROOM_WITH_BOOK_SECONDS = 400 * _DAY
_CONNECTION_SECONDS = _DAY
_COUNTER_SECONDS = 120
_NOT_LATER = "attribute_not_exists(rev) OR rev <= :mine"

Item = Mapping[str, Any]
Extra = TypeVar("Extra")


@dataclass(frozen=True)
class StoredRoom:
    room: Room
    revision: int  # counts writes, some of which change nothing that a player sees
    timer: Timer | None
    writes: tuple[str, ...]  # the ids of the last few writes
    expires: int  # in seconds, as DynamoDB's time to live needs
    kept_until: int | None = None  # when the room's other items expire, if it has any

    def expired(self, now: int) -> bool:
        # DynamoDB may keep an expired item readable for days.
        return now >= self.expires * 1000


@dataclass(frozen=True)
class Stamp:
    """What each of a room's other items carries."""

    revision: int  # of the room that it was made from
    expires: int


def has_other_items(room: Room) -> bool:
    """As far as the room itself can tell: it does not know of extras."""
    return room.number > 1 or room.filing.has_files


def lifetime_seconds(room: Room) -> int:
    return _ROOM_WITH_BOOK_SECONDS if room.filing.has_book else _ROOM_SECONDS


class Conflict(Exception):
    """Another write came first. `current` is the room as it is now, if the refusal came with it."""

    def __init__(self, current: StoredRoom | None) -> None:
        super().__init__()
        self.current = current


class Store:
    def __init__(self, client: "DynamoDBClient", table_name: str, pool: Executor) -> None:
        self._pool = pool
        self._client = client
        self._table_name = table_name

    def load(self, code: str) -> StoredRoom | None:
        item = self._get(code, "room")
        return decode_room(item) if item else None

    def save(self, stored: StoredRoom) -> None:
        """Write a room, unless it has changed since the revision before this one. Raises Conflict."""
        condition = _unchanged("rev", stored.revision - 1)
        self._put(encode_room(stored), ReturnValuesOnConditionCheckFailure="ALL_OLD", **condition)

    def keep_record(self, code: str, record: Record, stamp: Stamp) -> None:
        self._keep(encode_record(code, record, stamp))

    def records(self, code: str, first: int, last: int, limit: int | None = None) -> list[Record]:
        """The kept records numbered from `first` to `last`, or the latest `limit` of them, oldest first."""
        paging = {"Limit": limit} if limit else {}
        found = self._between(code, _record_key(first), _record_key(last), **paging) if first <= last else ()
        return [decode_record(item) for item in islice(found, limit)][::-1]

    def keep_book(self, code: str, book: Book, stamp: Stamp) -> None:
        self._keep(encode_book(code, book, stamp))

    def load_book(self, code: str) -> Book | None:
        item = self._get(code, "book")
        return decode_book(item) if item else None

    def load_extra(self, code: str, kind: type[Extra]) -> Extra:
        item = self._get(code, key_of_extra(kind))
        return decode_extra(item) if item else kind()

    def change_extra(
        self, code: str, kind: type[Extra], change: Callable[[Extra], Extra], stamp: Stamp
    ) -> Extra:
        """Read it, and write what `change` returns unless another write came between. Raises Conflict."""
        item = self._get(code, key_of_extra(kind))
        changed = change(decode_extra(item) if item else kind())
        edits = int(item["edits"]["N"]) if item else 0
        self._put(encode_extra(code, changed, stamp, edits + 1), **_unchanged("edits", edits))
        return changed

    def renew(self, code: str, first_round: int, until: int) -> None:
        """Put off the expiry of the room's other items, but for the rounds before this one."""

        def put_off(sort: str) -> None:
            with suppress(Conflict), _conditionally():
                self._client.update_item(
                    TableName=self._table_name,
                    Key=_key(code, sort),
                    UpdateExpression="SET expires = :until",
                    ConditionExpression="expires < :until",  # so it never makes an item either
                    ExpressionAttributeValues={":until": _number(until)},
                )

        due = [sort for sort, expires in self._other_items(code).items() if expires < until]
        first = _record_key(first_round)
        list(self._pool.map(put_off, [sort for sort in due if not is_record(sort) or sort >= first]))

    def erase(self, code: str, revision: int) -> None:
        """Delete the room's own item last, and nothing that is later than this revision, as an import is."""

        def delete(sort: str) -> None:
            with suppress(Conflict), _conditionally():
                self._client.delete_item(
                    TableName=self._table_name,
                    Key=_key(code, sort),
                    ConditionExpression=_NOT_LATER,
                    ExpressionAttributeValues={":mine": _number(revision)},
                )

        list(self._pool.map(delete, self._other_items(code)))
        delete("room")

    def _other_items(self, code: str) -> dict[str, int]:
        """Each one's sort key and expiry."""
        found = self._between(code, "!", "~", ProjectionExpression="sk, expires")
        return {item["sk"]["S"]: int(item["expires"]["N"]) for item in found if item["sk"]["S"] != "room"}

    def _get(self, code: str, sort: str) -> Item | None:
        found = self._client.get_item(TableName=self._table_name, Key=_key(code, sort), ConsistentRead=True)
        return found.get("Item")

    def _keep(self, item: dict[str, Any]) -> None:
        """Write what was worked out from one revision of the room, unless a later one got there first."""
        with suppress(Conflict):
            self._put(item, ConditionExpression=_NOT_LATER, ExpressionAttributeValues={":mine": item["rev"]})

    def _put(self, item: dict[str, Any], **condition: Any) -> None:
        with _conditionally():
            self._client.put_item(TableName=self._table_name, Item=item, **condition)

    def _between(self, partition: str, first: str, last: str, **options: Any) -> Iterator[Item]:
        """The last first."""
        while True:
            found = self._client.query(
                TableName=self._table_name,
                KeyConditionExpression="pk = :room AND sk BETWEEN :first AND :last",
                ExpressionAttributeValues={
                    ":room": {"S": partition},
                    ":first": {"S": first},
                    ":last": {"S": last},
                },
                ScanIndexForward=False,
                ConsistentRead=True,
                **options,
            )
            yield from found["Items"]
            if "LastEvaluatedKey" not in found:
                return
            options["ExclusiveStartKey"] = found["LastEvaluatedKey"]

    def remember_connection(self, connection: str, code: str, now: int) -> None:
        """One item for each room, so that trying another door never hides the room that it is in."""
        item = _item(connection, f"connection#{code}", now // 1000 + _CONNECTION_SECONDS)
        self._client.put_item(TableName=self._table_name, Item={**item, "room": {"S": code}})

    def rooms_of(self, connection: str) -> list[str]:
        # The range starts at the bare key, which the first release wrote.
        return [item["room"]["S"] for item in self._between(connection, "connection", "connection#~")]

    def add_to_counter(self, name: str, window: int, amount: int, now: int) -> int:
        updated = self._client.update_item(
            TableName=self._table_name,
            Key=_key(name, f"rate#{window}"),
            UpdateExpression="SET expires = :expires, fmt = :format ADD used :amount",
            ExpressionAttributeValues={
                ":expires": _number(now // 1000 + _COUNTER_SECONDS),
                ":format": _ITEM_FORMAT,
                ":amount": _number(amount),
            },
            ReturnValues="ALL_NEW",
        )
        return int(updated["Attributes"]["used"]["N"])


def _unchanged(counter: str, seen: int) -> dict[str, Any]:
    if not seen:
        return {"ConditionExpression": "attribute_not_exists(pk)"}
    values = {":seen": _number(seen)}
    return {"ConditionExpression": f"{counter} = :seen", "ExpressionAttributeValues": values}


@contextmanager
def _conditionally() -> Iterator[None]:
    try:
        yield
    except ClientError as error:
        if error_code(error) != "ConditionalCheckFailedException":
            raise
        current: Any = error.response.get("Item")
        raise Conflict(decode_room(current) if current else None) from None


def encode_room(stored: StoredRoom) -> dict[str, Any]:
    item = _item(stored.room.code, "room", stored.expires)
    item["rev"] = _number(stored.revision)
    item["writes"] = {"S": " ".join(stored.writes)}
    item["data"] = _packed(stored.room)
    if stored.kept_until:
        item["kept"] = _number(stored.kept_until)
    if stored.timer:
        item["timer"] = {"S": stored.timer.id}
        item["wake_at"] = _number(stored.timer.wake_at)
    return item


def decode_room(item: Item) -> StoredRoom:
    """Raises UnknownFormat for anything that `encode_room` would not write back."""
    if item["fmt"] not in _KNOWN_ITEM_FORMATS or item.keys() - _ROOM_ATTRIBUTES:
        raise codec.UnknownFormat("The room's item was written by a later release.")
    room = codec.load(_unpacked(item))
    # Earlier releases did not note it. Taking the room's own expiry makes its next write renew the rest.
    kept = item.get("kept", item["expires"] if has_other_items(room) else None)
    return StoredRoom(
        room=room,
        revision=int(item["rev"]["N"]),
        timer=Timer(item["timer"]["S"], int(item["wake_at"]["N"])) if "timer" in item else None,
        writes=tuple(item["writes"]["S"].split()),
        expires=int(item["expires"]["N"]),
        kept_until=int(kept["N"]) if kept else None,
    )


def encode_book(code: str, book: Book, stamp: Stamp) -> dict[str, Any]:
    return _kept_item(code, "book", _packed(book), stamp)


def decode_book(item: Item) -> Book:
    return codec.load_as(Book, _unpacked(item))


def encode_record(code: str, record: Record, stamp: Stamp) -> dict[str, Any]:
    return _kept_item(code, _record_key(record.number), {"S": _to_json(codec.dump(record))}, stamp)


def decode_record(item: Item) -> Record:
    return load_record(json.loads(item["data"]["S"]))


def encode_extra(code: str, extra: object, stamp: Stamp, edits: int = 1) -> dict[str, Any]:
    return {**_kept_item(code, key_of_extra(type(extra)), _packed(extra), stamp), "edits": _number(edits)}


def decode_extra(item: Item) -> Any:
    return load_extra(item["sk"]["S"], _unpacked(item))


def load_extra(sort_key: str, data: codec.Json) -> Any:
    if sort_key not in EXTRAS:
        raise codec.UnknownFormat(f"This release knows no item {sort_key!r}.")
    return codec.load_as(EXTRAS[sort_key], data)


def key_of_extra(kind: type) -> str:
    return next(sort_key for sort_key, each in EXTRAS.items() if each is kind)


def is_record(sort_key: str) -> bool:
    return sort_key.startswith("round#")


def is_part_of_room(sort_key: str) -> bool:
    """As against a connection's note or a counter."""
    return not sort_key.startswith(("connection", "rate#"))


def _kept_item(code: str, sort: str, data: dict[str, Any], stamp: Stamp) -> dict[str, Any]:
    return {**_item(code, sort, stamp.expires), "rev": _number(stamp.revision), "data": data}


def _packed(stored: object) -> dict[str, bytes]:
    return {"B": pack(_to_json(codec.dump(stored)))}


def _unpacked(item: Item) -> Any:
    return json.loads(unpack(item["data"]["B"]))


def _key(partition: str, sort: str) -> dict[str, Any]:
    return {"pk": {"S": partition}, "sk": {"S": sort}}


def _item(partition: str, sort: str, expires: int) -> dict[str, Any]:
    return {**_key(partition, sort), "fmt": _ITEM_FORMAT, "expires": _number(expires)}


def _record_key(number: int) -> str:
    return f"round#{number:09d}"


def _number(value: int) -> dict[str, str]:
    return {"N": str(value)}


def _to_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
