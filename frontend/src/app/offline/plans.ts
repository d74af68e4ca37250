// Who plays in each kind of offline game, and where it is kept.

import type { Lineup } from "../../features/engine/calls";
import type { Plan } from "../../features/engine/local-game";
import { rememberedRules } from "../../features/house-rules/options";
import { address, landing } from "../../lib/device/address";
import { load, save } from "../../lib/device/storage";
import { t } from "../../lib/i18n";
import type { RulesView } from "../../lib/protocol";
import { toast } from "../../lib/ui/toast";
import { savedProfile } from "../../room/memory";

const QUICK_GAME = "offline.quick";
const CUSTOM_GAME = "offline.custom";
const LINEUP = "offline.lineup";

export function me(): Lineup["people"][number] {
  const { name, colour, face } = savedProfile();
  return { name: name.trim() || t("common.you"), colour, face };
}

/** Nobody is kept waiting offline, so there is no timer unless one is chosen here. */
export function startingRules(): Partial<RulesView> {
  return { ...rememberedRules(), turn_seconds: 0 };
}

/** A reload, which is also how a new release arrives, must not sweep the scores away. */
function justReloaded(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload" && address.peek() === landing;
}

const onUnreadable = () => toast(t("offline.unreadable"));

export function quickPlan(): Plan {
  const lineup: Lineup = { people: [me()], bots: ["naya", "pakka", "ustad"], rules: startingRules() };
  return { key: QUICK_GAME, lineup, deal: !justReloaded(), onUnreadable };
}

/** A new game for a lineup just `chosen`, or else the last one. Nothing, if none was ever set up here. */
export function customPlan(chosen?: Lineup): Plan | undefined {
  const lineup = chosen ?? lastLineup();
  return lineup && { key: CUSTOM_GAME, lineup, afresh: !!chosen, onUnreadable };
}

export function rememberLineup(lineup: Lineup): void {
  save(LINEUP, lineup);
}

export function lastLineup(): Lineup | undefined {
  const saved = load<Partial<Lineup> | null>(LINEUP);
  const named = Array.isArray(saved?.people) && saved.people.every((each) => typeof each?.name === "string");
  return named && Array.isArray(saved?.bots) ? (saved as Lineup) : undefined;
}

export function hasCustomGame(): boolean {
  return load(CUSTOM_GAME) !== undefined && !!lastLineup();
}
