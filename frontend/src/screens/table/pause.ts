const QUICKEST_MS = 1000;
const SLOWEST_MS = 5000;

/**
 * How long someone with a choice might have taken: mostly a second or two, and now and then more.
 * It leaves a good part of the `left` milliseconds for the card to reach the server.
 */
export function humanPause(left: number, random = Math.random): number {
  const slowest = Math.min(SLOWEST_MS, left * 0.6);
  const quickest = Math.min(QUICKEST_MS, slowest / 2);
  return quickest + (slowest - quickest) * random() * random();
}
