// Small helpers for building and patching the page. Text only ever goes in as text.

/** @import {Piece} from "./types.js" */

/** @typedef {Record<string, string | number | null>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Node[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** @param {Element} element @param {Attributes} attributes null removes one */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/** @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @param {string | Node} content
 * @param {(self: HTMLButtonElement) => void} action
 * @param {Attributes} attributes
 */
export function button(content, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, content);
  element.addEventListener("click", () => {
    if (element.ariaDisabled !== "true") action(element);
  });
  return element;
}

/**
 * The second click of a double click counts only on the very button that took the first. So it
 * never lands on a confirmation, or on whatever else has come under the pointer.
 * @param {HTMLElement} root
 */
export function guardDoubleClicks(root) {
  /** @type {{target: Element | null, text?: string | null}} */
  let first = { target: null };
  const guard = (/** @type {MouseEvent} */ event) => {
    const target = /** @type {Element} */ (event.target).closest("button");
    const text = target?.textContent;
    if (event.detail < 2) first = { target, text };
    else if (target !== first.target || text !== first.text) event.stopPropagation();
  };
  root.addEventListener("click", guard, true);
  // Nor does a key that is held down press a button again.
  root.addEventListener("keydown", (event) => {
    const isOnButton = /** @type {Element} */ (event.target).matches(".pw-controls > button");
    if (event.repeat && event.key === "Enter" && isOnButton) event.preventDefault();
  });
}

/**
 * A truly disabled button would drop the keyboard's focus, and a clicker would stop working.
 * @param {Element} element @param {boolean} enabled
 */
export function setEnabled(element, enabled) {
  setAttributes(element, { "aria-disabled": enabled ? null : "true" });
}

/** @param {string | null} name @param {string} variant */
export function cssColor(name, variant = "") {
  if (!name) return "none";
  return name.startsWith("#") ? name : `var(--${name}${variant})`;
}

/** @param {string} name @param {number} strength */
export function cssTint(name, strength) {
  return `color-mix(in srgb, ${cssColor(name)} ${Math.round(100 * strength)}%, var(--paper))`;
}

/** @type {WeakMap<Element, {data: unknown, signature: string}>} */
const painted = new WeakMap();

/** Whether `data` differs from the last that was given for this element. */
export function isNew(/** @type {Element} */ element, /** @type {unknown} */ data) {
  const before = painted.get(element);
  if (before && before.data === data) return false;
  const signature = JSON.stringify(data);
  painted.set(element, { data, signature });
  return before?.signature !== signature;
}

/** @param {Element} element @param {Piece[]} pieces */
export function setPieces(element, pieces) {
  if (isNew(element, pieces)) element.replaceChildren(...pieces.map(pieceNode));
}

/** @param {Piece} piece */
function pieceNode(piece) {
  const tag = piece.link ? "a" : piece.bold ? "b" : "span";
  const node = html(tag, { "aria-hidden": piece.swatch ? "true" : null });
  // The host knows where a lesson lives, and gives the link its address.
  if (piece.link)
    setAttributes(node, { "data-lesson": piece.link[0], "data-section": piece.link[1] });
  if (piece.color !== "ink") node.style.color = cssColor(piece.color, piece.swatch ? "" : "-text");
  if (piece.math) {
    node.append(new DOMParser().parseFromString(piece.math, "application/xml").documentElement);
  } else {
    node.textContent = piece.text ?? "";
  }
  return node;
}

/**
 * Keeps one child of `parent` for each item, in order. A child whose key stays is kept, and with
 * it the keyboard's focus and any glide.
 * @template Item
 * @template {HTMLElement | SVGElement} Child
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item, index: number) => string} keyOf
 * @param {(item: Item, index: number) => Child} create
 * @param {(child: Child, item: Item, index: number) => void} update
 */
export function reconcile(parent, items, keyOf, create, update) {
  const keys = items.map(keyOf);
  const wanted = new Set(keys);
  /** @type {Map<string, Child>} */
  const kept = new Map();
  for (const child of /** @type {Child[]} */ ([...parent.children])) {
    const key = child.dataset.key ?? "";
    if (wanted.has(key)) kept.set(key, child);
    else child.remove();
  }
  let next = parent.firstElementChild;
  items.forEach((item, index) => {
    let child = kept.get(keys[index]);
    if (!child) {
      child = create(item, index);
      child.dataset.key = keys[index];
    }
    update(child, item, index);
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  });
}

/** Unique across views, pages and reloads. */
export function freshId() {
  return Math.random().toString(36).slice(2);
}
