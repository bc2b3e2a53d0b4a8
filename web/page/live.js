// One widget on the site: answered from stored frames at first, and live when Python has woken.

import { withChanges } from "../../paradigms_core/drawing/live/changes.js";
import { button, html } from "../../paradigms_core/drawing/live/dom.js";
import { View } from "../../paradigms_core/drawing/live/widget.js";
import { Ahead } from "./ahead.js";
import { Journal, keepOverReload, keptOverReload } from "./journal.js";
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
    this.isWanted = false;
    this.journal = new Journal();
    /** The width at which the journal begins. */
    this.firstWidth = this.width;
    /** The message that is being answered. @type {Message | undefined} */
    this.asked = undefined;
    /** @type {Ahead | undefined} */
    this.ahead = undefined;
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
    this.fetcher = button("", () => this.fetchPython());
    this.stored = this.drawStored();
    const outline = outlinesIn(place).get(this.width);
    place.replaceChildren(this.status);
    if (outline) {
      // It has its final size from the first, so nothing beneath it moves when the plots arrive.
      this.paint(outline);
      this.view.resized();
    }
    // The stored frame is a newcomer's, which would look to anyone else like lost work.
    if (place.dataset.personal && work.hasAny()) place.dataset.state = "recalling";
    python.addEventListener("change", () => {
      if (python.ready && this.isWanted && place.dataset.state !== "stopped") this.wake();
      this.showProgress();
    });
    this.showProgress();
    this.carryOverReloads();
  }

  /** Settles when the opening frame and the first steps are here. */
  async drawStored() {
    const { place, width } = this;
    const opening = storedFrame(place, width);
    const isForThem =
      place.dataset.ahead === "all" || (place.dataset.ahead === "newcomers" && !work.hasAny());
    this.ahead = isForThem ? new Ahead(place, width, opening) : undefined;
    this.firstWidth = width;
    const frame = await opening;
    if (frame && width === this.width && !this.isAwake) this.paint(frame);
    if (frame) place.dataset.drawn = "true";
    await this.ahead?.arrived;
  }

  /** A new build's page is sent the same messages. Saved work comes back without them. */
  carryOverReloads() {
    const name = `${this.key} ${this.place.dataset.frames}`;
    for (const message of keptOverReload(name)) this.view.link.send(message);
    addEventListener("replaced", () => {
      const done = this.place.dataset.personal ? [] : this.journal.messages;
      const all = [...done, ...(this.asked ? [this.asked] : []), ...this.view.link.waiting];
      const acts = all.filter(({ type }) => type !== "screen" && type !== "keep");
      keepOverReload(name, acts);
    });
  }

  /** @param {Frame} frame */
  paint(frame) {
    this.frame = frame;
    if (!this.view.root.isConnected) this.place.prepend(this.view.root);
    this.view.paint(frame);
    if (!this.place.dataset.setup) document.title = frame.title; // a link's page
  }

  showProgress() {
    const { status, fetcher, place } = this;
    if (place.dataset.state === "stopped") return;
    const percent = Math.round(100 * python.share);
    status.style.setProperty("--share", `${python.failure ? 0 : percent}%`);
    status.classList.toggle("failed", Boolean(python.failure));
    place.toggleAttribute("data-unasked", !python.worker);
    if (python.failure) {
      fetcher.textContent = "Try again";
      status.replaceChildren(python.failure, " ", fetcher);
    } else if (this.isAwake) {
      status.textContent = "";
    } else if (python.waitsToBeAsked) {
      fetcher.textContent = "Fetch it now";
      status.replaceChildren("To save data, Python waits for a change. ", fetcher);
    } else {
      status.textContent = percent < 100 ? `Fetching Python: ${percent}%` : "Starting Python…";
    }
  }

  fetchPython() {
    this.isWanted = true;
    python.start();
  }

  comeIntoView() {
    this.isWanted = true;
    const isLink = !this.place.dataset.setup; // it has nothing to show without Python
    if (!python.failure && (isLink || !python.waitsToBeAsked)) this.wake();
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
    this.isWanted = true;
    if (this.opened.life !== python.life) {
      this.opened = { life: python.life, reply: this.open() };
    }
    return this.opened.reply;
  }

  /** @returns {Promise<any>} */
  async open() {
    const { setup, personal } = this.place.dataset;
    const source = setup ? { setup, functions: this.functions } : { link: location.hash.slice(1) };
    const { key, firstWidth: width } = this;
    const opened = await python.ask({ call: "open", key, width, ...source });
    if (opened.isLost) return this.wake();
    if (opened.error) {
      const why = `This ${setup ? "widget" : "link"} cannot be opened. ${opened.error}`;
      if (!python.failure) this.stop(why);
      return opened;
    }
    if (width !== this.firstWidth) return this.open();
    if (personal) this.journal = new Journal(); // what was done in it is in the saved work

    // Stored frames go on answering meanwhile, so the journal may grow, or change its last entry.
    let frame = this.frameIn(opened);
    const told = new Set();
    const untold = () => this.journal.messages.find((message) => !told.has(message));
    for (let message = untold(); message; message = untold()) {
      told.add(message);
      const reply = await python.ask({ call: "send", key, message: { ...message, id: "" } });
      if (reply.isLost) return this.wake();
      if (reply.error) this.journal = new Journal();
      if (reply.error) return reply;
      frame = this.frameIn(reply);
    }
    this.isAwake = true;
    this.place.dataset.state = "live";
    this.showProgress();
    this.paint(frame);
    if (frame.roomWidth !== this.width && !this.view.presenter.presenting)
      this.view.link.send({ type: "screen", aspect: null, width: this.width });
    return opened;
  }

  /** @param {{frame?: string, changes?: string}} reply @returns {Frame} */
  frameIn(reply) {
    if (reply.frame) this.whole = JSON.parse(reply.frame);
    return withChanges(this.whole, reply.changes ?? "[]");
  }

  /** After the student's code has run, with their functions as they are now. */
  reopen() {
    if (python.failure) return;
    this.journal = new Journal();
    this.firstWidth = this.width;
    this.opened.life = -1;
    return this.wake();
  }

  /** @param {Message} message */
  async send(message) {
    const answers = `${message.id}`;
    if (message.format === "png" || message.format === "svg")
      return this.export(message.format, answers);
    if (message.type === "screen" && message.aspect === null)
      message.width = this.width = widthFor(Number(message.width));
    this.asked = message;
    const frame = (await this.answerStored(message)) ?? (await this.answerLive(message));
    this.asked = undefined;
    if (frame) this.paint({ ...frame, answers });
    else this.view.link.answered(answers);
  }

  /** Nothing, if it takes Python. @param {Message} message */
  async answerStored(message) {
    if (this.isAwake) return undefined;
    if (message.type === "screen") return this.resizeStored(message);
    const found = await this.ahead?.answer(message);
    if (!found || this.isAwake) return undefined;
    this.journal.add(found.message, found.frame);
    return found.frame;
  }

  /** Once the reader has moved, the frame on show is stretched until Python wakes.
   * @param {Message} message */
  async resizeStored(message) {
    const isUntouched = !this.journal.messages.length && message.aspect === null;
    if (isUntouched && this.width !== this.firstWidth) await this.drawStored();
    if (!isUntouched && this.frame) this.journal.add(message, this.frame);
    return this.isAwake ? undefined : this.frame;
  }

  /** @param {Message} message @returns {Promise<Frame | undefined>} */
  async answerLive(message) {
    const wasAwake = this.isAwake;
    if (python.failure) return this.refusal("That needs Python. Press Try again, below.");
    const { error, isRecalled } = await this.wake();
    if (error) return this.refusal("That needs Python, which could not start.");
    if (isRecalled && !wasAwake && message.type !== "screen") {
      // Saved work has replaced the picture that those presses were meant for.
      this.view.link.waiting.length = 0;
      return undefined;
    }
    const reply = await python.ask({ call: "send", key: this.key, message });
    if (reply.delivery) {
      const { type, text } = reply.delivery;
      if (type === "link") reply.delivery.text = new URL(`embed/link.html#${text}`, SITE).href;
      this.view.toolbar.receive(reply.delivery, reply.contents);
    }
    if (reply.frame || reply.changes) {
      const frame = this.frameIn(reply);
      this.journal.add(message, frame);
      return frame;
    }
    if (!python.failure) await this.wake();
    return this.refusal(reply.error ?? "Python was restarted. Try that again.");
  }

  /** @param {string} text */
  refusal(text) {
    return this.frame && { ...this.frame, notice: { text, isError: true } };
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
