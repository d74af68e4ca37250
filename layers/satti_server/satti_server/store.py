"""The store: one DynamoDB table. docs/develop/storage.md describes its items."""

import json
import zlib
from collections.abc import Iterator, Mapping
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any

from botocore.exceptions import ClientError

from satti_engine.book.state import Book
from satti_engine.room.match.sheet import Record, load_record
from satti_engine.room.state import Room
from satti_engine.room.stored import codec

from .aws import error_code
from .timers import Timer

if TYPE_CHECKING:
    from types_boto3_dynamodb import DynamoDBClient

_ITEM_FORMAT = {"N": "1"}
_ROOM_ATTRIBUTES = {"pk", "sk", "fmt", "expires", "rev", "writes", "data", "timer", "wake_at"}
_DAY = 86_400
_ROOM_SECONDS = 30 * _DAY
_ROOM_WITH_BOOK_SECONDS = 400 * _DAY
# Longer than the room's: the book is written again on each day of use, and takes in the records.
_BOOK_SECONDS = 430 * _DAY
_CONNECTION_SECONDS = _DAY
_COUNTER_SECONDS = 120

Item = Mapping[str, Any]


@dataclass(frozen=True)
class StoredRoom:
    room: Room
    revision: int  # counts writes, some of which change nothing that a player sees
    timer: Timer | None
    writes: tuple[str, ...]  # the ids of the last few writes
    expires: int  # in seconds, as DynamoDB's time to live needs

    def expired(self, now: int) -> bool:
        # DynamoDB may keep an expired item readable for days.
        return now >= self.expires * 1000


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
        found = self._client.get_item(TableName=self._table_name, Key=_key(code, "room"), ConsistentRead=True)
        return decode_room(found["Item"]) if "Item" in found else None

    def save(self, stored: StoredRoom) -> None:
        """Write a room, unless it has changed since the revision before this one. Raises Conflict."""
        condition: dict[str, Any] = {"ConditionExpression": "attribute_not_exists(pk)"}
        if stored.revision > 1:
            condition = {
                "ConditionExpression": "rev = :seen",
                "ExpressionAttributeValues": {":seen": _number(stored.revision - 1)},
            }
        self._put(encode_room(stored), ReturnValuesOnConditionCheckFailure="ALL_OLD", **condition)

    def keep_record(self, code: str, record: Record, revision: int, now: int) -> None:
        self._keep(encode_record(code, record, revision, now))

    def records(self, code: str, first: int, last: int, limit: int | None = None) -> list[Record]:
        """The kept records numbered from `first` to `last`, or the latest `limit` of them, oldest first."""
        found = self._between(code, _record_key(first), _record_key(last), limit) if first <= last else ()
        return [decode_record(item) for item in islice(found, limit)][::-1]

    def keep_book(self, code: str, book: Book, revision: int, now: int) -> None:
        self._keep(encode_book(code, book, revision, now))

    def load_book(self, code: str) -> Book | None:
        found = self._client.get_item(TableName=self._table_name, Key=_key(code, "book"), ConsistentRead=True)
        return decode_book(found["Item"]) if "Item" in found else None

    def erase(self, code: str) -> None:
        """The room's own item goes last, so that an erasure which was cut short can be finished."""

        def delete(sort: str) -> None:
            self._client.delete_item(TableName=self._table_name, Key=_key(code, sort))

        kept = [item["sk"]["S"] for item in self._between(code, "book", _record_key(10**9 - 1))]
        list(self._pool.map(delete, [sort for sort in kept if sort != "room"]))
        delete("room")

    def _keep(self, item: dict[str, Any]) -> None:
        """Write what was worked out from one revision of the room, unless a later one got there first."""
        with suppress(Conflict):
            self._put(
                item,
                ConditionExpression="attribute_not_exists(rev) OR rev <= :mine",
                ExpressionAttributeValues={":mine": item["rev"]},
            )

    def _put(self, item: dict[str, Any], **condition: Any) -> None:
        try:
            self._client.put_item(TableName=self._table_name, Item=item, **condition)
        except ClientError as error:
            if error_code(error) != "ConditionalCheckFailedException":
                raise
            current: Any = error.response.get("Item")
            raise Conflict(decode_room(current) if current else None) from None

    def _between(self, partition: str, first: str, last: str, page_size: int | None = None) -> Iterator[Item]:
        """The last first."""
        paging: dict[str, Any] = {"Limit": page_size} if page_size else {}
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
                **paging,
            )
            yield from found["Items"]
            if "LastEvaluatedKey" not in found:
                return
            paging["ExclusiveStartKey"] = found["LastEvaluatedKey"]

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


def encode_room(stored: StoredRoom) -> dict[str, Any]:
    item = _item(stored.room.code, "room", stored.expires)
    item["rev"] = _number(stored.revision)
    item["writes"] = {"S": " ".join(stored.writes)}
    # Writes are billed by the kilobyte. Compressed, a four-seat room fits in one.
    item["data"] = _packed(stored.room)
    if stored.timer:
        item["timer"] = {"S": stored.timer.id}
        item["wake_at"] = _number(stored.timer.wake_at)
    return item


def decode_room(item: Item) -> StoredRoom:
    """Raises UnknownFormat for anything that `encode_room` would not write back."""
    if item["fmt"] != _ITEM_FORMAT or item.keys() - _ROOM_ATTRIBUTES:
        raise codec.UnknownFormat("The room's item was written by a later release.")
    return StoredRoom(
        room=codec.load(_unpacked(item)),
        revision=int(item["rev"]["N"]),
        timer=Timer(item["timer"]["S"], int(item["wake_at"]["N"])) if "timer" in item else None,
        writes=tuple(item["writes"]["S"].split()),
        expires=int(item["expires"]["N"]),
    )


def encode_book(code: str, book: Book, revision: int, now: int) -> dict[str, Any]:
    return _kept_item(code, "book", _packed(book), revision, now)


def decode_book(item: Item) -> Book:
    return codec.load_as(Book, _unpacked(item))


def encode_record(code: str, record: Record, revision: int, now: int) -> dict[str, Any]:
    return _kept_item(code, _record_key(record.number), {"S": _to_json(codec.dump(record))}, revision, now)


def decode_record(item: Item) -> Record:
    return load_record(json.loads(item["data"]["S"]))


def is_part_of_room(sort_key: str) -> bool:
    """As against a connection's note or a counter."""
    return sort_key in ("room", "book") or sort_key.startswith("round#")


def _kept_item(code: str, sort: str, data: dict[str, Any], revision: int, now: int) -> dict[str, Any]:
    return {**_item(code, sort, now // 1000 + _BOOK_SECONDS), "rev": _number(revision), "data": data}


def _packed(stored: Room | Book) -> dict[str, bytes]:
    return {"B": zlib.compress(_to_json(codec.dump(stored)).encode())}


def _unpacked(item: Item) -> Any:
    return json.loads(zlib.decompress(item["data"]["B"]))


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
