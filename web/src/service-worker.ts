// Keeps the site for use without a network. It never touches the user's files, which are in IndexedDB.

/** The bundler writes these in. A new `VERSION` makes browsers install this worker anew. */
declare const VERSION: string;
declare const SITE_FILES: string[];

interface LastingEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: LastingEvent) => void): void;
};

// Other sites on the same host share the caches.
const PREFIX = `hamster ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE_FILES.map((name) => new Request(name, { cache: "no-cache" })));
  // An open page is one file and needs nothing more, so it can go on as it is until it is next loaded.
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const isPage = new URL(request.url).pathname === new URL("index.html", worker.registration.scope).pathname;
  return (await caches.match(isPage ? "./" : request, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
