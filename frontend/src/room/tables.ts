import type { State } from "../lib/protocol";
import { personOf } from "./members";

/** The index of the table that this person was dealt into, among many. Otherwise -1. */
export function ownTable({ tables = [], you }: State): number {
  return tables.findIndex((table) => table.players.includes(you ?? ""));
}

/** Whether there are scores to show: of this person's own table, or else of the round as a whole. */
export const isScored = ({ phase, room_phase }: State) => phase === "scores" || room_phase === "scores";

/** Where someone had a hand in this round, and what it earned. With their duplicate's too, the better counts. */
export function handOf(state: State, id: string | null) {
  const { round, tables = round ? [{ players: round.players, points: round.result?.points }] : [] } = state;
  const hands = tables.flatMap(({ players, points }, table) =>
    players.flatMap((each, seat) =>
      personOf(state, each) === id ? { table, seat, points: points?.[seat] } : [],
    ),
  );
  return hands.sort((one, other) => (other.points ?? -Infinity) - (one.points ?? -Infinity))[0];
}
