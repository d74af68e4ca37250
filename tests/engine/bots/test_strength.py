"""Coarse checks on fixed seeds. tools/bench/bots.py has the fine figures."""

import pytest

from satti_engine import Rules
from tools.arena.match import estimate, play_match
from tools.arena.players import PLAYERS


def lead(player, rival, scoring, deals):
    rules = Rules(scoring=scoring)
    return play_match(PLAYERS[player], PLAYERS[rival], seats=3, rules=rules, deals=deals, seed="tests").lead


@pytest.mark.parametrize(
    ("player", "rival", "scoring", "deals"),
    [("naya", "random", "ranks", 60), ("pakka", "naya", "points", 40), ("ustad", "pakka", "points", 120)],
)
def test_each_level_clearly_beats_the_one_below(player, rival, scoring, deals):
    mean, margin = lead(player, rival, scoring, deals)
    assert mean > margin


def test_rotating_the_seats_cancels_the_luck_of_the_deal():
    def lowest(seen, _rng):
        return seen.legal[0]

    result = play_match(lowest, lowest, seats=4, rules=Rules(), deals=5, seed="tests")
    assert (result.rounds, result.win_rate) == (20, (0.25, 0))
    assert result.lead.mean == pytest.approx(0)


def test_the_interval_is_the_normal_one_over_deals():
    assert estimate([0, 0, 1, 1]) == pytest.approx((0.5, 1.96 * (1 / 3) ** 0.5 / 2))
