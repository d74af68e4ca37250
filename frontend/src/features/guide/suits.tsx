import { SUITS, Suit, suitName } from "../../lib/cards/card";
import { t } from "../../lib/i18n";
import "./suits.css";

/** The four suits, each with the name that a family calls it by where that is not the reader's own word. */
export function SuitNames() {
  return (
    <span class="suit-names">
      {SUITS.map((suit) => (
        <span key={suit} class={`card-chip suit-${suit}`}>
          <Suit suit={suit} /> {t(`guide.called_${suit}`)}
          {t(`guide.called_${suit}`) !== suitName(suit) && <small> {suitName(suit)}</small>}
        </span>
      ))}
    </span>
  );
}
