import { expect, test } from "vitest";
import { humanPause } from "./pause";

const pauses = (left: number) => [0, 0.25, 0.5, 0.75, 1].map((chance) => humanPause(left, () => chance));

test("the pause varies from one second to five, and is more often short", () => {
  expect(pauses(15_000)).toEqual([1000, 1250, 2000, 3250, 5000]);
  expect(pauses(Infinity)).toEqual(pauses(15_000));
});

test.each([5000, 1200, 100])("with %i ms left it still varies, and ends well before the deadline", (left) => {
  expect(new Set(pauses(left)).size).toBe(5);
  expect(Math.max(...pauses(left))).toBeLessThanOrEqual(left * 0.6);
});
