from itertools import permutations
from typing import get_args

from satti_engine.cards import PASS
from satti_engine.coach.reasons import Reason, compare
from satti_engine.scoring import score_parts
from tests.engine.bots.positions import positions, waiting_on


def is_true(why, seen, played, better):
    hand, rules = set(seen.hand), seen.rules

    def own(move):
        return waiting_on(move, rules) & hand if move != PASS else set()

    def others(move):
        return waiting_on(move, rules) - hand if move != PASS else set()

    def need(card, move):
        return sum(card in waiting_on(other, rules) for other in others(move))

    def worst_need(move):
        return max((need(card, move) for card in own(move)), default=0)

    def score(move):
        (parts,) = score_parts([[move]], [list(hand - {move})], rules)
        return sum(part["points"] for part in parts)

    match why.reason:
        case "goes_out":
            return hand == {better}
        case "gave_way":
            return why.number == len(others(played)) > len(others(better)) and not worst_need(played)
        case "frees_own":
            return why.card in own(better) and why.number == need(why.card, better) > worst_need(played)
        case "sheds_points":
            return PASS not in (played, better) and why.number == score(better) - score(played) > 0
        case "opens_less":
            return why.number == len(others(played)) - len(others(better)) > 0
        case "opens_own":
            return why.number == len(own(better)) > len(own(played))
        case "could_wait":
            return played != PASS and not worst_need(played)
        case "best_chance":
            return (why.card, why.number) == (None, 0)


def test_every_reason_is_true_of_its_two_moves():
    given = set()
    for round_ in positions(every=7):
        seen = round_.seen_by(round_.turn)
        for played, better in permutations([*seen.legal, *[PASS] * seen.can_pass][-3:], 2):
            if better != PASS or len(seen.hand) > 1:
                why = compare(seen, played, better)
                assert is_true(why, seen, played, better), (why, seen, played, better)
                given.add(why.reason)
    assert given == set(get_args(Reason)) - {"lost_the_round"}  # which only a search can tell
