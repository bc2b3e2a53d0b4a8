// Asks the service worker, offline.js, to keep a copy of this page.

import { SITE } from "./live.js";
import { python } from "./python.js";
import { frameAddress } from "./stored.js";

/** @param {HTMLElement[]} stills */
async function keep(stills) {
  await navigator.serviceWorker.register(new URL("offline.js", SITE));
  const { active } = await navigator.serviceWorker.ready;
  const fetched = performance.getEntriesByType("resource").map((entry) => entry.name);
  const pictures = stills.flatMap((place) =>
    SETTINGS.widths.map((width) => frameAddress(place, width)),
  );
  const runtime = python.ready ? new URL("contents.json", import.meta.url).href : null;
  const addresses = [location.href, ...fetched, ...pictures];
  navigator.serviceWorker.addEventListener("message", () => {
    document.body.dataset.offline = "ready";
  });
  active?.postMessage({ addresses, runtime });
}

/** @param {HTMLElement[]} stills @param {boolean} hasWidgets */
export function keepForOffline(stills, hasWidgets) {
  // Only once Python is here, so that this takes no bandwidth from it.
  const isSettled = new Promise((resolve) => {
    python.addEventListener("change", () => python.ready && setTimeout(resolve, 3000));
    if (!hasWidgets) addEventListener("load", resolve);
  });
  // Plain HTTP and some private windows have no service worker, and so only lose the offline copy.
  isSettled.then(() => keep(stills)).catch(() => {});
}
