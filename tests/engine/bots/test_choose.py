import subprocess
import sys
from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from satti_engine import Round, Rules, bots
from satti_engine.bots.history import History
from satti_engine.cards import PASS
from tests.engine.bots.positions import EVERY_RULES, dealt, position, positions, random_play

LEVELS = get_args(bots.Level)


def test_bots_finish_a_round_with_legal_moves_under_every_set_of_rules():
    for number, rules in enumerate(EVERY_RULES):
        rng, round_ = Random(number), dealt(number, rules)
        while (seat := round_.turn) is not None:
            seen = round_.seen_by(seat)
            move = bots.choose(seen, LEVELS[seat % len(LEVELS)], rng)
            assert move in seen.legal or (move == PASS and seen.can_pass)
            round_ = round_.play(move)


@pytest.mark.parametrize("seats", range(3, 9))
def test_a_table_of_ustads_that_may_always_pass_finishes_with_more_cards_than_chosen_passes(seats):
    cards = passes = 0
    for number, rules in enumerate(r for r in EVERY_RULES[:36] if r.passing == "free" and r.ace == "low"):
        round_ = dealt(number, rules, seats)
        while (seat := round_.turn) is not None:
            round_ = round_.play(bots.choose(round_.seen_by(seat), "ustad", Random(0)))
        cards += sum(move != PASS for move in round_.moves)
        passes += len(round_.chosen)
    assert passes < cards


def with_hidden_hands_swapped(round_, rng):
    hidden = [card for seat, hand in enumerate(round_.hands) if seat != round_.turn for card in hand]
    rng.shuffle(hidden)
    hands = tuple(
        hand if seat == round_.turn else tuple(hidden.pop() for _ in hand)
        for seat, hand in enumerate(round_.hands)
    )
    return Round(hands, round_.dealer, round_.first, round_.rules, round_.record, round_.chosen)


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_does_not_change_when_the_hidden_hands_are_swapped_about(level):
    rng, swaps = Random(1), 0
    for round_ in positions(every=13):
        swapped = with_hidden_hands_swapped(round_, rng)
        swaps += swapped.hands != round_.hands
        before, after = (
            bots.choose(each.seen_by(round_.turn), level, Random(7)) for each in (round_, swapped)
        )
        assert before == after
    assert swaps > 500


@pytest.mark.parametrize("level", LEVELS)
def test_play_differs_by_scoring(level):
    def choice(seen, scoring):
        return bots.choose(replace(seen, rules=Rules(scoring=scoring)), level, Random(1))

    views = [r.seen_by(r.turn) for n in range(8) for r in list(random_play(n, Rules(), seats=4))[:-1]]
    assert sum(choice(seen, "wins") != choice(seen, "ranks") for seen in views) >= 5


@pytest.mark.parametrize("level", ["pakka", "ustad"])
def test_a_good_bot_opens_its_own_suit_and_sits_on_a_block(level):
    seen = position("6H 8H 9H QH KH", "7H", Rules(scoring="wins"))
    assert bots.choose(seen, level, Random(1)) == "8H"


def test_ustad_passes_to_keep_a_block_unless_someone_has_just_passed_by_choice():
    seen = position("6H KS", "7H 7S 8S -", Rules(passing="free"))
    assert bots.choose(seen, "ustad", Random(1)) == PASS
    assert bots.choose(replace(seen, chosen=(3,)), "ustad", Random(1)) == "6H"


def test_ustad_goes_out_rather_than_pass():
    for rules in EVERY_RULES:
        assert bots.choose(position("8H", "7H 7D 7C 7S", rules), "ustad", Random(1)) == "8H"


@pytest.mark.parametrize("level", ["expert", "", None, ["naya"]])
def test_an_unknown_level_is_refused(level):
    with pytest.raises(ValueError, match="naya, pakka, ustad"):
        bots.choose(position("8H", "7H", Rules()), level, Random(1))


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_that_is_not_on_turn_is_refused(level):
    start, *_, end = random_play(1, Rules(), seats=4)
    for seen in [start.seen_by((start.turn + 1) % 4), *map(end.seen_by, range(4))]:
        with pytest.raises(ValueError, match="not on turn"):
            bots.choose(seen, level, Random(1))


SELF_PLAY = """
import random, sys
from satti_engine import Round, Rules, bots
from satti_engine.deal import deal
print("satti_engine.bots.weights" in sys.modules)
round_, rng = Round.from_hands(deal("a", [""] * 3, 0)[1], 0, Rules(passing="three")), random.Random(1)
while round_.turn is not None:
    level = ("naya", "pakka", "ustad")[round_.turn]
    round_ = round_.play(bots.choose(round_.seen_by(round_.turn), level, rng))
print("satti_engine.bots.weights" in sys.modules, *round_.moves)
"""


def test_weights_load_on_first_use_and_choices_do_not_depend_on_hash_order():
    first, second = (
        subprocess.check_output([sys.executable, "-c", SELF_PLAY], env={"PYTHONHASHSEED": seed}, text=True)
        for seed in ("1", "2")
    )
    assert first.split()[:3] == ["False", "True", "7H"]
    assert first == second


def test_under_sevens_first_another_card_shows_that_a_seat_has_no_seven_and_a_seven_shows_no_preference():
    def history(sevens):
        return History(position("8H 9H", "7H 7D 7C 8D 6H 8C", Rules(sevens=sevens)))

    assert [history(sevens).may_hold(1, "7S") for sevens in ("any", "first")] == [True, False]
    assert [history(sevens).preferences for sevens in ("any", "first")] == [[("7D", "6H")], []]
