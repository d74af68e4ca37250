"""One seeded evening: people come, play, dither, drop out, fiddle with the controls, and go."""

from collections import Counter
from typing import Any

from satti_engine.room.state import Room

from .cloud import Cloud
from .decoding import decoding_rooms_once
from .phone import Json, Phone
from .referee import Referee
from .whims import random_rules, whim

_STUCK_MS = 900_000
_LONGEST_EVENING_MS = 8 * 3_600_000
_SLOWEST_REPLY_MS = 30_000
_MOST_PHONES = 12
_MOST_PHONES_AT_MANY_TABLES = 18


class SimulationFailure(AssertionError):
    pass


class Evening:
    def __init__(self, seed: int, store: Any = None) -> None:
        self.seed = seed
        self.cloud = Cloud(seed, severity=(0.25, 0.5, 1)[seed % 3], store=store)
        self.referee = Referee()
        self.happenings: Counter[str] = Counter()
        self.sent: set[str] = set()
        self._rng, self._scheduler = self.cloud.rng, self.cloud.scheduler
        self._phones: list[Phone] = []
        self._gone: list[Phone] = []
        self._many_tables = seed % 4 == 1
        self._most_phones = _MOST_PHONES_AT_MANY_TABLES if self._many_tables else _MOST_PHONES
        self._seatings = ("everyone",) * 5 + ("rotate",) if self._many_tables else ("rotate", "everyone")
        self._mishaps = True
        self._book_checked = self._erasing = False
        self._sheet: list[Json] | None = None
        self.cloud.watchers.append(self.referee.watch)

    def play(self, rounds: int) -> None:
        """Raises SimulationFailure, which names the seed, at the first broken promise."""
        try:
            with self.cloud.running(), decoding_rooms_once():
                self._new_phone().enter("create", rules=random_rules(self._rng), seating=self._seatings[0])
                self.referee.progress_at = began = self._scheduler.now
                self._scheduler.after(2000, self._something_happens)
                while self.rounds < rounds:
                    self._step()
                    assert self._scheduler.now - began < _LONGEST_EVENING_MS, "rounds do not finish"
                self._check_score_sheet_and_book()
                self._erase()
        except Exception as error:
            raise SimulationFailure(
                f"Seed {self.seed}: {error!r}. Replay it with --seed {self.seed}."
            ) from error

    @property
    def rounds(self) -> int:
        return len(self.referee.ledger.rounds_over)

    def _step(self) -> None:
        assert self._scheduler.step(), "nothing is left to happen"
        assert not self.cloud.bugs, self.cloud.bugs[0]
        assert self._scheduler.now - self.referee.progress_at < _STUCK_MS, "the room is stuck"

    def _check_score_sheet_and_book(self) -> None:
        self._mishaps = False
        while self._sheet is None or not self._book_checked:
            for phone in self._phones:
                phone.send("history")
                phone.send("book")
            self._wait(10_000)

    def _erase(self) -> None:
        room = self.referee.room
        owner = next(
            (each for each in self._phones if room and (each.state or {}).get("you") == room.owner), None
        )
        if owner and room:
            self.cloud.faults.severity = 0
            self._erasing = True
            owner.send("erase")
            self._wait(20_000)
            erased = self.referee.room is not None and self.referee.room.erased
            assert not erased or not self.cloud.items_of(room.code), "an erased room left something behind"

    def _wait(self, milliseconds: int) -> None:
        until = self._scheduler.now + milliseconds
        while self._scheduler.now < until:
            self._step()

    def _new_phone(self, token: str | None = None) -> Phone:
        phone = Phone(self.cloud, self._rng.choice(["Asha", "Asha", "नानी", "Ravi 🙂"]), token)
        phone.on_state = lambda state: self._think(phone, state)
        phone.on_answer = self._answered
        phone.on_dismissed = lambda: self._lose(phone)
        phone.on_send = lambda message: self.sent.add(message["action"])
        self._phones.append(phone)
        return phone

    def _lose(self, phone: Phone) -> None:
        if phone in self._phones:
            self._phones.remove(phone)
            self._gone.append(phone)

    def _answered(self, message: Json, reply: Json) -> None:
        self.referee.check_answer(message, reply)
        assert reply.get("code") not in ("illegal_card", "not_in_hand"), reply
        assert reply.get("code") != "no_such_room" or self._erasing, reply
        if reply["type"] != "error":
            self.happenings[message["action"]] += 1
        room = self.referee.room
        if reply["type"] == "history" and room and reply["match"] == room.match.number and not room.erased:
            self._check_rows(room, reply["rounds"])
        elif reply["type"] == "book" and self._is_at_rest():
            self.referee.ledger.check_book(reply, whole=True)
            self._book_checked = True

    def _is_at_rest(self) -> bool:
        """No reply that is still on its way can have been read before the last card."""
        return not self._mishaps and self._scheduler.now - self.referee.progress_at > _SLOWEST_REPLY_MS

    def _check_rows(self, room: Room, rows: list[Json]) -> None:
        shown = {(row["number"], row["table"]) for row in rows}
        finished = [each for each in self.referee.ledger.rows if each[0] >= room.match.first_round]
        # A round may finish while the reply is on its way.
        earlier = {each for each in finished if each[0] < finished[-1][0]}
        assert len(shown) == len(rows), "the score sheet has a round twice"
        assert earlier <= shown <= set(finished), "the score sheet lost a round"
        if self._is_at_rest():
            assert shown == set(finished), "the score sheet lost a round"
            self._sheet = rows

    def _think(self, phone: Phone, state: Json) -> None:
        round_ = state["round"]
        if state["phase"] == "playing" and round_["legal"]:
            left = round_["deadline"] - state["now"] if round_["deadline"] else 8000
            # Mostly prompt; sometimes right on the deadline, to race the timer; sometimes long after.
            delay = self._rng.choices(
                [self._rng.uniform(100, 2500), left + self._rng.uniform(-200, 1100), left * 2], [8, 1, 1]
            )
            self._scheduler.after(delay[0], lambda: self._tap(phone, round_))
        elif (
            state["you"]
            and "next" in state
            and "contribution" not in state["next"]
            and self._rng.random() < 0.3
        ):
            phone.send(
                "contribute", commitment=state["next"]["commitment"], value=self._rng.randbytes(16).hex()
            )

    def _tap(self, phone: Phone, round_: Json) -> None:
        turn = {"round": round_["number"], "step": len(round_["moves"])}
        for _ in range(2 if self._rng.random() < 0.1 else 1):
            if round_["can_pass"] and self._rng.random() < 0.2:
                phone.send("pass", **turn)
            else:
                phone.send("play", card=self._rng.choice(round_["legal"]), **turn)

    def _something_happens(self) -> None:
        self._scheduler.after(self._rng.expovariate(1 / 4000), self._something_happens)
        code = self.referee.room.code if self.referee.room else None
        seated = [phone for phone in self._phones if phone.connection and phone.state and phone.state["you"]]
        crowd = 11 if self._many_tables else 3
        if code and (len(self._phones) < crowd or (self._has_space and self._rng.random() < 0.12)):
            # Those who left come back, and so do those who were removed or signed out, to be refused.
            returning = self._gone.pop(0) if self._gone and self._rng.random() < 0.5 else None
            phone = self._new_phone(returning.identity["token"] if returning else None)
            phone.enter("join", room=code, watch=self._rng.random() < 0.1)
        for phone in seated:
            self._keep_the_game_going(phone)
        if seated and self._mishaps and self._rng.random() < 0.5:
            self._mishap(self._rng.choice(seated))

    @property
    def _has_space(self) -> bool:
        return len(self._phones) < self._most_phones

    def _keep_the_game_going(self, phone: Phone) -> None:
        state = phone.state or {}
        if self._rng.random() < 0.5:
            return
        if state.get("locked") and state["you"] == state["host"]:
            phone.send("lock", locked=False)
        elif ask := next((each for each in state.get("asks", ()) if each.get("can_vouch")), None):
            phone.send("vouch", ask=ask["id"], yes=self._rng.random() < 0.8)
        elif state.get("can_start") and "next" not in state:
            phone.send("resume")
        elif state.get("can_start") and self._mishaps:
            phone.send("start" if state["next"]["enough_players"] else "addBot")
        elif state["phase"] == "playing" and state["round"]["legal"] and not state["round"]["deadline"]:
            self._tap(phone, state["round"])

    def _mishap(self, phone: Phone) -> None:
        choice = self._rng.random()
        if choice < 0.25:
            self._drop_out(phone)
        elif choice < 0.26:
            self.happenings["power cut"] += 1
            for each in list(self._phones):
                self._drop_out(each)
        elif choice < 0.3 and self._has_space:
            self.happenings["second device"] += 1
            self._new_phone(phone.identity["token"]).enter("join", room=phone.room)
        elif choice < 0.33:
            secret = self._rng.randbytes(16).hex()
            phone.send("offerSeat", secret=secret)
            self._scheduler.after(
                3000, lambda: self._new_phone().enter("claimSeat", room=phone.room, secret=secret)
            )
        elif choice < 0.39 and self._has_space:
            # A new browser, or someone who has already come in as a duplicate.
            token = self._rng.choice([None, phone.identity["token"]])
            member = self._rng.choice((phone.state or {})["members"])["id"]
            self._new_phone(token).enter("askToBe", room=phone.room, member=member)
        elif choice < 0.4 and self._has_space:
            self._new_phone().enter("display", room=phone.room)
        else:
            host = [each for each in self._phones if each.state and each.state["you"] == each.state["host"]]
            fiddler = self._rng.choice([phone, *host])
            action, fields = whim(fiddler.state or {}, self._rng, self._seatings)
            fiddler.send(action, **fields)

    def _drop_out(self, phone: Phone) -> None:
        if phone.connection:
            self.happenings["drop"] += 1
            phone.drop(noticed_after=self._rng.choice([0, 0, 30_000, 600_000]))
            self._scheduler.after(self._rng.choice([500, 8000, 60_000, 200_000]), phone.connect)
