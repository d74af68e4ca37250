import type { ComponentChild } from "preact";
import { Card } from "../../lib/cards/card";
import { t, tx } from "../../lib/i18n";
import { type RulesView, STANDARD_RULES } from "../../lib/protocol";
import { lowestWins } from "../../room/points";
import { inPlainWords } from "../house-rules/summary";
import { SuitNames } from "./suits";
import "./guide.css";

function howToPlay(rules: RulesView, timer: string): ComponentChild[] {
  const { opening, ace, passing, rounds, sevens, target } = rules;
  const ends = [rounds && inPlainWords("rounds", rounds), target && inPlainWords("target", target)].filter(
    Boolean,
  );
  const champion = t(lowestWins(rules) ? "guide.rule_champion_lowest" : "guide.rule_champion");
  return [
    t("guide.rule_deal"),
    opening === "any"
      ? t("guide.rule_open_any")
      : tx("guide.rule_open", { opener: <Card card={opening} small /> }),
    t(ace === "high" ? "guide.rule_turn_high" : "guide.rule_turn"),
    passing === "never"
      ? t("guide.rule_pass")
      : `${inPlainWords("passing", passing)} ${t("guide.rule_no_move")}`,
    sevens === "first" && inPlainWords("sevens", sevens),
    timer,
    t("guide.rule_end"),
    ends.length && [...ends, champion].join(" "),
  ].filter(Boolean);
}

function timerRule({ turn_seconds: count, sevens }: RulesView): string {
  if (!count) return inPlainWords("turn_seconds", 0);
  return `${t("guide.rule_timer_room", { count })} ${sevens === "first" ? t("guide.rule_timer_seven") : ""}`;
}

function howToScore({ scoring, ace }: RulesView): string {
  if (scoring !== "points") return inPlainWords("scoring", scoring);
  return t(ace === "high" ? "guide.step_points_high" : "guide.step_points");
}

function tipsFor({ scoring, ace, passing, sevens }: RulesView): string[] {
  return [
    t("guide.step_own"),
    t(sevens === "first" ? "guide.step_hold_no_seven" : "guide.step_hold"),
    t(ace === "high" ? "guide.step_far_high" : "guide.step_far"),
    t(passing === "never" ? "guide.step_notice" : "guide.step_bluff"),
    ...(scoring === "pips" || scoring === "ranks" ? [t("guide.step_costly")] : []),
    ...(scoring === "pot" ? [t("guide.step_passes")] : []),
  ];
}

function Cards({ cards, look }: { cards: string[]; look: string }) {
  return (
    <span class={look}>
      {cards.map((card) => (
        <Card key={card} card={card} />
      ))}
    </span>
  );
}

/** The rules and tips, drawn inside a sheet: those of a room's own game, or else of the standard one. */
export function Guide({ rules: own }: { rules?: RulesView }) {
  const rules = own ?? STANDARD_RULES;
  return (
    <div class="guide ui-stack">
      <p>{t("guide.goal")}</p>
      <figure>
        <div class="guide-row">
          <Cards cards={["5H"]} look="guide-next" />
          <Cards cards={["6H", "7H", "8H"]} look="guide-down" />
          <Cards cards={["9H"]} look="guide-next" />
        </div>
        <figcaption class="ui-muted">{t("guide.example")}</figcaption>
      </figure>
      <SuitNames />
      <ol>
        {howToPlay(rules, own ? timerRule(own) : t("guide.rule_timer")).map((rule, index) => (
          <li key={index}>{rule}</li>
        ))}
      </ol>
      <h3>{t("guide.points")}</h3>
      <p>{howToScore(rules)}</p>
      <p class="ui-muted">{t("guide.house")}</p>
      <h3>{t("guide.tips")}</h3>
      <ul>
        {tipsFor(rules).map((tip) => (
          <li key={tip}>{tip}</li>
        ))}
      </ul>
    </div>
  );
}
