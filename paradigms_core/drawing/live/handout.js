// Prints a deck as a handout: a copy of each slide is painted out of sight, for the paper alone.

import { html, setPieces } from "./dom.js";
import { Stage } from "./stage.js";

/** @import {Handout} from "./types.js" */

/** @param {Handout} handout */
export function printHandout({ title, slides }) {
  document.querySelector(".pw-printed")?.remove();
  const paper = html("div", { class: "paradigms-widget pw-printed pw-handout" });
  paper.append(html("h1", {}, title));
  document.body.append(paper); // first, since text is fitted by measuring it
  slides.forEach(({ heading, pictures, lines }, index) => {
    const slide = html("section", {}, html("h2", {}, `${index + 1}. ${heading}`));
    paper.append(slide);
    for (const picture of pictures) {
      const stage = new Stage(/** @type {any} */ (null)); // it has nothing to send
      const root = html("div", { class: "paradigms-widget" }, stage.element);
      if (picture.stacked) root.classList.add("pw-stacked", "pw-flows");
      slide.append(root);
      stage.paint(picture);
    }
    for (const { role, text } of lines) {
      setPieces(slide.appendChild(html("p", { "data-role": role })), text);
    }
  });
  window.addEventListener("afterprint", () => paper.remove(), { once: true });
  window.print();
}
