// Whether a deal adds to totals that are not tonight's.

import { signal } from "@preact/signals";
import type { Session } from "../../lib/net/session";
import type { State } from "../../lib/protocol";
import { act } from "../../room/act";

const chosen = signal<Record<string, boolean>>({});
const occasion = ({ room, round }: State) => `${room} ${round?.number}`;

const hasCourseToRun = ({ next, rules, match }: State) =>
  next?.fresh === "evening" && !match.champions && !!(rules.rounds || rules.target);

export const carriesOn = (state: State) => chosen.value[occasion(state)] ?? hasCourseToRun(state);

export function chooseCarryOn(state: State, on: boolean): void {
  chosen.value = { [occasion(state)]: on };
}

/** A game on one phone has no evenings, and so always carries on. */
export function startRound(session: Session, state: State) {
  const fresh = session.online && !!state.next?.fresh && !carriesOn(state);
  return act(session, { action: "start", ...(fresh && { fresh }) });
}
