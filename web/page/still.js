// A still picture. The widgets' painter draws it, in the page's width and theme.

import { html, setPieces } from "../../paradigms_core/drawing/live/dom.js";
import { Stage } from "../../paradigms_core/drawing/live/stage.js";
import { outlinesIn } from "./outline.js";
import { storedFrame, widthIn } from "./stored.js";

/** Gives the function that paints a frame there. @param {HTMLElement} place */
export function easel(place) {
  const stage = new Stage(/** @type {any} */ (null)); // it has nothing to send
  const caption = html("div", { class: "caption" });
  const root = html("div", { class: "paradigms-widget" }, stage.element, caption);
  place.replaceChildren(root);
  return (/** @type {any} */ frame) => {
    root.classList.toggle("pw-stacked", frame.stacked);
    root.style.setProperty("--width", frame.roomWidth);
    setPieces(caption, frame.caption);
    stage.paint(frame);
  };
}

/** Gives the function that draws it, which the printer waits for. @param {HTMLElement} place */
export function showStill(place) {
  const outlines = outlinesIn(place);
  const paint = easel(place);
  let shown = { width: 0, drawn: Promise.resolve() };

  /** @param {number} width */
  async function drawAt(width) {
    place.ariaBusy = "true";
    paint(outlines.get(width));
    const frame = await storedFrame(place, width);
    if (!frame || width !== widthIn(place)) return;
    paint(frame);
    place.ariaBusy = "false";
  }

  function draw() {
    const width = widthIn(place);
    if (place.clientWidth > 0 && width !== shown.width) shown = { width, drawn: drawAt(width) };
    return shown.drawn;
  }
  draw();
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(place);
  return draw;
}
