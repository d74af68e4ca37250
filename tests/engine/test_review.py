from random import Random

import pytest

from satti_engine import Round, Rules
from satti_engine.cards import DECK
from satti_engine.review import holds, rewind
from tests.engine.bots.positions import random_play


def played(moves, **rules):
    """Seat 0 holds the hearts, seat 1 the diamonds, seat 2 the clubs and seat 3 the spades."""
    round_ = Round.from_hands([DECK[start : start + 13] for start in range(0, 52, 13)], 3, Rules(**rules))
    for move in moves.split():
        round_ = round_.play(move)
    return round_


def test_a_card_played_at_its_first_chance_was_not_held():
    found = holds(played("7H 7D 7C 7S  6H 8D 6C 6S"))
    assert {hold["card"] for hold in found} == {"8H", "6D", "8C", "8S"}


def test_a_hold_counts_its_seats_turns_and_the_longest_comes_first():
    assert holds(played("7H 7D 7C 7S  6H 8D 6C 6S  8H 9D 5C 8S  5H TD 8C 5S")) == [
        {"seat": 1, "card": "6D", "since": 5, "turns": 3},
        {"seat": 2, "card": "8C", "since": 6, "turns": 2},
        {"seat": 0, "card": "8H", "since": 4, "turns": 1},
        {"seat": 3, "card": "8S", "since": 7, "turns": 1},
    ]


def test_a_chosen_pass_holds_both_cards():
    assert holds(played("7H 7D 7C 7S -", passing="free")) == [
        {"seat": 0, "card": "6H", "since": 4, "turns": 1},
        {"seat": 0, "card": "8H", "since": 4, "turns": 1},
    ]


@pytest.mark.parametrize("seats", range(3, 9))
@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(opening="any", passing="three", ace="high", sevens="first")],
    ids=["standard", "house"],
)
def test_holds_agree_with_a_tally_kept_during_play(seats, rules):
    random = Random(seats)
    for _ in range(20):
        deck = random.sample(DECK, 52)
        round_ = Round.from_hands([deck[seat::seats] for seat in range(seats)], 0, rules)
        kept = {}
        while round_.turn is not None:
            move = random.choice(round_.legal + ["-"] * round_.seen_by(round_.turn).can_pass)
            for card in round_.legal:
                if card != move and card[0] in "68":
                    kept.setdefault((round_.turn, card), []).append(len(round_.moves))
            round_ = round_.play(move)
        found = {(hold["seat"], hold["card"]): (hold["since"], hold["turns"]) for hold in holds(round_)}
        assert found == {key: (steps[0], len(steps)) for key, steps in kept.items()}


def test_rewinding_gives_each_earlier_position_of_a_round():
    *earlier, end = random_play(3, Rules(passing="free"))
    assert end.chosen
    assert [rewind(end, len(round_.moves)) for round_ in earlier] == earlier
