// The title row: Show all, Ask first, Undo, Reset, a menu to keep what you made, and Present.

import { button, html, isNew, setAttributes, setEnabled, setText } from "./dom.js";
import { printHandout } from "./handout.js";

/** @import {Link} from "./link.js" */
/** @import {Presenter} from "./presenter.js" */
/** @import {Delivery, Frame} from "./types.js" */

export class Toolbar {
  /** @param {HTMLElement} root @param {Link} link @param {Presenter} presenter */
  constructor(root, link, presenter) {
    this.root = root;
    this.presenter = presenter;
    this.link = link;
    const menuButton = this.menuButton.bind(this);
    this.title = html("span", { class: "pw-title" });
    this.resume = button("Resume", () => link.send({ type: "resume" }), {
      class: "pw-primary",
      title: "Go back to how you left this widget. Press again for the time before",
    });
    this.showAll = button("Show all", () => link.send({ type: "show_all" }));
    this.ask = button("Ask first", () => link.send({ type: "ask" }), {
      title: "Each step first asks what will happen. The next press shows the answer",
    });
    this.undo = button("Undo", () => link.send({ type: "undo" }));
    this.reset = button("Reset", () => link.send({ type: "reset" }));
    this.present = button("Present", () => presenter.toggle(), { class: "pw-present" });
    /** @type {[tool: string, entry: HTMLElement][]} */
    this.entries = [
      ["code", menuButton("Copy code", "Copy a Python call that rebuilds this set-up", "code")],
      ["picture", menuButton("PNG", "Save the picture as a PNG file", "png")],
      ["picture", menuButton("SVG", "Save the picture as an SVG file", "svg")],
    ];
    if (link.host.hasLinks)
      this.entries.unshift(["code", menuButton("Copy link", "Copy this set-up's address", "link")]);
    const entries = this.entries.map(([, entry]) => entry);
    this.printouts = html("div");
    this.menu = html("div", { class: "pw-menu", hidden: "" }, ...entries, this.printouts);
    this.more = button("More", () => this.showMenu(Boolean(this.menu.hidden)), {
      title: "Links, code and pictures",
      "aria-expanded": "false",
    });
    this.keep = html("div", { class: "pw-keep" }, this.more, this.menu);
    // Safari gives a clicked button no focus, so the menu cannot simply close when it loses that.
    this.closeFromOutside = (/** @type {Event} */ event) => {
      if (!event.composedPath().includes(this.keep)) this.showMenu(false);
    };
    const buttons = [this.resume, this.showAll, this.ask, this.undo, this.reset, this.keep];
    const tools = html("div", { class: "pw-tools" }, ...buttons, this.present);
    this.code = html("textarea", { readonly: "", "aria-label": "Text to copy", rows: 5 });
    this.codeNote = html("span");
    const done = button("Done", () => this.closeCode());
    this.codeBox = html("div", { class: "pw-code", hidden: "" }, this.code, this.codeNote, done);
    this.element = html("div", { class: "pw-toolbar" }, this.title, tools, this.codeBox);
  }

  /** @param {string} name @param {string | null} title @param {string} format */
  menuButton(name, title, format) {
    const keep = () => {
      this.closeMenu();
      this.link.send({ type: "keep", format, name });
    };
    return button(name, keep, { title });
  }

  /** @param {boolean} isOpen */
  showMenu(isOpen) {
    this.menu.hidden = !isOpen;
    setAttributes(this.more, { "aria-expanded": `${isOpen}` });
    for (const kind of ["pointerdown", "keyup"]) {
      if (isOpen) window.addEventListener(kind, this.closeFromOutside, true);
      else window.removeEventListener(kind, this.closeFromOutside, true);
    }
  }

  closeMenu() {
    this.showMenu(false);
    this.more.focus({ preventScroll: true });
  }

  showPresenting() {
    setText(this.present, this.presenter.presenting ? "Exit" : "Present");
    if (this.presenter.presenting) this.codeBox.hidden = true;
  }

  /** @param {Frame} frame */
  paint(frame) {
    setText(this.title, frame.title);
    setEnabled(this.undo, frame.canUndo);
    this.undo.hidden = !frame.tools.includes("undo");
    this.reset.hidden = !frame.tools.includes("reset");
    this.present.hidden = !frame.tools.includes("present") && !this.presenter.presenting;
    for (const [tool, entry] of this.entries) entry.hidden = !frame.tools.includes(tool);
    if (isNew(this.printouts, frame.printouts)) {
      const entries = frame.printouts.map((name) => this.menuButton(name, null, "print"));
      this.printouts.replaceChildren(...entries);
    }
    this.keep.hidden = !frame.printouts.length && this.entries.every(([, entry]) => entry.hidden);
    this.showAll.hidden = frame.showsAll === null;
    setText(this.showAll, frame.showsAll ? "Show less" : "Show all");
    this.resume.hidden = !frame.canResume;
    this.ask.hidden = frame.asksFirst === null;
    setAttributes(this.ask, { "aria-pressed": `${frame.asksFirst === true}` });
  }

  /** @param {Delivery} delivery @param {BlobPart[]} buffers */
  async receive(delivery, buffers) {
    if (delivery.answers !== this.link.inFlight) return; // another view of this widget asked
    if (delivery.type === "print") return printHandout(delivery);
    if (delivery.type === "file") {
      const href = URL.createObjectURL(new Blob(buffers, { type: delivery.mime }));
      html("a", { href, download: delivery.name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      return;
    }
    this.code.value = delivery.text;
    this.codeBox.hidden = false;
    this.code.focus();
    this.code.select();
    const advice = delivery.type === "code" ? " Paste it into a notebook's cell." : "";
    try {
      await navigator.clipboard.writeText(delivery.text);
      setText(this.codeNote, `Copied.${advice}`);
    } catch {
      // A page served over plain HTTP may not use the clipboard.
      setText(this.codeNote, `Copy the selected text.${advice}`);
    }
  }

  closeCode() {
    this.codeBox.hidden = true;
    this.more.focus();
  }
}
