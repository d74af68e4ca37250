"""A perfect opponent for two seats: a plain search, apart from the engine's, with no budget or short cut."""

from dataclasses import dataclass
from functools import cache
from random import Random
from time import process_time

from satti_engine import Round, Rules, bots, coach
from satti_engine.bots.outlook import behind
from satti_engine.cards import DECK, Card
from satti_engine.deal import deal
from satti_engine.rows import goes_first, opened_by


class Exact:
    """For one deal. It never passes by choice."""

    def __init__(self, start: Round) -> None:
        def merit(card: Card) -> int:
            own, others = behind(card, start.seen_by(int(card in start.hands[1])))
            return 3 * len(own) - len(others)

        rules, cards = start.rules, sorted(DECK, key=merit, reverse=True)
        bits = self._bits = {card: 1 << place for place, card in enumerate(cards)}
        opens = {bits[card]: sum(bits[far] for far in DECK if opened_by(far, rules) == card) for card in DECK}
        first = sum(bits[card] for card in DECK if goes_first(card, rules))

        @cache
        def wins(hand: int, other: int, fitting: int) -> bool:
            if not other:
                return False
            choices = hand & fitting & first or hand & fitting
            if not choices:
                return not wins(other, hand, fitting)
            while choices:
                bit = choices & -choices
                choices ^= bit
                if not wins(other, hand ^ bit, fitting | opens[bit]):
                    return True
            return False

        self._wins = wins

    def winner(self, round_: Round) -> int | None:
        if (turn := round_.turn) is None:
            return round_.winner
        hands = [sum(map(self._bits.__getitem__, hand)) for hand in round_.hands]
        opened = (card for card in DECK if opened_by(card, round_.rules) in (None, *round_.record))
        fitting = sum(map(self._bits.__getitem__, opened))
        return turn if self._wins(hands[turn], hands[1 - turn], fitting) else 1 - turn

    def choose(self, round_: Round) -> Card:
        cards = sorted(round_.legal, key=self._bits.__getitem__)
        return next((card for card in cards if self.winner(round_.play(card)) == round_.turn), cards[0])


@dataclass(frozen=True)
class Duels:
    won: int
    slowest_move: float  # seconds of processor time
    slowest_review: float  # the coach's, of the losing seat


def play_duels(rules: Rules, deals: int, seed: str) -> Duels:
    """Each deal can be won from exactly one seat. Ustad takes that one, against the perfect opponent."""
    won, moves, reviews = 0, [], []
    for number in range(deals):
        dealer, hands = deal(f"{seed}:{number}", ["", ""], dealer=number % 2)
        round_ = Round.from_hands(hands, dealer, rules)
        exact = Exact(round_)
        seat = exact.winner(round_)
        while (turn := round_.turn) is not None:
            began = process_time()
            # Timed in the losing seat too, where every card must be refuted.
            move = bots.choose(round_.seen_by(turn), "ustad", Random(0))
            moves.append(process_time() - began)
            round_ = round_.play(move if turn == seat else exact.choose(round_))
        won += round_.winner == seat
        began = process_time()
        coach.review(round_, int(round_.winner == 0))
        reviews.append(process_time() - began)
    return Duels(won, max(moves), max(reviews))
