// One load of the page, in a window of its own, on the tests' clock and network.
import { createClock } from "@sinonjs/fake-timers";
import { Element, Window as HappyWindow, HTMLDialogElement, HTMLElement } from "happy-dom";
import type { FromWorker } from "../src/features/engine/calls.ts";
import type { Line } from "./line.ts";
import { connectEngine } from "./server.ts";
import { html, script } from "./site.ts";
import { errors, now, type Running, randomBytes, running } from "./world.ts";

export type PageWindow = Window & typeof globalThis;

export interface Device {
  /** What the browser asks for, such as "hi-IN". */
  locale?: string;
  size?: [width: number, height: number];
  dark?: boolean;
  /** Keeps the engine from starting by itself in an online room. */
  saveData?: boolean;
  /** How far its clock is ahead of the server's. */
  fastBySeconds?: number;
  /** Runs before the page does, at each load: the place to add or spy on what a browser offers. */
  prepare?(window: PageWindow): void;
}

// Nothing moves here. Flying cards and the tap guard are tested in a browser.
Object.assign(Element.prototype, { animate: () => ({}), getAnimations: () => [] });
// Nor is anything laid out, but a hand with no width would hold no cards.
Object.defineProperty(HTMLElement.prototype, "clientWidth", {
  get(this: HTMLElement) {
    return this.ownerDocument.defaultView?.innerWidth;
  },
});

// A browser sends `close` in a later task, by when a sheet has gone. happy-dom would send it at once.
HTMLDialogElement.prototype.close = function () {
  const window = this.ownerDocument.defaultView;
  if (this.open) window?.requestAnimationFrame(() => this.dispatchEvent(new window.Event("close")));
  this.open = false;
};

/** The engine's worker, with the same Python behind it and nothing to download. */
class EngineWorker {
  onmessage?: (event: { data: FromWorker }) => void;
  readonly #ask = connectEngine((text) => this.onmessage?.({ data: { type: "answer", text } }));

  postMessage(request: unknown): void {
    if (typeof request === "string") this.#ask(request);
    else
      for (const type of ["downloaded", "ready"] as const)
        queueMicrotask(() => this.onmessage?.({ data: { type } }));
  }

  terminate(): void {}
}

export class Tab implements Running {
  readonly window: PageWindow;
  readonly #happy: HappyWindow;
  readonly #clock: ReturnType<typeof createClock>;
  readonly #frames = new Map<unknown, () => void>();

  constructor(
    url: string,
    device: Device,
    storage: Storage,
    private readonly line: Line,
    arrival: NavigationTimingType,
  ) {
    const { locale = "en-IN", size: [width, height] = [360, 640], dark, saveData = false } = device;
    this.#happy = new HappyWindow({
      url,
      width,
      height,
      console,
      settings: {
        disableCSSFileLoading: true,
        navigation: { disableMainFrameNavigation: true, disableChildPageNavigation: true },
        device: { prefersColorScheme: dark ? "dark" : "light", prefersReducedMotion: "reduce" },
      },
    });
    this.window = this.#happy as unknown as PageWindow;
    this.#clock = createClock(now() + (device.fastBySeconds ?? 0) * 1000);
    const { window } = this;
    const clock = this.#clock;
    const back = window.history.back.bind(window.history);
    define(window, {
      Date: clock.Date,
      performance: {
        now: clock.performance.now,
        timeOrigin: clock.now,
        getEntriesByType: () => [{ type: arrival }],
      },
      setTimeout: clock.setTimeout,
      clearTimeout: clock.clearTimeout,
      setInterval: clock.setInterval,
      clearInterval: clock.clearInterval,
      requestAnimationFrame: (draw: () => void) => this.#frames.set(draw, draw) && draw,
      cancelAnimationFrame: (draw: unknown) => this.#frames.delete(draw),
      crypto: {
        getRandomValues(bytes: Uint8Array) {
          bytes.set(randomBytes(`page ${bytes.length}`, bytes.length));
          return bytes;
        },
      },
      localStorage: storage,
      fetch: line.fetch,
      WebSocket: line.socketClass(),
      Worker: EngineWorker,
      Path2D: Object,
      visualViewport: Object.assign(new window.EventTarget(), { width, height, offsetTop: 0, scale: 1 }),
    });
    define(window.Math, { random: () => randomBytes("chance", 4).readUInt32LE() / 2 ** 32 });
    define(window.navigator, { language: locale, languages: [locale], connection: { saveData } });
    // A browser goes back only after the present task, and the page counts on that.
    define(window.history, { back: () => window.requestAnimationFrame(back) });
    window.addEventListener("error", ({ error }) => errors.push(error));
    window.document.write(html);
    device.prepare?.(window);
  }

  start(): void {
    running.add(this);
    script.runInContext(this.#happy);
  }

  run(milliseconds: number): boolean {
    const frames = [...this.#frames.values()];
    this.#frames.clear();
    for (const draw of frames) draw();
    const timers = this.#clock.countTimers();
    this.#clock.tick(milliseconds);
    return frames.length > 0 || this.#clock.countTimers() !== timers;
  }

  jump(milliseconds: number): void {
    this.#clock.jump(milliseconds);
  }

  close(): void {
    if (!running.delete(this)) return;
    this.window.dispatchEvent(new this.window.Event("pagehide"));
    this.line.hangUp();
    void this.#happy.happyDOM.close();
  }
}

/** Sets properties that may be read-only, as most of a browser's are. */
export function define(target: object, values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values))
    Object.defineProperty(target, name, { value, configurable: true, writable: true });
}
