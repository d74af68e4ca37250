"""At two seats every card that is not ours is theirs, so a search can tell who wins with best play.

The search plays cards only. Chosen passes are reasoned about afterwards, in `_holds_with_passes`.
"""

from ..cards import PASS, Move
from ..rows import goes_first
from ..seen import Seen
from .pakka import merit
from .search import Search, rival_of

# Positions for one decision. They are counted, not timed, so that every machine chooses alike.
BUDGET = 150_000


def choose(seen: Seen, budget: int = BUDGET) -> Move:
    """A move that wins. Failing that, the card that the tips favour, among those not known to lose."""
    moves = _by_merit(seen)
    if len(moves) == 1:
        return moves[0]
    winning, undecided = Search(seen, budget).find_win(moves)
    return winning or next((move for move in undecided if move != PASS), moves[0])


def missed_win(seen: Seen, played: Move, budget: int = BUDGET) -> Move | None:
    """A move that was sure to win, if the one played was sure to lose against best play."""
    search = Search(seen, budget)
    if not _holds_with_passes(seen, played, won=False) or search.find_win([played]) != (None, []):
        return None
    return search.find_win(
        [move for move in _by_merit(seen) if _holds_with_passes(seen, move, won=True)]
    ).winning


def _by_merit(seen: Seen) -> list[Move]:
    return sorted(seen.legal, key=lambda card: merit(card, seen), reverse=True) + [PASS] * seen.can_pass


def _holds_with_passes(seen: Seen, move: Move, won: bool) -> bool:
    """Passing cannot save the loser if the winner can always pass back, as the loser must then play."""
    if seen.rules.passing == "never":
        return True
    rival = rival_of(seen)
    if any(goes_first(card, seen.rules) for card in (seen if won else rival).hand if card != move):
        return False
    if won and move == PASS and seen.moves[-1] != PASS:
        return False  # it is they who can pass back
    if seen.passes_left is None or rival.passes_left is None:
        return True
    lead = seen.passes_left - (move == PASS) - rival.passes_left
    return lead >= 0 if won else lead <= 0
