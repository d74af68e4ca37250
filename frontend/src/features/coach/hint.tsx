import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Card } from "../../lib/cards/card";
import { t, tx } from "../../lib/i18n";
import type { State } from "../../lib/protocol";
import { Icon } from "../../lib/ui/icon";
import { toast } from "../../lib/ui/toast";
import type { Slots } from "../../room/slots";
import type { Hint } from "../engine/calls";
import { loading, startEngine } from "../engine/client";
import { waitingText } from "./waiting";
import "./hint.css";

export const BULB = "M9 18h6M10 22h4M9 15c0-3-3-3-3-7a6 6 0 0 1 12 0c0 4-3 4-3 7z";

/** Names the turn that the player may take now, if there is one. After an undo, a step may come twice. */
function ownTurn(state: State | null): string | undefined {
  const round = state?.round;
  return round?.legal.length ? `${round.number}:${round.moves}` : undefined;
}

/** The engine's advice for this turn, once it has come. */
export function useAdvice(state: State | null): Hint | undefined {
  const turn = ownTurn(state);
  const [advice, setAdvice] = useState<{ turn: string; hint: Hint }>();
  useEffect(() => {
    const round = state?.round;
    if (!turn || !round || round.turn === null) return;
    const request = { call: "hint", round, rules: state.rules, seat: round.turn } as const;
    void startEngine()
      .then((engine) => engine?.(request))
      .then((hint) => hint && !("refused" in hint) && setAdvice({ turn, hint }));
  }, [turn]);
  return advice?.turn === turn ? advice?.hint : undefined;
}

export function hintText({ move, reason, card, count }: Hint): ComponentChildren {
  if (move === "-" && reason === "best_chance") return t("coach.hint_pass");
  const chip = (name: string | null) => name && <Card card={name} small />;
  return tx(`coach.hint_${reason}`, { move: chip(move), card: chip(card), count });
}

export function Coach({ children }: { children: ComponentChildren }) {
  return (
    <p class="coach">
      <Icon path={BULB} />
      <span>{children}</span>
    </p>
  );
}

/** A button in the top bar that shows the best move, and why. */
export function useHint(state: State | null, onAsked: () => void): Slots {
  const turn = ownTurn(state);
  const [askedAt, setAskedAt] = useState<string>();
  const asked = !!turn && askedAt === turn;
  const hint = useAdvice(asked ? state : null);

  function ask(): void {
    setAskedAt(asked ? undefined : turn);
    if (turn) onAsked();
    else toast(t("coach.hint_wait"));
  }

  const words = hint ? hintText(hint) : asked && loading.value.step !== "ready" && waitingText();
  return {
    pointAt: hint?.move,
    aboveHand: words && <Coach>{words}</Coach>,
    bar: state?.phase === "playing" && (
      <>
        <button
          type="button"
          class="icon-button"
          name="hint"
          aria-label={t("coach.hint")}
          aria-pressed={asked}
          onClick={ask}
        >
          <Icon path={BULB} />
        </button>
        {/* The strip comes and goes, and a screen reader announces only changes to what was there already. */}
        <span class="sr-only" role="status">
          {hint && hintText(hint)}
        </span>
      </>
    ),
  };
}
