/**
 * Storage that never throws. Each value is kept as `{"format": 1, "value": ...}` under `satti.<key>`.
 * Where the browser blocks localStorage, values live in the tab's history entry, which outlasts a reload.
 */

const inTab: Record<string, string> = { ...globalThis.history?.state?.satti };

/** The saved value, unless it is missing, damaged or of another format. Check its shape before use. */
export function load<T>(key: string, format = 1): T | undefined {
  try {
    const saved = JSON.parse(inTab[key] ?? localStorage.getItem(`satti.${key}`) ?? "");
    return saved.format === format ? saved.value : undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the value will outlast this tab. */
export function save(key: string, value: unknown, format = 1): boolean {
  const text = JSON.stringify({ format, value });
  try {
    localStorage.setItem(`satti.${key}`, text);
  } catch {
    inTab[key] = text;
    keepInTab();
    return false;
  }
  dropFromTab(key);
  return true;
}

export function forget(key: string): void {
  dropFromTab(key);
  try {
    localStorage.removeItem(`satti.${key}`);
  } catch {
    // Blocked, so nothing was there.
  }
}

function dropFromTab(key: string): void {
  if (key in inTab) {
    delete inTab[key];
    keepInTab();
  }
}

/** WebKit refuses a page's 101st history call in 10 s, be it for a sheet or a screen. These writes take 60 at most. */
const WRITE_MS = 250;
const BURST_MS = 20 * WRITE_MS;
let nextWrite = -BURST_MS;
let waiting = false;

/** Call after moving to another history entry, so that a reload there finds the same values. */
export function keepInTab(): void {
  if (waiting) return;
  const now = performance.now();
  nextWrite = Math.max(nextWrite, now - BURST_MS) + WRITE_MS;
  waiting = nextWrite > now;
  if (waiting) setTimeout(write, nextWrite - now);
  else write();
}

function write(): void {
  waiting = false;
  try {
    history.replaceState({ ...history.state, satti: inTab }, "");
  } catch {
    // The values are still in memory.
  }
}
