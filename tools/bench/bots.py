"""Measures the bots' strength and speed: python -m tools.bench.bots [--scale S] [SECTION ...]"""

import argparse
import platform
from typing import NamedTuple, get_args

from satti_engine import Rules
from satti_engine.bots import Level
from satti_engine.rules import CHOICES, Scoring
from tools.arena.exact import play_duels
from tools.arena.match import play_match
from tools.arena.players import PLAYERS

# Fixed before any training. Training deals with another generator and never sees these.
SEED = "satti-bench-1"

_WINS = Rules(scoring="wins")
_BASELINES = ("random", "tips")


class Case(NamedTuple):
    player: str
    rival: str
    rounds: int
    seats: int = 4
    rules: Rules = _WINS


SECTIONS = {
    "headline": [Case("ustad", rival, 40_000) for rival in _BASELINES],
    "levels": [Case(level, rival, 4_000) for level in ("naya", "pakka") for rival in _BASELINES],
    "seats": [Case("ustad", rival, 2_400, seats) for seats in (3, 6, 8) for rival in _BASELINES],
    "scorings": [
        Case(level, "tips", 2_000, rules=Rules(scoring=scoring))
        for scoring in get_args(Scoring)
        for level in ("pakka", "ustad")
        if scoring != "wins"
    ],
    "house-rules": [
        Case("ustad", "tips", 2_000, rules=rules)
        for rules in (
            Rules(scoring="wins", ace="high", opening="any"),
            Rules(scoring="wins", passing="three"),
            Rules(scoring="wins", passing="free"),
        )
    ],
    "sevens-first": [
        Case("ustad", "tips", rounds, seats, Rules(scoring="wins", sevens="first"))
        for seats, rounds in ((3, 2_400), (4, 2_400), (6, 9_600), (8, 24_000))
    ],
    "two-seats": [Case(level, "tips", 400, 2, Rules(scoring="wins", fewest=2)) for level in get_args(Level)],
}
_DUELS = [Rules(fewest=2), Rules(fewest=2, sevens="first"), Rules(fewest=2, opening="any", ace="high")]
_DUEL_DEALS = 200


def _differences(rules: Rules) -> list[str]:
    names = [name for name in CHOICES if name not in ("scoring", "fewest")]
    return [
        f"{name} {getattr(rules, name)}" for name in names if getattr(rules, name) != getattr(_WINS, name)
    ]


def measure_duels(rules: Rules, scale: float) -> str:
    deals = max(2, round(_DUEL_DEALS * scale))
    found = play_duels(rules, deals, SEED)
    name = ", ".join(_differences(rules)) or "standard"
    return f"| {name} | {deals} | {found.won} | {found.slowest_move:.2f} | {found.slowest_review:.2f} |"


def measure(case: Case, scale: float) -> str:
    deals = max(2, round(case.rounds * scale / case.seats))
    player, rival = PLAYERS[case.player], PLAYERS[case.rival]
    result = play_match(player, rival, seats=case.seats, rules=case.rules, deals=deals, seed=SEED)
    cells = [
        case.player,
        case.rival,
        str(case.seats),
        ", ".join([case.rules.scoring, *_differences(case.rules)]),
        f"{result.rounds:,}",
        f"{100 * result.win_rate.mean:.1f} ± {100 * result.win_rate.margin:.1f}",
        f"{result.lead.mean:+.2f} ± {result.lead.margin:.2f}",
        f"{result.ms_per_move:.2f}",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.bots", description="Measure the bots.")
    names = [*SECTIONS, "exact"]
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(names)} (default: all)")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of rounds")
    args = parser.parse_args()
    if unknown := [name for name in args.sections if name not in names]:
        parser.error(f"no such section: {', '.join(unknown)}")
    if not 0 < args.scale <= 1000:
        parser.error("--scale must be above 0 and at most 1000")
    print(f"{platform.python_implementation()} {platform.python_version()}, 95% confidence intervals")
    for name in args.sections or names:
        print(f"\n## {name}\n")
        if name == "exact":
            print("| Rules | Deals that can be won | Won | Slowest move, s | Slowest review, s |")
            print("|---" * 5 + "|")
            for rules in _DUELS:
                print(measure_duels(rules, args.scale), flush=True)
            continue
        print("| Player | Against | Seats | Rules | Rounds | Wins, % | Lead | ms a move |")
        print("|---" * 8 + "|")
        for case in SECTIONS[name]:
            print(measure(case, args.scale), flush=True)


if __name__ == "__main__":
    main()
