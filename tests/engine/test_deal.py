import json
import re
from collections import Counter
from dataclasses import replace
from hashlib import sha256
from itertools import combinations
from math import sqrt
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satti_engine import Rules
from satti_engine.cards import DECK
from satti_engine.deal import below, commitment, deal
from satti_engine.errors import Refusal
from satti_engine.room import commands
from satti_engine.room.apply import apply, new_room
from satti_engine.room.views.view import view

ROOT = Path(__file__).parents[2]
VECTORS = json.loads((ROOT / "tests/vectors/deals.json").read_text())["deals"]
HEX = st.binary(min_size=16, max_size=16).map(bytes.hex)
DEALS = 6000


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: f"{len(vector['hands'])} seats")
def test_the_deal_matches_the_vectors_shared_with_the_page(vector):
    dealer, hands = deal(vector["secret"], vector["contributions"], vector["given_dealer"])
    assert commitment(vector["secret"]) == vector["commitment"]
    assert (dealer, [" ".join(hand) for hand in hands]) == (vector["dealer"], vector["hands"])


def test_the_manual_prints_the_first_vector():
    quoted = re.findall("`([^`\n]+)`", (ROOT / "docs/develop/deals.md").read_text())
    assert {VECTORS[0]["secret"], VECTORS[0]["commitment"], *VECTORS[0]["hands"]} <= set(quoted)


@given(HEX, st.lists(HEX | st.just(""), min_size=3, max_size=8), st.integers(0, 7))
def test_every_card_is_dealt_and_the_seats_after_the_dealer_hold_the_extra_ones(secret, values, dealer):
    seats = len(values)
    dealer %= seats
    _, hands = deal(secret, values, dealer)
    assert sorted(card for hand in hands for card in hand) == sorted(DECK)
    sizes = [len(hands[(dealer + 1 + offset) % seats]) for offset in range(seats)]
    assert sizes == [52 // seats + (offset < 52 % seats) for offset in range(seats)]


def test_each_contribution_and_its_seat_change_the_deal():
    one, other = "1" * 32, "2" * 32
    inputs = [["", "", ""], [one, "", ""], ["", one, ""], [other, "", ""], [one, other, ""], [other, one, ""]]
    assert len({tuple(deal("0" * 32, values, 0)[1]) for values in inputs}) == len(inputs)


def test_words_that_would_favour_low_numbers_are_skipped():
    # 2**32 is 48 more than a multiple of 52.
    assert below(52, iter([2**32 - 1, 2**32 - 48, 5])) == 5
    assert below(52, iter([2**32 - 49])) == 51
    assert below(4, iter([2**32 - 1])) == 3


def deviations(chi_squared, freedom):
    """A chi-squared value in standard deviations from its mean, by Wilson and Hilferty's cube root."""
    variance = 2 / (9 * freedom)
    return ((chi_squared / freedom) ** (1 / 3) - 1 + variance) / sqrt(variance)


def landing_bias(deals):
    """How unevenly the cards land, over deals that all have the same dealer."""
    landed = Counter((card, seat) for hands in deals for seat, hand in enumerate(hands) for card in hand)
    expected = [len(deals) * len(hand) / 52 for hand in deals[0]]
    total = sum(
        (landed[card, seat] - mean) ** 2 / mean for card in DECK for seat, mean in enumerate(expected)
    )
    # Fixed hand sizes make the sum 52/51 of a chi-squared value.
    return deviations(total * 51 / 52, 51 * (len(expected) - 1))


def numbered(count):
    return [f"{number:032x}" for number in range(count)]


@pytest.mark.parametrize("seats", range(2, 9))
def test_every_card_is_as_likely_as_any_other_to_land_in_each_hand(seats):
    deals = [deal(secret, [""] * seats, 0)[1] for secret in numbered(DEALS)]
    assert abs(landing_bias(deals)) < 3.5


def test_one_contribution_alone_spreads_the_cards_evenly_under_a_fixed_secret():
    deals = [deal("0" * 32, ["", value, "", ""], 0)[1] for value in numbered(DEALS)]
    assert abs(landing_bias(deals)) < 3.5


def test_the_statistic_catches_a_shuffle_that_never_leaves_a_card_in_place(monkeypatch):
    monkeypatch.setattr("satti_engine.deal.below", lambda bound, words: below(bound - 1, words))
    assert landing_bias([deal(secret, [""] * 8, 0)[1] for secret in numbered(DEALS)]) > 3.5


def test_no_two_cards_tend_to_land_together():
    together = Counter(
        pair
        for secret in numbered(DEALS)
        for hand in deal(secret, [""] * 4, 0)[1]
        for pair in combinations(hand, 2)
    )
    chance = 12 / 51
    spread = sqrt(DEALS * chance * (1 - chance))
    # Over 1,326 pairs, a fair shuffle strays this far about once in a thousand samples.
    assert max(abs(together[pair] - DEALS * chance) for pair in combinations(DECK, 2)) < 5 * spread


@pytest.mark.parametrize("seats", range(2, 9))
def test_the_first_dealer_is_even_and_says_nothing_of_who_holds_the_seven_of_hearts(seats):
    drawn = [deal(secret, [""] * seats, None) for secret in numbered(DEALS // 2)]
    mean = len(drawn) / seats
    dealers = Counter(dealer for dealer, _ in drawn)
    assert deviations(sum((dealers[seat] - mean) ** 2 / mean for seat in range(seats)), seats - 1) < 3.5

    pairs = Counter((dealer, ["7H" in hand for hand in hands].index(True)) for dealer, hands in drawn)
    sizes = {dealer: [len(hand) for hand in hands] for dealer, hands in drawn}
    expected = {(dealer, seat): mean * sizes[dealer][seat] / 52 for dealer in sizes for seat in range(seats)}
    total = sum((pairs[pair] - count) ** 2 / count for pair, count in expected.items())
    assert deviations(total, seats**2 - 1) < 3.5


def send(room, name, command):
    return apply(room, commands.Request(command, name, entropy=b"later"), 0)


def lobby(entropy=b"first", names="abcd"):
    room = new_room("K7M2QX9A", Rules(), "saath", entropy)
    for name in names:
        room = send(room, name, commands.Join(name, name, "teal"))
    return room


def seen_by(room, name):
    return view(room, room.member_on(name), 0)


def test_a_room_deals_from_the_promised_secret_and_each_seats_first_contribution():
    room = lobby()
    promised = seen_by(room, "a")["next"]["commitment"]
    for name, value in [("b", "1" * 32), ("d", "2" * 32), ("b", "3" * 32)]:
        room = send(room, name, commands.Contribute(promised, value))
    room = send(room, "a", commands.Start())
    held = [tuple(seen_by(room, name)["round"]["hand"]) for name in "abcd"]

    ended = seen_by(send(room, "a", commands.Abandon(1)), "c")
    proof = ended["round"]["proof"]
    assert sha256(proof["secret"].encode()).hexdigest() == promised != ended["next"]["commitment"]
    assert proof["contributions"] == ["", "1" * 32, "", "2" * 32]
    assert deal(proof["secret"], proof["contributions"], None) == (ended["round"]["dealer"], held)


def test_no_view_shows_the_secret_or_anothers_contribution_before_the_round_ends():
    waiting = lobby()
    waiting = send(waiting, "b", commands.Contribute(commitment(waiting.next_secret), "1" * 32))
    playing = send(waiting, "a", commands.Start())
    for room in (waiting, playing, send(playing, "a", commands.Pause())):
        for name in ("a", "c", "a TV view"):
            assert waiting.next_secret not in json.dumps(seen_by(room, name))
            assert "1" * 32 not in json.dumps(seen_by(room, name))


def test_a_contribution_serves_one_deal_and_the_dealer_moves_one_seat_on():
    room = lobby()
    old = commands.Contribute(commitment(room.next_secret), "1" * 32)
    first = send(send(room, "b", old), "a", commands.Start())
    between = send(first, "a", commands.Abandon(1))
    with pytest.raises(Refusal, match="another deal"):
        send(between, "b", old)
    second = send(between, "a", commands.Start())
    assert second.tables[0].contributions == ("",) * 4
    assert second.tables[0].round.dealer == (first.tables[0].round.dealer + 1) % 4


def test_the_seating_does_not_depend_on_the_secret():
    room = lobby(names="abcdefghij")
    dealt = [send(replace(room, next_secret=secret), "a", commands.Start()) for secret in numbered(20)]
    assert len({each.tables[0].players for each in dealt}) == 1
