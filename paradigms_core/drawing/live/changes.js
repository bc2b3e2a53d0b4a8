// Puts a frame together from a whole one and its changes. See widgets/kit/changes.py.

/** @import {Frame} from "./types.js" */

/**
 * What did not change is the very same object as in `whole`, which the painters then pass over.
 * @param {Frame} whole @param {string} changes @returns {Frame}
 */
export function withChanges(whole, changes) {
  let frame = whole;
  for (const [path, part] of JSON.parse(changes)) frame = withPart(frame, path, part);
  return frame;
}

/** @param {any} data @param {(string | number)[]} path @param {unknown} part @returns {any} */
function withPart(data, [key, ...rest], part) {
  if (key === undefined) return part;
  const copy = Array.isArray(data) ? [...data] : { ...data };
  copy[key] = withPart(data[key], rest, part);
  return copy;
}
