"""Playing the daily deal as its player, through the engine's public names."""

from collections.abc import Callable
from datetime import date, timedelta
from random import Random

from satti_engine import Round, bots, daily
from satti_engine.cards import Card
from satti_engine.daily import deals

Chooser = Callable[[Round], Card]


def ustad(round_: Round) -> Card:
    return bots.choose(round_.seen_by(deals.SEAT), "ustad", Random(0))


def first_card(round_: Round) -> Card:
    return round_.legal[0]


def any_card(rng: Random) -> Chooser:
    return lambda round_: rng.choice(round_.legal)


def played_out(round_: Round, choose: Chooser) -> Round:
    while (round_ := deals.after_replies(round_)).turn is not None:
        round_ = round_.play(choose(round_))
    return round_


def wins(day: str, choose: Chooser) -> bool:
    return played_out(daily.play(day), choose).winner == deals.SEAT


def cards_of(day: str, choose: Chooser) -> list[Card]:
    """The player's, as `postDaily` takes them."""
    return [move for move in played_out(daily.play(day), choose).turns_of(deals.SEAT) if move != "-"]


def dates(count: int) -> list[str]:
    """Spread evenly over the ten years from 2027."""
    return [str(date(2027, 1, 1) + timedelta(3653 * each // count)) for each in range(count)]
