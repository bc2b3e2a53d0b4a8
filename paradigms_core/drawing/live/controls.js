// The data and parameter controls under the picture.

import {
  button,
  freshId,
  html,
  isNew,
  reconcile,
  setAttributes,
  setEnabled,
  setText,
} from "./dom.js";

/** @import {Link} from "./link.js" */
/** @import {Control, Select, Slider, TextBox} from "./types.js" */

/** The latest description of each control, for its listeners. @type {WeakMap<Element, Control>} */
const descriptions = new WeakMap();

/** @param {HTMLElement} row @param {Control[]} controls @param {Link} link */
export function paintControls(row, controls, link) {
  reconcile(
    row,
    controls,
    (control) => `${control.kind} ${control.name}`,
    (control) => createControl(control, link),
    (element, control) => paintControl(element, control, link.idle),
  );
}

/** @param {Control} control @param {Link} link @returns {HTMLElement} */
function createControl(control, link) {
  const { name, kind } = control;
  if (kind === "button") return button("", () => link.send({ type: "press", name }));

  const types = { slider: "range", toggle: "checkbox", textbox: "text" };
  const field = kind === "select" ? html("select") : html("input", { type: types[kind] });
  const label = html("label", { class: `pw-${kind}` }, html("span"), field);
  if (kind === "slider") label.append(html("span", { class: "pw-value", "aria-hidden": "true" }));

  // One slide, or one spell of typing, is one step of Undo.
  let gesture = freshId();
  for (const start of ["pointerdown", "focus"]) {
    field.addEventListener(start, () => {
      gesture = freshId();
    });
  }
  field.addEventListener("input", () => {
    const now = descriptions.get(label);
    if (now?.kind === "slider") {
      showSliderValue(label, now, Number(field.value));
      link.send({ type: "set", name, value: now.values[Number(field.value)], gesture });
    } else if (now?.kind === "textbox") {
      link.send({ type: "set", name, value: field.value, gesture });
    } else {
      const isToggle = field instanceof HTMLInputElement;
      link.send({ type: "set", name, value: isToggle ? field.checked : field.value });
    }
  });
  label.addEventListener("keydown", (event) => {
    const now = descriptions.get(label);
    if (event.key === "Enter" && !event.shiftKey && now?.kind === "textbox" && now.submit) {
      link.send({ type: "press", name: now.submit });
    }
  });
  return label;
}

/**
 * @param {HTMLElement} element
 * @param {Control} control
 * @param {boolean} caughtUp Until then the frame's values are older than the user's.
 */
function paintControl(element, control, caughtUp) {
  descriptions.set(element, control);
  if (control.kind === "button") {
    setText(element, control.label);
    setEnabled(element, control.enabled);
    element.classList.toggle("pw-primary", control.primary);
    return;
  }
  const field = /** @type {HTMLInputElement} */ (element.children[1]);
  setText(element.children[0], control.label);
  setAttributes(field, { "aria-label": control.label, disabled: control.enabled ? null : "" });
  if (!caughtUp) return;
  if (control.kind === "select") paintSelect(field, control);
  else if (control.kind === "slider") paintSlider(element, control);
  else if (control.kind === "toggle") field.checked = control.value;
  else paintTextBox(field, control);
}

/** @param {HTMLInputElement} field @param {Select} select */
function paintSelect(field, select) {
  if (isNew(field, select.options)) {
    field.replaceChildren(...select.options.map((text) => html("option", { value: text }, text)));
  }
  if (field.value !== select.value) field.value = select.value;
}

/** @param {HTMLElement} label @param {Slider} slider */
function paintSlider(label, slider) {
  const field = /** @type {HTMLInputElement} */ (label.children[1]);
  const longest = Math.max(...slider.texts.map((text) => text.length));
  setAttributes(field, { min: 0, max: slider.values.length - 1 });
  setAttributes(label.children[2], { style: `min-width: ${longest}ch` });
  field.value = `${slider.index}`;
  showSliderValue(label, slider, slider.index);
}

/** @param {HTMLElement} label @param {Slider} slider @param {number} index */
function showSliderValue(label, slider, index) {
  setAttributes(label.children[1], { "aria-valuetext": slider.texts[index] });
  setText(label.children[2], slider.texts[index]);
}

/** @param {HTMLInputElement} field @param {TextBox} box */
function paintTextBox(field, box) {
  const style = `width: ${box.letters}ch`;
  setAttributes(field, { placeholder: box.placeholder, autocomplete: "off", style });
  if (field.value !== box.value) field.value = box.value;
}
