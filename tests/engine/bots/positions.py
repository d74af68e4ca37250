"""Seeded rounds and positions for the bots' tests."""

from functools import cache
from itertools import product
from random import Random
from typing import get_args

from satti_engine import Round, Rules
from satti_engine.cards import DECK, PASS
from satti_engine.deal import deal
from satti_engine.rows import waits_for
from satti_engine.rules import Ace, Opening, Passing, Scoring
from satti_engine.seen import Seen

# Sevens go first in every fifth: out of step with the other rules, and without doubling the tests' time.
EVERY_RULES = [
    Rules(*choice, sevens="first" if number % 5 == 4 else "any")
    for number, choice in enumerate(product(*map(get_args, (Opening, Passing, Ace, Scoring))))
]


def dealt(number, rules, seats=None):
    """Table sizes take turns unless one is given, out of step with the six scorings of EVERY_RULES."""
    seats = seats or 3 + (number + number // 6) % 6
    dealer, hands = deal(f"bot tests {number}", [""] * seats, dealer=None)
    return Round.from_hands(hands, dealer, rules)


def random_play(number, rules, seats=None):
    """Every state of one round of random cards and chosen passes, the finished round last."""
    rng, round_ = Random(number), dealt(number, rules, seats)
    yield round_
    while round_.turn is not None:
        passes = round_.seen_by(round_.turn).can_pass and rng.random() < 0.3
        round_ = round_.play(PASS if passes else rng.choice(round_.legal))
        yield round_


def positions(every=1):
    """Unfinished rounds, from one deal under every n-th set of rules."""
    for number, rules in list(enumerate(EVERY_RULES))[::every]:
        yield from list(random_play(number, rules))[:-1]


def position(hand, down, rules):
    """What a seat holding `hand` sees at a table of three, on turn after the moves in `down`."""
    hand, moves = tuple(hand.split()), tuple(down.split())
    hidden = len(DECK) - len(hand) - sum(move != PASS for move in moves)
    counts = (len(hand), hidden // 2, hidden - hidden // 2)
    return Seen(0, hand, counts, dealer=0, first=-len(moves) % 3, moves=moves, chosen=(), rules=rules)


@cache
def waiting_on(card, rules):
    """Worked out from the engine's rule of what fits, not from the bots' own helper."""
    any_opens = Rules(opening="any", ace=rules.ace)
    direct = [other for other in DECK if waits_for(other, (), any_opens) == card]
    return {*direct, *(outer for other in direct for outer in waiting_on(other, rules))}
