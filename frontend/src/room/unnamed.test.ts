import { expect, test } from "vitest";
import { isUnnamed } from "./unnamed";

test("the word for someone with no name is known in every language", () => {
  const words = import.meta.glob<{ you: string }>("../../locales/*/table.json", {
    eager: true,
    import: "common",
  });
  expect(new Set(Object.values(words).map(({ you }) => isUnnamed(you)))).toEqual(new Set([true]));
  expect(isUnnamed("Asha")).toBe(false);
});
