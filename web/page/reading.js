// What a page of text needs: its theme, its place in the contents, its links, and printing.

import { setAttributes } from "../../paradigms_core/drawing/live/dom.js";

/** @param {string} selector */
export const all = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

const root = document.documentElement;

export function offerThemes() {
  document.querySelector("button.theme")?.addEventListener("click", () => {
    const theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
    root.dataset.theme = theme;
    try {
      localStorage.theme = theme;
    } catch {
      // With no storage, the choice lasts as long as the page.
    }
  });
}

export function followContents() {
  const links = all(".rail a");
  const headings = links.map((link) =>
    document.getElementById(link.getAttribute("href")?.slice(1) ?? ""),
  );
  const mark = () => {
    const isPassed = (/** @type {HTMLElement | null} */ heading) =>
      (heading?.getBoundingClientRect().top ?? 0) < innerHeight / 3;
    const current = headings.findLastIndex(isPassed);
    for (const [index, link] of links.entries()) link.ariaCurrent = `${index === current}`;
  };
  addEventListener("scroll", mark, { passive: true });
}

/** Sections that were once on the front page. */
export function forwardMovedLinks() {
  const moved = all("a.moved").find((link) => `#${link.id}` === location.hash);
  if (moved instanceof HTMLAnchorElement) location.replace(moved.href);
}

/** The keyboard must be able to reach whatever scrolls sideways, and the eye to tell. */
export function markScrollers() {
  const inOutput = ".output :is(section, table):not(.paradigms-widget *)";
  for (const part of all(`.display, .output:not(:has(.still)), ${inOutput}, .table, pre.printed`)) {
    setAttributes(part, { tabindex: part.scrollWidth > part.clientWidth ? 0 : null });
  }
}

/** @param {() => Promise<unknown>} drawStills */
export function offerPrinting(drawStills) {
  for (const button of all("[data-print]")) {
    button.addEventListener("click", async () => {
      const folds = all("details:not(.code)");
      const wereOpen = folds.map((fold) => fold.hasAttribute("open"));
      for (const fold of folds) fold.toggleAttribute("open", button.dataset.print === "open");
      await drawStills();
      const putBack = () => {
        for (const [index, fold] of folds.entries()) fold.toggleAttribute("open", wereOpen[index]);
      };
      addEventListener("afterprint", putBack, { once: true });
      print();
    });
  }
  // Paper is light.
  addEventListener("beforeprint", () => {
    const { theme = "" } = root.dataset;
    root.dataset.theme = "light";
    addEventListener("afterprint", () => root.setAttribute("data-theme", theme), { once: true });
  });
}
