// Brings a page to life: its widgets, its exercise, and its copy for reading offline.

import { keepForOffline } from "./copies.js";
import { showCard } from "./front.js";
import { LiveWidget } from "./live.js";
import { python } from "./python.js";
import * as reading from "./reading.js";
import { makeSearch } from "./search.js";
import { showStill } from "./still.js";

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
const covers = all(".cards > li").map(showCard);

// Some widgets take seconds to open, so each waits until it is nearly in view.
const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) widgets.find((widget) => widget.place === target)?.comeIntoView();
    }
  },
  { rootMargin: "300px" },
);
// Python would take the network from the text, the pictures and the first steps, so it goes last.
const drawn = [...widgets.map((widget) => widget.stored), ...stills.map((draw) => draw())];
Promise.allSettled([...drawn, ...covers, document.fonts.ready]).then(() => {
  if (widgets.length && !python.waitsToBeAsked) python.start();
  for (const widget of widgets) watcher.observe(widget.place);
});

for (const place of all(".exercise")) {
  const driven = widgets.filter((widget) => Object.keys(widget.functions).length);
  const afterRun = () => Promise.all(driven.map((widget) => widget.reopen()));
  import("./exercise.js").then(({ makeExercise }) => makeExercise(place, afterRun));
}

if (all(".live:not([data-setup])").length) addEventListener("hashchange", () => location.reload());

keepForOffline(all(".still"), widgets.length > 0);
