import dataclasses
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satti_engine import IllegalMove, Round, Rules, bots
from satti_engine.cards import DECK, RANKS
from satti_engine.deal import deal
from satti_engine.rows import legal_cards, timeout_card
from satti_engine.scoring import score_parts


def row(suit, low, high):
    return [rank + suit for rank in RANKS[RANKS.index(low) : RANKS.index(high) + 1]]


def dealt(seats, seed="seed"):
    dealer, hands = deal(str(seed), [""] * seats, None)
    return Round.from_hands(hands, dealer=dealer)


def by_suit():
    """Seat 0 holds Paan, seat 1 Eent, and seat 2 the rest."""
    return Round.from_hands([DECK[:13], DECK[13:26], DECK[26:]], dealer=2)


@pytest.mark.parametrize(
    ("table", "hand", "legal", "timer_plays"),
    [
        ([], "7H 7S 6H", "7H", "7H"),
        ([*row("H", "5", "9"), "7S"], "4H TH 8S 3C KD", "4H TH 8S", "4H"),
        (["7H", "7D", "7S"], "6S 6D 8H 7C", "6S 6D 8H 7C", "6D"),
        (row("H", "2", "Q"), "AH KH 7D", "AH KH 7D", "AH"),
        (["7H"], "9H 5H 6D", "", None),
    ],
)
def test_worked_cases_of_legal_cards_and_the_timers_card(table, hand, legal, timer_plays):
    fitting = legal_cards(hand.split(), table, Rules())
    assert fitting == legal.split()
    assert (timeout_card(fitting, Rules()) if fitting else None) == timer_plays


def test_worked_cases_of_points():
    winner = ["AH", "KH", "KD", *row("C", "2", "J")]
    other = ["KS", "-", *row("S", "2", "9")]
    parts = score_parts([winner, other], [[], ["AS", "AD", "2D", "3D"]], Rules())
    assert [[part["points"] for part in seat] for seat in parts] == [[13, 6, 20], [9, 2]]


@pytest.mark.parametrize("seats", range(2, 9))
def test_the_seats_dealt_first_hold_the_extra_cards(seats):
    for dealer in range(seats):
        _, hands = deal("secret", [""] * seats, dealer)
        in_dealing_order = [len(hands[(dealer + 1 + n) % seats]) for n in range(seats)]
        assert in_dealing_order == [52 // seats + (n < 52 % seats) for n in range(seats)]


def test_the_holder_of_the_seven_of_hearts_plays_it_themselves():
    round_ = dealt(5)
    assert "7H" in round_.seen_by(round_.turn).hand
    assert (round_.moves, round_.legal) == ([], ["7H"])


def test_forced_passes_come_with_the_card_before_them():
    sevens = ["7H", "7D", "7C", "7S", "6H", "8H"]
    rest = [card for card in DECK if card not in sevens]
    round_ = Round.from_hands([rest[:23], sevens, rest[23:]], dealer=0).play("7H")
    assert (round_.first, round_.moves, round_.turn) == (1, ["7H", "-", "-"], 1)


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("7D", "not_in_hand"),
        ("ZZ", "not_in_hand"),
        (None, "not_in_hand"),
        ("8H", "illegal_card"),
        ("-", "must_play"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(move, code):
    with pytest.raises(IllegalMove) as refusal:
        by_suit().play(move)
    assert refusal.value.code == code


def test_a_round_cannot_be_changed():
    round_ = by_suit()
    round_.play("7H")
    round_.moves.append("7H")
    with pytest.raises(dataclasses.FrozenInstanceError):
        round_.dealer = 1
    assert round_ == by_suit()


@pytest.mark.parametrize(
    ("hands", "dealer"),
    [
        ([DECK[:26], DECK[26:]], 0),
        ([DECK[n::9] for n in range(9)], 0),
        ([DECK[:20], DECK[20:40], DECK[40:51]], 0),
        ([DECK[:20], DECK[19:40], DECK[40:51]], 0),
        ([DECK[:20], DECK[20:], []], 0),
        ([DECK[:20], DECK[20:40], [*DECK[40:51], "10S"]], 0),
        ([DECK[n::3] for n in range(3)], 3),
    ],
)
def test_a_deal_that_could_not_happen_is_refused(hands, dealer):
    with pytest.raises(ValueError, match=r"hands|dealer"):
        Round.from_hands(hands, dealer=dealer)


@given(seats=st.integers(3, 8), seed=st.integers(0, 2**32))
def test_every_round_ends_with_all_52_cards_accounted_for(seats, seed):
    round_, rng = dealt(seats, seed), random.Random(seed)
    cards_played = 0
    while round_.turn is not None:
        assert (round_.winner, round_.points) == (None, None)
        round_ = round_.play(bots.choose(round_.seen_by(round_.turn), "naya", rng))
        cards_played += 1
        down = [move for move in round_.moves if move != "-"]
        held = [card for seat in range(seats) for card in round_.seen_by(seat).hand]
        assert (len(down), sorted(down + held)) == (cards_played, sorted(DECK))

    expected = [20 * (seat == round_.winner) for seat in range(seats)]
    for step, move in enumerate(round_.moves):
        expected[(round_.first + step) % seats] += 0 if move == "-" else 3 if move[0] in "AK" else 1
    assert (round_.points, round_.legal, round_.seen_by(round_.winner).hand) == (expected, [], ())
    with pytest.raises(IllegalMove):
        round_.play("7H")
