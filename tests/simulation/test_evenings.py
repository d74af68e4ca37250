from dataclasses import replace
from unittest.mock import patch

import boto3
import pytest

from satti_engine.book import entries
from satti_engine.room.views.view import Views
from satti_local.cloud.emulator import emulated
from satti_local.template import Template
from satti_server import broadcast, rooms
from satti_server.messages import ACTIONS
from satti_server.store import Store
from tools.simulation.evening import Evening, SimulationFailure
from tools.simulation.faults import RATES
from tools.simulation.store import MemoryStore


def transcript(evening, rounds):
    sent = []
    evening.cloud.watchers.append(
        lambda call: sent.append((call.at, call.operation, call.arguments.get("Data")))
    )
    evening.play(rounds)
    return sent


def test_faulty_evenings_keep_every_promise_and_send_every_action():
    evenings = [Evening(seed) for seed in range(12)]
    for evening in evenings:
        evening.play(rounds=4)
        assert evening.rounds >= 4
        assert evening.cloud.faults.injected.total() > 100
    assert set().union(*(evening.sent for evening in evenings)) == set(ACTIONS)
    assert sum(evening.referee.most_tables > 1 for evening in evenings) >= 3


def test_a_bad_evening_meets_every_kind_of_fault():
    evening = Evening(2)
    evening.play(rounds=8)
    assert set(evening.cloud.faults.injected) == set(RATES)


def test_a_seed_replays_exactly_and_on_moto_too():
    in_memory = transcript(Evening(3), rounds=2)
    with emulated(Template()):
        assert transcript(Evening(3, store=boto3.client("dynamodb")), rounds=2) == in_memory


def ignoring_conditions():
    put = MemoryStore.put_item
    return patch.object(MemoryStore, "put_item", lambda store, Item, **_: put(store, Item))


def showing_the_hosts_view():
    own_view = Views.of

    def hosts_view(views, member, device=None):
        room = views._room
        return {**own_view(views, member, device), "round": own_view(views, room.member(room.host))["round"]}

    return patch.object(Views, "of", hosts_view)


def counting_rounds_twice():
    enter = entries._enter
    return patch.object(entries, "_enter", lambda *arguments: [enter(*arguments), enter(*arguments)])


def telling_every_table():
    return patch.multiple(broadcast, version_for=lambda room, _member: room.version, Views=AlwaysLatest)


class AlwaysLatest(Views):
    def of(self, *whose):
        return {**super().of(*whose), "v": self._room.version}


def forgetting_timers():
    return patch.object(rooms, "plan_timer", lambda current, *_: current)


def losing_rows():
    return patch.object(Store, "keep_record", lambda *_: None)


def losing_points():
    save = Store.save

    def save_without_totals(store, stored):
        members = [replace(member, score=None) for member in stored.room.members]
        save(store, replace(stored, room=replace(stored.room, members=members)))

    return patch.object(Store, "save", save_without_totals)


@pytest.mark.parametrize(
    ("bug", "complaint"),
    [
        (ignoring_conditions, "version|undone|stranger|wrong"),
        (showing_the_hosts_view, "wrong hand"),
        (forgetting_timers, "no timer is set"),
        (losing_rows, "lost a round"),
        (counting_rounds_twice, "book lost a round, or counted one twice"),
        (telling_every_table, "went to another table"),
        (losing_points, "point went astray"),
    ],
)
def test_the_simulation_catches_a_planted_bug_and_names_its_seed(bug, complaint):
    def evenings():
        for seed in range(6):
            Evening(seed).play(rounds=4)

    with bug(), pytest.raises(SimulationFailure, match=rf"({complaint}).*--seed \d"):
        evenings()
