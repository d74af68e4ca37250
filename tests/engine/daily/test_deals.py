import json
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256
from random import Random

import pytest

from satti_engine import IllegalMove, daily
from satti_engine.daily import chosen, days, deals
from tests.support.stored import FIXTURES
from tools.arena.daily import any_card, cards_of, dates, first_card, played_out, ustad, wins
from tools.daily.choose import QuickRound, shuffle_for

PINNED = json.loads((FIXTURES / "daily/rounds.json").read_text())


@pytest.mark.parametrize("pinned", PINNED["rounds"], ids=lambda pinned: pinned["day"])
def test_a_dates_whole_round_never_changes(pinned):
    round_ = daily.play(pinned["day"], pinned["cards"].split())
    assert (" ".join(round_.moves), round_.points) == (pinned["moves"], pinned["points"])
    assert (round_.turn, round_.legal) == (None, [])


def test_no_dates_shuffle_and_no_reply_changes():
    assert len(chosen.SHUFFLES) == 2 * deals.CYCLE_DAYS
    assert sha256(chosen.SHUFFLES.encode()).hexdigest() == PINNED["shuffles"]
    moves = [played_out(daily.play(day), first_card).moves for day in dates(50)]
    assert sha256(json.dumps(moves).encode()).hexdigest() == PINNED["first_cards"]


def test_ustad_wins_a_sample_of_dates_and_careless_play_seldom_does():
    sample, random = dates(20), any_card(Random(1))
    assert all(wins(day, ustad) for day in sample)
    assert not any(wins(day, first_card) for day in sample)
    assert sum(wins(day, random) for day in sample * 5) <= 20


def test_the_tools_quick_round_agrees_with_the_engine():
    for round_ in (deals.dealt(deals.secret(0, shuffle)) for shuffle in range(30)):
        won = played_out(round_, first_card).winner == deals.SEAT
        assert QuickRound(round_).is_won_by(lambda legal: legal[0]) == won
    assert shuffle_for(3) == chosen.SHUFFLES[6:8]


@pytest.mark.parametrize("day", ["0001-01-01", "1969-12-31", "2028-02-29", "9999-12-31"])
def test_every_date_has_a_deal(day):
    assert days.number_of(day) == (date.fromisoformat(day) - date(1970, 1, 1)).days
    assert daily.play(day).turn == deals.SEAT


@pytest.mark.parametrize(
    "day", ["", "2027-1-3", "2027-02-29", "2100-02-29", "2027-13-01", "2027-01-03-", "२०२७-०१-०३", None]
)
def test_what_is_not_a_date_is_refused(day):
    with pytest.raises(ValueError, match="such as 2027-01-03"):
        daily.play(day)


def test_a_card_that_cannot_be_played_is_refused():
    day = "2027-01-03"
    round_ = daily.play(day)
    stuck = next(card for card in round_.hands[0] if card not in round_.legal)
    for cards in ([stuck], [round_.hands[1][0]], ["-"], [None], [*cards_of(day, first_card), stuck]):
        with pytest.raises(IllegalMove):
            daily.play(day, cards)


def test_the_open_days_turn_at_midnight_in_india():
    for today in (date(2027, 1, 1) + timedelta(each) for each in range(0, 1500, 5)):
        midnight = int(datetime(*today.timetuple()[:3], tzinfo=UTC).timestamp() * 1000) - 19_800_000
        assert days.open_days(midnight) == [str(today - timedelta(ago)) for ago in range(7)]
        assert days.open_days(midnight - 1)[0] == str(today - timedelta(1))
