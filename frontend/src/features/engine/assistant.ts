import { cardName } from "../../lib/cards/card";
import { t } from "../../lib/i18n";
import type { Assistant } from "../../lib/net/session";
import type { State } from "../../lib/protocol";
import type { Engine } from "./calls";

export function assistantOn(engine: Engine): Assistant {
  async function waits({ round, rules }: State): Promise<Record<string, string | null>> {
    if (!round) return {};
    const marks = await engine({ call: "marks", hand: round.hand, moves: round.moves, rules });
    // Refused means a house rule from a later release, about which it is best to say nothing.
    return "refused" in marks ? {} : marks;
  }

  return {
    async playable(state) {
      const marks = await waits(state);
      return Object.keys(marks).filter((card) => marks[card] === null);
    },
    async explain(state, card) {
      const first = (await waits(state))[card];
      return first ? t("table.waits_for", { card: cardName(first) }) : "";
    },
  };
}
