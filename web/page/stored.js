// The frames that the build drew ahead of time, one for each of a few widths.

const FRAME_PADDING = 24;

/** @param {number} room */
export const widthFor = (room) =>
  SETTINGS.widths.findLast((each) => each <= room) ?? SETTINGS.widths[0];

/** @param {HTMLElement} place */
export const widthIn = (place) => widthFor(place.clientWidth - FRAME_PADDING);

/** @param {HTMLElement} place @param {number} width */
export const frameAddress = (place, width) =>
  new URL(`frames/${place.dataset.frames}-${width}.json`, import.meta.url).href;

/** Null if there is no network. @param {string | URL} address */
async function fetched(address) {
  const response = await fetch(address).catch(() => null);
  if (response?.ok) return response;
  await reloadIfReplaced();
  return null;
}

/** Null if there is none, or no network. @param {HTMLElement} place @param {number} width */
export async function storedFrame(place, width) {
  const response = place.dataset.frames ? await fetched(frameAddress(place, width)) : null;
  return response ? response.json().catch(() => null) : null;
}

/** See web/ahead.py. @param {HTMLElement} place @param {number} width @param {number} number */
export async function storedPart(place, width, number) {
  const name = `frames/${place.dataset.frames}-${width}-${number}.steps`;
  const response = await fetched(new URL(name, import.meta.url));
  const unpacked = response?.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).json().catch(() => null);
}
