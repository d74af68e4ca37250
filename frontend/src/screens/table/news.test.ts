import { expect, test, vi } from "vitest";
import type { State } from "../../lib/protocol";
import { headline } from "./news";

vi.mock("../../lib/i18n", () => ({ t: String, tx: String }));

test.each([
  [false, "common.wins"],
  [true, "table.over"],
])("a winner whose `removed` is %s gets the headline %s", (removed, key) => {
  const state = { you: "m1", phase: "scores", members: [{ id: "m2", removed }] } as State;
  expect(headline(state, ["m1", "m2"], null, 1, String)).toBe(key);
});
