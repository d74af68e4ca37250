"""Many rooms' lives, shared between cores. Worker processes cannot import these from `__main__`."""

import gc
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from .life import Life, family_of


def play(seed: int) -> Counter[str]:
    life = Life(seed)
    life.play(family_of(seed).rounds)
    size = {"rounds": life.rounds, f"rooms with up to {life.referee.most_tables} tables": 1}
    return Counter(size) + life.cloud.faults.injected + life.crowd.happenings


def _seeds(seed: int, rounds: int) -> Iterator[int]:
    while rounds > 0:
        yield seed
        seed, rounds = seed + 1, rounds - family_of(seed).rounds


def _collect_seldom() -> None:
    """Collecting as often as Python would takes a fifth of the time."""
    gc.freeze()
    gc.set_threshold(200_000)


def play_many(first_seed: int, rounds: int, cores: int | None) -> Counter[str]:
    with ProcessPoolExecutor(cores, initializer=_collect_seldom) as pool:
        return sum(pool.map(play, _seeds(first_seed, rounds)), Counter[str]())
