// Saved work in the browser. Each record is an item of its own, so two tabs cannot undo each other.

const VERSION_1 = "paradigms-work/1/"; // only ever read
// Two courses on one host share its storage, so the site's path is part of each name.
const SITE_PATH = new URL("../", import.meta.url).pathname;
const OURS = `paradigms-work/2/${encodeURIComponent(SITE_PATH)}/`;

/** @typedef {{at: number, order?: number, first?: number, value: any}} Saved */

/** What the browser would not take. It lasts as long as the page. @type {Map<string, Saved>} */
const unsaved = new Map();
/** The keys that have changed since Python was last told, or null for all. @type {Set<string> | null} */
let untold = null;
let warning = "";
let hasAskedToPersist = false;

addEventListener("storage", ({ key: name, newValue }) => {
  if (name && newValue) untold?.add(keyIn(name));
  else forgetWhatWasTold();
});
addEventListener("pageshow", forgetWhatWasTold); // a page that was away has missed those events
// A new build reloads the page, which would lose what the browser has not taken.
addEventListener("replaced", (event) => unsaved.size && event.preventDefault());

export function forgetWhatWasTold() {
  untold = null;
}

/** The records that may have changed since Python was last told of them. */
export function news() {
  if (untold?.size === 0) return null;
  const [keys, isWhole] = [untold ? [...untold] : keysFrom(""), !untold];
  untold = new Set();
  const records = Object.fromEntries(keys.map((key) => [key, recordOf(key)]));
  return { records, is_whole: isWhole, warning, advice: advice() };
}

export function hasAny() {
  return keysFrom("").some((key) => recordOf(key)?.value != null);
}

/** The keys and values that begin so, oldest first. @param {string} prefix @returns {[string, any][]} */
export function entries(prefix) {
  const found = keysFrom(prefix).flatMap((key) => {
    const record = recordOf(key);
    return record?.value == null ? [] : [{ key, record, place: record.first ?? order(record) }];
  });
  return found.sort((a, b) => a.place - b.place).map(({ key, record }) => [key, record.value]);
}

/**
 * How a lesson stands, for a page that has no Python. practice/standing.py has the same rule.
 * @param {string} lesson @param {string[]} kinds
 */
export function progress(lesson, kinds) {
  const [problems, isKnown] = [new Set(), new Map()];
  for (const [key, { result, question }] of entries("attempt/")) {
    const [, kind, seed] = key.split("/");
    const problem = [kind, seed, question].join("/");
    if (kinds.includes(kind) && !problems.has(problem)) isKnown.set(kind, result === "right");
    problems.add(problem);
  }
  const known = [...isKnown.values()].filter(Boolean).length;
  return { known, tried: isKnown.size, hasPassed: entries(`exercise/${lesson}/`).length > 0 };
}

/** It stands over the others that begin with `among`, whatever the clock says.
 * @param {string} key @param {unknown} value @param {string} among */
export function write(key, value, among) {
  const at = Date.now() / 1000;
  const highest = Math.max(0, ...keysFrom(among).map((each) => order(recordOf(each))));
  save({ [key]: { at, order: Math.max(at, highest + 0.001), value } });
  untold?.add(key);
}

/** @param {Record<string, Saved>} added */
export function save(added) {
  for (const [key, record] of Object.entries(added)) unsaved.set(key, record);
  const waiting = [...unsaved];
  // Deleting for good makes room, so it must not wait behind what did not fit.
  const deletions = waiting.filter(([key, { value }]) => key.startsWith("removed/") && !value);
  const isOnlyDeleting = Object.keys(added).every((key) => key.startsWith("removed/"));
  try {
    for (const [key, record] of isOnlyDeleting ? [...deletions, ...waiting] : waiting) {
      const isStanding = order(record) >= order(item(OURS + key));
      const isNeeded = record.value !== null || item(VERSION_1 + key);
      if (isStanding && isNeeded) localStorage.setItem(OURS + key, JSON.stringify(record));
      else if (isStanding) localStorage.removeItem(OURS + key);
      unsaved.delete(key);
    }
    if (warning) forgetWhatWasTold();
    warning = "";
  } catch {
    warn("Your work is not being saved: this browser's storage is full or switched off.");
  }
  // Firefox puts this to the reader, so it waits for more than a widget's step.
  if (!hasAskedToPersist && Object.keys(added).some((key) => !key.startsWith("widget/"))) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** @param {Saved | null} record */
const order = (record) => Number(record?.order ?? record?.at) || 0;

/** The key in an item's name, or "" if the item is not ours. @param {string} name */
function keyIn(name) {
  const prefix = [OURS, VERSION_1].find((each) => name.startsWith(each));
  return prefix ? name.slice(prefix.length) : "";
}

/** @param {string} prefix */
function keysFrom(prefix) {
  const keys = [...unsaved.keys()];
  try {
    for (const name of Object.keys(localStorage)) keys.push(keyIn(name));
  } catch {
    // Nothing can be read. The first save says so.
  }
  return [...new Set(keys)].filter((key) => key !== "" && key.startsWith(prefix));
}

/** @param {string} key */
function recordOf(key) {
  const [ours, old] = [unsaved.get(key) ?? item(OURS + key), item(VERSION_1 + key)];
  return ours && order(ours) >= order(old) ? ours : old;
}

/** Null if it is missing or damaged. @param {string} name @returns {Saved | null} */
function item(name) {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/** What Progress says of where the work is kept. */
function advice() {
  const cure = "Download it to be sure of it.";
  if (isFramedElsewhere())
    return `Inside another site's page, your work is kept apart from the course's own site, and the browser may not keep it for long. ${cure}`;
  // Every browser on an iPhone or iPad is Safari inside, and names Apple as its vendor.
  if (navigator.vendor.startsWith("Apple"))
    return `Your work is kept in this browser, which erases it after seven days of use without a visit here. ${cure}`;
  return `Your work is kept in this browser only. ${cure}`;
}

function isFramedElsewhere() {
  return window.top !== window && !window.frameElement; // which is null across sites
}

/** @param {string} why */
function warn(why) {
  if (warning) return;
  warning = `${why} To keep it, use Download under Your progress.`;
  forgetWhatWasTold();
  const banner = Object.assign(document.createElement("p"), { className: "banner", role: "alert" });
  banner.textContent = `${why} ✕`;
  banner.addEventListener("click", () => banner.remove());
  document.body.append(banner);
}
