// The line to the kernel. One message is in flight at a time, and while it is, a gesture's newer
// message replaces its older one. So a slow network or kernel never builds a backlog.

import { freshId } from "./dom.js";

/** @import {Message, Model} from "./types.js" */

const SLOW_AFTER_MS = 1500;

export class Link {
  /** @param {Model} model @param {(health: "live" | "busy" | "slow" | "dead") => void} onHealth */
  constructor(model, onHealth) {
    this.model = model;
    this.onHealth = onHealth;
    /** @type {Message[]} */
    this.waiting = [];
    /** @type {string | null} */
    this.inFlight = null;
    this.dead = false;
    this.timer = 0;
    this.kernel = model.widget_manager?.kernel;
    this.checkKernel = () => {
      const ended = ["restarting", "autorestarting", "terminating", "dead"];
      if (this.kernel?.isDisposed || ended.includes(this.kernel?.status ?? "")) this.die();
    };
    this.kernel?.statusChanged.connect(this.checkKernel);
    this.kernel?.disposed.connect(this.checkKernel);
    model.on("comm:close", () => this.die());
  }

  get idle() {
    return this.inFlight === null;
  }

  /** @param {Message} message */
  send(message) {
    if (this.dead) return;
    const last = this.waiting.at(-1);
    if (last?.gesture && last.gesture === message.gesture && last.type === message.type) {
      this.waiting.pop();
      for (const distance of ["by", "right", "up"]) {
        if (distance in last)
          message[distance] = Number(message[distance]) + Number(last[distance]);
      }
    }
    this.waiting.push(message);
    if (this.idle) this.sendNext();
  }

  /** Call this with each frame's `answers`. @param {string} id */
  answered(id) {
    if (id !== this.inFlight) return;
    this.inFlight = null;
    clearTimeout(this.timer);
    this.onHealth("live");
    this.sendNext();
  }

  sendNext() {
    const message = this.waiting.shift();
    if (!message) return;
    this.inFlight = freshId();
    this.onHealth("busy");
    this.timer = window.setTimeout(() => this.onHealth("slow"), SLOW_AFTER_MS);
    this.model.send({ ...message, id: this.inFlight });
  }

  die() {
    this.close();
    this.onHealth("dead");
  }

  close() {
    this.dead = true;
    clearTimeout(this.timer);
    this.kernel?.statusChanged.disconnect(this.checkKernel);
    this.kernel?.disposed.disconnect(this.checkKernel);
  }
}
