"""One seeded room: its evenings, the years between them, a mistaken yes, and its end."""

from typing import Any

from satti_engine import daily
from satti_engine.daily.days import open_days
from satti_server.messages import key_of

from . import items
from .cloud import Cloud
from .crowd import Crowd, Family
from .decoding import decoding_rooms_once
from .impostor import Impostor
from .items import DAY_MS
from .phone import Json, Phone
from .referee import Referee

_STUCK_MS = 900_000
_LONGEST_EVENING_MS = 8 * 3_600_000
_EVENINGS = 3
_GAPS_IN_DAYS = (0.3, 1, 8, 29.9, 101, 340, 399.9)
# A round costs in proportion to its phones and mishaps, so the big and wild families play fewer.
_MANY_TABLES, _BIG, _WILD = Family(11, 18, 0.5, 5), Family(3, 12, 0.5, 8), Family(3, 5, 0.5, 12)
_STEADY, _PAIR, _ALONE = Family(3, 4, 0.1, 48), Family(2, 2, 0.1, 36), Family(1, 1, 0.1, 6)
_FAMILIES = (_WILD, _MANY_TABLES, _BIG, _STEADY, _PAIR, _WILD, _STEADY, _ALONE, _STEADY, _PAIR, _STEADY)


class SimulationFailure(AssertionError):
    pass


def family_of(seed: int) -> Family:
    return _FAMILIES[seed % len(_FAMILIES)]


class Life:
    def __init__(self, seed: int, store: Any = None) -> None:
        self.seed = seed
        self.cloud = Cloud(seed, severity=(0.25, 0.5, 1)[seed % 3], store=store)
        self.referee = Referee()
        self.crowd = Crowd(self.cloud, self.referee, family_of(seed))
        self.impostor = Impostor(self.cloud, self.referee, self.crowd, self._wait)
        self._rng, self._scheduler = self.cloud.rng, self.cloud.scheduler
        self.cloud.watchers.append(self.referee.watch)

    def play(self, rounds: int) -> None:
        """Raises SimulationFailure, which names the seed, at the first broken promise."""
        try:
            with self.cloud.running(), decoding_rooms_once():
                self.crowd.make_room()
                for evening in range(1, _EVENINGS + 1):
                    self._play_until(-(-rounds * evening // _EVENINGS))
                    if evening == 2 and self.seed % 2 == 0:
                        self.impostor.come_and_be_put_right()
                    self._let_time_pass()
                    self._check_score_sheet_and_book()
                    if evening < _EVENINGS:
                        self.crowd.come_back(share=0.8)
                self._end()
        except Exception as error:
            raise SimulationFailure(
                f"Seed {self.seed}: {error!r}. Replay it with --seed {self.seed}."
            ) from error

    @property
    def rounds(self) -> int:
        return len(self.referee.ledger.rounds_over)

    def _play_until(self, rounds: int) -> None:
        scheduler, referee = self._scheduler, self.referee
        referee.progress_at = began = scheduler.now
        while len(referee.ledger.rounds_over) < rounds:
            assert scheduler.step(), "nothing is left to happen"
            assert not self.cloud.bugs, self.cloud.bugs[0]
            if scheduler.now - referee.progress_at >= _STUCK_MS:
                assert self._host_vanished_unnoticed(), "the room is stuck"
                referee.progress_at = scheduler.now
            assert scheduler.now - began < _LONGEST_EVENING_MS, "rounds do not finish"
        self._wait(self._rng.choice([0, 0, 20_000]))  # some evenings end in the middle of a round

    def _host_vanished_unnoticed(self) -> bool:
        """The deal then waits for the gateway to close their socket, and two such waits may run together."""
        room = self.referee.room
        dead = self.cloud.sockets.keys() - {phone.connection for phone in self.crowd.phones}
        devices = set(room.member(room.host).devices)
        return not room.mid_round and bool(devices) and devices <= dead

    def _wait(self, milliseconds: float) -> None:
        self._scheduler.run_for(round(milliseconds))
        assert not self.cloud.bugs, self.cloud.bugs[0]

    def _let_time_pass(self) -> None:
        """Between the gaps, somebody only opens the TV link, or posts a daily deal."""
        self.crowd.go_home()
        for visit in range(self._rng.choice([1, 2, 3])):
            if visit and self._rng.random() < 0.2:
                self._post_daily()
            elif visit:
                self._visit("display").drop()
            self._wait(3_600_000)
            left_at = self._scheduler.now
            life = self.referee.stored.expires * 1000 - left_at
            self._wait(min(self._rng.choice(_GAPS_IN_DAYS) * DAY_MS, life - 3_600_000))
            before = items.keys_of(self.cloud, self.referee.room.code)
            items.expire(self.cloud, self.referee.room.code)
            items.check_kept_together(self.cloud, self.referee, before, left_at)

    def _post_daily(self) -> None:
        day, cards = open_days(self._scheduler.now)[0], list[str]()
        while legal := daily.play(day, cards).legal:
            cards.append(legal[0])
        phone = self.crowd.stranger(self._rng.choice(self.crowd.tokens))
        phone.enter("postDaily", room=self.referee.room.code, day=day, cards=cards)
        self._wait(5000)
        phone.drop()

    def _visit(self, action: str, token: str | None = None) -> Phone:
        phone = self.crowd.stranger(token)
        with self.cloud.faults.calm():
            phone.enter(action, room=self.referee.room.code)
            self._wait(2000)
        if phone.state:
            items.check_has_whole_life(self.referee.stored, self._scheduler.now)
        return phone

    def _check_score_sheet_and_book(self) -> None:
        """On a TV, which sets no round going."""
        tv = self._visit("display")
        if tv.state is None:  # the room is locked, or has all its TVs
            return
        replies: dict[str, Json] = {}
        tv.on_answer = lambda _message, reply: replies.update({reply["type"]: reply})
        with self.cloud.faults.calm():
            tv.send("history")
            tv.send("book")
            self._wait(1000)
        tv.drop()
        self.referee.check_at_rest(replies["history"], replies["book"])
        self.crowd.happenings["whole book checked"] += 1

    def _end(self) -> None:
        room = self.referee.room
        trusted = {
            each.key for each in room.member(room.owner).tokens if not each.is_new(self._scheduler.now)
        }
        token = next((each for each in self.crowd.tokens if key_of(each) in trusted), None)
        if token and self._rng.random() < 0.8:
            self._erase(token)
        self.referee.is_ending = True
        self._wait(3_600_000)
        self._wait(items.longest_kept_ms(room if self.referee.room.erased else self.referee.room))
        items.expire(self.cloud, room.code)
        assert not self.cloud.items_of(room.code), "an item outlived its room"

    def _erase(self, token: str) -> None:
        """Just after midnight, so that the join which races it has the book to file."""
        code, faults = self.referee.room.code, self.cloud.faults
        self._visit("join", token).drop()
        self._wait(-(self._scheduler.now + 10_000) % DAY_MS)
        owner = self._visit("join", token)
        if self.referee.room.owner != (owner.state or {}).get("you"):
            return
        self._wait(10_000)
        self.referee.is_ending = True
        is_stormy = self._rng.random() < 0.3
        racer = self.crowd.stranger()
        with faults.calm(unless=is_stormy):
            faults.planned += self._rng.choice(items.ERASURE_FAULTS)
            owner.watchful = racer.watchful = is_stormy  # or else nobody sends anything more
            self._scheduler.after(self._rng.uniform(0, 60), lambda: owner.send("erase"))
            if self._rng.random() < 0.6:
                racer.enter("join", room=code)
            self._wait(90_000)
            faults.planned.clear()
        if self.referee.room.erased:
            self.crowd.happenings["room erased"] += 1
            if is_stormy:
                self._visit("join")
            left = {item["sk"]["S"] for item in self.cloud.items_of(code)}
            # With its timer lost too, what a racing handler wrote before it died is left to expire.
            assert "room" not in left if is_stormy else not left, "an erased room left something behind"
        owner.drop()
        racer.drop()
