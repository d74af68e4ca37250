import { useLayoutEffect, useState } from "preact/hooks";
import { cardName } from "../../lib/cards/card";
import { t } from "../../lib/i18n";
import type { RoundView } from "../../lib/protocol";
import { toast } from "../../lib/ui/toast";

/** However late a card is chosen, it is on show this long first, so that a stray tap can be taken back. */
const NOTICE_MS = 1500;
/** Lets the card before it land. */
const BEAT_MS = 400;

interface Choice {
  card: string;
  /** The one step of the round in which it may be played. */
  step: number;
  /** How many moves there had been, and the time, when it was chosen. */
  after: number;
  at: number;
}

/** Every turn is a step, a forced pass too, so a seat's next one is known in advance. */
export function nextStep({ first, moves, players }: RoundView, seat: number): number {
  const seats = players.length;
  return moves.length + seats - 1 - ((first + moves.length + seats - 1 - seat) % seats);
}

interface Props {
  round: RoundView;
  /** This person's seat, or -1 while they cannot play: in a pause, or with their hand covered or hidden. */
  seat: number;
  /** The page is connected, and has shown every move so far. */
  settled: boolean;
  pace: number;
  play(card: string): void;
}

/** A card chosen ahead of the turn. It goes down in that turn or never. */
export function useEarlyCard({ round, seat, settled, pace, play }: Props) {
  const [made, setMade] = useState<Choice>();
  const step = round.moves.length;
  const due = step === made?.step;
  // Undo, and a move of our own that is refused, both shorten the round.
  const undone = !!made && step < made.after;
  const stands =
    seat >= 0 && !undone && made?.step === nextStep(round, seat) && (!due || round.legal.includes(made.card));
  const choice = stands ? made : undefined;

  useLayoutEffect(() => {
    if (!made || stands) return;
    setMade(undefined);
    if (!undone && !round.result && round.hand.includes(made.card))
      toast(t("table.not_played", { card: cardName(made.card) }));
  }, [made, stands]);

  useLayoutEffect(() => {
    if (!choice || !due || !settled) return;
    const wait = Math.max(BEAT_MS, choice.at + NOTICE_MS - performance.now());
    const timer = setTimeout(() => play(choice.card), wait * Math.min(pace, 1));
    return () => clearTimeout(timer);
  }, [choice, due, settled]);

  return {
    early: choice?.card,
    justChosen: choice?.after === step,
    choose: (card?: string) =>
      setMade(card ? { card, step: nextStep(round, seat), after: step, at: performance.now() } : undefined),
  };
}
