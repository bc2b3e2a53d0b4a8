// The front page's cards: each lesson's picture, and how far the reader has come in it.

import { html } from "../../paradigms_core/drawing/live/dom.js";
import { easel } from "./still.js";
import * as work from "./work.js";

/** Settles when its picture is there. @param {HTMLElement} card */
export function showCard(card) {
  const cover = /** @type {HTMLElement} */ (card.querySelector(".cover"));
  const drawn =
    cover.dataset.frame &&
    fetch(new URL(`frames/${cover.dataset.frame}.json`, import.meta.url))
      .then((response) => response.json())
      .then(easel(cover), () => {}); // offline, a card does without its picture

  const standing = /** @type {HTMLElement} */ (card.querySelector(".standing"));
  const invitation = standing.textContent ?? "";
  const kinds = card.dataset.kinds?.match(/\S+/g) ?? [];

  function showProgress() {
    const { known, tried, hasPassed } = work.progress(card.dataset.lesson ?? "", kinds);
    if (!tried && !hasPassed) return standing.replaceChildren(invitation);
    const marks = kinds.map((_, index) =>
      html("i", { class: index < known ? "known" : index < tried ? "shaky" : null }),
    );
    const words = [`${known} of ${kinds.length} known`];
    if (tried > known) words.push(`${tried - known} shaky`);
    if (hasPassed) words.push("exercise ✓");
    standing.replaceChildren(html("span", { class: "marks" }, ...marks), words.join(" · "));
  }
  showProgress();
  addEventListener("storage", showProgress);
  addEventListener("pageshow", showProgress);
  return drawn;
}
