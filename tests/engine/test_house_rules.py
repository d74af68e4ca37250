"""docs/play/rules.md, checked against a referee that shares no code with the engine."""

from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satti_engine import IllegalMove, Round, Rules
from satti_engine.errors import Refusal
from satti_engine.room import commands
from satti_engine.room.apply import apply, new_room
from satti_engine.room.views.view import view
from satti_engine.rows import obstacle, timeout_card

OPTIONS = {
    "opening": ["7H", "7D", "7C", "7S", "any"],
    "passing": ["never", "free", "three"],
    "ace": ["low", "high"],
    "scoring": ["points", "cards", "pips", "ranks", "pot", "wins"],
    "sevens": ["any", "first"],
}
COMBINATIONS = [dict(zip(OPTIONS, values, strict=True)) for values in product(*OPTIONS.values())]
NUMBERS = dict(zip("A23456789TJQK", range(1, 14), strict=True))
CARDS = [rank + suit for suit in "HDCS" for rank in NUMBERS]


class Referee:
    """Keeps each row as its two ends, as a person at the table would."""

    def __init__(self, hands, dealer, rules):
        self.hands, self.rules, self.seats = [set(hand) for hand in hands], rules, len(hands)
        self.rows, self.moves, self.passes_in_a_row = {}, [], 0
        self.played = [[] for _ in hands]
        self.passes, self.chosen = [0] * self.seats, [0] * self.seats
        holders = [seat for seat, hand in enumerate(hands) if rules.opening in hand]
        self.turn = holders[0] if holders else (dealer + 1) % self.seats
        self._pass_the_stuck()

    def number(self, card):
        return 14 if card[0] == "A" and self.rules.ace == "high" else NUMBERS[card[0]]

    def fits(self, card):
        if not self.rows and self.rules.opening != "any":
            return card == self.rules.opening
        if card[1] not in self.rows:
            return card[0] == "7"
        low, high = self.rows[card[1]]
        return self.number(card) in (low - 1, high + 1)

    def owed(self):
        sevens = [card for card in self.hands[self.turn] if card[0] == "7" and self.fits(card)]
        return sevens if self.rules.sevens == "first" else []

    def legal(self):
        """In the order that the timer prefers."""
        fitting = self.owed() or filter(self.fits, self.hands[self.turn])
        return sorted(fitting, key=lambda card: (self.number(card), "HDCS".index(card[1])))

    def may_pass(self):
        allowed = {"never": False, "free": True, "three": self.chosen[self.turn] < 3}[self.rules.passing]
        return allowed and bool(self.rows) and self.passes_in_a_row < self.seats and not self.owed()

    def play(self, move):
        if move == "-":
            self.chosen[self.turn] += 1
            self._pass()
        else:
            low, high = self.rows.get(move[1], (7, 7))
            self.rows[move[1]] = min(low, self.number(move)), max(high, self.number(move))
            self.hands[self.turn].remove(move)
            self.played[self.turn].append(move)
            self.moves.append(move)
            self.passes_in_a_row = 0
            self.turn = (self.turn + 1) % self.seats if self.hands[self.turn] else None
        self._pass_the_stuck()

    def _pass(self):
        self.moves.append("-")
        self.passes[self.turn] += 1
        self.passes_in_a_row += 1
        self.turn = (self.turn + 1) % self.seats

    def _pass_the_stuck(self):
        while self.turn is not None and not self.legal():
            self._pass()

    def score(self, seat):
        left, played = self.hands[seat], self.played[seat]
        ends = "2A" if self.rules.ace == "high" else "AK"
        return {
            "points": len(played) + 2 * sum(card[0] in ends for card in played) + 20 * (not left),
            "cards": -len(left),
            "pips": -sum(10 if card[0] in "JQK" else NUMBERS[card[0]] for card in left),
            "ranks": -sum(map(self.number, left)),
            "pot": (self.seats + sum(self.passes)) * (not left) - 1 - self.passes[seat],
            "wins": int(not left),
        }[self.rules.scoring]


def play_beside_the_referee(rules, seats, random, wish_to_pass):
    deck, dealer = random.sample(CARDS, 52), random.randrange(seats)
    hands = [deck[seat::seats] for seat in range(seats)]
    round_, referee = Round.from_hands(hands, dealer, rules), Referee(hands, dealer, rules)
    while referee.turn is not None:
        legal, may_pass = referee.legal(), referee.may_pass()
        assert (round_.turn, round_.moves, round_.points) == (referee.turn, referee.moves, None)
        assert sorted(round_.legal) == sorted(legal)
        assert timeout_card(round_.legal, rules) == legal[0]
        assert round_.seen_by(round_.turn).can_pass == may_pass
        forbidden = sorted(referee.hands[referee.turn] - set(legal))
        for move in random.sample(forbidden, min(1, len(forbidden))) + ["-"] * (not may_pass):
            with pytest.raises(IllegalMove):
                round_.play(move)
            if move != "-":
                reason, before = obstacle(move, round_.hands[round_.turn], round_.moves, rules)
                assert reason == ("seven_first" if referee.fits(move) else "waits_for")
                assert before in legal if referee.fits(move) else before not in referee.moves
        move = "-" if may_pass and random.random() < wish_to_pass else random.choice(legal)
        round_ = round_.play(move)
        referee.play(move)
    assert (round_.turn, round_.moves, round_.winner) == (None, referee.moves, referee.hands.index(set()))
    assert round_.points == [referee.score(seat) for seat in range(seats)]
    assert rules.scoring != "pot" or sum(round_.points) == 0


@pytest.mark.parametrize("seats", range(2, 9))
def test_every_combination_of_rules_plays_to_the_end_as_the_referee_says(seats):
    random = Random(seats)
    assert len(COMBINATIONS) == 360
    for rules in COMBINATIONS:
        fewest = random.choice([2, min(seats, 3)])
        play_beside_the_referee(Rules(**rules, fewest=fewest), seats, random, random.choice([0.1, 0.5, 1]))


@given(st.sampled_from(COMBINATIONS), st.integers(2, 8), st.randoms(use_true_random=True), st.floats(0, 1))
def test_any_deal_and_any_liking_for_passes_play_as_the_referee_says(rules, seats, random, wish_to_pass):
    play_beside_the_referee(Rules(**rules, fewest=2), seats, random, wish_to_pass)


def one_suit_each(dealer=3, **rules):
    return Round.from_hands([CARDS[start : start + 13] for start in range(0, 52, 13)], dealer, Rules(**rules))


def after(round_, moves):
    for move in moves.split():
        round_ = round_.play(move)
    return round_


def by_the_timer(round_):
    while round_.turn is not None:
        round_ = round_.play(timeout_card(round_.legal, round_.rules))
    return round_


# Hearts open and run out first. The timer plays downwards and then upwards, so each of the others has
# played twelve cards, one of them an end, and is left with the top card: the King, or the Ace when high.
@pytest.mark.parametrize(
    ("scoring", "ace", "winner", "others"),
    [
        ("points", "low", 13 + 2 * 2 + 20, 12 + 2),
        ("points", "high", 13 + 2 * 2 + 20, 12 + 2),
        ("cards", "low", 0, -1),
        ("pips", "low", 0, -10),
        ("pips", "high", 0, -1),
        ("ranks", "low", 0, -13),
        ("ranks", "high", 0, -14),
        ("pot", "low", 3, -1),
        ("wins", "low", 1, 0),
    ],
)
def test_each_scoring_gives_its_known_score(scoring, ace, winner, others):
    assert by_the_timer(one_suit_each(scoring=scoring, ace=ace)).points == [winner, others, others, others]


@pytest.mark.parametrize(
    ("opening", "first", "points"),
    [
        ("7H", "7H", [37, 14, 14, 14]),
        ("7D", "7D", [14, 37, 14, 14]),
        ("7C", "7C", [14, 14, 37, 14]),
        ("7S", "7S", [14, 14, 14, 37]),
        ("any", "7C", [14, 14, 37, 14]),
    ],
)
def test_the_opening_decides_who_starts_and_so_who_wins_a_level_race(opening, first, points):
    round_ = one_suit_each(dealer=1, opening=opening)
    assert round_.legal == [first]
    assert by_the_timer(round_).points == points


def test_under_any_seven_a_first_seat_with_none_is_passed_and_pays_for_it():
    hearts, diamonds, clubs, spades = (CARDS[start : start + 13] for start in range(0, 52, 13))
    hearts.remove("7H")
    round_ = Round.from_hands([hearts, [*diamonds, "7H"], clubs, spades], 3, Rules("any", scoring="pot"))
    assert (round_.moves, round_.legal) == (["-"], ["7H", "7D"])
    assert by_the_timer(round_).points == [5 - 2, -1, -1, -1]


def test_with_the_ace_high_a_king_is_an_ordinary_card_and_a_two_is_an_end():
    upwards = " ".join(rank + suit for rank in "789TJQKA6543" for suit in "HDCS")
    round_ = after(one_suit_each(ace="high"), upwards + " 2H")
    assert round_.points == [13 + 2 + 2 + 20, 12 + 2, 12 + 2, 12 + 2]


def test_a_free_pass_hands_the_race_to_the_next_seat_and_goes_into_the_pot():
    round_ = after(one_suit_each(passing="free", scoring="pot"), "7H 7D 7C 7S" + " - 6D 6C 6S - 5D 5C 5S")
    assert by_the_timer(round_).points == [-3, 6 - 1, -1, -1]


def test_a_fourth_chosen_pass_is_refused_under_three():
    moves = "7H 7D 7C 7S - 6D 6C 6S - 5D 5C 5S - 4D 4C 4S"
    round_ = after(one_suit_each(passing="three", scoring="ranks"), moves)
    with pytest.raises(IllegalMove, match="must play"):
        round_.play("-")
    assert by_the_timer(round_).points == [-(11 + 12 + 13), 0, -13, -13]


def test_under_sevens_first_a_seven_that_fits_rules_out_other_cards_and_passing():
    ours, rules = {"7H", "8H", "7S", "7C"}, Rules(passing="free", fewest=2, sevens="first")
    round_ = after(Round.from_hands([ours, set(CARDS) - ours], 0, rules), "7H 7D")
    assert round_.legal == ["7C", "7S"]
    for move, code in [("8H", "illegal_card"), ("-", "must_play")]:
        with pytest.raises(IllegalMove) as refusal:
            round_.play(move)
        assert refusal.value.code == code


@pytest.mark.parametrize("passing", ["free", "three"])
@pytest.mark.parametrize("moves", ["", "7H - - - -"], ids=["before the first card", "after a lap of passes"])
def test_nobody_may_stall_the_round_by_passing(passing, moves):
    round_ = after(one_suit_each(passing=passing), moves)
    with pytest.raises(IllegalMove, match="must play"):
        round_.play("-")


@pytest.mark.parametrize(
    "wrong",
    [
        *({name: "other"} for name in OPTIONS),
        *({"turn_seconds": seconds} for seconds in (-1, 4, 121, 15.0, True)),
        *({"rounds": rounds} for rounds in (-1, 51, "3", True)),
        *({"fewest": seats} for seats in (0, 1, 4, "2", 2.0, True)),
        *({"target": total} for total in (-1, 1001, "50", 50.0, True)),
    ],
    ids=str,
)
def test_a_rule_outside_its_range_is_refused(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        Rules(**wrong)


class Family:
    """A room of people named a, b, c and so on, of whom a is the host."""

    def __init__(self, rules, seats=3, seed=0):
        self.random, self.now = Random(seed), 0
        self.room = new_room("K7M2QX9A", rules, "saath", self.random.randbytes(8))
        for name in "abcdefgh"[:seats]:
            self.send(commands.Join(name, name, "teal"), name)

    def send(self, command, name="a"):
        request = commands.Request(command, name, entropy=self.random.randbytes(8))
        self.room = apply(self.room, request, self.now)

    @property
    def state(self):
        return view(self.room, None, self.now)

    @property
    def totals(self):
        return {member["id"]: member["total"] for member in self.state["members"]}

    def play_round(self):
        self.send(commands.Start())
        while mover := self.room.mover_at(self.room.tables[0]):
            round_ = self.room.tables[0].round
            card = self.random.choice(round_.legal)
            self.send(commands.Play(self.room.number, len(round_.moves), card), mover.name)
        ended = self.state["round"]
        return dict(zip(ended["players"], ended["result"]["points"], strict=True))


@pytest.mark.parametrize("seconds", [5, 15, 120])
def test_the_timer_plays_when_the_chosen_seconds_are_up_and_no_sooner(seconds):
    family = Family(Rules(turn_seconds=seconds))
    family.send(commands.Start())
    for family.now, moves in [(seconds * 1000 - 1, []), (seconds * 1000, ["7H"])]:
        family.send(commands.Tick())
        assert family.state["round"]["moves"][:1] == moves


def test_with_no_timer_a_turn_never_runs_out():
    family = Family(Rules(turn_seconds=0))
    family.send(commands.Start())
    family.now = 86_400_000
    family.send(commands.Tick())
    assert (family.state["round"]["deadline"], family.state["round"]["moves"]) == (None, [])


@given(
    st.sampled_from(COMBINATIONS),
    st.just(0) | st.integers(5, 120),
    st.integers(1, 2),
    st.integers(3, 8),
    st.integers(0, 999),
)
def test_a_match_ends_after_its_rounds_and_the_highest_totals_are_champions(
    rules, timer, rounds, seats, seed
):
    family = Family(Rules(**rules, turn_seconds=timer, rounds=rounds), seats, seed)
    totals = dict.fromkeys(family.totals, 0)
    for _ in range(rounds):
        assert "champions" not in family.state["match"]
        for member, points in family.play_round().items():
            totals[member] += points
    ranked = sorted(totals.values(), reverse=True)
    assert family.totals == totals
    assert family.state["match"]["places"] == {member: ranked.index(totals[member]) + 1 for member in totals}
    assert set(family.state["match"]["champions"]) == {each for each in totals if totals[each] == ranked[0]}


def test_two_rounds_won_by_different_people_make_joint_champions_and_a_third_place():
    for seed in range(20):
        family = Family(Rules(scoring="wins", rounds=2), seed=seed)
        if family.play_round() != family.play_round():
            break
    assert sorted(family.totals.values()) == [0, 1, 1]
    assert sorted(family.state["match"]["places"].values()) == [1, 1, 3]
    assert len(family.state["match"]["champions"]) == 2


def test_a_rematch_starts_from_nothing_and_an_abandoned_round_does_not_count():
    family = Family(Rules(rounds=1))
    family.play_round()
    family.send(commands.Start())
    family.send(commands.Abandon(2))
    assert family.state["match"] == {"number": 2, "played": 0}
    assert set(family.totals.values()) == {0}


def test_changing_the_scoring_needs_a_confirmation_and_clears_the_totals():
    family = Family(Rules())
    points = family.play_round()
    family.send(commands.SetRules(Rules(ace="high")))
    with pytest.raises(Refusal, match="new match"):
        family.send(commands.SetRules(Rules(scoring="wins")))
    assert family.totals == points
    family.send(commands.SetRules(Rules(scoring="wins"), confirm=True))
    assert (family.state["match"]["number"], set(family.totals.values())) == (2, {0})


def test_shortening_a_match_ends_it_and_lengthening_it_carries_on():
    family = Family(Rules())
    points = family.play_round()
    family.send(commands.SetRules(Rules(rounds=1)))
    assert "champions" in family.state["match"]
    family.send(commands.SetRules(Rules(rounds=2)))
    assert "champions" not in family.state["match"]
    assert family.totals == points
