import { expect, test } from "vitest";
import type { Command } from "../../lib/protocol";
import type { Standing } from "../../room/standings";
import { fetchHistory } from "./history";
import { charted, linesOf } from "./lines";
import { spreadOut, ticksFor } from "./scale";

const row = (number: number, players = ["a"], points = [1]) => ({
  number,
  table: 0,
  players,
  points,
  winner: 0,
});

test("a long match is fetched page by page, oldest round first", async () => {
  const all = Array.from({ length: 120 }, (_, index) => row(index + 3));
  async function send(command: Command) {
    const earlier = all.filter(
      ({ number }) => number < (("before" in command && command.before) || Infinity),
    );
    return {
      type: "history",
      match: 1,
      rounds: earlier.slice(-50),
      names: {},
      more: earlier.length > 50,
    } as const;
  }
  expect((await fetchHistory({ send }))?.rounds).toEqual(all);
});

test("a refused page gives no half-made sheet", async () => {
  expect(
    await fetchHistory({ send: async () => ({ type: "error", code: "no_connection" }) }),
  ).toBeUndefined();
});

const placed = (totals: Record<string, number>) =>
  Object.entries(totals).map(([id, total]) => ({ id, total }) as Standing);
const won = (points: number) => ({ points, won: true });
const lost = (points: number) => ({ points, won: false });

test("a total stays level through the rounds that a person sat out", () => {
  const rows = [row(1, ["a", "b"], [40, 9]), row(2, ["c", "a"], [30, 4])];
  expect(linesOf(placed({ a: 44, c: 30, b: 9 }), rows)).toMatchObject([
    { id: "a", entries: [won(40), lost(4)], totals: [0, 40, 44], charge: 0 },
    { id: "c", entries: [undefined, won(30)], totals: [0, 0, 30], charge: 0 },
    { id: "b", entries: [lost(9), undefined], totals: [0, 9, 9], charge: 0 },
  ]);
});

test("a round's tables make one column, without fillers or those who have gone", () => {
  const rows = [row(4, ["gone", "a"], [40, 9]), row(4, ["b", "filler"], [30, 4])];
  expect(linesOf(placed({ b: 30, a: 9 }), rows)).toMatchObject([
    { id: "b", entries: [won(30)] },
    { id: "a", entries: [lost(9)] },
  ]);
});

test("the better hand counts for someone who was dealt in twice, at one table or at two", () => {
  const rows = [row(1, ["b", "a", "a"], [40, 9, 5]), row(2, ["b", "a"], [30, 4]), row(2, ["a"], [35])];
  expect(linesOf(placed({ a: 44 }), rows)).toMatchObject([{ entries: [lost(9), won(35)], charge: 0 }]);
  expect(linesOf(placed({ a: 9 }), rows, Math.min)).toMatchObject([{ entries: [lost(5), won(4)] }]);
});

test("under penalty scoring a missed round is charged apart, and the chart falls by its mean", () => {
  const rows = [
    { ...row(1, ["a", "b"], [0, -9]), mean: -4 },
    { ...row(2, ["c", "a"], [0, -6]), mean: -3 },
  ];
  expect(linesOf(placed({ c: -4, a: -6, b: -12 }), rows)).toMatchObject([
    { entries: [undefined, won(0)], charge: -4, totals: [0, -4, -4] },
    { entries: [won(0), lost(-6)], charge: 0, totals: [0, 0, -6] },
    { entries: [lost(-9), undefined], charge: -3, totals: [0, -9, -12] },
  ]);
});

test.each([
  ["b", "abc"],
  ["e", "abe"],
  [null, "abc"],
])("a crowded chart read by %s shows %s", (you, shown) => {
  const lines = linesOf(placed({ a: 5, b: 4, c: 3, d: 2, e: 1 }), []);
  expect(charted(lines, you, 3).map((line) => line.id)).toEqual([...shown]);
});

test.each([
  { values: [0], ticks: [0, 1] },
  { values: [14, 83], ticks: [0, 20, 40, 60, 80, 100] },
  { values: [-37, -2], ticks: [-40, -30, -20, -10, 0] },
  { values: [-4, 9], ticks: [-5, 0, 5, 10] },
])("the chart's scale spans $values and 0 in round steps", ({ values, ticks }) => {
  expect(ticksFor(values)).toEqual(ticks);
});

test("names with equal totals are moved apart, and stay on the chart", () => {
  expect(spreadOut([0, 0, 50, 100, 100], 10)).toEqual([0, 10, 50, 90, 100]);
});
