/** Whether the service worker is serving this page. */
export function isInstalled(): boolean {
  try {
    return !!navigator.serviceWorker?.controller;
  } catch {
    return false; // storage is blocked
  }
}
