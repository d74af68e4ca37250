"""How often things go wrong, and a tally of what did."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

# The chance of each, at each opportunity, on the worst evenings.
RATES = {
    "call throttled": 0.04,
    "call timed out": 0.02,
    "reply to a call lost": 0.04,
    "call slow": 0.02,
    "handler died": 0.01,
    "message dropped": 0.02,
    "message doubled": 0.04,
    "message delayed": 0.04,
    "timer lost": 0.05,
    "timer doubled": 0.1,
    "timer early": 0.05,
    "timer late": 0.1,
    "disconnect never reported": 0.3,
    "disconnect reported twice": 0.2,
    "disconnect reported late": 0.3,
}


class Faults:
    def __init__(self, rng: Random, severity: float = 0) -> None:
        self.severity = severity
        self.injected: Counter[str] = Counter()
        self.planned: list[tuple[str, str]] = []  # (fault, operation): each strikes once, in this order
        self._rng = rng

    @contextmanager
    def calm(self, unless: bool = False) -> Iterator[None]:
        """Only planned faults strike."""
        severity = self.severity
        self.severity = severity if unless else 0
        yield
        self.severity = severity

    def strikes(self, fault: str, operation: str = "") -> bool:
        if self.planned and self.planned[0] == (fault, operation):
            self.planned.pop(0)
        elif not self.severity or self._rng.random() >= RATES[fault] * self.severity:
            return False
        self.injected[fault] += 1
        return True
