// Puts a widget's parts together, and paints each frame that Python sends.

import { paintControls } from "./controls.js";
import { html, setAttributes, setPieces, setText } from "./dom.js";
import { Handles } from "./handles.js";
import { Link } from "./link.js";
import { Stage } from "./stage.js";
import { StepBar } from "./stepbar.js";
import { Toolbar } from "./toolbar.js";

/** @import {Frame, Model} from "./types.js" */

const HEALTH_NOTES = {
  live: "",
  busy: "",
  slow: "Waiting for the kernel. If it has stopped, run this cell again.",
  dead: "This widget has stopped. Run its cell to use it again.",
};

class View {
  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.root = html("div", { class: "paradigms-widget", role: "group", tabindex: -1 });
    this.health = html("div", { class: "pw-health", "aria-live": "polite" });
    this.link = new Link(model, (health) => this.showHealth(health));
    this.toolbar = new Toolbar(this.root, this.link);
    this.stage = new Stage(this.link);
    this.handles = new Handles(this.stage.canvas, this.root, this.link);
    this.steps = new StepBar(this.link);
    this.caption = html("div", { class: "pw-caption", role: "status" });
    this.notice = html("div", { class: "pw-notice", role: "alert" });
    this.controls = html("div", { class: "pw-controls" });
    const words = html("div", { class: "pw-words" }, this.caption, this.notice);
    this.parts = [
      this.toolbar.element,
      this.stage.element,
      words,
      this.steps.element,
      this.controls,
    ];
    this.root.append(...this.parts, this.health);

    this.root.addEventListener("keydown", (event) => this.key(event));
    this.resizing = new ResizeObserver(() => this.resized());
    this.resizing.observe(this.stage.element);
    model.on("change:_paradigms_frame", () => this.paint());
    model.on("msg:custom", this.toolbar.receive.bind(this.toolbar));
  }

  paint() {
    /** @type {Frame} */
    const frame = JSON.parse(this.model.get("_paradigms_frame"));
    this.link.answered(frame.answers);
    this.root.classList.toggle("pw-gliding", frame.glide);
    setAttributes(this.root, { "aria-label": frame.title });
    this.toolbar.paint(frame);
    this.steps.paint(frame);
    paintControls(this.controls, frame.controls, this.link);
    setPieces(this.caption, frame.caption);
    setText(this.notice, frame.notice?.text ?? "");
    this.notice.classList.toggle("pw-error", frame.notice?.isError ?? false);
    this.stage.paint(frame);
    this.handles.settle();
  }

  resized() {
    this.stage.refit();
    if (!this.toolbar.presenting) return;
    const { clientWidth, clientHeight } = this.stage.element;
    this.link.send({ type: "screen", aspect: clientWidth / clientHeight, gesture: "screen" });
  }

  /** @param {keyof typeof HEALTH_NOTES} health */
  showHealth(health) {
    setAttributes(this.root, { "aria-busy": `${health === "busy" || health === "slow"}` });
    setText(this.health, HEALTH_NOTES[health]);
    if (health !== "dead") return;
    this.root.classList.add("pw-dead");
    this.steps.setPlaying(false);
    for (const part of this.parts) part.inert = true;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const target = /** @type {Element} */ (event.target);
    const command = event.ctrlKey || event.metaKey;
    // Saving and running cells stay JupyterLab's. Its one-letter shortcuts must not fire in here.
    const isForJupyter =
      (command && event.key === "s") || (event.key === "Enter" && (command || event.shiftKey));
    setAttributes(this.root, { "data-lm-suppress-shortcuts": isForJupyter ? null : "true" });
    if (!isForJupyter) event.stopPropagation();

    const ownsArrows = target.matches("input:not([type=checkbox]), select, textarea");
    /** @type {Record<string, number>} */
    const arrows = ownsArrows ? {} : { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
    const direction = { PageDown: 1, PageUp: -1, ...arrows }[event.key];
    if (direction && !command && !event.altKey) this.steps.stepBy(direction);
    else if (event.key === "Escape" && !this.toolbar.codeBox.hidden) this.toolbar.closeCode();
    else if (event.key === "Escape" && this.toolbar.presenting) this.toolbar.togglePresenting();
    else if (command && event.key === "z" && !target.matches("[type=text]"))
      this.toolbar.undo.click();
    else return;
    event.preventDefault();
  }

  close() {
    this.link.close();
    this.steps.setPlaying(false);
    this.resizing.disconnect();
  }
}

export default {
  /** @param {{model: Model, el: HTMLElement}} context */
  render({ model, el }) {
    const view = new View(model);
    setAttributes(view.root, { "data-lm-suppress-shortcuts": "true" });
    view.showHealth("live");
    el.append(view.root);
    view.paint();
    return () => view.close();
  },
};
