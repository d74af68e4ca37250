import { expect, test } from "vitest";
import { pickLanguage } from "./languages";

test.each([
  [[undefined, "mr-IN", "en"], "mr"],
  [["hinglish", "gu"], "hinglish"],
  [[undefined, "hi-Latn-IN"], "hinglish"],
  [["toString", "zz-IN"], "en"],
])("%j is spoken to in %s", (wishes, chosen) => {
  expect(pickLanguage(wishes)).toBe(chosen);
});
