"""The steady player: opens the way to its own cards, and holds back those that only help others."""

from random import Random

from ..cards import Card
from ..seen import Seen
from .outlook import behind, worth

_OWN_WEIGHT = 3


def choose(seen: Seen, rng: Random) -> Card:
    legal = seen.legal
    rng.shuffle(legal)  # so that ties favour no suit
    return max(legal, key=lambda card: merit(card, seen))


def merit(card: Card, seen: Seen) -> tuple[int, int]:
    own, others = behind(card, seen)
    at_stake = sum(worth(mine, seen.rules) for mine in (card, *own))
    return _OWN_WEIGHT * len(own) - len(others), at_stake
