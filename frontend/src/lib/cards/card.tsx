import { t } from "../i18n";
import type { RulesView } from "../protocol";
import { Portrait } from "./portrait";
import "./card.css";

export const SUITS = ["H", "S", "D", "C"] as const;
export type SuitLetter = (typeof SUITS)[number];

/** Shapes on a 24 by 24 grid. Drawn, because phones turn the suit characters into emoji. */
export const SUIT_PATHS: Record<SuitLetter, string> = {
  H: "M12 23C9 18 1 14 1 7.5a5.7 5.7 0 0 1 11-2 5.7 5.7 0 0 1 11 2C23 14 15 18 12 23",
  S: "M12 0c3 5 10.5 8 10.5 14a5 5 0 0 1-9.3 2.5Q13.5 21 16 23H8q2.5-2 2.8-6.5A5 5 0 0 1 1.5 14C1.5 8 9 5 12 0",
  D: "M12 0q4 7 9.5 12Q16 17 12 24 8 17 2.5 12 8 7 12 0",
  C: "M8.3 9.5a5.2 5.2 0 1 1 7.4 0 5.2 5.2 0 1 1-2.6 7Q13.5 21 16 23H8q2.5-2 2.9-6.5a5.2 5.2 0 1 1-2.6-7",
};

export const suitOf = (card: string) => card[1] as SuitLetter;

/** The ranks from left to right, in a row and in a hand. */
export const ranksInOrder = (ace: RulesView["ace"]) => [
  ...(ace === "high" ? "23456789TJQKA" : "A23456789TJQK"),
];

export const rankLabel = (card: string) => (card[0] === "T" ? "10" : card.charAt(0));

export const suitName = (suit: string) => t(`cards.suit_${suit as SuitLetter}`);

/** "7 of Hearts", in the reader's language. */
export function cardName(card: string): string {
  const rank = "AJQK".includes(card.charAt(0)) ? t(`cards.rank_${card[0] as "A"}`) : rankLabel(card);
  return t("cards.card", { rank, suit: suitName(suitOf(card)) });
}

export function sortCards(cards: readonly string[], ace: RulesView["ace"]): string[] {
  const ranks = ranksInOrder(ace);
  const place = (card: string) => SUITS.indexOf(suitOf(card)) * ranks.length + ranks.indexOf(card.charAt(0));
  return [...cards].sort((one, other) => place(one) - place(other));
}

export function Suit({ suit }: { suit: string }) {
  return (
    <svg class={`suit suit-${suit}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SUIT_PATHS[suit as SuitLetter]} />
    </svg>
  );
}

/** A card's face. It is as wide as `--card`, or with `small` as large as the text round it. */
export function Card({ card, small }: { card: string; small?: boolean }) {
  const suit = suitOf(card);
  return (
    <span class={`${small ? "card-chip" : "card"} suit-${suit}`} role="img" aria-label={cardName(card)}>
      <span class="card-index">
        {rankLabel(card)}
        <Suit suit={suit} />
      </span>
      {!small && (
        <svg class="card-art" viewBox="0 10 40 40" aria-hidden="true">
          <path class="card-arch" d="M4 48V31q0-5 4-6 0-6 6-7 3-1 6-5 3 4 6 5 6 1 6 7 4 1 4 6v17z" />
          <path d={SUIT_PATHS[suit]} transform="translate(9.2 23)scale(.9)" />
          {"JQK".includes(card.charAt(0)) && (
            <Portrait rank={card.charAt(0)} suit={suit} pip={SUIT_PATHS[suit]} />
          )}
        </svg>
      )}
    </span>
  );
}
