"""Play many rooms' faulty lives, or replay one: `make simulate`."""

import argparse

from .batch import play, play_many


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.simulation", description=__doc__)
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--seed", type=int, help="replay this one room")
    parser.add_argument("--cores", type=int, help="all of them by default")
    arguments = parser.parse_args()
    if arguments.seed is None:
        tally = play_many(arguments.first_seed, arguments.rounds, arguments.cores)
    else:
        tally = play(arguments.seed)
    rounds = tally.pop("rounds")
    for name, times in sorted(tally.items()):
        print(f"{times:>9,}  {name}")
    print(f"{rounds:,} rounds finished, and every check held.")


if __name__ == "__main__":
    main()
