import { useLayoutEffect, useRef } from "preact/hooks";
import type { RoundView, State } from "../../lib/protocol";
import { memberOf } from "../../room/members";
import { handOf } from "../../room/tables";
import { loading, startEngine } from "../engine/client";
import { countAgreement, countRound, type Rivals } from "./record";

/** Enough of a commitment to tell deals apart. */
const DEAL_DIGITS = 12;

function rivalsOf(state: State, round: RoundView): Rivals {
  const others = round.players.filter((id) => id !== state.you);
  const levels = new Set(others.map((id) => memberOf(state, id)?.level));
  if (levels.has(undefined)) return "people";
  return (levels.size === 1 && [...levels][0]) || "mixed";
}

async function count(state: State, round: RoundView, seat: number, aided: boolean): Promise<void> {
  const counted = countRound({
    deal: round.commitment.slice(0, DEAL_DIGITS),
    rivals: rivalsOf(state, round),
    seats: round.players.length,
    won: round.result?.winner === seat,
    aided,
  });
  // The record is no reason to spend 4 MB of someone's data.
  // At two seats the coach has no opinions to agree with, and its search could hold up the next deal.
  if (!counted || round.players.length === 2 || loading.peek().step !== "ready") return;
  const review = await (await startEngine())?.({
    call: "review",
    round,
    rules: round.rules ?? state.rules,
    seat,
  });
  if (review && !("refused" in review)) countAgreement(review);
}

/** Counts each round that this page sees the person play to its end. */
export function useRecord(state: State | null, aided: boolean): void {
  const round = state?.round;
  const hand = state && handOf(state, state.you);
  const seat = hand && hand.table === round?.table ? hand.seat : -1;
  const playing = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (!state || !round || seat < 0) return;
    if (round.result && playing.current === round.commitment) void count(state, round, seat, aided);
    playing.current = round.result ? undefined : round.commitment;
  }, [round?.commitment, !!round?.result, seat]);
}
