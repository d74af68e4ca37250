"""A position as `ustad` sees it: a few facts about the table, and a few about each of the eight arms.

Each fact is a small number, or several in mixed radix, that picks one row of the network's weights.
tools/training/features.h computes the same rows, and a test holds the two together.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

from ..cards import PASS, Card
from ..rules import Scoring
from ..seen import Seen
from .history import Manner
from .layout import STANDINGS, Arm, Facts, Layout, clamp
from .outlook import further_out, worth
from .reading import WHOLE, Reading, read

_PATTERN_LENGTH = 7
_TRAIL = 3
_FEWEST_SEATS = 3  # two are searched, in duel.py
_SCORINGS = get_args(Scoring)

ARM_FACTS = Facts(
    pattern=256,  # which of the arm's unplayed cards are ours
    side=12,  # the scoring, and whether the arm runs up or down
    urgency=4,  # how much less this arm needs from others than our neediest does
    twin=32,  # while the seven is out: our cards on its other side, and whether the ace is high
    stake=12,  # the penalty for our cards here
    front_worth=15,  # the penalty for the front, when it is ours
    wait=24,  # the laps for which the front has fitted, and how many rivals may hold it
    holder=64,  # for each of those rivals: its standing, its last turn, whether it let the card wait
    trail=60,  # for each of the last three cards here: its player's standing and manner
    share=48,  # for each rival: its standing, and its likely share of the deep cards
)
TABLE_FACTS = Facts(
    seats=6,
    scoring=6,
    passes_left=5,
    held=14,
    choices=7,
    reserve=10,  # cards that we can play with no one's help
    stranded=12,  # the rest of our cards
    worst_need=8,
    total_need=20,
    outlets=9,
    shortest=10,  # the smallest rival hand
    margin=9,  # that hand against ours
    eagerness=8,  # this and `slips` are high at a table of careless players
    slips=4,
    rival=42,  # for each rival: where it sits, its hand against ours, whether it was just stuck
    trapped=32,  # for each rival: its standing, and how many of its cards are likely to wait for ours
)


class Features(NamedTuple):
    table: list[int]
    arms: list[list[int]]  # by suit, down and then up; empty for a finished arm
    fronts: list[Card | None]


def features(seen: Seen, clue_weights: Sequence[int]) -> Features:
    """For a seat on turn, once the first card is down or when any seven may open."""
    layout = Layout(seen)
    reading = read(layout, clue_weights)
    needs = [arm.need for arm in layout.arms]
    return Features(
        table=list(_table_rows(layout, reading, needs)),
        arms=[
            [*_own_rows(layout, index, needs), *_rival_rows(layout, arm, reading.shares[index])]
            if arm.left
            else []
            for index, arm in enumerate(layout.arms)
        ],
        fronts=[arm.left[0] if arm.left else None for arm in layout.arms],
    )


def _own_rows(layout: Layout, index: int, needs: list[int]) -> Iterator[int]:
    arm, rules, row = layout.arms[index], layout.seen.rules, ARM_FACTS.row
    yield row("pattern", _pattern(arm.ours))
    yield row("side", _SCORINGS.index(rules.scoring) * 2 + index % 2)
    if needs[index]:
        yield row("urgency", max(needs) - needs[index])
    if not arm.down:
        several = sum(layout.arms[index ^ 1].ours[1:]) > 1
        yield row("twin", needs[index ^ 1] * 4 + several * 2 + (rules.ace == "high"))
    if rules.scoring in ("pips", "ranks") and any(arm.ours):
        worths = [worth(card, rules) for card in arm.left if card in layout.seen.hand]
        yield row("stake", sum(worths) // 4)
        if arm.ours[0]:
            yield row("front_worth", worths[0])


def _pattern(ours: list[bool]) -> int:
    """A bit for each card under a leading 1. From 7 to a high ace, the last two share a bit."""
    if len(ours) > _PATTERN_LENGTH:
        ours = [*ours[:-2], any(ours[-2:])]
    return sum(mine << place for place, mine in enumerate([*ours, True]))


def _rival_rows(layout: Layout, arm: Arm, shares: list[int]) -> Iterator[int]:
    seen, history, row = layout.seen, layout.history, ARM_FACTS.row
    since, holders = history.open_since(arm.left[0]), layout.holders(arm.left[0])
    yield row("wait", min((len(seen.moves) - since) // len(seen.counts), 5) * 4 + min(len(holders), 3))
    for rival in holders:
        kind = rival.standing * 4 + _last_turn(rival.last_step, seen)
        yield row("holder", kind * 4 + (rival.last_step >= since) * 2 + (len(holders) == 1))
    for back, card in enumerate(arm.down[::-1][:_TRAIL]):
        if (order := layout.order_of_player(card)) is not None:
            kind = back * STANDINGS + layout.rivals[order].standing
            yield row("trail", kind * len(Manner) + history.manner(card))
    for order, share in enumerate(shares):
        yield row("share", layout.rivals[order].standing * 12 + min(16 * share // WHOLE, 11))


def _last_turn(step: int, seen: Seen) -> int:
    """0 for no card, or 1 to 3 by how much the card opened: a seat that opens much is running short."""
    if step < 0 or seen.moves[step] == PASS:
        return 0
    return min(1 + len(further_out(seen.moves[step], seen.rules)) // 2, 3)


def _table_rows(layout: Layout, reading: Reading, needs: list[int]) -> Iterator[int]:
    seen, arms, rivals, row = layout.seen, layout.arms, layout.rivals, TABLE_FACTS.row
    held, shortest = len(seen.hand), min(rival.held for rival in rivals)
    # Sets, because a seven heads two arms.
    reserve = len({card for arm in arms for card in arm.left[: [*arm.ours, False].index(False)]})
    choices = len({arm.left[0] for arm in arms if arm.left and arm.ours[0]})
    yield row("seats", len(seen.counts) - _FEWEST_SEATS)
    yield row("scoring", _SCORINGS.index(seen.rules.scoring))
    yield row("passes_left", 4 if seen.passes_left is None else seen.passes_left)
    yield row("held", held - 1)
    yield row("choices", choices - 1)
    yield row("reserve", reserve - 1)
    yield row("stranded", held - reserve)
    yield row("worst_need", max(needs))
    yield row("total_need", sum(needs))
    yield row("outlets", len(layout.outlets))
    yield row("shortest", shortest - 1)
    yield row("margin", shortest - held + 4)
    yield row("eagerness", len(layout.history.eager))
    yield row("slips", reading.slips)
    held_up = [
        (arm.ours[arm.ours.index(True) :].count(False), shares)
        for arm, shares in zip(arms, reading.shares, strict=True)
        if shares and any(arm.ours)
    ]
    for order, rival in enumerate(rivals):
        place = 0 if order == 0 else 2 if order == len(rivals) - 1 else 1
        stuck = layout.history.was_stuck(rival.last_step)
        trapped = sum(cards * shares[order] for cards, shares in held_up)
        yield row("rival", (place * 7 + clamp(rival.held - held + 3, 6)) * 2 + stuck)
        yield row("trapped", rival.standing * 8 + min(2 * trapped // WHOLE, 7))
