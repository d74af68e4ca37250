import { expect, test, vi } from "vitest";
import { STANDARD_RULES } from "../../lib/protocol";
import { rememberedRules } from "./options";
import { PRESET_NAMES, PRESETS, presetOf, withPreset } from "./presets";

function remembering(value: unknown) {
  vi.stubGlobal("localStorage", { getItem: () => JSON.stringify({ format: 1, value }) });
  return rememberedRules();
}

test.each(PRESET_NAMES)("the preset %s is recognised and remembered", (name) => {
  expect(presetOf(PRESETS[name])).toBe(name);
  expect(presetOf({ ...PRESETS[name], ace: "high" })).toBeUndefined();
  expect(remembering(PRESETS[name])).toEqual(PRESETS[name]);
});

test.each(PRESET_NAMES)(
  "the preset %s keeps the rounds, and the timer unless it is about the timer",
  (name) => {
    const rules = withPreset({ ...STANDARD_RULES, ace: "high", rounds: 7, turn_seconds: 45 }, name);
    expect(rules).toEqual({ ...PRESETS[name], rounds: 7, turn_seconds: name === "relaxed" ? 0 : 45 });
    expect(presetOf(rules)).toBe(name);
  },
);

test("every timer and match length that the server takes is remembered, and no other", () => {
  for (let value = -1; value <= 130; value++) {
    expect(!!remembering({ turn_seconds: value })).toBe(value === 0 || (value >= 5 && value <= 120));
    expect(!!remembering({ rounds: value })).toBe(value >= 0 && value <= 50);
  }
});

test.each([{ opening: "8H" }, { rounds: "3" }, { rounds: 1.5 }, { ace: null }, { stake: 5 }])(
  "damaged rules are forgotten: %o",
  (damage) => expect(remembering({ ...STANDARD_RULES, ...damage })).toBeUndefined(),
);
