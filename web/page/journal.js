// What the reader has done to a widget. Python is told it all when it opens the widget, and so
// comes to the frame on show. It also carries the widget over the reload that a new build needs.

/** @import {Frame, Message} from "../../paradigms_core/drawing/live/types.js" */

export class Journal {
  /** @type {Message[]} */
  messages = [];

  /** Leaves out what a later message makes needless. @param {Message} message @param {Frame} frame */
  add(message, frame) {
    if (message.type === "keep") return;
    const isInRun = frame.lastStep !== null && !frame.stops.length && !frame.asksFirst;
    const entry = message.type === "step" && isInRun ? { type: "go", step: frame.step } : message;
    const last = this.messages.at(-1);
    const isSameDrag = entry.type === "drag" && entry.gesture === last?.gesture;
    const standsOver = isSameDrag || entry.type === "screen" || (entry.type === "go" && isInRun);
    if (standsOver && last?.type === entry.type) this.messages.pop();
    this.messages.push(entry);
  }
}

/** @param {string} name @param {Message[]} messages */
export function keepOverReload(name, messages) {
  try {
    sessionStorage.setItem(`${location.pathname} ${name}`, JSON.stringify(messages));
  } catch {
    // Resume still offers what the reader made.
  }
}

/** @param {string} name @returns {Message[]} */
export function keptOverReload(name) {
  try {
    const kept = sessionStorage.getItem(`${location.pathname} ${name}`);
    sessionStorage.removeItem(`${location.pathname} ${name}`);
    return JSON.parse(kept ?? "[]");
  } catch {
    return [];
  }
}
