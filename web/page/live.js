// One widget on the site: drawn at once from a stored frame, and live when Python has woken.

import { withChanges } from "../../paradigms_core/drawing/live/changes.js";
import { html } from "../../paradigms_core/drawing/live/dom.js";
import { View } from "../../paradigms_core/drawing/live/widget.js";
import { outlinesIn } from "./outline.js";
import { python } from "./python.js";
import { snapshot } from "./snapshot.js";
import { storedFrame, widthFor, widthIn } from "./stored.js";
import * as work from "./work.js";

/** @import {Frame, Message} from "../../paradigms_core/drawing/live/types.js" */

export const SITE = new URL("../", import.meta.url);

export class LiveWidget {
  /** @param {HTMLElement} place @param {string} key */
  constructor(place, key) {
    this.place = place;
    this.key = key;
    this.functions = JSON.parse(place.dataset.functions ?? "{}");
    this.width = widthIn(place);
    /** The life of Python in which it was opened, and the reply to that. */
    this.opened = { life: -1, reply: Promise.resolve({ error: "", isRecalled: false }) };
    this.isAwake = false;
    /** @type {Frame | undefined} */
    this.frame = undefined;
    this.view = new View({
      send: (message) => void this.send(message),
      address(anchor, lesson, section) {
        const id = section
          .toLowerCase()
          .replace(/[^a-z0-9]+/g, "-")
          .replace(/^[-\d]+|-$/g, "");
        anchor.href = new URL(`${lesson}.html${id && `#${id}`}`, SITE).href;
      },
      get slowNote() {
        return python.ready ? "Working…" : "Python is on its way. Your press is not lost.";
      },
      hasLinks: true,
    });
    this.status = html("p", { class: "waking", role: "note" });
    const outline = outlinesIn(place).get(this.width);
    place.replaceChildren(this.status);
    if (outline) {
      // It has its final size from the first, so nothing beneath it moves when the plots arrive.
      this.paint(outline);
      this.view.resized();
    }
    // The stored frame is a newcomer's, which would look to anyone else like lost work.
    if (place.dataset.personal && work.hasAny()) place.dataset.state = "recalling";
    python.addEventListener("change", () => this.showProgress());
    this.showProgress();
  }

  async drawStored(answers = "") {
    const stored = (await storedFrame(this.place, this.width)) ?? this.frame;
    if (stored && !this.isAwake) this.paint({ ...stored, answers });
    else this.view.link.answered(answers);
  }

  /** @param {Frame} frame */
  paint(frame) {
    this.frame = frame;
    if (!this.view.root.isConnected) this.place.prepend(this.view.root);
    this.view.paint(frame);
    if (!this.place.dataset.setup) document.title = frame.title; // a link's page
  }

  showProgress() {
    const percent = Math.round(100 * python.share);
    this.status.style.setProperty("--share", `${percent}%`);
    const coming = percent < 100 ? `Fetching Python: ${percent}%` : "Starting Python…";
    if (python.failure) this.stop(python.failure);
    else if (!this.isAwake) this.status.textContent = coming;
  }

  /** @param {string} why */
  stop(why) {
    this.isAwake = true;
    this.view.stop("");
    this.status.textContent = why;
    this.place.dataset.state = "stopped";
  }

  /** Opens it in Python, unless it is open there already. */
  wake() {
    if (this.opened.life !== python.life) {
      this.opened = { life: python.life, reply: this.open() };
    }
    return this.opened.reply;
  }

  /** @returns {Promise<any>} */
  async open() {
    const { setup } = this.place.dataset;
    const source = setup ? { setup, functions: this.functions } : { link: location.hash.slice(1) };
    const { key, width } = this;
    const reply = await python.ask({ call: "open", key, width, ...source });
    if (reply.isLost) return this.wake();
    if (reply.error) {
      this.stop(
        python.failure || `This ${setup ? "widget" : "link"} cannot be opened. ${reply.error}`,
      );
      return reply;
    }
    this.isAwake = true;
    this.place.dataset.state = "live";
    this.status.textContent = "";
    this.paint(JSON.parse(reply.frame));
    if (width !== this.width)
      this.view.link.send({ type: "screen", aspect: null, width: this.width });
    return reply;
  }

  /** After the student's code has run, with their functions as they are now. */
  reopen() {
    this.opened.life = -1;
    return this.wake();
  }

  /** @param {Message} message */
  async send(message) {
    const answers = `${message.id}`;
    if (message.type === "screen" && message.aspect === null) {
      this.width = widthFor(Number(message.width));
      message.width = this.width;
      if (!this.isAwake) return this.drawStored(answers);
    }
    if (message.format === "png" || message.format === "svg")
      return this.export(message.format, answers);
    const wasAwake = this.isAwake;
    const { error, isRecalled } = await this.wake();
    if (error) return;
    if (isRecalled && !wasAwake) {
      // Saved work has replaced the picture that those presses were meant for.
      this.view.link.waiting.length = 0;
      return this.view.link.answered(answers);
    }
    const reply = await python.ask({ call: "send", key: this.key, message });
    if (reply.delivery) {
      const { type, text } = reply.delivery;
      if (type === "link") reply.delivery.text = new URL(`embed/link.html#${text}`, SITE).href;
      this.view.toolbar.receive(reply.delivery, reply.contents);
    }
    if (reply.frame) this.whole = JSON.parse(reply.frame);
    if (reply.frame || reply.changes)
      return this.paint(withChanges(this.whole, reply.changes ?? "[]"));
    await this.wake();
    const notice = { text: reply.error ?? "Python was restarted. Try that again.", isError: true };
    if (this.frame) this.paint({ ...this.frame, answers, notice });
  }

  /** @param {"png" | "svg"} format @param {string} answers */
  async export(format, answers) {
    try {
      const file = await snapshot(this.view.root, format);
      const name = `${this.frame?.title.toLowerCase().replace(/\W+/g, "-")}.${format}`;
      this.view.toolbar.receive({ type: "file", name, mime: file.type, answers }, [file]);
    } finally {
      this.view.link.answered(answers);
    }
  }
}
