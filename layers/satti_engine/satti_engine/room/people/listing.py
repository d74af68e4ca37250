"""Whom a state lists. More would outgrow a frame."""

from ..match import standings
from ..play.state import Table
from ..state import MAX_PEOPLE, Room
from .state import Member

MAX_LISTED = MAX_PEOPLE + 8  # with those who have gone and are still shown; bots are not counted


def named(room: Room) -> set[str]:
    """Those whom a screen has to name, even if they have gone."""
    aliases = room.aliases
    players = (aliases.get(member_id, member_id) for member_id in room.players)
    return {room.owner, room.host, *room.seats, *players, *standings.champions(room)}


def essential(room: Room) -> list[Member]:
    ids = named(room)
    return [
        member
        for member in room.members
        if member.id in ids or not (member.departed or member.filler) or standings.is_placed(room, member)
    ]


def members(room: Room) -> list[Member]:
    """While there is space, both halves of a merge are listed."""
    listed = essential(room)
    ids = {*(member.id for member in listed), *room.players, *(member.becoming for member in listed)}
    with_halves = [member for member in room.members if member.id in ids]
    return with_halves if sum(not member.is_bot for member in with_halves) <= MAX_LISTED else listed


def players_at(room: Room, table: Table) -> list[str]:
    """The hand of a duplicate who is not listed is shown as their person's."""
    if table.in_play or not (aliases := room.aliases):
        return list(table.players)
    listed = {member.id for member in members(room)}
    return [each if each in listed else aliases[each] for each in table.players]
