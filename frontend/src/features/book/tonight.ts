import type { BookEvening, State } from "../../lib/protocol";
import { leadersIn, standingsOf } from "../../room/standings";

export type Evening = BookEvening & { open?: boolean };

/** While the latest evening's match can still be finished, the book names its leaders, as the scores do. */
export function withLeaders(evenings: BookEvening[], state: State): Evening[] {
  const [latest, ...earlier] = evenings;
  const people = standingsOf(state).flatMap(({ id, bot }) => (bot ? [] : id));
  if (!latest || latest.finished || state.match.champions || people.length < 2) return evenings;
  return [
    { ...latest, open: true, winners: leadersIn(state).filter((id) => people.includes(id)) },
    ...earlier,
  ];
}
