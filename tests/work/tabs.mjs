// Runs copies of the site's saving code as tabs that share one storage. See test_nothing_is_lost.py.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, sample] = process.argv.slice(2);
const storage = Object.create({
  getItem: (name) => storage[name] ?? null,
  setItem: (name, text) => Object.assign(storage, { [name]: text }),
  removeItem: (name) => delete storage[name],
});
const page = { localStorage: storage, addEventListener() {}, navigator: {} };
for (const [name, value] of Object.entries(page))
  Object.defineProperty(globalThis, name, { value });
const old = JSON.parse(readFileSync(sample, "utf8")).records;
for (const [key, record] of Object.entries(old))
  storage.setItem(`paradigms-work/1/${key}`, JSON.stringify(record));

const NAME = "06_kmeans/assign";
const from = (tab, file) => import(pathToFileURL(`${folder}/${tab}/${file}`));
async function open(tab) {
  const versions = new (await from(tab, "versions.js")).Versions(NAME);
  return { tab, versions, text: versions.all()[0] };
}

let [seed, now] = [1, Date.now()];
function random(below) {
  seed = (seed * 48271) % 2147483647;
  return seed % below;
}
Date.now = () => now;

const tabs = await Promise.all(["a/one", "a/two", "a/three"].map(open));
const lines = [tabs[0].text];
assert.equal(lines[0], old[`code/${NAME}`].value);
for (let turn = 0; turn < 300; turn++) {
  now += [0, 1000, 3_600_000, -3_600_000][random(4)];
  const [place, action] = [random(3), random(10)];
  const tab = tabs[place];
  if (action === 0) {
    tabs[place] = await open(tab.tab);
    continue;
  }
  lines.push(`a_long_line_of_code = ${turn};`);
  const removed = action === 1 ? tab.text.length : 0; // all is selected, and typed over
  tab.text = `${tab.text.slice(removed)}\n${lines.at(-1)}`;
  tab.versions.keep(tab.text, removed);
  const saved = (await open("a/one")).versions.all();
  assert.equal(saved[0], tab.text);
  const all = saved.join("\n");
  for (const line of lines) assert.ok(all.includes(line), line);
}

assert.deepEqual((await open("b/one")).versions.all(), [lines[0]]);
const other = await from("b/one", "work.js");
const erased = { at: 0, order: 1e11, value: null };
other.save(Object.fromEntries(other.entries("").map(([key]) => [key, erased])));
assert.ok(!other.hasAny());
const kinds = ["kmeans_iteration", "kmeans_objective", "kmeans_run", "kmeans_concepts"];
console.log(JSON.stringify((await from("a/one", "work.js")).progress("kmeans", kinds)));
