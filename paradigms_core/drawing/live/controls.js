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
import { chooseFile, printWidget } from "./files.js";

/** @import {Link} from "./link.js" */
/** @import {Control, Frame, Select, Slider, TextArea, TextBox} from "./types.js" */

/** The latest description of each control, for its listeners. @type {WeakMap<Element, Control>} */
const descriptions = new WeakMap();

/**
 * Those beneath this panel or the "title", or with "", those in the last row.
 * @param {Frame} frame @param {string} key
 */
export function controlsUnder(frame, key) {
  const panels = frame.panels.map((panel) => panel.key);
  const places = frame.stacked ? ["title", ...panels] : [];
  // After a stack of pictures, the controls would be a screen away from what they change.
  const usual = frame.stacked && !frame.flows ? panels[0] : "";
  return frame.controls.filter(({ under }) => (places.includes(under) ? under : usual) === key);
}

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
  if (kind === "button") return createButton(name, link);
  if (kind === "print") return button("", printWidget);
  if (kind === "download") return button("", () => link.send({ type: "keep", format: name }));
  if (kind === "upload") return button("", () => chooseFile(name, control.files, link));
  if (kind === "clock") return createClock(name, link);

  const types = { slider: "range", toggle: "checkbox", textbox: "text" };
  const isOwnTag = kind === "select" || kind === "textarea";
  const field = isOwnTag ? html(kind) : html("input", { type: types[kind] });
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
    } else if (now?.kind === "textbox" || now?.kind === "textarea") {
      link.send({ type: "set", name, value: field.value, gesture });
    } else if (now?.kind === "select" && now.files?.entry === field.value) {
      field.value = now.value;
      chooseFile(name, now.files, link);
    } else {
      const isToggle = field instanceof HTMLInputElement;
      link.send({ type: "set", name, value: isToggle ? field.checked : field.value });
    }
  });
  label.addEventListener("keydown", (event) => {
    const now = descriptions.get(label);
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.repeat) return;
    if (now?.kind !== "textbox" || !now.submit) return;
    const next = nextBox(label, now.submit);
    if (next) next.focus();
    else link.send({ type: "press", name: now.submit });
  });
  return label;
}

/** @param {string} name @param {Link} link */
function createButton(name, link) {
  return button("", (self) => link.send({ type: "press", name, label: self.textContent }));
}

/** The next text box that is sent by the same button. @param {Element} label @param {string} submit */
function nextBox(label, submit) {
  const boxes = [...(label.closest(".paradigms-widget")?.querySelectorAll(".pw-textbox") ?? [])];
  const next = boxes.slice(boxes.indexOf(label) + 1).find((box) => {
    const control = descriptions.get(box);
    return control?.kind === "textbox" && control.enabled && control.submit === submit;
  });
  return next?.querySelector("input");
}

/** Counts down, and at zero tells Python, which keeps the time. @param {string} name @param {Link} link */
function createClock(name, link) {
  const clock = html("span", { class: "pw-clock", role: "timer" });
  const ticking = setInterval(() => {
    if (!clock.isConnected) clearInterval(ticking);
    else if (showTime(clock) === 0 && link.idle) link.send({ type: "press", name });
  }, 1000);
  return clock;
}

/** When each frame's clock will reach zero, by the page's own time. @type {WeakMap<Control, number>} */
const deadlines = new WeakMap();

/** @param {Element} clock */
function showTime(clock) {
  const now = descriptions.get(clock);
  if (now?.kind !== "clock") return;
  if (!deadlines.has(now)) deadlines.set(now, Date.now() + 1000 * now.seconds);
  const left = Math.max(Math.ceil((Number(deadlines.get(now)) - Date.now()) / 1000), 0);
  setText(clock, `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")} ${now.label}`);
  return left;
}

/**
 * @param {HTMLElement} element
 * @param {Control} control
 * @param {boolean} caughtUp Until then the frame's values are older than the user's.
 */
function paintControl(element, control, caughtUp) {
  descriptions.set(element, control);
  if (control.kind === "clock") return void showTime(element);
  if (element instanceof HTMLButtonElement) {
    setText(element, control.label);
    setEnabled(element, control.enabled);
    element.classList.toggle("pw-primary", control.kind === "button" && control.primary);
    return;
  }
  const field = /** @type {HTMLInputElement} */ (element.children[1]);
  setText(element.children[0], control.label);
  setAttributes(field, { "aria-label": control.label, disabled: control.enabled ? null : "" });
  if (!caughtUp) return;
  if (control.kind === "select") paintSelect(field, control);
  else if (control.kind === "slider") paintSlider(element, control);
  else if (control.kind === "toggle") field.checked = control.value;
  else if (control.kind === "textbox") paintTextBox(field, control);
  else if (control.kind === "textarea") paintTextArea(field, control);
}

/** @param {HTMLInputElement} field @param {Select} select */
function paintSelect(field, select) {
  const options = select.files ? [...select.options, select.files.entry] : select.options;
  if (isNew(field, options)) {
    field.replaceChildren(...options.map((text) => html("option", { value: text }, text)));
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

/** Text that Python refused leaves its value as it was, and stays in the box to be mended.
 * @param {HTMLInputElement} field @param {TextArea} area */
function paintTextArea(field, area) {
  const { placeholder, rows } = area;
  setAttributes(field, { placeholder, rows, spellcheck: "false", autocapitalize: "off" });
  if (isNew(field, area.value) && field.value !== area.value) field.value = area.value;
}

/** @param {HTMLInputElement} field @param {TextBox} box */
function paintTextBox(field, box) {
  const style = `width: ${box.letters}ch`;
  setAttributes(field, {
    placeholder: box.placeholder,
    autocomplete: "off",
    autocapitalize: "off",
    style,
  });
  if (field.value !== box.value) field.value = box.value;
}
