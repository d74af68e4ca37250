import { useLayoutEffect, useRef } from "preact/hooks";
import { cardName } from "../../lib/cards/card";
import { t } from "../../lib/i18n";
import type { RoundView, State } from "../../lib/protocol";
import { announce } from "../../lib/ui/announce";
import { addressed, nameOf } from "../../room/members";
import { headlineText, moveLine } from "./news";

/** Tells a screen reader every move, however many come at once, and then whose turn it is. */
export function useCommentary(state: State, round: RoundView): void {
  const { moves, players, legal } = round;
  // Someone who arrives late hears no more than a turn of each seat.
  const told = useRef(Math.max(moves.length - players.length, 0));
  const name = (id?: string) => nameOf(state, id);
  const now = headlineText(state, round);
  const playable =
    legal.length > 0 &&
    t(addressed(state) ? "table.you_can_play" : "table.can_be_played", {
      cards: legal.map(cardName).join(", "),
    });
  useLayoutEffect(() => {
    const steps = [...moves.keys()].slice(told.current);
    const lines = steps.map((step) => moveLine(round, step, name, cardName).join(""));
    announce([!moves.length && t("table.dealt"), ...lines, now, playable].filter(Boolean).join(". "));
    told.current = moves.length;
  }, [moves.length, now, playable]);
}
