"""Play many rooms' faulty lives, or replay one: `make simulate`."""

import argparse
import gc
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from .life import Life

ROUNDS_A_ROOM = 20


def play(seed: int) -> Counter[str]:
    life = Life(seed)
    life.play(ROUNDS_A_ROOM)
    size = {"rounds": life.rounds, f"rooms with up to {life.referee.most_tables} tables": 1}
    return Counter(size) + life.cloud.faults.injected + life.crowd.happenings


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
    rooms = -(-arguments.rounds // ROUNDS_A_ROOM)
    seeds = range(arguments.first_seed, arguments.first_seed + rooms)
    if arguments.seed is None:
        with ProcessPoolExecutor(arguments.cores, initializer=_collect_seldom) as cores:
            tally = sum(cores.map(play, seeds), Counter[str]())
    else:
        tally = play(arguments.seed)
    rounds = tally.pop("rounds")
    for name, times in sorted(tally.items()):
        print(f"{times:>9,}  {name}")
    print(f"{rounds:,} rounds finished, and every check held.")


if __name__ == "__main__":
    main()
