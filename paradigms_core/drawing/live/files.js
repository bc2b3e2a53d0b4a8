// Opening a file, and printing.

import { html } from "./dom.js";

/** @import {Link} from "./link.js" */
/** @import {Files} from "./types.js" */

/** Safari may discard a chooser that nothing refers to, while it is open. @type {HTMLInputElement} */
let picker;

/** @param {string} name The control's. @param {Files} files @param {Link} link */
export function chooseFile(name, files, link) {
  picker = html("input", { type: "file", accept: files.accept });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    // Python words the refusal of a file that is too large, which is neither read nor sent.
    const content = file.size > files.most_bytes ? null : await packed(file);
    link.send({ type: "open", name, file: file.name, size: file.size, content });
  });
  picker.click();
}

/**
 * Compressed, since Jupyter drops a message of over 10 MB. Null if it cannot be read.
 * @param {File} file
 */
function packed(file) {
  const zipped = file.stream().pipeThrough(new CompressionStream("gzip"));
  return new Response(zipped).blob().then(inBase64, () => null);
}

/** @param {Blob} file @returns {Promise<string | null>} */
function inBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}

/** Prints a copy, since a notebook's own boxes would cut it off at one page. @param {Element} part */
export function printWidget(part) {
  const copy = /** @type {HTMLElement} */ (part.closest(".paradigms-widget")?.cloneNode(true));
  copy.classList.remove("pw-presenting", "pw-projected");
  copy.classList.add("pw-printed");
  copy.popover = null;
  document.querySelector(".pw-printed")?.remove();
  document.body.prepend(copy);
  window.addEventListener("afterprint", () => copy.remove(), { once: true });
  window.print();
}
