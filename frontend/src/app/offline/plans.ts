// Who plays in each kind of offline game, and where it is kept.

import { dailyKey } from "../../features/daily/tries";
import type { Lineup } from "../../features/engine/calls";
import type { Plan } from "../../features/engine/local-game";
import { rememberedRules } from "../../features/house-rules/options";
import { address, landing, wasReloaded } from "../../lib/device/address";
import { forget, load, save } from "../../lib/device/storage";
import { t } from "../../lib/i18n";
import { MIN_SEATS, type RulesView, STANDARD_RULES } from "../../lib/protocol";
import { toast } from "../../lib/ui/toast";
import { savedProfile } from "../../room/memory";

const QUICK_GAME = "offline.quick";
const CUSTOM_GAME = "offline.custom";
const FORMER_DAILY = "offline.daily";
const LINEUP = "offline.lineup";

type Saved = { room?: { phase?: string }; daily?: [day: string, ustad: number, isTheDays?: boolean] } | null;

const isInPlay = (key: string) => load<Saved>(key)?.room?.phase === "playing";

/** Format 2 kept one daily game, of other cards than the day's. Format 3 could put the day's own there. */
export function upgradeSaves(): void {
  const game = load<Saved>(FORMER_DAILY);
  if (game?.daily?.[2]) save(dailyKey(game.daily[0]), game);
  if (game?.daily?.[2] || !isInPlay(FORMER_DAILY)) forget(FORMER_DAILY);
}

/** What is left of that one is played out as an ordinary game, without displacing another. */
const quickKey = () => (isInPlay(FORMER_DAILY) && !isInPlay(QUICK_GAME) ? FORMER_DAILY : QUICK_GAME);

export function me(): Lineup["people"][number] {
  const { name, colour, face } = savedProfile();
  return { name: name.trim() || t("common.you"), colour, face };
}

/** Nobody is kept waiting offline, so there is no timer unless one is chosen here. */
export function startingRules(): Partial<RulesView> {
  return { ...rememberedRules(), turn_seconds: 0, fewest: STANDARD_RULES.fewest };
}

/** Offline, the number of seats says whether two may play, whatever an earlier game allowed. */
function seated(lineup: Lineup): Lineup {
  const two = lineup.people.length + lineup.bots.length === MIN_SEATS;
  return { ...lineup, rules: { ...lineup.rules, fewest: two ? MIN_SEATS : STANDARD_RULES.fewest } };
}

/** A reload, which is also how a new release arrives, must not sweep the scores away. */
const justReloaded = () => wasReloaded && address.peek() === landing;

const onUnreadable = () => toast(t("offline.unreadable"));

export function quickPlan(): Plan {
  const lineup: Lineup = { people: [me()], bots: ["naya", "pakka", "ustad"], rules: startingRules() };
  return { key: quickKey(), lineup, deal: !justReloaded(), onUnreadable };
}

/** A new game for a lineup just `chosen`, or else the last one. Nothing, if none was ever set up here. */
export function customPlan(chosen?: Lineup): Plan | undefined {
  const lineup = chosen ?? lastLineup();
  return lineup && { key: CUSTOM_GAME, lineup: seated(lineup), afresh: !!chosen, onUnreadable };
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
