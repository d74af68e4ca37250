"""The C simulator that trains ustad must describe the same game and the same network as the engine."""

import ctypes
import shutil
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import get_args

import pytest

from satti_engine.bots import ustad, weights
from satti_engine.bots.features import features
from satti_engine.bots.network import FRACTION_BITS, Network
from satti_engine.cards import PASS, SUITS
from satti_engine.rules import Scoring
from tests.engine.bots.positions import EVERY_RULES, random_play
from tools.training import export, train
from tools.training.simulator import Simulator

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="training needs a C compiler")

ONE = 1 << FRACTION_BITS
CHOSEN_PASS = 52
Rows = ctypes.c_int * 32  # a count, and then the rows


class CFeatures(ctypes.Structure):
    _fields_ = (("table", Rows), ("arms", Rows * 8), ("fronts", ctypes.c_int * 8))


@pytest.fixture(scope="module")
def simulator():
    return Simulator(optimise=["-Og"])


def c_move(move, rules):
    return CHOSEN_PASS if move == PASS else SUITS.index(move[1]) * 13 + rules.height(move)


def c_begin(library, round_):
    rules = round_.rules
    c_rules = (ctypes.c_int * 5)(
        len(round_.hands),
        -1 if rules.opening == "any" else SUITS.index(rules.opening[1]),
        {"never": 0, "three": 3, "free": 4}[rules.passing],
        get_args(Scoring).index(rules.scoring),
        rules.ace == "high",
    )
    hands = [sum(1 << c_move(card, rules) for card in hand) for hand in round_.hands]
    library.probe_begin(c_rules, (ctypes.c_uint64 * 8)(*hands), round_.dealer)


def c_decision(library):
    found, moves, ratings = CFeatures(), (ctypes.c_int * 9)(), (ctypes.c_float * 9)()
    count = library.probe_decide(ctypes.byref(found), moves, ratings)
    rows = [each[1 : 1 + each[0]] for each in (found.table, *found.arms)]
    return rows, dict(zip(moves[:count], ratings[:count], strict=True))


def as_floats(layers):
    return {name: [[weight / ONE for weight in row] for row in rows] for name, rows in layers.items()}


def test_simulator_agrees_with_the_engine_on_moves_features_ratings_and_scores(simulator):
    shipped = ustad.unpack_network(weights.NETWORK)
    network, library = Network(shipped), simulator.library
    simulator.write(as_floats(shipped))
    simulator.clues[:] = clues = ustad.unpack_clues(weights.CLUES)
    for number, rules in list(enumerate(EVERY_RULES))[::5]:
        states = list(random_play(number, replace(rules, sevens="any")))  # the trainer has no sevens first
        c_begin(library, states[0])
        for round_, after in pairwise(states):
            seen = round_.seen_by(round_.turn)
            moves = [*seen.legal, PASS] if seen.can_pass else seen.legal
            c_rows, c_ratings = c_decision(library)
            assert c_ratings.keys() == {c_move(move, rules) for move in moves}
            if seen.moves or rules.opening == "any":
                found = features(seen, clues)
                assert c_rows == [found.table, *found.arms]
                for move, rating in zip(moves, network.rate(found, moves), strict=True):
                    assert rating / ONE == pytest.approx(c_ratings[c_move(move, rules)], abs=0.02)
            library.probe_play(c_move(after.record[len(round_.record)], rules))
        assert [library.probe_score(seat) for seat in range(len(after.hands))] == after.points


def test_packing_keeps_each_weight_within_a_fiftieth_of_its_rows_largest():
    layers = train.first_weights(Random(1))
    unpacked = as_floats(ustad.unpack_network(export.pack_network(layers)))
    for name, rows in layers.items():
        for row, kept in zip(rows, unpacked[name], strict=True):
            assert max(abs(a - b) for a, b in zip(row, kept, strict=True)) <= max(map(abs, row)) / 50


def test_training_repeats_exactly_from_its_seed(simulator):
    def trained(seed, batches=2):
        simulator.fit_clues(seed, rounds=20)
        return simulator.clues[:], train.train(simulator, Random(seed), batches, rounds=4)

    clues, layers = trained(1)
    assert (clues, layers) == trained(1)
    assert clues != trained(2)[0]
    assert layers != trained(1, batches=0)[1]
