"""What must hold of a room's items as time passes. The figures are the privacy page's, not the store's."""

from satti_engine.room.state import Room
from satti_server.store import StoredRoom

from .cloud import Cloud
from .referee import Referee

DAY_MS = 86_400_000
ERASURE_FAULTS: tuple[list[tuple[str, str]], ...] = (
    [],
    [("handler died", "after put_item")],
    [("handler died", "delete_item")],
    [("handler died", "after delete_item")] * 2,
    [("call slow", "after query")],
    [("call slow", "after query"), ("handler died", "after delete_item"), ("handler died", "after put_item")],
    [("call throttled", "delete_item")] * 9,
)


def longest_kept_ms(room: Room) -> int:
    return (430 if room.filing.has_book else 32) * DAY_MS


def expire(cloud: Cloud, code: str) -> None:
    """DynamoDB, at its promptest."""
    for item in cloud.items_of(code):
        if int(item["expires"]["N"]) * 1000 <= cloud.scheduler.now:
            cloud.store.delete_item(TableName=cloud.table_name, Key={"pk": item["pk"], "sk": item["sk"]})


def check_has_whole_life(stored: StoredRoom, now: int) -> None:
    days = (stored.expires * 1000 - now) / DAY_MS
    assert round(days, 2) == (400 if stored.room.filing.has_book else 30), "a visit did not renew the room"


def check_kept_together(cloud: Cloud, referee: Referee, before: set[str], left_at: int) -> None:
    """Of the items that it had `before`, a living room loses only filed rounds of earlier matches."""
    room = referee.room
    first = min(room.match.first_round, room.filing.through + 1)
    needed = {key for key in before if not key.startswith("round#") or first <= int(key[6:]) < room.number}
    if not room.filing.has_files:
        needed.discard("book")  # left by a handler that died
    assert needed <= keys_of(cloud, room.code), "an item expired under a living room"
    for item in cloud.items_of(room.code):
        assert int(item["expires"]["N"]) * 1000 <= left_at + longest_kept_ms(room), (
            "an item outlives its room"
        )


def keys_of(cloud: Cloud, code: str) -> set[str]:
    return {item["sk"]["S"] for item in cloud.items_of(code)}
