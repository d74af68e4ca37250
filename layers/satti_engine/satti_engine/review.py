"""Looking back over a finished round."""

from dataclasses import replace
from typing import TypedDict

from .cards import PASS, Card, in_deck_order, rank
from .round import Round
from .rows import legal_cards


class Hold(TypedDict):
    """A 6 or an 8 that a seat could have played, and kept back for some of its turns."""

    seat: int
    card: Card
    since: int  # the step of the first turn on which it was kept back
    turns: int


def holds(round_: Round) -> list[Hold]:
    """Who sat on which 6 or 8, longest first."""
    hands = [
        [card for card in (*hand, *round_.turns_of(seat)) if card != PASS]
        for seat, hand in enumerate(round_.hands)
    ]
    found: dict[Card, Hold] = {}
    for step, move in enumerate(round_.record):
        seat = round_.seat_at(step)
        if move == PASS and step not in round_.chosen:
            continue
        for card in legal_cards(hands[seat], round_.record[:step], round_.rules):
            if card != move and rank(card) in "68":
                found.setdefault(card, Hold(seat=seat, card=card, since=step, turns=0))["turns"] += 1
        if move != PASS:
            hands[seat].remove(move)
    return sorted(found.values(), key=lambda hold: -hold["turns"])


def rewind(round_: Round, step: int) -> Round:
    """The round as it stood before that step."""
    hands = [list(hand) for hand in round_.hands]
    for later, move in enumerate(round_.record[step:], step):
        if move != PASS:
            hands[round_.seat_at(later)].append(move)
    chosen = tuple(earlier for earlier in round_.chosen if earlier < step)
    return replace(round_, hands=tuple(map(in_deck_order, hands)), record=round_.record[:step], chosen=chosen)
