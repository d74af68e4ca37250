import { t } from "../i18n";
import type { RulesView } from "../protocol";
import { CLOCK, Icon, TICK } from "../ui/icon";
import { cardName, rankLabel, ranksInOrder, SUITS, Suit, suitName } from "./card";
import "./rows.css";

interface Props {
  /** The turns to show, passes included. The last card among them is marked. */
  moves: readonly string[];
  ace: RulesView["ace"];
  /** The steps that the timer played. */
  timedOut?: readonly number[];
  /** Cards whose empty places are outlined. */
  inviting?: readonly string[];
  /** How many of the latest turns have their cards marked as new. */
  recent?: number;
}

/** The four rows on their cloth. It fills its parent, which must have a height. */
export function Rows({ moves, ace, timedOut = [], inviting = [], recent = 0 }: Props) {
  const ranks = ranksInOrder(ace);
  const last = moves.filter((move) => move !== "-").pop();
  return (
    <div class="rows-cloth ui-cloth">
      {SUITS.map((suit) => {
        const cards = ranks.map((rank) => rank + suit);
        const down = cards.filter((card) => moves.includes(card));
        const [low = "", high = ""] = [down[0], down.at(-1)];
        const closed = down.length === cards.length;
        const extent =
          down.length > 1
            ? t("cards.row_span", { low: cardName(low), high: cardName(high) })
            : low && cardName(low);
        const label = `${suitName(suit)}: ${closed ? t("cards.row_closed") : extent || t("cards.row_empty")}`;

        const place = (card: string) => {
          const played = down.includes(card);
          const seven = card[0] === "7";
          const marks = [
            played ? "down" : inviting.includes(card) && "inviting",
            (card === low || card === high) && "end",
            seven && "seven",
            card === last && "last",
            played && moves.indexOf(card) >= moves.length - recent && "recent",
          ];
          return (
            <span key={card} class={`rows-place ${marks.filter(Boolean).join(" ")}`} data-place={card}>
              {(played || seven || inviting.includes(card)) && (
                <>
                  <b>{rankLabel(card)}</b>
                  <Suit suit={suit} />
                </>
              )}
              {timedOut.includes(moves.indexOf(card)) && <Icon path={CLOCK} />}
            </span>
          );
        };

        const middle = ranks.indexOf("7");
        return (
          <div
            key={suit}
            class={`rows-row suit-${suit} rows-ace-${ace}${closed ? " closed" : ""}`}
            role="img"
            aria-label={label}
          >
            <span class="rows-side">{cards.slice(0, middle).map(place)}</span>
            {place(`7${suit}`)}
            <span class="rows-side">{cards.slice(middle + 1).map(place)}</span>
            {closed && <Icon path={TICK} />}
          </div>
        );
      })}
    </div>
  );
}
