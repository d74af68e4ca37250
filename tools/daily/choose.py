"""Chooses a shuffle for each day of the cycle, and prints the engine's daily/chosen.py.

python -m tools.daily.choose. A released table must never be replaced: see docs/develop/daily.md.
"""

from collections.abc import Callable
from random import Random
from string import ascii_lowercase, digits
from textwrap import wrap

from satti_engine import Round
from satti_engine.cards import DECK, Card
from satti_engine.daily import deals
from satti_engine.rows import legal_cards, waits_for
from tools.arena.daily import played_out, ustad

_HEADING = '"""For each day of the cycle, its shuffle in two base-36 digits. Made by tools.daily.choose."""\n'
_DIGITS = digits + ascii_lowercase
# Random play may win no more than this of so many tries. The first is a quick look, made before ustad plays.
_GLANCE = (0, 6)
_TRIAL = (10, 120)
_OPENING = "7H"
_OPENS = {
    card: frozenset(other for other in DECK if waits_for(other, {_OPENING} - {card}, deals.RULES) == card)
    for card in DECK
}
_OPENS[_OPENING] = frozenset(legal_cards(DECK, [_OPENING], deals.RULES)) - {_OPENING}

Player = Callable[[list[Card]], Card]


class QuickRound:
    """Many times faster to play than a `Round`, as a bot's order of preference never changes."""

    def __init__(self, round_: Round) -> None:
        self._first = round_.first
        self._hands = [
            list(hand) if seat == deals.SEAT else sorted(hand, key=lambda card: deals.merit(card, hand))[::-1]
            for seat, hand in enumerate(round_.hands)
        ]

    def is_won_by(self, player: Player) -> bool:
        hands, fitting, seat = [hand[:] for hand in self._hands], {_OPENING}, self._first
        while True:
            hand = hands[seat]
            if legal := [card for card in hand if card in fitting]:
                card = player(legal) if seat == deals.SEAT else legal[0]
                hand.remove(card)
                if not hand:
                    return seat == deals.SEAT
                fitting |= _OPENS[card]
            seat = (seat + 1) % deals.SEATS

    def is_seldom_won_by(self, player: Player, most: int, tries: int) -> bool:
        wins = 0
        return all((wins := wins + self.is_won_by(player)) <= most for _ in range(tries))


def is_worth_playing(secret: str) -> bool:
    round_, any_card = deals.dealt(secret), Random(secret).choice
    quick = QuickRound(round_)
    return (
        not quick.is_won_by(lambda legal: legal[0])
        and not quick.is_won_by(lambda legal: legal[-1])
        and quick.is_seldom_won_by(any_card, *_GLANCE)
        and played_out(round_, ustad).winner == deals.SEAT
        and quick.is_seldom_won_by(any_card, *_TRIAL)
    )


def shuffle_for(place: int) -> str:
    shuffle = next(each for each in range(36**2) if is_worth_playing(deals.secret(place, each)))
    return _DIGITS[shuffle // 36] + _DIGITS[shuffle % 36]


def main() -> None:
    print(_HEADING)
    lines = wrap("".join(map(shuffle_for, range(deals.CYCLE_DAYS))), 100)
    print("SHUFFLES = (", *(f'    "{line}"' for line in lines), ")", sep="\n")


if __name__ == "__main__":
    main()
