// This end of the pipe to tools/harness/piped_server.py.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const PROJECT = join(import.meta.dirname, "../..");

type Service = "engine" | "verify";
type Step = [kind: "begin" | "connect" | "send" | "close" | "wait" | Service, ...(string | number)[]];
type Receiver = (text: string) => void;

function launch() {
  // It ends when its input does, with this process.
  const child = spawn(join(PROJECT, ".venv/bin/python"), ["-m", "tools.harness.piped_server"], {
    cwd: PROJECT,
    stdio: ["pipe", "pipe", "inherit"],
  });
  return { input: child.stdin, lines: createInterface(child.stdout)[Symbol.asyncIterator]() };
}

let child: ReturnType<typeof launch> | undefined;
let steps: Step[] = [];
const receivers = new Map<number, Receiver>();
let ends = 0;

/** An empty store, at that time. */
export function resetServer(seed: number, now: number): void {
  receivers.clear();
  steps = [["begin", seed, now]];
}

export function passServerTime(milliseconds: number): void {
  steps.push(["wait", milliseconds]);
}

export interface Connection {
  send(text: string): void;
  close(): void;
}

export function connect(receive: Receiver): Connection {
  const end = ends++;
  receivers.set(end, receive);
  steps.push(["connect", end]);
  return {
    send: (text) => void (receivers.has(end) && steps.push(["send", end, text])),
    close: () => void (receivers.delete(end) && steps.push(["close", end])),
  };
}

/** Gives a function that asks `satti_engine.offline.bridge`, or `satti verify`. */
export function connectEngine(receive: Receiver, service: Service = "engine"): (text: string) => void {
  const end = ends++;
  receivers.set(end, receive);
  return (text) => void steps.push([service, end, text]);
}

/** Has the server take the steps so far, and gives a delivery for each thing that it sent. Null if there were none. */
export async function exchange(): Promise<(() => void)[] | null> {
  if (!steps.length) return null;
  child ??= launch();
  child.input.write(`${JSON.stringify(steps.splice(0))}\n`);
  const line = await child.lines.next();
  if (line.done) {
    child = undefined;
    throw new Error("The server crashed. Its traceback is above.");
  }
  const { sent, bugs }: { sent: [number, string][]; bugs: string[] } = JSON.parse(line.value);
  if (bugs.length) throw new Error(`A handler failed: ${bugs.join("\n")}`);
  return sent.map(
    ([end, text]) =>
      () =>
        receivers.get(end)?.(text),
  );
}
