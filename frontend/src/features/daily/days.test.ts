import { beforeEach, expect, test, vi } from "vitest";
import { firstScore, noteScore, streak, today, whyShut } from "./days";

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
});

test("the day turns at midnight in India", () => {
  expect(today(Date.parse("2026-12-31T18:29:59Z"))).toBe("2026-12-31");
  expect(today(Date.parse("2026-12-31T18:30:00Z"))).toBe("2027-01-01");
});

test("the first try is the one that counts", () => {
  noteScore("2026-01-26", 0);
  noteScore("2026-01-26", 37);
  expect(firstScore("2026-01-26")).toBe(0);
});

test("a streak runs across months, and ends only once a day has been missed", () => {
  for (const day of ["2026-02-25", "2026-02-27", "2026-02-28", "2026-03-01"]) noteScore(day, 12);
  expect([streak("2026-03-01"), streak("2026-02-25"), streak("2026-03-02")]).toEqual([3, 1, 3]);
  expect(streak("2026-03-03")).toBe(0);
});

test("today and the six days before it are open", () => {
  const days = ["2027-02-23", "2027-02-24", "2027-03-02", "2027-03-03", "2027-02-29", "2027-3-1", "soon"];
  expect(days.map((day) => whyShut(day, "2027-03-02") ?? "open").join(" ")).toBe(
    "closed open open future no_date no_date no_date",
  );
});
