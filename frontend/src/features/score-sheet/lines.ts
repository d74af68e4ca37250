import type { SheetRow } from "../../lib/protocol";
import type { Standing } from "../../room/standings";

export interface Entry {
  points: number;
  won: boolean;
}

/** One person's match. */
export type Line = Standing & {
  /** By round, with a gap for each one that they did not play. */
  entries: (Entry | undefined)[];
  /** The part of the total that no hand earned: what their missed rounds cost. */
  charge: number;
  /** Before the first round, and after each. */
  totals: number[];
};

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function byRound(rows: SheetRow[]): SheetRow[][] {
  const numbers = [...new Set(rows.map((row) => row.number))];
  return numbers.map((number) => rows.filter((row) => row.number === number));
}

/** Someone who was dealt in beside their own duplicate has two hands, and the better counts. */
function entryFor(id: string, tables: SheetRow[], better: typeof Math.max): Entry | undefined {
  const hands = tables.flatMap(({ players, points }) => points.filter((_, seat) => players[seat] === id));
  const won = tables.some(({ players, winner }) => players[winner] === id);
  return hands.length ? { points: better(...hands), won } : undefined;
}

/** A line for everyone in the standings, in their order, that ends at their total. */
export function linesOf(standings: Standing[], rows: SheetRow[], better = Math.max): Line[] {
  const rounds = byRound(rows);
  return standings.map((standing) => {
    const entries = rounds.map((tables) => entryFor(standing.id, tables, better));
    const steps = rounds.map((tables, index) => entries[index]?.points ?? tables[0]?.mean ?? 0);
    return {
      ...standing,
      entries,
      charge: standing.total - sum(entries.map((entry) => entry?.points ?? 0)),
      totals: [...steps.map((_, index) => sum(steps.slice(0, index))), standing.total],
    };
  });
}

/** As many lines as a chart can tell apart: the leaders, and always the reader. */
export function charted(lines: Line[], you: string | null, most: number): Line[] {
  const own = lines.slice(most).filter((line) => line.id === you);
  return [...lines.slice(0, most - own.length), ...own];
}
