import { expect, test } from "vitest";
import type { State } from "../../lib/protocol";
import { type Line, type Told, toldBy, withNews } from "./told";

const members = ["Asha", "Ravi", "ravi"].map((name, index) => ({ id: `m${index + 1}`, name }));
const room = (changes: object) => ({ v: 2, you: "m1", host: "m2", members, ...changes }) as State;
const told = (changes: object) => toldBy({ before: room({ v: 1 }), state: room(changes) });

test("a namesake who has gone is told by the number that they had", () => {
  const news = [{ event: "left", member: "m3", name: "ravi" }];
  expect(told({ members: members.slice(0, 2), news })).toMatchObject([{ event: "left", name: "ravi (2)" }]);
});

test("a new host is told once, even when the state that said so was lost", () => {
  const news = [{ event: "host", member: "m1", name: "Asha" }];
  expect(told({ host: "m1", news })).toMatchObject([{ event: "you_host" }]);
  expect(told({ host: "m3" })).toMatchObject([{ event: "host", name: "ravi (2)" }]);
  expect(told({ host: "m3", v: 0 })).toEqual([]);
});

test("people hear of a browser let in as them, but not of their own arrival", () => {
  const news = [
    { event: "arrived", member: "m1", name: "Asha" },
    { event: "vouched", member: "m1", name: "Asha", by: "m1" },
  ];
  expect(told({ news })).toMatchObject([{ event: "new_browser", name: "Asha" }]);
});

test("a yes that is still on the screen is not told twice", () => {
  const yes: Told = { event: "vouched", name: "Ravi", by: "Asha" };
  expect(withNews(withNews([], yes), yes)).toHaveLength(1);
});

test("arrivals share a line, and news that has become untrue is dropped", () => {
  const news: [Told["event"], string][] = [
    ["arrived", "Nani"],
    ["host", "Dadi"],
    ["arrived", "Bua"],
    ["arrived", "Ravi"],
    ["left", "Bua"],
    ["host", "Asha"],
  ];
  const lines = news.reduce((all: Line[], [event, name]) => withNews(all, { event, name, by: "" }), []);
  expect(lines.map(({ event, names }) => [event, ...names])).toEqual([
    ["arrived", "Nani", "Ravi"],
    ["left", "Bua"],
    ["host", "Asha"],
  ]);
});
