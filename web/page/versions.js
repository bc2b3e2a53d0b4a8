// A student's code, saved as versions. A tab writes only its own, so no tab overwrites another's.

import * as work from "./work.js";

const LARGE_CUT = 20; // characters removed at a stroke

export class Versions {
  /** @param {string} name the page's and the function's */
  constructor(name) {
    this.key = `code/${name}`;
    this.own = "";
  }

  /** The different texts, the latest first. @returns {string[]} */
  all() {
    const saved = work.entries(this.key).filter(([key]) => `${key}/`.startsWith(`${this.key}/`));
    const texts = saved.map(([, text]) => text).filter((text) => typeof text === "string");
    return [...new Set(texts.reverse())];
  }

  /** The next edit begins a version, and leaves the last one as it is. */
  close() {
    this.own = "";
  }

  /** @param {string} text @param {number} removed how many characters the edit took out */
  keep(text, removed) {
    if (!this.own || removed >= LARGE_CUT) this.own = Math.random().toString(16).slice(2, 10);
    work.write(`${this.key}/${this.own}`, text, this.key);
  }
}
