// Installs the service worker, and moves to a new release when no tab would be disturbed.
import { computed, effect, signal } from "@preact/signals";
import { address } from "../../lib/device/address";
import { language } from "../../lib/i18n";
import type { Session } from "../../lib/net/session";
import { sheets } from "../../lib/ui/sheets";
import { TAKE_OVER } from "./shared";
import { unsent } from "./unsent";
import { storeWords } from "./words";

/** Each busy tab shares this lock, and a change of release needs it alone. Later releases must keep the name. */
const BUSY_LOCK = "satti-busy";
const LOOK_MS = 1000;
/** One is not enough, since a busy tab lets go of the lock while it reloads. */
const QUIET_LOOKS = 3;
const INSTALL_MS = 3000;
/** With the quiet looks, long enough to see who won. */
const RESULT_MS = 2000;

/** Whether the game would start with no network. */
export const installed = signal(false);

const restingAt = signal<URL | null>(null);
const idle = computed(() => {
  const resting = !address.value.search || restingAt.value === address.value;
  return resting && !sheets.value.length && !unsent.value.length;
});
let installing: Promise<unknown> | undefined;
let following = false;
let quietLooks = 0;

function container(): ServiceWorkerContainer | undefined {
  try {
    return navigator.locks && navigator.serviceWorker;
  } catch {
    return undefined; // storage is blocked
  }
}

export function install(): void {
  if (import.meta.env.DEV) return; // `npm run dev` builds no service worker
  const workers = container();
  if (!workers) return;
  installing = storeWords(language.peek())
    .then(() => workers.register("/sw.js"))
    .then(follow)
    .then(() => workers.ready)
    .catch(() => {}); // without it, everything works but flight mode
}

/** Gives an install under way a moment to end, so that cards on the screen mean a game fit for flight mode. */
export function installSettled(): Promise<unknown> {
  const patience = new Promise((resolve) => setTimeout(resolve, INSTALL_MS));
  return Promise.race([installing, patience]);
}

/** Lets a new release in between this session's rounds. Returns a function that stops watching. */
export function updateBetweenRounds(session: Session): () => void {
  const resting = computed(() => {
    const state = session.state.value;
    const inCall = state?.call?.some((caller) => caller.member === state.you);
    const between = state?.phase === "scores" || state?.phase === "lobby";
    return between && !inCall && session.status.value === "online";
  });
  return effect(() => {
    if (!resting.value) return;
    checkForRelease();
    const timer = setTimeout(() => {
      restingAt.value = address.value;
    }, RESULT_MS);
    return () => {
      clearTimeout(timer);
      restingAt.value = null;
    };
  });
}

/** Also repeats a first install that the network cut short. */
function checkForRelease(): void {
  container()
    ?.getRegistration()
    .then<unknown>((registration) => (registration ? registration.update() : installing && install()))
    .catch(() => {}); // offline
}

/** Called once there is a service worker to follow. */
export function follow(): void {
  const workers = container();
  if (!workers || following) return;
  following = true;
  installed.value = !!workers.controller;
  workers.addEventListener("controllerchange", () => {
    // The first one changes nothing. After any other, this page's files are gone.
    if (installed.peek()) location.reload();
    installed.value = true;
  });
  language.subscribe(function store(code) {
    storeWords(code).catch(() => addEventListener("online", () => store(code), { once: true }));
  });
  effect(() => (idle.value ? undefined : shareLock()));
  void workers.ready.then((registration) => setInterval(() => letIn(registration.waiting), LOOK_MS));
}

function shareLock(): () => void {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  navigator.locks.request(BUSY_LOCK, { mode: "shared" }, () => released).catch(() => {});
  return release;
}

function letIn(waiting: ServiceWorker | null): void {
  if (!waiting || !idle.peek() || document.querySelector("input:focus")) {
    quietLooks = 0;
    return;
  }
  void navigator.locks.request(BUSY_LOCK, { ifAvailable: true }, (lock) => {
    quietLooks = lock ? quietLooks + 1 : 0;
    if (quietLooks >= QUIET_LOOKS) waiting.postMessage(TAKE_OVER);
  });
}
