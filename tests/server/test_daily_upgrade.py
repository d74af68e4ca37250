"""tests/fixtures/daily-3 was stored on a Wednesday, by the last release whose week was a rolling one."""

import json

import pytest

from satti_local.rooms import export_file
from satti_local.rooms.family import to_items
from satti_server.dynamodb import typed
from satti_server.items import StoredRoom
from tests.support.stored import data_directory, includes, items_in
from tools.arena.daily import cards_of, ustad


@pytest.fixture(params=["stored", "exported"])
def old(request, party, tmp_path):
    known = data_directory("daily-3", tmp_path)
    found = items_in(tmp_path)
    if request.param == "exported":
        [family] = export_file.read(json.dumps(known["export"]).encode(), "").values()
        found = to_items(family, StoredRoom(family.room, 1, known["now"] // 1000)).values()
    for item in found:
        party.cloud.store.put_item(typed(item))
    party.cloud.scheduler.now = known["now"]
    return known


def test_every_result_is_there_and_the_week_in_hand_is_won(party, old):
    host = party.enter("join", room=old["room"], **old["people"][0])
    shown = party.ask(host, "dailyBoard", token=host.identity["token"])
    assert includes(shown["days"], old["board"]["days"])
    since_monday = [each for day in old["board"]["days"][:3] for each in day["results"]]
    totals = {
        id_: sum(each["points"] for each in since_monday if each["member"] == id_) for id_ in shown["colours"]
    }
    assert {each["member"]: each["points"] for each in shown["week"]} == totals
    assert ("last_week" in shown, party.ask(host, "book")["people"]) == (False, [])

    host = party.go_away(3650 * 86_400).enter("join", room=old["room"], **old["people"][0])
    won = {each["id"]: each["weeks_won"] for each in party.ask(host, "book")["people"]}
    assert won == {max(totals, key=totals.get): 1}


def test_the_same_wins_posted_after_the_upgrade_share_the_week(party, old):
    newcomer = party.enter("join", room=old["room"])
    for day in ("2027-01-25", "2027-01-27"):
        shown = party.ask(
            newcomer, "postDaily", token=newcomer.identity["token"], day=day, cards=cards_of(day, ustad)
        )
    assert [each["points"] for each in shown["week"][:2]] == [78, 78]
    assert shown["leaders"] == ["m2", shown["you"]]

    host = party.go_away(30 * 86_400).enter("join", room=old["room"], **old["people"][0])
    won = {each["id"]: each["weeks_won"] for each in party.ask(host, "book")["people"]}
    assert won == {"m2": 1, shown["you"]: 1}


def test_someone_whom_it_removed_gets_their_results_back(party, old):
    host = party.enter("join", room=old["room"], **old["people"][0])
    party.ask(host, "letBack", member="m4")
    assert "Removed" in [
        each["name"] for each in party.ask(host, "dailyBoard", token=host.identity["token"])["week"]
    ]
