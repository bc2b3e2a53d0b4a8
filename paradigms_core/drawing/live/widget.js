// Puts a widget's parts together, and paints each frame that Python sends. It knows no host.

import { controlsUnder, paintControls } from "./controls.js";
import { button, guardDoubleClicks, html, setAttributes, setPieces, setText } from "./dom.js";
import { Handles } from "./handles.js";
import { Link } from "./link.js";
import { Presenter } from "./presenter.js";
import { Stage } from "./stage.js";
import { StepBar } from "./stepbar.js";
import { Toolbar } from "./toolbar.js";

/** @import {Frame, Host} from "./types.js" */

export class View {
  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.root = html("div", { class: "paradigms-widget", role: "group", tabindex: -1 });
    this.health = html("div", { class: "pw-health", "aria-live": "polite" });
    this.link = new Link(host, (health) => this.showHealth(health));
    this.presenter = new Presenter(this.root, this.key.bind(this), () => this.resized());
    this.toolbar = new Toolbar(this.root, this.link, this.presenter);
    this.stage = new Stage(this.link);
    this.handles = new Handles(this.stage.sheet, this.root, this.link);
    this.steps = new StepBar(this.link);
    this.caption = html("div", { class: "pw-caption", role: "status" });
    this.reveal = button("Show", () => this.steps.stepBy(1), { class: "pw-primary", hidden: "" });
    this.notice = html("div", { class: "pw-notice", role: "alert" });
    this.words = html("div", { class: "pw-words" }, this.caption, this.reveal, this.notice);
    this.controls = html("div", { class: "pw-controls" });
    this.topControls = html("div", { class: "pw-controls" });
    this.parts = [this.toolbar.element, this.topControls, this.stage.element, this.words];
    this.parts.push(this.steps.element, this.controls);
    this.root.append(...this.parts, this.health);
    /** @type {Frame["widths"] | undefined} */
    this.widths = undefined;
    this.room = ""; // what Python was last told

    this.root.addEventListener("keydown", (event) => this.key(event));
    guardDoubleClicks(this.root);
    this.resizing = new ResizeObserver(() => requestAnimationFrame(() => this.resized()));
    this.resizing.observe(this.stage.element);
    setAttributes(this.root, { "data-lm-suppress-shortcuts": "true" });
    this.showHealth("live");
  }

  /** @param {Frame} frame */
  paint(frame) {
    const hadFocus = this.root.contains(document.activeElement);
    const wasTyping = hadFocus && document.activeElement?.matches(".pw-textbox input");
    const isNewQuestion = frame.isPaper && frame.step !== this.steps.step;
    this.widths = frame.widths;
    this.room ||= JSON.stringify({ aspect: null, width: frame.widths[1] });
    this.link.answered(frame.answers);
    this.root.classList.toggle("pw-gliding", frame.glide);
    this.root.classList.toggle("pw-stacked", frame.stacked);
    this.root.classList.toggle("pw-flows", frame.flows);
    this.root.classList.toggle("pw-paper", frame.isPaper);
    this.root.classList.toggle("pw-asking", frame.asking);
    setAttributes(this.root, { "aria-label": frame.title });
    this.toolbar.paint(frame);
    this.steps.paint(frame);
    this.arrange(frame);
    paintControls(this.topControls, controlsUnder(frame, "title"), this.link);
    paintControls(this.controls, controlsUnder(frame, ""), this.link);
    setPieces(this.caption, frame.caption);
    this.reveal.hidden = !frame.asking || frame.hasStepBar;
    setText(this.notice, frame.notice?.text ?? "");
    this.notice.classList.toggle("pw-error", frame.notice?.isError ?? false);
    this.stage.paint(frame);
    this.handles.settle();
    for (const anchor of this.root.querySelectorAll("a")) {
      const { lesson = "", section = "" } = anchor.dataset;
      if (!anchor.href) this.host.address(anchor, lesson, section);
    }
    // On a phone the caption stands over the picture, which must not jump as its length changes.
    if (frame.stacked && !frame.flows) this.words.style.minHeight = `${this.words.offsetHeight}px`;
    else this.words.style.minHeight = "";
    const firstBox = wasTyping && isNewQuestion && this.root.querySelector(".pw-textbox input");
    if (firstBox instanceof HTMLElement) firstBox.focus();
    // What had the focus may have left the page, and taken the clicker with it.
    if (hadFocus && document.activeElement === document.body)
      this.root.focus({ preventScroll: true });
  }

  /** On a narrow page, Next and the caption stand over the first panel. @param {Frame} frame */
  arrange(frame) {
    const [stage, words, steps] = [this.stage.element, this.words, this.steps.element];
    let order = frame.stepsFirst ? [steps, stage, words] : [stage, words, steps];
    if (frame.stacked && !frame.flows) order = [steps, words, stage];
    const isInOrder = order.every((part, index) => this.root.children[index + 2] === part);
    if (!isInOrder) this.topControls.after(...order);
  }

  /** For a page that holds nothing else: the clicker works without a click on the widget. */
  takeKeys() {
    window.addEventListener("keydown", (event) => {
      if (event.target === document.body) this.key(event);
    });
  }

  resized() {
    const { clientWidth: width, clientHeight: height } = this.stage.element;
    if (width === 0 || !this.widths) return; // out of sight, or not yet painted
    const [narrowest, widest] = this.widths;
    const isScreen = this.presenter.presenting && width >= narrowest && innerHeight >= 500;
    this.root.classList.toggle("pw-narrow", width < narrowest);
    this.root.classList.toggle("pw-projected", isScreen);
    this.toolbar.showPresenting();
    this.stage.refit();
    const room = isScreen
      ? { aspect: Math.round((20 * width) / height) / 20 }
      : { aspect: null, width: Math.min(width, widest) };
    if (this.room === JSON.stringify(room)) return;
    this.room = JSON.stringify(room);
    this.words.style.minHeight = "";
    this.link.send({ type: "screen", ...room, gesture: "screen" });
  }

  /** @param {"live" | "busy" | "slow"} health */
  showHealth(health) {
    setAttributes(this.root, { "aria-busy": `${health !== "live"}` });
    setText(this.health, health === "slow" ? this.host.slowNote : "");
  }

  /** @param {string} why */
  stop(why) {
    if (this.presenter.presenting) this.presenter.toggle();
    this.close();
    setAttributes(this.root, { "aria-busy": "false" });
    setText(this.health, why);
    this.root.classList.add("pw-dead");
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
    if (direction && !command && !event.altKey && !target.matches("textarea")) {
      // Leaving a table's cell sends what was typed there, ahead of the step.
      if (target.matches("td input")) this.root.focus({ preventScroll: true });
      this.steps.stepBy(direction);
    } else if (event.key === "Escape" && !this.toolbar.codeBox.hidden) this.toolbar.closeCode();
    else if (event.key === "Escape" && !this.toolbar.menu.hidden) this.toolbar.closeMenu();
    else if (event.key === "Escape" && this.presenter.presenting) this.presenter.toggle();
    else if (command && event.key === "z" && !target.matches("[type=text], textarea"))
      this.toolbar.undo.click();
    else return;
    event.preventDefault();
  }

  close() {
    this.link.close();
    this.presenter.close();
    this.steps.setPlaying(false);
    this.resizing.disconnect();
  }
}
