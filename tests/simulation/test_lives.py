from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from unittest.mock import patch

import boto3
import pytest

from satti_engine.book import entries
from satti_engine.room.match import course
from satti_engine.room.people import membership, tokens
from satti_engine.room.views.view import Views
from satti_local.cloud.emulator import emulated
from satti_local.template import Template
from satti_server import broadcast, keeping, rooms
from satti_server.messages import ACTIONS
from satti_server.store import Store
from tools.simulation import crowd
from tools.simulation.faults import RATES
from tools.simulation.life import Life, SimulationFailure
from tools.simulation.store import MemoryStore
from tools.simulation.whims import every_whim


def transcript(life):
    sent = []
    life.cloud.watchers.append(
        lambda call: sent.append((call.at, call.operation, call.arguments.get("Data")))
    )
    life.play(rounds=1)
    return sent


def test_faulty_lives_keep_every_promise_and_meet_every_fault_and_action():
    lives = [Life(seed) for seed in (0, 1, 2, 6)]
    for life in lives:
        life.play(rounds=5 if life.seed == 1 else 3)
        assert life.rounds >= 3
    assert set().union(*(life.cloud.faults.injected for life in lives)) == set(RATES)
    state = next(phone.state for phone in lives[1].crowd.phones if phone.state)
    whims = every_whim(state, Random(0), ("rotate",))
    assert {action for _, action, _ in whims}.union(*(life.crowd.sent for life in lives)) == set(ACTIONS)
    assert {"create"}.union(*(life.impostor.sent for life in lives)) == set(ACTIONS)
    assert lives[1].referee.most_tables > 1
    happenings = sum((life.crowd.happenings for life in lives), Counter())
    assert {"impostor let in", "whole book checked", "room erased"} <= happenings.keys()


def test_a_seed_replays_exactly_and_on_moto_too():
    in_memory = transcript(Life(3))
    with emulated(Template()):
        assert transcript(Life(3, store=boto3.client("dynamodb"))) == in_memory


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


def letting_the_book_expire():
    return patch.object(Store, "renew", lambda *_: None)


def keeping_every_round_for_430_days():
    return patch.object(keeping, "_SPARE_SECONDS", 400 * 86_400)


def leaving_an_erasure_to_the_owner():
    return patch.object(rooms, "_LAST_SWEEP_MS", 10**12)


@contextmanager
def giving_a_title_at_every_ending():
    end = course.end

    def end_afresh(room):
        room.match = replace(room.match, title=None)
        end(room)

    with (
        patch.object(course, "end", end_afresh),
        patch.object(crowd, "random_rules", lambda _: {"rounds": 1}),
    ):
        yield


def adding_up_both_selves_hands():
    return patch.object(course, "_counted_twice", lambda *_: [])


def trusting_a_browser_that_has_changed_device():
    move = tokens.move
    return patch.object(tokens, "move", lambda who, giver, *keys: move(who, replace(giver, word=None), *keys))


def removing_for_life():
    return patch.object(membership, "let_back", lambda *_: None)


FAMILIES_AND_PARITY = 22  # seeds this far apart have the same family, and an impostor or none
# Each with a seed that catches it early. After a change to the game, later ones may be needed.
BUGS = [
    (ignoring_conditions, "version|undone|stranger|wrong", 0),
    (showing_the_hosts_view, "wrong hand", 0),
    (forgetting_timers, "no timer is set", 0),
    (losing_rows, "lost a round", 0),
    (counting_rounds_twice, "book lost a round, or counted one twice", 0),
    (telling_every_table, "went to another table", 1),
    (losing_points, "point went astray", 0),
    (letting_the_book_expire, "expired under a living room", 40),
    (keeping_every_round_for_430_days, "outlive", 29),
    (leaving_an_erasure_to_the_owner, "left something behind", 9),
    (giving_a_title_at_every_ending, "title", 3),
    (adding_up_both_selves_hands, "point went astray", 27),
    (trusting_a_browser_that_has_changed_device, "impostor|trusted browser", 50),
    (removing_for_life, "impostor cost someone", 50),
]


@pytest.mark.parametrize(("bug", "complaint", "seed"), BUGS)
def test_the_simulation_catches_a_planted_bug_and_names_its_seed(bug, complaint, seed):
    def lives():
        for each in range(seed, seed + 40 * FAMILIES_AND_PARITY, FAMILIES_AND_PARITY):
            Life(each).play(rounds=3)

    with bug(), pytest.raises(SimulationFailure, match=rf"({complaint}).*--seed \d"):
        lives()
