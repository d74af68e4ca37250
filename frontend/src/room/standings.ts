import type { MemberView, State } from "../lib/protocol";

export type Standing = MemberView & { place: number };

/** The engine's standings, first place first. Every screen lists these, and none ranks anyone itself. */
export function standingsOf({ match, members }: State): Standing[] {
  return Object.entries(match.places ?? {}).flatMap(([id, place]) =>
    members.filter((member) => member.id === id).map((member) => ({ ...member, place })),
  );
}

/** Changes whenever a table ends, a round closes or someone's points move, and with no other move. */
export function resultsKey(state: State): string {
  const totals = standingsOf(state).map(({ id, total }) => [id, total]);
  return JSON.stringify([state.match, totals, state.tables?.map((table) => table.over)]);
}

export const leadersIn = (state: State) =>
  standingsOf(state).flatMap(({ id, place }) => (place === 1 ? id : []));
