"""Play many rooms' faulty lives, or replay one: `make simulate`."""

import argparse
import gc
import os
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


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.simulation", description=__doc__)
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--seed", type=int, help="replay this one room")
    parser.add_argument("--cores", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    if arguments.seed is None:
        with ProcessPoolExecutor(arguments.cores, initializer=_collect_seldom) as cores:
            tally = sum(cores.map(play, _seeds(arguments.first_seed, arguments.rounds)), Counter[str]())
    else:
        tally = play(arguments.seed)
    rounds = tally.pop("rounds")
    for name, times in sorted(tally.items()):
        print(f"{times:>9,}  {name}")
    print(f"{rounds:,} rounds finished, and every check held.")


if __name__ == "__main__":
    main()
