// The engine's highest score always wins, so its penalties are negative. People count them upwards.

import { t } from "../lib/i18n";
import { scoreText } from "../lib/i18n/score";
import { PENALTIES, type RulesView } from "../lib/protocol";

type Scored = Pick<RulesView, "scoring">;

export const lowestWins = ({ scoring }: Scored) => PENALTIES.some((each) => each === scoring);

export const asCounted = (points: number, rules: Scored) => (lowestWins(rules) ? -points : points);

/** A `change` shows its plus, unless it is a penalty, which would then look like a gain. */
export function pointsText(points: number, rules: Scored, { change = false } = {}): string {
  return scoreText(asCounted(points, rules), { change: change && !lowestWins(rules) });
}

/** What a reader needs beside a list of totals, if anything. */
export function matchTerms(rules: RulesView): string {
  return [
    lowestWins(rules) && t("rules.lowest_wins"),
    rules.target && t("rules.target", { count: rules.target }),
  ]
    .filter(Boolean)
    .join(" ");
}
