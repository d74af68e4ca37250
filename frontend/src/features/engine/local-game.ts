import { batch, signal } from "@preact/signals";
import { randomHex } from "../../lib/device/random";
import { load, save } from "../../lib/device/storage";
import type { Envelope, Listener, Transport } from "../../lib/net/transport";
import type { ErrorReply } from "../../lib/protocol";
import type { Change, DailyLineup, Engine, Facts, Lineup, Outcome } from "./calls";
import { pace } from "./speed";

export interface Plan {
  /** The storage key. A game with none is not saved. */
  key?: string;
  /** The game to make when none is saved. */
  lineup: Lineup | DailyLineup;
  /** Replace the saved game. */
  afresh?: boolean;
  /** If the saved game is between rounds, deal the next. */
  deal?: boolean;
  /** Fixes the first deal. */
  seed?: string;
  onUnreadable?(): void;
}

/** Unlike the date, this never jumps when someone sets the phone's clock. */
const now = () => Math.round(performance.timeOrigin + performance.now());

/** A room that the engine in this browser keeps: the second transport behind the room's screens. */
export class LocalGame implements Transport {
  readonly online = false;
  readonly facts = signal<Facts | null>(null);
  readonly broken = signal(false);

  private readonly stop = new AbortController();
  private listener?: Listener;
  private game: unknown;
  private shownVersion?: number;
  private work: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly engine: Engine,
    private readonly plan: Plan,
  ) {}

  open(listener: Listener): void {
    this.listener = listener;
    const options = { signal: this.stop.signal };
    // Nothing moves while the page is out of sight, and a returning player has a full turn.
    const shown = () =>
      document.hidden ? clearTimeout(this.timer) : this.queue({ call: "reopen", deal: false });
    document.addEventListener("visibilitychange", shown, options);
    addEventListener("storage", () => document.hidden || this.queue({ call: "tick" }), options);
    this.inTurn(async () => {
      listener.opened();
      const { afresh, deal = false, lineup } = this.plan;
      if (!afresh && this.saved() !== undefined) {
        const refusal = await this.change({
          call: "reopen",
          deal,
          day: "day" in lineup ? lineup.day : undefined,
        });
        if (!refusal) return;
        // The other refusal is for a closed day's deal, which this day's simply replaces.
        if (refusal.code === "no_such_room") this.plan.onUnreadable?.();
      }
      if (await this.change({ call: "new", ...lineup })) throw new Error("No game was made.");
    });
  }

  send(message: Envelope): void {
    this.queue({ call: "send", message });
  }

  close(): void {
    this.stop.abort();
    clearTimeout(this.timer);
  }

  takePhone(): void {
    this.queue({ call: "takePhone" });
  }

  undo(): void {
    this.queue({ call: "undo" });
  }

  noteHint(): void {
    this.queue({ call: "hinted" });
  }

  private saved(): unknown {
    return this.plan.key ? load(this.plan.key) : undefined;
  }

  private queue(change: Change): void {
    this.inTurn(() => this.change(change));
  }

  /** Each change starts from the one before it. */
  private inTurn(task: () => Promise<unknown>): void {
    this.work = this.work
      .then(() => this.stop.signal.aborted || task())
      .catch((error) => {
        console.warn(error);
        this.close();
        this.broken.value = true;
      });
  }

  /** Resolves to the refusal, if the engine refused it outright. */
  private async change(change: Change): Promise<ErrorReply | undefined> {
    // Storage comes first, because another tab may be playing the same game.
    const saved = this.saved();
    const game = saved ?? this.game;
    const entropy = (change.call === "new" && this.plan.seed) || randomHex();
    const outcome = await this.engine({ ...change, game, now: now(), entropy, pace: pace() });
    if ("refused" in outcome) return outcome.refused;
    if (this.stop.signal.aborted) return;
    // It may also have moved while the engine thought, and its move stands.
    if (JSON.stringify(this.saved()) !== JSON.stringify(saved)) return this.change(change);
    // Another tab's new game can have the version that is on show here.
    if (JSON.stringify(game) !== JSON.stringify(this.game)) this.shownVersion = undefined;
    this.game = outcome.game;
    if (this.plan.key && JSON.stringify(game) !== JSON.stringify(this.game)) save(this.plan.key, this.game);
    this.show(outcome);
  }

  private show({ game: _, state, reply, due, ...facts }: Outcome): void {
    clearTimeout(this.timer);
    if (due !== null && !document.hidden) {
      this.timer = setTimeout(() => this.queue({ call: "tick" }), due - now());
    }
    const changed = state.v !== this.shownVersion;
    this.shownVersion = state.v;
    batch(() => {
      this.facts.value = facts;
      if (changed && reply?.type !== "state") this.listener?.received(state);
      if (reply) this.listener?.received(reply);
    });
  }
}
