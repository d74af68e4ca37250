// The engine, asked directly: to know what the page should show, or to make a saved game.
import type { Change, Engine, Lineup, Outcome } from "../src/features/engine/calls.ts";
import type { State } from "../src/lib/protocol.ts";
import { connectEngine } from "./server.ts";
import { settle } from "./world.ts";

export const engine = (async (request: unknown) => {
  let answer = "";
  connectEngine((text) => {
    answer = text;
  })(JSON.stringify(request));
  await settle();
  return JSON.parse(answer);
}) as Engine;

/** What the coach would play for the person whose turn it is. */
export async function advisedMove({ round, rules }: State): Promise<string> {
  const hint = round && (await engine({ call: "hint", round, rules, seat: round.turn ?? -1 }));
  if (!hint || "refused" in hint) throw new Error("It is not their turn.");
  return hint.move;
}

async function change(request: Change, last?: Outcome): Promise<Outcome> {
  const next = await engine({ ...request, game: last?.game, now: last?.due ?? 0, entropy: "079b", pace: 1 });
  if ("refused" in next) throw new Error(`${request.call} was refused: ${next.refused.code}`);
  return next;
}

/** To store as `offline.quick`: Asha has played as the coach would, against naya bots, and is about to win. */
export async function gameAtLastCard(lineup: Partial<Lineup> = {}): Promise<unknown> {
  let last = await change({
    call: "new",
    people: [{ name: "Asha", colour: "teal" }],
    bots: ["naya", "naya", "naya"],
    rules: { turn_seconds: 0 },
    ...lineup,
  });
  while (last.state.round && !last.state.round.result) {
    if (last.handover) {
      last = await change({ call: "takePhone" }, last);
      continue;
    }
    const { legal, hand, moves } = last.state.round;
    if (legal.length && hand.length === 1) return last.game;
    const card = legal.length && (await advisedMove(last.state));
    const message = { action: "play", round: 1, step: moves.length, card };
    last = await change(card ? { call: "send", message } : { call: "tick" }, last);
  }
  throw new Error("A bot won. Choose other entropy.");
}

/** The exit status of `satti verify` on a deal's record. */
export async function sattiVerify(record: string): Promise<number> {
  let status = Number.NaN;
  connectEngine((text) => {
    status = Number(text);
  }, "verify")(record);
  await settle();
  return status;
}
