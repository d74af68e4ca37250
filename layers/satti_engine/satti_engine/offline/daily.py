"""Today's deal: one round that follows from the date alone, so that everyone gets the same with no server."""

from dataclasses import replace

from .. import bots
from ..errors import Refusal
from ..room import commands
from ..rules import Rules
from . import game as games
from .game import Daily, Game, Profile

_LEVELS: tuple[bots.Level, ...] = ("naya", "pakka", "ustad")
_RULES = Rules(turn_seconds=0)


def new_game(person: Profile, day: str, now: int) -> Game:
    lobby = games.new_game([person], _LEVELS, _RULES, now, _entropy(day, 0))
    game = games.act(lobby, commands.Start(), now, b"")
    return replace(game, daily=Daily(day, _ustads_score(game, day, now)))


def act(game: Game, daily: Daily, command: commands.AnyCommand, now: int) -> Game:
    """Nothing may change the terms, and the only next round is the same deal again."""
    if isinstance(command, commands.Start) and not game.room.mid_round:
        again = new_game(Profile(game.holder.name, game.holder.colour, game.holder.face), daily.day, now)
        return games.directed(again, commands.Renumber(game.room.version + 1), now)
    if not isinstance(command, commands.Turn | commands.Tick | commands.Sync | commands.Ping):
        raise Refusal("bad_request", "Today's deal is the same for everyone, and cannot be changed.")
    return games.act(game, command, now, _entropy(daily.day, len(game.table.round.record)))


def _entropy(day: str, step: int) -> bytes:
    """The same cards played get the same replies from the bots."""
    return f"satti-daily-1:{day}:{step}".encode()


def _ustads_score(game: Game, day: str, now: int) -> int:
    while (points := (round_ := game.table.round).points) is None:
        command: commands.AnyCommand = commands.Tick()
        if game.mover is game.holder:
            card = bots.hint(round_.seen_by(game.seat))["move"]
            command = commands.Play(round=game.room.number, step=len(round_.record), card=card)
        now = game.due or now
        game = games.act(game, command, now, _entropy(day, len(round_.record)))
    return points[game.seat]
