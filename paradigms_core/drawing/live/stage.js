// The picture: one SVG for the plots, with headings, boards and tables laid over it as HTML.

import { fitText, paintBoard, paintTable } from "./blocks.js";
import { freshId, html, isNew, reconcile, setAttributes, setPieces, svg } from "./dom.js";
import { paintShapes } from "./shapes.js";

/** @import {Link} from "./link.js" */
/** @import {Box, Frame, Panel, Plot} from "./types.js" */

export class Stage {
  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.canvas = svg("svg", { role: "group", "aria-label": "Picture" });
    this.headings = html("div");
    this.blocks = html("div");
    this.sheet = html("div", { class: "pw-sheet" }, this.canvas, this.headings, this.blocks);
    this.element = html("div", { class: "pw-stage" }, this.sheet);
  }

  /** @param {Frame} frame */
  paint(frame) {
    const [width, height] = frame.size;
    const isReshaped = isNew(this.canvas, frame.size);
    setAttributes(this.canvas, { viewBox: `0 0 ${width} ${height}` });
    setAttributes(this.element, { style: `--width: ${width}; --height: ${height}` });
    const plots = frame.panels.filter((panel) => panel.kind === "plot");
    reconcile(this.canvas, plots, (plot) => plot.key, createPlot, paintPlot);
    reconcile(
      this.headings,
      frame.panels.filter((panel) => panel.heading[3] > 0),
      (panel) => panel.key,
      () => html("div", { class: "pw-heading" }, html("span"), html("span")),
      paintHeading,
    );
    /** @type {HTMLElement[]} */
    const changed = [];
    reconcile(
      this.blocks,
      frame.panels.filter((panel) => panel.kind !== "plot"),
      (panel) => `${panel.kind} ${panel.key}`,
      (panel) => html("div", { class: `pw-block pw-${panel.kind}`, "data-panel": panel.key }),
      (block, panel) => {
        // A refused edit leaves the table the same, but its cell must still be put back.
        if (!isNew(block, panel) && !frame.notice) return;
        placeBox(block, panel.box);
        block.style.setProperty("--size", `${panel.size}`);
        if (panel.kind === "board") paintBoard(block, panel);
        else paintTable(block, panel, this.link);
        changed.push(block);
      },
    );
    if (isReshaped) this.refit();
    else changed.forEach(fitText);
  }

  refit() {
    for (const block of /** @type {HTMLElement[]} */ ([...this.blocks.children])) {
      block.style.removeProperty("--fit");
      fitText(block);
    }
  }
}

/** @param {HTMLElement} element @param {Box} box */
function placeBox(element, box) {
  ["left", "top", "width", "height"].forEach((side, index) => {
    element.style.setProperty(side, `calc(${box[index]} * var(--pixel))`);
  });
}

/** @param {HTMLElement} heading @param {Panel} panel */
function paintHeading(heading, panel) {
  if (isNew(heading, panel.heading)) placeBox(heading, panel.heading);
  setPieces(heading.children[0], panel.title);
  setPieces(heading.children[1], panel.legend);
}

/** @param {Plot} plot */
function createPlot(plot) {
  const id = `pw-${freshId()}`;
  return svg(
    "g",
    { "data-panel": plot.key },
    svg("clipPath", { id }, svg("rect")),
    svg("clipPath", { id: `${id}-loose` }, svg("rect")),
    svg("rect", { class: "pw-ground" }),
    svg("g", { class: "pw-axes", "aria-hidden": "true" }),
    svg("g", { class: "pw-marks" }),
  );
}

/** @param {SVGElement} group @param {Plot} plot */
function paintPlot(group, plot) {
  const [clip, looseClip, ground, axes, marks] = /** @type {SVGElement[]} */ ([...group.children]);
  const [x, y, width, height] = plot.box;
  const loose = { x: x - 6, y: y - 6, width: width + 12, height: height + 12 };
  setAttributes(clip.children[0], { x, y, width, height });
  setAttributes(looseClip.children[0], loose);
  setAttributes(ground, { x, y, width, height, "data-clickable": plot.clickable ? "" : null });
  paintShapes(axes, plot.axes, null);
  paintShapes(marks, plot.marks, clip.id);
}
