"""Plays seeded rounds and writes down everything. The same file runs in CPython and in Pyodide."""

import json
from random import Random

from satti_engine import Round, Rules, bots
from satti_engine.deal import deal
from satti_engine.offline.bridge import call

HOUSE_RULES = {
    "opening": ["7H", "7D", "7C", "7S", "any"],
    "passing": ["never", "free", "three"],
    "ace": ["low", "high"],
    "scoring": ["points", "cards", "pips", "ranks", "pot", "wins"],
    "sevens": ["any", "first"],
}


def pick_rules(rng):
    return {name: rng.choice(values) for name, values in HOUSE_RULES.items()}


def engine_round(seed):
    rng = Random(seed)
    dealer, hands = deal(f"parity-{seed}", [""] * (2 if seed < 16 else 3 + seed % 6), None)
    round_ = Round.from_hands(hands, dealer, Rules(**pick_rules(rng), fewest=2))
    # Ustad is much the slowest, so it has one seat in every fifth round.
    levels = ["ustad" if seed % 5 == 0 else "pakka", *["naya", "pakka"] * 4]
    legal = []
    while round_.turn is not None:
        legal.append(round_.legal)
        round_ = round_.play(bots.choose(round_.seen_by(round_.turn), levels[round_.turn], rng))
    return {"moves": round_.moves, "legal": legal, "points": round_.points}


def room_round(seed):
    """Every answer of the bridge, through a round that two people play by its hints."""
    answers = []

    def ask(name, **request):
        entropy = f"{seed:04x}{len(answers):04x}"
        answers.append(json.loads(call(json.dumps({"call": name, "entropy": entropy, "now": 0, **request}))))
        return answers[-1]

    people = [{"name": "आशा", "colour": "teal"}, {"name": "Ravi 🙂", "colour": "red"}]
    rules = pick_rules(Random(seed))
    last = ask("new", people=people, bots=["naya", "pakka", "ustad"], rules=rules)
    while not (round_ := last["state"]["round"])["result"]:
        game = last["game"]
        if last["handover"]:
            last = ask("takePhone", game=game)
        elif round_["legal"]:
            hint = ask("hint", round=round_, rules=rules, seat=round_["turn"])
            ask("marks", hand=round_["hand"], moves=round_["moves"], rules=rules)
            action = "pass" if hint["move"] == "-" else "play"
            turn = {"action": action, "round": 1, "step": len(round_["moves"]), "card": hint["move"]}
            last = ask("send", game=game, message=turn)
        else:
            last = ask("tick", game=game, now=last["due"])
    ask("review", round=round_, rules=rules, seat=2)
    ask("new", people=people[:1], day=f"2026-01-{seed % 28 + 1:02}")
    ask("send", game=last["game"], message={"action": "history"})
    ask("send", game=last["game"], message={"action": "setRules", "rules": {"ace": "sideways"}})
    ask("reopen", game=last["game"], deal=True)
    ask("reopen", game={"format": 99}, deal=True)
    return answers
