// The picture: a heading and a body for each panel. A plot is SVG; a board or table is HTML.
// On a sheet they lie where Python put them. Stacked, they follow one another down the page.

import { fitText, paintBoard, paintTable } from "./blocks.js";
import { controlsUnder, paintControls } from "./controls.js";
import { freshId, html, isNew, reconcile, setAttributes, setPieces, svg } from "./dom.js";
import { paintShapes } from "./shapes.js";

/** @import {Link} from "./link.js" */
/** @import {Box, Frame, Panel, Plot} from "./types.js" */

export class Stage {
  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.sheet = html("div", { class: "pw-sheet", role: "group", "aria-label": "Picture" });
    this.element = html("div", { class: "pw-stage" }, this.sheet);
  }

  /** @param {Frame} frame */
  paint(frame) {
    const [width, height] = frame.size;
    const isReshaped = isNew(this.sheet, [frame.size, frame.stacked]);
    const style = `--width: ${width}; --height: ${height}; --room: ${frame.roomWidth}`;
    setAttributes(this.element, { style });
    /** @type {HTMLElement[]} */
    const changed = [];
    reconcile(
      this.sheet,
      frame.panels,
      (panel) => `${panel.kind} ${panel.key}`,
      createPanel,
      (element, panel) => {
        const [heading, body, beneath] = /** @type {HTMLElement[]} */ ([...element.children]);
        const isHalf = panel.kind === "plot" && panel.room[2] < frame.roomWidth / 2;
        element.classList.toggle("pw-half", isHalf);
        paintHeading(heading, panel);
        paintControls(beneath, controlsUnder(frame, panel.key), this.link);
        if (isNew(element, panel.room)) placeBox(body, panel.room);
        if (panel.kind === "plot") return paintPlot(body, panel);
        // A refused edit leaves the table the same, but its cell must still be put back.
        if (!isNew(body, panel) && !frame.notice) return;
        body.style.setProperty("--size", `${panel.size}`);
        if (panel.kind === "board") paintBoard(body, panel);
        else paintTable(body, panel, this.link);
        changed.push(body);
      },
    );
    if (isReshaped) this.refit();
    else changed.forEach(fitText);
    if (changed.length) this.fitScreen();
  }

  /** Presented, text that flows is shrunk until the screen holds it. */
  fitScreen() {
    const { element, sheet } = this;
    sheet.style.removeProperty("--zoom");
    if (!element.matches(".pw-projected.pw-stacked *")) return;
    for (let zoom = 0.95; zoom > 0.5 && element.scrollHeight > element.clientHeight; zoom -= 0.05) {
      sheet.style.setProperty("--zoom", `${zoom}`);
    }
  }

  refit() {
    for (const block of this.sheet.querySelectorAll("div.pw-block")) {
      if (!(block instanceof HTMLElement)) continue;
      block.style.removeProperty("--fit");
      fitText(block);
    }
    this.fitScreen();
  }
}

/** @param {HTMLElement} element @param {Box} box */
function placeBox(element, box) {
  ["x", "y", "w", "h"].forEach((side, index) => {
    element.style.setProperty(`--${side}`, `${box[index]}`);
  });
}

/** @param {Panel} panel */
function createPanel(panel) {
  const heading = html("div", { class: "pw-heading" }, html("span"), html("span"));
  const body =
    panel.kind === "plot"
      ? createPlot(panel)
      : html("div", { class: `pw-block pw-${panel.kind}`, "data-panel": panel.key });
  const beneath = html("div", { class: "pw-controls" });
  return html("div", { class: `pw-panel pw-has-${panel.kind}` }, heading, body, beneath);
}

/** @param {HTMLElement} heading @param {Panel} panel */
function paintHeading(heading, panel) {
  heading.hidden = panel.heading[3] === 0;
  if (isNew(heading, panel.heading)) placeBox(heading, panel.heading);
  setPieces(heading.children[0], panel.title);
  setPieces(heading.children[1], panel.legend);
}

/** @param {Plot} plot */
function createPlot(plot) {
  const id = `pw-${freshId()}`;
  return svg(
    "svg",
    { class: "pw-plot", "data-panel": plot.key },
    svg("clipPath", { id }, svg("rect")),
    svg("clipPath", { id: `${id}-loose` }, svg("rect")),
    svg("rect", { class: "pw-ground" }),
    svg("g", { class: "pw-axes", "aria-hidden": "true" }),
    svg("g", { class: "pw-marks" }),
  );
}

/** @param {Element} canvas @param {Plot} plot */
function paintPlot(canvas, plot) {
  const [clip, looseClip, ground, axes, marks] = /** @type {SVGElement[]} */ ([...canvas.children]);
  const [x, y, width, height] = plot.box;
  const loose = { x: x - 6, y: y - 6, width: width + 12, height: height + 12 };
  setAttributes(canvas, { viewBox: plot.room.join(" ") });
  setAttributes(clip.children[0], { x, y, width, height });
  setAttributes(looseClip.children[0], loose);
  setAttributes(ground, { x, y, width, height, "data-clickable": plot.clickable ? "" : null });
  if (isNew(axes, plot.axes)) paintShapes(axes, plot.axes, null);
  paintShapes(marks, plot.marks, clip.id);
}
