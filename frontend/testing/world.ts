// One clock for the server and every open page. It stands still until a test waits.
import { createHash } from "node:crypto";
import { setImmediate as afterPromises } from "node:timers/promises";
import { exchange, passServerTime, resetServer } from "./server.ts";

/** 7 in the evening in India, on a Friday. */
const START = "2027-01-15T13:30:00Z";
/** The page's finest timer. */
const STEP_MS = 100;

export interface Running {
  /** Moves its clock, and runs what is then due. Says whether anything more may follow at once. */
  run(milliseconds: number): boolean;
  /** Moves its clock at a stroke, as in a phone that slept. */
  jump(milliseconds: number): void;
  close(): void;
}

export const running = new Set<Running>();
/** What pages threw. Any of them fails the test. */
export const errors: unknown[] = [];

let time = 0;
let worldSeed = 0;
const drawn = new Map<string, number>();

export const now = (): number => time;

/** Runs before each test. Call it again for other deals, or another date. */
export function begin({ seed = 1, at = START } = {}): void {
  for (const page of running) page.close();
  time = Date.parse(at);
  worldSeed = seed;
  drawn.clear();
  resetServer(seed, time);
}

/** Seeded bytes. Each purpose has its own stream, so that one more draw for another changes no deal. */
export function randomBytes(purpose: string, size: number): Buffer {
  const count = drawn.get(purpose) ?? 0;
  drawn.set(purpose, count + 1);
  return createHash("shake128", { outputLength: size }).update(`${worldSeed} ${purpose} ${count}`).digest();
}

/** Lets every message arrive and every page draw. No time passes. */
export async function settle(): Promise<void> {
  for (let rounds = 0; rounds < 1000; rounds++) {
    await afterPromises();
    const busy = [...running].filter((page) => page.run(0));
    const deliveries = await exchange();
    for (const deliver of deliveries ?? []) {
      deliver();
      await Promise.resolve();
    }
    if (!busy.length && !deliveries) return;
  }
  throw new Error("The page never comes to rest.");
}

/** Lets time pass, with every timer in its turn. */
export async function wait(seconds: number): Promise<void> {
  await settle();
  for (let left = Math.round(seconds * 1000); left > 0; ) {
    const step = running.size ? Math.min(left, STEP_MS) : left;
    left -= step;
    time += step;
    passServerTime(step);
    for (const page of running) page.run(step);
    await settle();
  }
}

/** For hours and days: the server lives through them, and each page wakes at the end. */
export async function skip(seconds: number): Promise<void> {
  await settle();
  time += seconds * 1000;
  passServerTime(seconds * 1000);
  for (const page of running) page.jump(seconds * 1000);
  await settle();
}

/** Lets time pass until something is true, such as that the bots have moved. */
export async function until(reached: () => unknown, seconds = 300): Promise<void> {
  const limit = time + seconds * 1000;
  await settle();
  while (!(await reached())) {
    if (time >= limit) throw new Error(`Still false after ${seconds} s: ${reached}`);
    await wait(STEP_MS / 1000);
  }
}
