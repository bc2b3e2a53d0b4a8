// Dragging and clicking in the plots, by mouse, touch and keyboard.

import { button, freshId } from "./dom.js";

/** @import {Link} from "./link.js" */

const DRAG_AFTER_PIXELS = 3;
/** @type {Record<string, [right: number, up: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * @typedef {{pointer: number, gesture: string, down: DOMPoint, plot: SVGSVGElement,
 *   dot: SVGElement | null, origin: DOMPoint, moved: boolean}} Press
 */

export class Handles {
  /** @param {HTMLElement} canvas @param {HTMLElement} root @param {Link} link */
  constructor(canvas, root, link) {
    this.canvas = canvas;
    this.root = root;
    this.link = link;
    /** @type {Press | null} */
    this.press = null;
    /** The dragged handle follows the pointer until the kernel catches up. @type {SVGElement?} */
    this.held = null;
    this.keyGesture = freshId();
    /** The point that a finger last touched. @type {SVGElement?} */
    this.touched = null;
    this.remover = button("Remove point", () => this.removeTouched(), { class: "pw-remover" });
    for (const kind of ["pointerdown", "keydown"]) {
      root.addEventListener(kind, ({ target }) => target === this.remover || this.remover.remove());
    }
    canvas.addEventListener("pointerdown", (event) => this.begin(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.end(event));
    canvas.addEventListener("pointercancel", (event) => this.end(event));
    canvas.addEventListener("keydown", (event) => this.key(event));
    canvas.addEventListener("focusin", () => {
      this.keyGesture = freshId();
    });
    // A finger on a handle drags it. Anywhere else it scrolls the notebook.
    const keepTouch = (/** @type {TouchEvent} */ event) => {
      if (closestDot(event)?.dataset.handle) event.preventDefault();
    };
    canvas.addEventListener("touchstart", keepTouch, { passive: false });
  }

  /** Call this after each frame. */
  settle() {
    if (this.press || !this.link.idle) return;
    this.held?.classList.remove("pw-held");
    this.held = null;
  }

  /** @param {PointerEvent} event */
  begin(event) {
    const target = /** @type {Element} */ (event.target);
    const dot = closestDot(event) && nearestDot(event);
    const plot = /** @type {SVGSVGElement?} */ (target.closest(".pw-plot"));
    if (this.press || event.button !== 0 || !plot) return;
    if (!dot && !target.hasAttribute("data-clickable")) return;
    event.preventDefault();
    // While presenting, the arrow keys must go on stepping after a drag.
    (dot && !this.root.matches(".pw-presenting") ? dot : this.root).focus({
      preventScroll: true,
    });
    this.canvas.setPointerCapture(event.pointerId);
    const origin = dot ? middleOf(dot) : new DOMPoint();
    const down = pointAt(event, plot);
    this.press = {
      pointer: event.pointerId,
      gesture: freshId(),
      down,
      plot,
      dot,
      origin,
      moved: false,
    };
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { press } = this;
    if (press?.pointer !== event.pointerId) return;
    const at = pointAt(event, press.plot);
    const [right, down] = [at.x - press.down.x, at.y - press.down.y];
    press.moved ||= Math.hypot(right, down) >= DRAG_AFTER_PIXELS;
    const moves = press.dot?.dataset.moves;
    if (!press.moved || !press.dot || !moves) return;

    const ground = /** @type {SVGRectElement} */ (press.plot.querySelector(".pw-ground"));
    const [left, top, width, height] = [ground.x, ground.y, ground.width, ground.height].map(
      (length) => length.baseVal.value,
    );
    const x = clamp(press.origin.x + (moves.includes("x") ? right : 0), left, left + width);
    const y = clamp(press.origin.y + (moves.includes("y") ? down : 0), top, top + height);
    if (this.held !== press.dot) this.held?.classList.remove("pw-held");
    this.held = press.dot;
    this.held.classList.add("pw-held");
    // The position goes on a parent, since painting rewrites the handle's own style.
    this.held.parentElement?.style.setProperty("--held", `translate(${x}px, ${y}px)`);
    this.link.send({
      type: "drag",
      ...address(press.plot, press.dot),
      x,
      y,
      gesture: press.gesture,
    });
  }

  /** @param {PointerEvent} event */
  end(event) {
    const { press } = this;
    if (press?.pointer !== event.pointerId) return;
    this.press = null;
    if (!press.moved && event.type === "pointerup") {
      const { x, y } = press.down;
      this.link.send({ type: "click", ...address(press.plot, press.dot), x, y });
    }
    if (press.moved && press.dot?.dataset.moves) this.link.send({ type: "drop" });
    if (event.pointerType !== "mouse" && press.dot?.hasAttribute("data-removable"))
      this.offerRemoval(press.dot, press.plot, event);
    this.settle();
  }

  /**
   * A finger has no Delete key. The button takes the plot's far corner, out of a second tap's way.
   * @param {SVGElement} dot @param {SVGElement} plot @param {PointerEvent} event
   */
  offerRemoval(dot, plot, event) {
    this.touched = dot;
    this.root.append(this.remover);
    const ground = /** @type {Element} */ (
      plot.querySelector(".pw-ground")
    ).getBoundingClientRect();
    const [root, own] = [this.root.getBoundingClientRect(), this.remover.getBoundingClientRect()];
    const isLeft = event.clientX < ground.x + ground.width / 2;
    const left = isLeft ? ground.right - own.width - 4 : ground.left + 4;
    this.remover.style.left = `${left - root.left}px`;
    this.remover.style.top = `${ground.top + 4 - root.top + this.root.scrollTop}px`;
  }

  removeTouched() {
    const plot = /** @type {SVGElement?} */ (this.touched?.closest("[data-panel]"));
    if (plot) this.link.send({ type: "remove", ...address(plot, this.touched) });
    this.remover.remove();
    this.root.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const dot = closestDot(event);
    const plot = /** @type {SVGElement?} */ (dot?.closest("[data-panel]"));
    if (!dot || !plot || event.ctrlKey || event.metaKey || event.altKey) return;
    const where = address(plot, dot);
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (key in ARROWS && dot.dataset.moves) {
      const [right, up] = ARROWS[key].map((unit) => unit * (event.shiftKey ? 5 : 1));
      this.link.send({ type: "nudge", ...where, right, up, gesture: this.keyGesture });
    } else if ((key === "Enter" && !event.shiftKey) || key === " ") {
      this.link.send({ type: "click", ...where });
    } else if (key === "Delete" || key === "Backspace") {
      // The last handle of the set is the one that leaves the page.
      if (!dot.nextElementSibling) focusSibling(dot, -1);
      this.link.send({ type: "remove", ...where });
    } else if (key === "n" || key === "p") {
      focusSibling(dot, key === "n" ? 1 : -1);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @param {PointerEvent} event @param {SVGSVGElement} plot */
function pointAt(event, plot) {
  const [box, view] = [plot.getBoundingClientRect(), plot.viewBox.baseVal];
  const scale = view.width / box.width;
  return new DOMPoint(
    view.x + scale * (event.clientX - box.left),
    view.y + scale * (event.clientY - box.top),
  );
}

/** In its plot, even while it glides. @param {SVGElement} dot */
function middleOf(dot) {
  const { cx, cy } = /** @type {SVGCircleElement} */ (dot.firstElementChild);
  const { transform } = getComputedStyle(dot);
  return new DOMPoint(cx.baseVal.value, cy.baseVal.value).matrixTransform(new DOMMatrix(transform));
}

/** A finger's reach is wide, so several may lie under it. @param {PointerEvent} event */
function nearestDot(event) {
  const { clientX, clientY } = event;
  const under = document.elementsFromPoint(clientX, clientY).filter((e) => e.matches(".pw-finger"));
  if (event.pointerType !== "touch" || !under.length) return closestDot(event);
  const distance = (/** @type {Element} */ reach) => {
    const box = reach.getBoundingClientRect();
    const far = Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY);
    return far - (reach.matches(".pw-halo + *") ? 8 : 0);
  };
  const [nearest] = under.sort((a, b) => distance(a) - distance(b));
  return /** @type {SVGElement} */ (nearest.parentNode);
}

/** @param {Event} event */
function closestDot(event) {
  return /** @type {SVGElement?} */ (/** @type {Element} */ (event.target).closest("[data-index]"));
}

/** @param {SVGElement} plot @param {SVGElement | null} dot */
function address(plot, dot) {
  const handle = dot && (dot.dataset.handle ?? dot.dataset.target);
  return { plot: plot.dataset.panel, handle, index: dot && Number(dot.dataset.index) };
}

/** @param {SVGElement} dot @param {number} offset */
function focusSibling(dot, offset) {
  const dots = /** @type {SVGElement[]} */ ([...(dot.parentElement?.children ?? [])]);
  dots.at((dots.indexOf(dot) + offset) % dots.length)?.focus();
}

/** @param {number} value @param {number} low @param {number} high */
function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}
