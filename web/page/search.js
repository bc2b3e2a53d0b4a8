// The search page. Pagefind finds the pages, and a topic's own lesson is put first.

import { html } from "../../paradigms_core/drawing/live/dom.js";
import { SITE } from "./live.js";

const MOST_PAGES = 12;
const MOST_SECTIONS = 3;

/** @param {HTMLInputElement} box */
export async function makeSearch(box) {
  const found = /** @type {HTMLElement} */ (document.querySelector(".found"));
  const list = /** @type {HTMLElement} */ (document.querySelector(".results"));
  box.value ||= new URLSearchParams(location.search).get("q") ?? "";
  box.form?.addEventListener("submit", (event) => event.preventDefault());
  const pagefind = await import(new URL("pagefind/pagefind.js", SITE).href).catch(() => null);
  if (!pagefind) return found.replaceChildren("Searching needs a network.");
  await pagefind.options({ baseUrl: SITE.pathname, excerptLength: 24 });

  async function search() {
    const query = box.value.trim();
    history.replaceState(null, "", query ? `?q=${encodeURIComponent(query)}` : location.pathname);
    const { results } = await pagefind.search(query);
    const pages = await Promise.all(results.map((/** @type {any} */ each) => each.data()));
    if (query !== box.value.trim()) return;
    pages.sort((one, other) => rank(one, query) - rank(other, query));
    list.replaceChildren(...pages.slice(0, MOST_PAGES).map(result));
    const howMany = pages.length === 1 ? "1 page" : `${pages.length || "No"} pages`;
    found.textContent = query && `${howMany} for “${query}”`;
  }
  box.addEventListener("input", search);
  await search();
}

/** @param {string} text */
const letters = (text) => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** @param {any} page @param {string} query */
function rank({ meta, url }, query) {
  if (!meta.topic) return url.startsWith(`${SITE.pathname}docs/`) ? 3 : 2;
  return [meta.topic, meta.title].some((name) => letters(name).includes(letters(query))) ? 0 : 1;
}

/** @param {any} page */
function result(page) {
  const best = page.sub_results.toSorted(
    (/** @type {any} */ one, /** @type {any} */ other) =>
      other.locations.length - one.locations.length,
  );
  const sections = best.slice(0, MOST_SECTIONS).map((/** @type {any} */ section) => {
    const excerpt = html("p");
    excerpt.innerHTML = section.excerpt; // Pagefind escapes the text, and adds only <mark>
    const link = html("a", { href: section.url }, section.title);
    return html("li", {}, section.title === page.meta.title ? "" : link, excerpt);
  });
  const kind = page.meta.topic ? "Lesson" : rank(page, "") === 3 ? "Reference" : "";
  const title = html("h2", {}, html("a", { href: page.url }, page.meta.title));
  return html("li", {}, html("p", { class: "eyebrow" }, kind), title, html("ul", {}, ...sections));
}
