// Brings a page to life: its widgets, its exercise, and its copy for reading offline.

import { showCard } from "./front.js";
import { LiveWidget, SITE } from "./live.js";
import { python } from "./python.js";
import * as reading from "./reading.js";
import { makeSearch } from "./search.js";
import { showStill } from "./still.js";
import { frameAddress } from "./stored.js";

const { all } = reading;

reading.forwardMovedLinks();
addEventListener("hashchange", reading.forwardMovedLinks);
reading.offerThemes();
reading.followContents();
document.fonts.ready.then(reading.markScrollers);
document.addEventListener("toggle", reading.markScrollers, true);
addEventListener("resize", reading.markScrollers);

const stills = all(".still").map(showStill);
reading.offerPrinting(() => Promise.all(stills.map((draw) => draw())));
const searchBox = document.querySelector("#query");
if (searchBox instanceof HTMLInputElement) makeSearch(searchBox);

const widgets = all(".live").map((place, index) => new LiveWidget(place, `${index}`));
if (document.body.matches(".bare")) widgets[0].view.takeKeys();
const drawn = Promise.all(widgets.map((widget) => widget.drawStored()));

// Some widgets take seconds to open, so each waits until it is nearly in view.
const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) widgets.find((widget) => widget.place === target)?.wake();
    }
  },
  { rootMargin: "300px" },
);
drawn.then(() => {
  if (widgets.length) python.start();
  for (const widget of widgets) watcher.observe(widget.place);
});

for (const place of all(".exercise")) {
  const driven = widgets.filter((widget) => Object.keys(widget.functions).length);
  const afterRun = () => Promise.all(driven.map((widget) => widget.reopen()));
  import("./exercise.js").then(({ makeExercise }) => makeExercise(place, afterRun));
}

if (all(".live:not([data-setup])").length) addEventListener("hashchange", () => location.reload());

all(".cards > li").forEach(showCard);

async function keepForOffline() {
  await navigator.serviceWorker.register(new URL("offline.js", SITE));
  const { active } = await navigator.serviceWorker.ready;
  const fetched = performance.getEntriesByType("resource").map((entry) => entry.name);
  const pictures = all(".still").flatMap((place) =>
    SETTINGS.widths.map((width) => frameAddress(place, width)),
  );
  const runtime = widgets.length ? new URL("contents.json", import.meta.url).href : null;
  const addresses = [location.href, ...fetched, ...pictures];
  navigator.serviceWorker.addEventListener("message", () => {
    document.body.dataset.offline = "ready";
  });
  active?.postMessage({ addresses, runtime });
}

// Only once Python is here, so that this takes no bandwidth from it.
const isSettled = new Promise((resolve) => {
  python.addEventListener("change", () => python.ready && setTimeout(resolve, 3000));
  if (!widgets.length) addEventListener("load", resolve);
});
// Plain HTTP and some private windows have no service worker, and so only lose the offline copy.
isSettled.then(keepForOffline).catch(() => {});
