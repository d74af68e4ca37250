// Keeps one release, in the languages that are read here, and serves only that.
// Anything else, such as /config.json, it never touches.
import { PrecacheController } from "workbox-precaching";
import { languageOf, RELEASE_CACHE, type Release, TAKE_OVER } from "./shared";

declare const RELEASE: Release;
// TypeScript cannot hold the page's and a service worker's built-in types in one program.
declare const self: {
  addEventListener(type: "install" | "activate", listener: (event: LifeEvent) => void): void;
  addEventListener(type: "message", listener: (event: MessageEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
  skipWaiting(): void;
  clients: { claim(): Promise<void> };
};
type LifeEvent = { waitUntil(work: Promise<unknown>): void };
type FetchEvent = { request: Request; respondWith(response: Promise<Response>): void };

const PAGE = "/";

/** Refusing a file fails the whole install, which the browser tries again on a later visit. */
async function ifOfThisRelease({ request, response }: { request: Request; response: Response }) {
  if (!response.ok) return null;
  if (new URL(request.url).pathname !== PAGE) return response;
  // The page has no hash in its name, so during a deploy it may be another release's.
  const html = await response.clone().text();
  return RELEASE.linked.every((url) => html.includes(url)) ? response : null;
}

const files = new PrecacheController({
  cacheName: RELEASE_CACHE,
  plugins: [{ cacheWillUpdate: ifOfThisRelease }],
});
files.addToCacheList([
  { url: PAGE, revision: RELEASE.revision },
  ...RELEASE.assets.map((url) => ({ url, revision: null })),
]);

async function install(event: LifeEvent): Promise<unknown> {
  // The page stores its reader's words. This release takes up whichever languages it finds.
  const stored = await (await caches.open(RELEASE_CACHE)).keys();
  const read = new Set([undefined, ...stored.map(({ url }) => languageOf(url))]);
  // Workbox's own `install` goes one file at a time, and each round trip is slow on a phone.
  const fetches = [...files.getURLsToCacheKeys()]
    .filter(([url]) => read.has(languageOf(url)))
    .flatMap(([url, cacheKey]) => {
      const request = new Request(url, { cache: url === cacheKey ? "default" : "reload" });
      return files.strategy.handleAll({ event, request, params: { cacheKey } });
    });
  return Promise.all(fetches);
}

self.addEventListener("install", (event) => event.waitUntil(install(event)));

self.addEventListener("activate", (event) => {
  event.waitUntil(files.activate(event).then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  if (event.data === TAKE_OVER) self.skipWaiting();
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname === PAGE ? request.mode === "navigate" : RELEASE.assets.includes(pathname)) {
    const kept = files.matchPrecache(pathname).catch(() => undefined);
    event.respondWith(kept.then((response) => response ?? fetch(request)));
  }
});
