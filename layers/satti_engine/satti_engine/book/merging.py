"""Making one record of a person's and their duplicate's."""

from collections import Counter
from itertools import zip_longest

from .state import ABSENT, LOST, PAR_PARTS, WON, Book, Evening, Person, Tally


def merge(book: Book, duplicate: Person, person_id: str) -> None:
    """A round in which both had hands counts once, and as a win if either won."""
    person = book.person(person_id)
    if person is None:
        book.people.append(person := Person(duplicate.name, duplicate.colour, Tally(person_id)))
    # From the totals, which also hold the evenings that the book has dropped.
    person.tally.add(duplicate.tally)
    person.evenings += duplicate.evenings
    for evening in book.evenings:
        own, other = evening.tally_of(person.id), evening.tally_of(duplicate.id)
        if own and other:
            twice = _counted_twice(evening, own, other)
            person.evenings -= bool(own.rounds and other.rounds)
            own.add(other)
            for tally in (own, person.tally):
                tally.add(twice, times=-1)
            # ABSENT sorts before LOST, and LOST before WON.
            own.hands = "".join(map(max, zip_longest(own.hands, other.hands, fillvalue=ABSENT)))
            own.titles = tuple(sorted({*own.titles, *other.titles}))
            evening.tallies.remove(other)
        elif other:
            other.member = person.id
    _count_streaks(book, person, duplicate)
    _join_duels(book, person, duplicate)
    duplicate.tally, duplicate.evenings = Tally(duplicate.id), 0
    duplicate.streak = duplicate.best_streak = 0


def _counted_twice(evening: Evening, own: Tally, other: Tally) -> Tally:
    twice = Tally(own.member, matches_won=len({*own.titles} & {*other.titles}))
    for seats, *hands in zip(evening.seats, own.hands, other.hands, strict=False):
        if ABSENT not in hands:
            twice.add(Tally(own.member, 1, int(LOST not in hands), PAR_PARTS // int(seats)))
    # Format 2 noted no hands, so of its rounds only those that they must have shared are found.
    unnoted = sum(each.rounds - len(each.hands.replace(ABSENT, "")) for each in (own, other))
    if (shared := unnoted - (evening.rounds - len(evening.seats))) > 0:
        twice.add(Tally(own.member, shared, 0, shared * other.par // other.rounds))
    return twice


def _join_duels(book: Book, person: Person, duplicate: Person) -> None:
    person.duels_won, duplicate.duels_won = dict(Counter(person.duels_won) + Counter(duplicate.duels_won)), {}
    for winner in book.people:
        if wins := winner.duels_won.pop(duplicate.id, 0):
            winner.duels_won[person.id] = winner.duels_won.get(person.id, 0) + wins
    person.duels_won.pop(person.id, None)


def _count_streaks(book: Book, person: Person, duplicate: Person) -> None:
    tallies = filter(None, (evening.tally_of(person.id) for evening in book.evenings))
    runs = [run.count(WON) for run in "".join(tally.hands for tally in tallies).split(LOST)]
    person.streak = runs[-1] if len(runs) > 1 else max(*runs, person.streak)
    person.best_streak = max(*runs, person.best_streak, duplicate.best_streak)
