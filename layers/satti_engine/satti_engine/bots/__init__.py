"""Computer players. Each is given only what its seat may know. docs/develop/bots.md describes them."""

from random import Random
from typing import Literal, get_args

from ..cards import Move
from ..seen import Seen
from . import duel, naya, pakka
from .reasons import Hint, explain

__all__ = ["choose"]

Level = Literal["naya", "pakka", "ustad"]


def choose(seen: Seen, level: Level, rng: Random) -> Move:
    """The card that a bot of this level plays, or "-" for a chosen pass.

    Raises ValueError for an unknown level, or for a seat that is not on turn.
    """
    if level not in get_args(Level):
        raise ValueError(f"The level must be one of {', '.join(get_args(Level))}.")
    _require_turn(seen)
    if level == "naya":
        return naya.choose(seen, rng)
    if level == "pakka":
        return pakka.choose(seen, rng)
    return _strongest_move(seen)


def hint(seen: Seen) -> Hint:
    """The move that `ustad` would make, with a reason that is true of it."""
    _require_turn(seen)
    return explain(seen, _strongest_move(seen))


def _require_turn(seen: Seen) -> None:
    if not seen.legal:
        raise ValueError("That seat is not on turn.")


def _strongest_move(seen: Seen) -> Move:
    if len(seen.counts) == 2:
        return duel.choose(seen)
    # Here, so that a start-up that never meets ustad does not pay for it.
    from . import ustad

    return ustad.choose(seen)
