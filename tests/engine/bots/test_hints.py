from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from satti_engine import Rules, bots
from satti_engine.bots.reasons import Reason, explain
from satti_engine.cards import PASS
from satti_engine.scoring import penalty
from tests.engine.bots.positions import dealt, position, positions, waiting_on


def is_true(hint, seen):
    move, card, count, rules = hint["move"], hint["card"], hint["count"], seen.rules
    kept = set(seen.legal) - {move}
    fitting = replace(seen, rules=replace(rules, sevens="any")).legal
    match hint["reason"]:
        case "only_card":
            return fitting == [move]
        case "seven_first":
            return seen.legal == [move] != fitting and (move[0], rules.sevens) == ("7", "first")
        case "opens_own_cards":
            return count == len(waiting_on(move, rules) & set(seen.hand)) > 0
        case "sheds_points":
            dearest = count == penalty(move, rules) > max(penalty(other, rules) for other in kept)
            return rules.scoring in ("pips", "ranks") and dearest
        case "opens_nothing":
            return move != PASS and not waiting_on(move, rules)
        case "keeps_block" | "passes_to_block" as reason:
            blocks = card in kept and count == len(waiting_on(card, rules) - set(seen.hand)) > 0
            return blocks and (move == PASS) == (reason == "passes_to_block")
        case "best_chance":
            return (card, count) == (None, 0)


def test_a_hint_is_ustads_move_with_a_true_reason():
    given = set()
    for round_ in positions(every=7):
        seen = round_.seen_by(round_.turn)
        hint = bots.hint(seen)
        assert hint["move"] == bots.choose(seen, "ustad", Random(1))
        assert is_true(hint, seen), (hint, seen)
        given.add(hint["reason"])
    assert given >= set(get_args(Reason)) - {"best_chance"}


@pytest.mark.parametrize(
    ("hand", "move", "scoring", "expected"),
    [
        ("KH 2S", "KH", "wins", ("only_card", None, 0)),
        ("7S 2S KS 6H", "7S", "wins", ("opens_own_cards", None, 2)),
        ("KH 6H", "KH", "ranks", ("sheds_points", None, 13)),
        ("KH 6H", "KH", "points", ("opens_nothing", None, 0)),
        ("6H 7S 2S", "6H", "wins", ("keeps_block", "7S", 11)),
        ("6H 2H", PASS, "wins", ("passes_to_block", "6H", 4)),
        ("KH 6H", "6H", "wins", ("best_chance", None, 0)),
    ],
)
def test_each_reason_has_a_worked_example(hand, move, scoring, expected):
    hint = explain(position(hand, "7H 8H 9H TH JH QH", Rules(scoring=scoring, passing="free")), move)
    assert (hint["reason"], hint["card"], hint["count"]) == expected


def test_a_hint_off_turn_is_refused():
    round_ = dealt(1, Rules(), seats=4)
    with pytest.raises(ValueError, match="not on turn"):
        bots.hint(round_.seen_by((round_.turn + 1) % 4))
