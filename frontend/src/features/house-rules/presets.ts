import { save } from "../../lib/device/storage";
import type { RulesView } from "../../lib/protocol";
import { STANDARD_RULES } from "../../lib/protocol";
import { differences } from "./options";

export const PRESETS = {
  standard: STANDARD_RULES,
  satte: { ...STANDARD_RULES, scoring: "pips" },
  fantan: { ...STANDARD_RULES, opening: "any", scoring: "pot" },
  relaxed: { ...STANDARD_RULES, turn_seconds: 0 },
} as const satisfies Record<string, RulesView>;

export type Preset = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

/** A preset is a way to play. It leaves the match's length alone, and the timer unless it is about the timer. */
export function withPreset({ rounds, turn_seconds }: RulesView, name: Preset): RulesView {
  return { ...PRESETS[name], rounds, ...(name !== "relaxed" && { turn_seconds }) };
}

/** With no timer, the standard game is also the relaxed one, so the preset that was `tapped` comes first. */
export function presetOf(rules: RulesView, tapped: Preset = "relaxed"): Preset | undefined {
  return [tapped, ...PRESET_NAMES].find((name) => differences(rules, withPreset(rules, name)).length === 0);
}

export function rememberRules(rules: RulesView): void {
  save("rules", rules);
}
