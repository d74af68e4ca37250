"""The search at two seats, against trying every move on the real engine."""

from functools import cache
from itertools import product
from random import Random

import pytest

from satti_engine import Round, Rules, bots, coach
from satti_engine.bots import duel
from satti_engine.bots.search import Search
from satti_engine.cards import DECK, PASS
from satti_engine.review import rewind
from satti_engine.rules import CHOICES
from tests.engine.bots.positions import dealt, random_play
from tools.arena.exact import Exact, play_duels

TWO = Rules(fewest=2)
# From CHOICES, so that a new rule which the search does not model fails here.
_PLAY = {name: values for name, values in CHOICES.items() if name not in ("scoring", "fewest", "opening")}
WAYS_TO_PLAY = [
    Rules(**dict(zip(_PLAY, values, strict=True)), opening="any", fewest=2)
    for values in product(*_PLAY.values())
]


def moves_of(round_):
    return round_.legal + [PASS] * round_.seen_by(round_.turn).can_pass


def solver():
    known = {}

    def winner(round_):
        if (turn := round_.turn) is None:
            return round_.winner
        passes = [round_.seen_by(seat).passes_left for seat in (0, 1)]
        key = round_.hands, turn, *passes, *(move == PASS for move in round_.record[-2:])
        if key not in known:
            wins = any(winner(round_.play(move)) == turn for move in moves_of(round_))
            known[key] = turn if wins else 1 - turn
        return known[key]

    return winner


def ending(rules, rng):
    """Ten cards or so are left, a seven among them now and then, and a few passes have been used."""
    row = "23456789TJQKA" if rules.ace == "high" else "A23456789TJQK"
    left = [rank + "S" for rank in row] if rng.random() < 0.2 else []
    for suit, side in rng.sample(list(product("HDC", (row, row[::-1]))), 1 if left else 4):
        left += [rank + suit for rank in side[: rng.randint(1, 3)]]
    rng.shuffle(left)
    record = [card for card in DECK if card not in left]
    chosen = sorted(rng.sample(range(20), rng.randint(2, 3))) if rules.passing == "three" else []
    for step in chosen:
        record.insert(step, PASS)
    round_ = Round((tuple(left[::2]), tuple(left[1::2])), 0, 0, rules, tuple(record), tuple(chosen))
    return round_ if round_.legal else ending(rules, rng)


@pytest.mark.parametrize("rules", WAYS_TO_PLAY, ids=lambda r: f"{r.passing}-{r.ace}-{r.sevens}")
def test_a_missed_win_is_certain_and_with_no_chosen_passes_none_is_overlooked(rules):
    rng, claims = Random(1), 0
    for _ in range(14):
        round_, winner = ending(rules, rng), solver()
        while (seat := round_.turn) is not None:
            seen, moves = round_.seen_by(seat), moves_of(round_)
            winning = [move for move in moves if winner(round_.play(move)) == seat]
            for move in moves:
                if better := duel.missed_win(seen, move):
                    assert better in winning
                    assert move not in winning
                    claims += 1
                elif rules.passing == "never":
                    assert move in winning or not winning
            if winning and (rules.passing == "never" or (rules.passing, rules.sevens) == ("free", "any")):
                assert bots.choose(seen, "ustad", rng) in winning
            round_ = round_.play(rng.choice(moves))
    assert claims


@pytest.mark.parametrize(
    "rules", [TWO, Rules("7S", ace="high", fewest=2, sevens="first")], ids=["standard", "house"]
)
def test_ustad_wins_the_deals_that_can_be_won_against_a_perfect_opponent(rules):
    assert play_duels(rules, deals=3, seed="tests").won == 3


@cache
def random_round(number):
    return list(random_play(number, TWO, seats=2))


def test_the_coach_names_exactly_the_cards_that_turned_a_won_round_into_a_lost_one_the_last_first():
    noted = 0
    for number in range(3):
        *turns, end = random_round(number)
        exact = Exact(turns[0])
        for seat in (0, 1):
            slips = [
                len(before.moves)
                for before, after in zip(turns, [*turns[1:], end], strict=True)
                if before.turn == seat == exact.winner(before) != exact.winner(after)
            ]
            notes = coach.review(end, seat)
            assert [note.step for note in notes] == slips[::-1]
            for note in notes:
                assert note.reason == "lost_the_round"
                assert exact.winner(rewind(end, note.step).play(note.better)) == seat
            noted += len(notes)
    assert noted > 3


def test_past_its_budget_the_search_stops_and_ustad_follows_the_tips_and_the_coach_claims_nothing():
    round_ = next(each for each in random_round(0) if len(each.legal) > 3)
    seen = round_.seen_by(round_.turn)
    search = Search(seen, budget=5)
    assert (search.find_win(seen.legal), search.positions) == ((None, seen.legal), 5)
    assert duel.choose(seen, budget=5) == max(seen.legal, key=lambda card: duel.merit(card, seen))
    assert not any(duel.missed_win(seen, card, budget=5) for card in seen.legal)


@pytest.mark.parametrize("passing", CHOICES["passing"])
def test_every_level_finishes_a_round_of_two_seats(passing):
    for number, levels in enumerate([("naya", "ustad"), ("ustad", "pakka"), ("ustad", "ustad")]):
        round_ = dealt(number, Rules(passing=passing, fewest=2, sevens="first"), seats=2)
        while (seat := round_.turn) is not None:
            round_ = round_.play(bots.choose(round_.seen_by(seat), levels[seat], Random(0)))
        assert round_.winner is not None
