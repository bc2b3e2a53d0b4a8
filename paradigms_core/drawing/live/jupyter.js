// The Jupyter host: anywidget's entry point.

import { withChanges } from "./changes.js";
import { View } from "./widget.js";

/** @import {Frame, Host, Model} from "./types.js" */

const KERNEL_ENDED = ["restarting", "autorestarting", "terminating", "dead"];

/**
 * anywidget drops every message to a model that took over 2 s to start, which one stall of the
 * page is enough for. We are running, so its guard has no more to do: go back to ipywidgets' own.
 * @param {Model} model
 */
async function keepListening(model) {
  const whole = await model.widget_manager?.get_model?.(model.get("_paradigms_id"));
  const plain = whole && Object.getPrototypeOf(Object.getPrototypeOf(whole))._handle_comm_msg;
  if (plain) whole.comm?.on_msg(plain.bind(whole));
}

/** @param {Model} model @param {HTMLAnchorElement} anchor @param {string} lesson @param {string} section */
async function linkToNotebook(model, anchor, lesson, section) {
  const [file, hash] = [`${lesson}.ipynb`, section && `#${section.replaceAll(" ", "-")}`];
  anchor.href = file + hash;
  const { resolver, linkHandler } = model.widget_manager?.rendermime ?? {};
  if (resolver) linkHandler?.handleLink(anchor, decodeURI(await resolver.resolveUrl(file)), hash);
}

export default {
  /** @param {{model: Model, el: HTMLElement}} context */
  async render({ model, el }) {
    await keepListening(model).catch(console.warn);
    /** @type {Host} */
    const host = {
      send: (message) => model.send(message),
      address: (anchor, lesson, section) => linkToNotebook(model, anchor, lesson, section),
      slowNote: "Waiting for the kernel. If it has stopped, choose Run ▸ Run All Cells.",
    };
    const view = new View(host);
    let painted = { text: "", changes: "", whole: /** @type {Frame} */ ({}) };
    const paint = () => {
      const [text, changes] = [model.get("_paradigms_frame"), model.get("_paradigms_changes")];
      if (text === painted.text && changes === painted.changes) return; // both changed at once
      painted = { text, changes, whole: text === painted.text ? painted.whole : JSON.parse(text) };
      view.paint(withChanges(painted.whole, changes));
    };
    const stop = () => view.stop("This widget has stopped. Choose Run ▸ Run All Cells to use it.");
    const kernel = model.widget_manager?.kernel;
    const checkKernel = () => {
      if (kernel?.isDisposed || KERNEL_ENDED.includes(kernel?.status ?? "")) stop();
    };
    const signals = kernel ? [kernel.statusChanged, kernel.disposed] : [];
    for (const signal of signals) signal.connect(checkKernel);
    model.on("comm:close", stop);
    model.on("change:_paradigms_frame", paint);
    model.on("change:_paradigms_changes", paint);
    model.on("msg:custom", view.toolbar.receive.bind(view.toolbar));
    el.append(view.root);
    paint();
    return () => {
      for (const signal of signals) signal.disconnect(checkKernel);
      view.close();
    };
  },
};
