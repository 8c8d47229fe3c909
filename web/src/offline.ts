import { signal } from "@preact/signals";

/** A newer version of the site has arrived, and is used from the next load on. */
export const hasUpdate = signal(false);

/** Only the site has a manifest. The single file needs no network anyway. */
export async function keepForOffline(): Promise<void> {
  if (!document.querySelector("link[rel=manifest]")) return;
  try {
    const wasKept = navigator.serviceWorker.controller !== null;
    navigator.serviceWorker.addEventListener("controllerchange", () => (hasUpdate.value = wasKept));
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Plain HTTP and sandboxed frames have no service workers. The page works without one.
  }
}
