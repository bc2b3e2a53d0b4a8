// node finish.mjs SITE: typesets the pages' formulas, so that no reader waits for them, and then
// indexes their text for the search.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import katex from "katex";
import * as pagefind from "pagefind";

const FORMULA = /(\(?)<(span|div) class="(formula[ a-z]*)" data-tex="([^"]*)"><\/\2>([.,;:?!)]*)/g;
const SHORT = 28; // such a formula stays on one line, with the punctuation around it
const STACKED = /[_^]|\\(frac|sqrt|binom|begin)/; // on one line, its symbols would run together
const NOT_TEXT = [".katex-mathml", ".display", ".live", ".still", ".output", "pre", "summary"];
const ITS_OWN_PAGES = /^pagefind-.*(ui|highlight)\.(js|css)$/; // page/search.js shows the results

const site = process.argv[2];
const pages = readdirSync(site, { recursive: true }).filter((name) => name.endsWith(".html"));
const { index } = await pagefind.createIndex({ excludeSelectors: NOT_TEXT });

for (const page of pages.sort()) {
  const content = typeset(readFileSync(join(site, page), "utf8"), page);
  writeFileSync(join(site, page), content);
  if (content.includes("data-pagefind-body"))
    await index.addHTMLFile({ url: page.replaceAll("\\", "/"), content });
}

for (const { path, content } of (await index.getFiles()).files) {
  if (ITS_OWN_PAGES.test(path)) continue;
  mkdirSync(dirname(join(site, "pagefind", path)), { recursive: true });
  writeFileSync(join(site, "pagefind", path), content);
}
await pagefind.close();

function typeset(text, page) {
  return text.replace(FORMULA, (_, opening, tag, kind, encoded, closing) => {
    const [tex, displayMode] = [decodeURIComponent(encoded), kind.includes("display")];
    try {
      const markup = katex.renderToString(tex, { displayMode, strict: false });
      const inner = STACKED.test(tex)
        ? `<span data-pagefind-ignore>${markup}</span><span hidden>…</span>`
        : markup;
      const formula = `${opening}<${tag} class="${kind}">${inner}</${tag}>${closing}`;
      const isShort = !displayMode && tex.length <= SHORT;
      return isShort ? `<span class="unbroken">${formula}</span>` : formula;
    } catch (error) {
      console.error(`A formula in ${page} cannot be typeset. ${error.message}`);
      process.exit(1);
    }
  });
}
