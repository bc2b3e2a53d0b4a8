// Answers a widget's presses from the frames that web/ahead.py drew, until Python takes over.

import { withChanges } from "../../paradigms_core/drawing/live/changes.js";
import { storedPart } from "./stored.js";

/** @import {Frame, Message} from "../../paradigms_core/drawing/live/types.js" */
/** @typedef {{plot: string, handle: string, index: number, x: number, y: number}} Drag */
/** @typedef {{part: number, next?: string, back?: string, drag?: Drag}} Place */

export class Ahead {
  /** @param {HTMLElement} element @param {number} width @param {Promise<Frame | null>} opening */
  constructor(element, width, opening) {
    this.element = element;
    this.width = width;
    this.opening = opening;
    /** @type {Map<number, Promise<any>>} */
    this.parts = new Map();
    /** The name of the place on show, once the reader has moved. */
    this.at = "";
    this.arrived = this.part(0);
  }

  /** @param {number} number */
  part(number) {
    if (!this.parts.has(number))
      this.parts.set(number, storedPart(this.element, this.width, number));
    return this.parts.get(number);
  }

  /**
   * The frame that it leads to, and a message that takes Python to the very same one.
   * Null if that was not drawn.
   * @param {Message} message @returns {Promise<{frame: Frame, message: Message} | null>}
   */
  async answer(message) {
    const [opening, map] = await Promise.all([this.opening, this.arrived]);
    if (!opening || !map) return null;
    /** @type {Record<string, Place>} */
    const places = map.places;
    // Play passes over the questions that Ask first puts, which the stored presses do not.
    if (message.playing && opening.asksFirst) return null;
    const name = destination(message, places, this.at || map.start);
    const place = name && places[name];
    const part = place && (await this.part(place.part));
    if (!place || !part) return null;
    this.at = name;
    this.fetchAround(place, places);
    const drag = message.type === "drag" ? place.drag : {};
    return { frame: withChanges(opening, part.changes[name]), message: { ...message, ...drag } };
  }

  /** @param {Place} place @param {Record<string, Place>} places */
  fetchAround(place, places) {
    for (const near of [places[place.next ?? ""], places[place.back ?? ""]]) {
      if (near) this.part(near.part);
    }
  }
}

/** @param {Message} message @param {Record<string, Place>} places @param {string} from */
function destination(message, places, from) {
  if (message.type === "go") return `${message.step}`;
  if (message.type === "drop") return from;
  if (message.type === "drag") return nearestDrag(message, places);
  if (message.type !== "step") return undefined;
  const by = Number(message.by);
  /** @type {string | undefined} */
  let name = from;
  for (let presses = 0; presses < Math.abs(by); presses++)
    name = places[name ?? ""]?.[by > 0 ? "next" : "back"];
  return name;
}

/** @param {Message} message @param {Record<string, Place>} places */
function nearestDrag({ plot, handle, index, x, y }, places) {
  const near = Object.entries(places).flatMap(([name, { drag }]) => {
    if (!drag || drag.plot !== plot || drag.handle !== handle || drag.index !== index) return [];
    return [{ name, distance: Math.hypot(drag.x - Number(x), drag.y - Number(y)) }];
  });
  return near.sort((a, b) => a.distance - b.distance)[0]?.name;
}
