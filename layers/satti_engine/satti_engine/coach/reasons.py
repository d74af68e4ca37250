"""Why one move was better than another, as a code and the facts that a sentence about it needs."""

from typing import Literal, NamedTuple

from ..bots.outlook import behind, further_out, worth
from ..cards import PASS, Card, Move
from ..seen import Seen

Reason = Literal[
    "goes_out",
    "lost_the_round",
    "gave_way",
    "frees_own",
    "sheds_points",
    "opens_less",
    "opens_own",
    "could_wait",
    "best_chance",
]


class Why(NamedTuple):
    reason: Reason
    card: Card | None = None
    number: int = 0


class _Effect(NamedTuple):
    """What a move does. A pass does nothing."""

    own: int = 0  # our cards behind it
    others: int = 0  # the others' cards behind it
    neediest: Card | None = None  # our card behind it that waits for the most cards of others
    need: int = 0  # how many those are
    worth: int = 0


def compare(seen: Seen, played: Move, better: Move) -> Why:
    """The first reason that is true of these two moves."""
    did, could = _effect(played, seen), _effect(better, seen)
    if len(seen.hand) == 1:
        return Why("goes_out")
    if did.others > could.others and not did.need:
        return Why("gave_way", number=did.others)
    if could.need > did.need:
        return Why("frees_own", could.neediest, could.need)
    if could.worth > did.worth and played != PASS:
        return Why("sheds_points", number=could.worth - did.worth)
    if did.others > could.others:
        return Why("opens_less", number=did.others - could.others)
    if could.own > did.own:
        return Why("opens_own", number=could.own)
    if played != PASS and not did.need:
        return Why("could_wait")
    return Why("best_chance")


def _effect(move: Move, seen: Seen) -> _Effect:
    if move == PASS:
        return _Effect()
    own, others = behind(move, seen)
    needs = {card: sum(card in further_out(other, seen.rules) for other in others) for card in own}
    neediest = max(needs, key=needs.__getitem__, default=None)
    return _Effect(len(own), len(others), neediest, max(needs.values(), default=0), worth(move, seen.rules))
