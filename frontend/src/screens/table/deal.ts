import type { RoundView, State } from "../../lib/protocol";

/** Tables share a round's number, so it takes both to tell one deal from another. */
export const dealKey = (round: RoundView) => `${round.number}:${round.table}`;

export const isPaused = (state: State, turn: number | null) => state.room_phase === "paused" && turn !== null;
