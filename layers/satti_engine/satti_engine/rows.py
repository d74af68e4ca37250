"""Which cards may be played, and why the others may not. Nothing else decides that."""

from collections.abc import Container, Iterable, Sequence
from typing import Literal, NamedTuple

from .cards import SUITS, Card, Move, rank, suit
from .rules import ROW_RANKS, Rules


def _inner_neighbours(ranks: str) -> dict[Card, Card]:
    seven = ranks.index("7")
    return {
        outer + row: ranks[height + 1 if height < seven else height - 1] + row
        for row in SUITS
        for height, outer in enumerate(ranks)
        if height != seven
    }


_INNER_NEIGHBOUR = {ace: _inner_neighbours(ranks) for ace, ranks in ROW_RANKS.items()}


class Obstacle(NamedTuple):
    """Why a card may not be played, and the card that must go down before it."""

    reason: Literal["waits_for", "seven_first"]
    card: Card


def opened_by(card: Card, rules: Rules) -> Card | None:
    """The card whose play makes this one fit, or None for one that may open the round.

    >>> [opened_by(card, Rules()) for card in ("TH", "7S", "7H")]
    ['9H', '7H', None]
    """
    if rank(card) != "7":
        return _INNER_NEIGHBOUR[rules.ace][card]
    return None if rules.opening in ("any", card) else rules.opening


def goes_first(card: Card, rules: Rules) -> bool:
    """Whether a seat that holds this card, when it fits, may only play it or another like it."""
    return rules.sevens == "first" and rank(card) == "7"


def waits_for(card: Card, down: Container[Move], rules: Rules) -> Card | None:
    """The card that must go down before this one fits, or None when it fits now.

    >>> waits_for("TH", ["7H", "8H"], Rules()), waits_for("6S", [], Rules())
    ('9H', '7H')
    """
    if rules.opening != "any" and rules.opening not in down:
        return None if card == rules.opening else rules.opening
    needed = opened_by(card, rules)
    return None if needed in down else needed


def legal_cards(hand: Iterable[Card], moves: Sequence[Move], rules: Rules) -> list[Card]:
    """The cards that this hand may play after these moves."""
    down = set(moves)
    fitting = [card for card in hand if waits_for(card, down, rules) is None]
    return [card for card in fitting if goes_first(card, rules)] or fitting


def obstacle(card: Card, hand: Iterable[Card], moves: Sequence[Move], rules: Rules) -> Obstacle | None:
    """Why this card of the hand may not be played, or None when it may.

    >>> obstacle("8H", ["8H", "7S"], ["7H"], Rules(sevens="first"))
    Obstacle(reason='seven_first', card='7S')
    """
    if needed := waits_for(card, moves, rules):
        return Obstacle("waits_for", needed)
    legal = legal_cards(hand, moves, rules)
    return None if card in legal else Obstacle("seven_first", legal[0])


def timeout_card(legal: Iterable[Card], rules: Rules) -> Card:
    """The card played for a seat whose time ran out: lowest rank, then H, D, C, S.

    >>> timeout_card(["6S", "6D", "8H", "7C"], Rules())
    '6D'
    """
    return min(legal, key=lambda card: (rules.height(card), SUITS.index(suit(card))))
