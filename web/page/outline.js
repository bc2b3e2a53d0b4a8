// A picture's or widget's frame with its plots left empty, from the page itself: see outlines.py.

/** For each width in turn. @param {HTMLElement} place @returns {Map<number, any>} */
export function outlinesIn(place) {
  const outlines = new Map();
  let before = { panels: /** @type {object[]} */ ([]) };
  const all = JSON.parse(place.querySelector("script")?.textContent ?? "[]");
  for (const [index, changes] of all.entries()) {
    const panels = changes.panels.map((/** @type {object} */ panel, /** @type {number} */ at) => ({
      ...before.panels[at],
      ...panel,
    }));
    before = { ...before, ...changes, panels };
    outlines.set(SETTINGS.widths[index], before);
  }
  return outlines;
}
