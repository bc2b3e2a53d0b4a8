// First, Back, Play, Next, Last and the scrubber.

import { button, html, isNew, setAttributes, setEnabled, setText, svg } from "./dom.js";

/** @import {Link} from "./link.js" */
/** @import {Frame} from "./types.js" */

const ICONS = {
  first: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M10.5 2.5 5 8l5.5 5.5 1.4-1.4L7.8 8l4.1-4.1z",
  next: "M5.5 2.5 11 8l-5.5 5.5-1.4-1.4L8.2 8 4.1 3.9z",
  last: "M11 3h2v10h-2zM3 3v10l7-5z",
  play: "M4 2.5v11L13.5 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
};

/** @param {string} outline */
function icon(outline) {
  return svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: outline }));
}

export class StepBar {
  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.step = 0;
    this.lastStep = 0;
    this.playing = false;
    this.timer = 0;
    /** @param {string} name @param {string} outline @param {() => void} action */
    const iconButton = (name, outline, action) =>
      button(icon(outline), action, { "aria-label": name, title: name });
    this.first = iconButton("First step", ICONS.first, () => this.goTo(0));
    this.back = button(icon(ICONS.back), () => this.stepBy(-1));
    this.back.append("Back");
    this.next = button("Next", () => this.stepBy(1), { class: "pw-primary" });
    this.next.append(icon(ICONS.next));
    this.last = iconButton("Last step", ICONS.last, () => this.goTo(this.lastStep));
    this.play = iconButton("Play", ICONS.play, () => this.togglePlay());
    this.scrubber = html("input", { type: "range", min: 0, "aria-label": "Step" });
    this.scrubber.addEventListener("input", () => this.goTo(Number(this.scrubber.value)));
    this.counter = html("span", { class: "pw-counter" });
    this.stops = html("select", { "aria-label": "Jump to" });
    this.stops.addEventListener("input", () => this.goTo(this.stops.selectedIndex));
    const parts = [
      this.first,
      this.back,
      this.next,
      this.last,
      this.play,
      this.scrubber,
      this.stops,
    ];
    this.element = html("div", { class: "pw-steps" }, ...parts, this.counter);
  }

  /** @param {Frame} frame */
  paint(frame) {
    this.element.hidden = !frame.hasStepBar;
    this.step = frame.step;
    this.lastStep = frame.lastStep ?? 0;
    // Next and Back stay clickable at the ends, since a quick click may outrun the frame.
    this.back.classList.toggle("pw-spent", this.step === 0 && !frame.stops.length);
    this.next.classList.toggle("pw-spent", frame.isAtEnd);
    setEnabled(this.play, this.lastStep > 0);
    setAttributes(this.scrubber, { max: this.lastStep });
    if (this.link.idle) this.scrubber.value = `${this.step}`;
    // Slides and an exam's questions have names, are counted from 1, and do not play.
    const named = Number(frame.stops.length > 0);
    setText(this.counter, `${this.step + named} / ${this.lastStep + named}`);
    this.element.classList.toggle("pw-named", named > 0);
    this.stops.hidden = !named;
    for (const part of [this.first, this.last, this.play, this.scrubber]) part.hidden = named > 0;
    if (isNew(this.stops, frame.stops)) {
      this.stops.replaceChildren(...frame.stops.map((name) => html("option", {}, name)));
    }
    if (this.link.idle) this.stops.selectedIndex = this.step;

    if (!this.playing || !this.link.idle) return;
    clearTimeout(this.timer);
    if (this.step === this.lastStep || frame.notice?.isError) {
      this.setPlaying(false);
    } else {
      // A long run plays faster, to end in about a quarter of a minute.
      const pause = Math.min(Math.max(15000 / this.lastStep, 50), 1100);
      this.timer = window.setTimeout(
        () => this.link.send({ type: "step", by: 1, playing: true }),
        pause,
      );
    }
  }

  /** @param {number} by */
  stepBy(by) {
    this.setPlaying(false);
    this.link.send({ type: "step", by, gesture: `step ${by}` });
  }

  /** @param {number} step */
  goTo(step) {
    this.setPlaying(false);
    this.link.send({ type: "go", step, gesture: "scrub" });
  }

  togglePlay() {
    this.setPlaying(!this.playing);
    if (!this.playing) return;
    this.link.send(this.step === this.lastStep ? { type: "go", step: 0 } : { type: "step", by: 1 });
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    clearTimeout(this.timer);
    this.playing = playing;
    const name = playing ? "Pause" : "Play";
    setAttributes(this.play, { "aria-label": name, title: name });
    this.play.querySelector("path")?.setAttribute("d", playing ? ICONS.pause : ICONS.play);
  }
}
