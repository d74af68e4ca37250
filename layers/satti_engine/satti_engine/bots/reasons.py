"""Why a move is good, as a code and the facts that a sentence about it needs."""

from typing import Literal, TypedDict

from ..cards import PASS, Card, Move
from ..rows import waits_for
from ..seen import Seen
from .outlook import behind, worth

Reason = Literal[
    "only_card",
    "seven_first",
    "opens_own_cards",
    "sheds_points",
    "opens_nothing",
    "keeps_block",
    "passes_to_block",
    "best_chance",
]


class Hint(TypedDict):
    """docs/develop/bots.md says what `card` and `count` mean for each reason."""

    move: Move
    reason: Reason
    card: Card | None
    count: int


def explain(seen: Seen, move: Move) -> Hint:
    """The first reason that is true of this move."""

    def because(reason: Reason, card: Card | None = None, count: int = 0) -> Hint:
        return Hint(move=move, reason=reason, card=card, count=count)

    kept = [card for card in seen.legal if card != move]
    if not kept:
        fitting = [card for card in seen.hand if waits_for(card, seen.moves, seen.rules) is None]
        return because("seven_first" if len(fitting) > 1 else "only_card")
    block = max(kept, key=lambda card: len(behind(card, seen).others))
    blocked = len(behind(block, seen).others)
    if move == PASS:
        return because("passes_to_block", block, blocked) if blocked else because("best_chance")
    own, others = behind(move, seen)
    if own:
        return because("opens_own_cards", count=len(own))
    if _sheds_most(seen, move, kept):
        return because("sheds_points", count=worth(move, seen.rules))
    if not others:
        return because("opens_nothing")
    if blocked:
        return because("keeps_block", block, blocked)
    return because("best_chance")


def _sheds_most(seen: Seen, move: Card, kept: list[Card]) -> bool:
    penalties = seen.rules.scoring in ("pips", "ranks")
    return penalties and all(worth(move, seen.rules) > worth(card, seen.rules) for card in kept)
