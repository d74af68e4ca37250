import { load } from "../../lib/device/storage";
import { ADDED_RULES, RULE_CHOICES, RULE_RANGES, type RulesView, STANDARD_RULES } from "../../lib/protocol";

export type RuleName = keyof RulesView;

export type AllRules = Required<RulesView>;

/** The added rules are left out at their defaults, on the wire and in storage, as earlier releases refuse them. */
export const inFull = (rules: Partial<RulesView>): AllRules => ({
  ...STANDARD_RULES,
  ...ADDED_RULES,
  ...rules,
});

export function inBrief(rules: RulesView): RulesView {
  const brief = { ...rules };
  for (const name of Object.keys(ADDED_RULES) as (keyof typeof ADDED_RULES)[])
    if (brief[name] === ADDED_RULES[name]) delete brief[name];
  return brief;
}

export function differences(rules: RulesView, from: RulesView = STANDARD_RULES): RuleName[] {
  const [ours, theirs] = [inFull(rules), inFull(from)];
  return (Object.keys(inFull({})) as RuleName[]).filter((name) => ours[name] !== theirs[name]);
}

export const isStandard = (rules: RulesView) => differences(rules).length === 0;

function allowed([name, value]: [string, unknown]): boolean {
  const choices: Record<string, readonly unknown[]> = RULE_CHOICES;
  const ranges: Record<string, readonly [number, number]> = RULE_RANGES;
  const range = ranges[name];
  if (!range) return !!choices[name]?.includes?.(value);
  // 0 switches an amount off.
  return value === 0 || (Number.isInteger(value) && Number(value) >= range[0] && Number(value) <= range[1]);
}

/** The rules that were last chosen on this device. Damaged storage must not get every new room refused. */
export function rememberedRules(): RulesView | undefined {
  const rules = { ...STANDARD_RULES, ...load<RulesView>("rules") };
  return Object.entries(rules).every(allowed) ? rules : undefined;
}
