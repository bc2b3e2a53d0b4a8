// The page's one worker: started once, asked one thing at a time, and replaced if it hangs.

import * as work from "./work.js";

const PATIENCE_MS = 45_000;
const STALLED_MS = 60_000;

class Python extends EventTarget {
  /** How much has arrived, from 0 to 1. */
  share = 0;
  ready = false;
  failure = "";
  /** Counts restarts, each of which forgets every widget. */
  life = 0;
  /** @type {Worker | undefined} */
  worker;
  /** @type {{request: object, patience: number, resolve: (reply: any) => void}[]} */
  queue = [];
  isAsking = false;
  timer = 0;

  /** Whether the reader has asked their browser to spend little data. */
  get waitsToBeAsked() {
    return !this.worker && Boolean(/** @type {any} */ (navigator).connection?.saveData);
  }

  /** After a failure, this tries again. */
  start() {
    if (this.worker) return;
    Object.assign(this, { failure: "", share: 0 });
    if (!self.WebAssembly) return this.fail("This browser has WebAssembly switched off.");
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.worker.addEventListener("error", (event) =>
      this.fail(event.message ?? "It did not load."),
    );
    this.worker.addEventListener("message", ({ data }) => {
      if (data.work) return work.save(JSON.parse(data.work));
      if (data.reply) return this.answered(JSON.parse(data.reply));
      if (data.failure) return this.fail(data.failure);
      if (data.isMissing) return reloadIfReplaced();
      this.share = data.share ?? 1;
      this.ready ||= Boolean(data.ready);
      if (!this.isAsking) this.watchDownload();
      this.dispatchEvent(new Event("change"));
      this.askNext();
    });
    this.watchDownload();
    this.dispatchEvent(new Event("change"));
  }

  watchDownload() {
    clearTimeout(this.timer);
    if (this.share < 1)
      this.timer = window.setTimeout(() => this.fail("The download has stopped."), STALLED_MS);
  }

  /** @param {object} request @returns {Promise<any>} */
  ask(request, patience = PATIENCE_MS) {
    this.start();
    return new Promise((resolve) => {
      if (this.failure) return resolve({ error: this.failure });
      this.queue.push({ request, patience, resolve });
      this.askNext();
    });
  }

  askNext() {
    if (!this.ready || this.isAsking || !this.queue.length) return;
    const news = work.news();
    if (news)
      this.queue.unshift({ request: { call: "recall", ...news }, patience: 9e3, resolve() {} });
    this.isAsking = true;
    this.timer = window.setTimeout(() => this.restart(), this.queue[0].patience);
    this.worker?.postMessage(JSON.stringify(this.queue[0].request));
  }

  /** @param {object} reply */
  answered(reply) {
    clearTimeout(this.timer);
    this.isAsking = false;
    this.queue.shift()?.resolve(reply);
    this.askNext();
  }

  restart() {
    this.worker?.terminate();
    Object.assign(this, { worker: undefined, ready: false, isAsking: false, life: this.life + 1 });
    work.forgetWhatWasTold();
    const [hung, ...others] = this.queue.splice(0);
    hung.resolve({ error: "It was still running after a long wait, so it was stopped." });
    for (const { resolve } of others) resolve({ isLost: true });
    this.start();
  }

  /** @param {string} why */
  async fail(why) {
    const failed = this.worker;
    failed?.terminate();
    clearTimeout(this.timer);
    await reloadIfReplaced();
    if (failed !== this.worker) return; // one failure can be reported twice
    Object.assign(this, { worker: undefined, ready: false, isAsking: false, life: this.life + 1 });
    work.forgetWhatWasTold();
    this.failure = `Python could not start. ${why.slice(0, 160)}`;
    for (const { resolve } of this.queue.splice(0)) resolve({ error: this.failure });
    this.dispatchEvent(new Event("change"));
  }
}

export const python = new Python();
