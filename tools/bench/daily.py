"""Whether the daily deals reward skill."""

from collections.abc import Iterator
from random import Random

from tools.arena.daily import any_card, dates, first_card, ustad, wins

from .figures import Figure

DATES = 500
TRIES = 40


def measure() -> Iterator[Figure]:
    days, random = dates(DATES), any_card(Random("satti-daily-bench"))
    yield Figure(f"Dates of {DATES} that ustad loses", sum(not wins(day, ustad) for day in days), at_most=0)
    yield Figure("Dates that the first legal card wins", sum(wins(day, first_card) for day in days))
    shares = [100 * sum(wins(day, random) for _ in range(TRIES)) / TRIES for day in days]
    yield Figure(f"Random play's wins, in {TRIES} tries a date", sum(shares) / DATES, "%", at_most=20)
    yield Figure("The same, on its luckiest date", max(shares), "%")
