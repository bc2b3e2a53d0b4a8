// Paints a plot's shapes as SVG.

import { cssColor, isNew, reconcile, setAttributes, setText, svg } from "./dom.js";

/** @import {BitmapShape, DotsShape, PathShape, Shape, WordsShape} from "./types.js" */

// Beyond this many handles in a set, Tab stops at one of them, and N and P move within the set.
const MOST_TAB_STOPS = 8;
const MOST_FINGER_WIDE = 40;

/** @param {SVGElement} layer @param {Shape[]} shapes @param {string | null} clipId */
export function paintShapes(layer, shapes, clipId) {
  reconcile(
    layer,
    shapes,
    (shape) => `${shape.kind === "dots" && shape.bulk ? "bulk" : shape.kind} ${shape.key}`,
    (shape) => {
      // Points and words get a looser clip, so that one on the frame's edge shows whole.
      const loose = shape.kind === "dots" || shape.kind === "words" ? "-loose" : "";
      const group = svg("g", { "clip-path": clipId && `url(#${clipId}${loose})` });
      if (shape.kind === "path") group.append(svg("path"));
      if (shape.kind === "words") group.append(svg("text"));
      if (shape.kind === "bitmap") group.append(svg("image", { preserveAspectRatio: "none" }));
      return group;
    },
    (group, shape) => {
      if (!isNew(group, shape)) return;
      if (shape.kind === "path") paintPath(group.children[0], shape);
      else if (shape.kind === "words") paintWords(group.children[0], shape);
      else if (shape.kind === "bitmap") paintBitmap(group.children[0], shape);
      else if (shape.bulk) paintDotsInBulk(group, shape);
      else paintDots(group, shape);
    },
  );
}

/** @param {Element} path @param {PathShape} shape */
function paintPath(path, shape) {
  const ending = shape.fill ? "Z" : "";
  setAttributes(path, {
    d: shape.runs.map((run) => `M${run.map((tenths) => tenths / 10).join(" ")}${ending}`).join(""),
    fill: cssColor(shape.fill),
    "fill-opacity": shape.opacity,
    stroke: cssColor(shape.stroke),
    "stroke-opacity": shape.fill ? 1 : shape.opacity,
    "stroke-width": shape.width,
    "stroke-dasharray": shape.dashed ? "5 4" : null,
    "stroke-linecap": shape.dashed ? "butt" : "round",
  });
}

/** @param {Element} text @param {WordsShape} shape */
function paintWords(text, shape) {
  const turn = shape.upright ? "" : " rotate(-90deg)";
  setAttributes(text, {
    style: `transform: translate(${shape.x}px, ${shape.y}px)${turn}`,
    class: shape.halo ? "pw-haloed" : null,
    fill: cssColor(shape.color, "-text"),
    "font-size": shape.size,
    "font-weight": shape.bold ? 600 : null,
    "text-anchor": shape.anchor,
    dy: "0.35em",
  });
  setText(text, shape.text);
}

/** @param {Element} image @param {BitmapShape} shape */
function paintBitmap(image, shape) {
  const [x, y, width, height] = shape.box;
  const style = shape.smooth ? null : "image-rendering: pixelated";
  setAttributes(image, { x, y, width, height, style, href: `data:image/png;base64,${shape.png}` });
}

/** Path data for a marker, relative to its middle. @param {DotsShape} shape @param {number} index */
function markerOutline(shape, index) {
  const radius = dotRadius(shape, index);
  const corners = shape.outlines[shape.styles[shape.style[index]][1]];
  if (!corners) {
    const arc = `a${radius} ${radius} 0 1 0`;
    return `m${-radius} 0${arc} ${2 * radius} 0${arc} ${-2 * radius} 0z`;
  }
  const moves = corners.map(([x, y], corner) => {
    const [fromX, fromY] = corners[corner - 1] ?? [0, 0];
    return `${(radius * (x - fromX)).toFixed(2)} ${(radius * (y - fromY)).toFixed(2)}`;
  });
  return `m${moves.join(" ")}z`;
}

/** @param {DotsShape} shape @param {number} index */
function dotRadius(shape, index) {
  return (shape.radii[index] ?? shape.radii[0]) / 10;
}

/** @param {DotsShape} shape @param {string} color @param {number} edge */
function dotPaint(shape, color, edge) {
  return {
    fill: shape.hollow ? "none" : cssColor(color),
    stroke: cssColor(shape.hollow ? color : "paper"),
    "stroke-width": shape.hollow ? 1.8 : edge,
    "fill-opacity": shape.opacity,
    "stroke-opacity": shape.opacity,
  };
}

/** Thousands of points, as one path for each style. @param {Element} group @param {DotsShape} shape */
function paintDotsInBulk(group, shape) {
  const paths = shape.styles.map(() => "");
  /** @type {Map<number, string>} */
  const outlines = new Map();
  shape.style.forEach((style, index) => {
    const kind = (shape.radii[index] ?? shape.radii[0]) * shape.styles.length + style;
    if (!outlines.has(kind)) outlines.set(kind, markerOutline(shape, index));
    paths[style] +=
      `M${shape.xy[2 * index] / 10} ${shape.xy[2 * index + 1] / 10}${outlines.get(kind)}`;
  });
  reconcile(
    group,
    shape.styles,
    (style) => style.join(),
    () => svg("path", { class: "pw-bulk" }),
    (path, [color], style) =>
      setAttributes(path, { d: paths[style], ...dotPaint(shape, color, 0) }),
  );
}

/** @param {Element} group @param {DotsShape} shape */
function paintDots(group, shape) {
  const { handle } = shape;
  // A transform lets a point's parts glide as one, but hundreds of them slow down every repaint.
  const isCrowd = shape.style.length > MOST_FINGER_WIDE && !shape.labels.length;
  reconcile(
    group,
    shape.style,
    (_, index) => `${index} ${handle?.name} ${handle?.moves} ${shape.labels.length > 0}`,
    (_, index) => createDot(shape, index),
    (dot, style, index) => {
      const [x, y] = [shape.xy[2 * index] / 10, shape.xy[2 * index + 1] / 10];
      const radius = dotRadius(shape, index);
      const look = [shape.styles[style], shape.labels[index], shape.hollow, shape.opacity];
      if (!isNew(dot, `${x} ${y} ${radius} ${look} ${isCrowd}`)) return;
      const [cx, cy] = isCrowd ? [x, y] : [0, 0];
      const place = `transform: translate(${x}px, ${y}px)`;
      setAttributes(dot, { style: isCrowd ? `--back: translate(${-x}px, ${-y}px)` : place });
      const paint = dotPaint(shape, shape.styles[style][0], Math.min(radius / 5, 1.5));
      const [marker, ...others] = [...dot.children].filter((part) => part.matches("path, text"));
      setAttributes(marker, { d: `M${cx} ${cy}${markerOutline(shape, index)}`, ...paint });
      if (others.length) {
        setAttributes(others[0], { fill: cssColor(shape.hollow ? "ink" : "paper") });
        setText(others[0], shape.labels[index]);
      }
      if (handle) {
        const reach = Math.max(radius + (handle.halo ? 8 : 3.5), 7);
        // For a finger, the reach is 44 px. Among many points that would stop the page scrolling.
        const finger = shape.style.length > MOST_FINGER_WIDE ? reach : Math.max(reach, 22);
        const color = cssColor(shape.styles[style][0]);
        setAttributes(dot.children[0], { cx, cy, r: reach, color });
        setAttributes(dot.children[1], { cx, cy, rx: finger, ry: finger });
      }
    },
  );
  if (handle && !group.querySelector('[tabindex="0"]')) {
    group.firstElementChild?.setAttribute("tabindex", "0");
  }
}

/** @param {DotsShape} shape @param {number} index */
function createDot(shape, index) {
  const dot = svg("g", { class: "pw-dot" }, svg("path"));
  if (shape.labels.length) dot.append(svg("text", { class: "pw-dot-label", dy: "0.35em" }));
  const { handle } = shape;
  if (!handle) return dot;
  const count = shape.style.length;
  const keys = [
    handle.moves && "Arrow keys move it.",
    handle.removable && "Delete removes it.",
    count > MOST_TAB_STOPS && "N and P go to the others.",
  ];
  const reach = svg("circle", { class: handle.halo ? "pw-reach pw-halo" : "pw-reach" });
  dot.prepend(reach, svg("ellipse", { class: "pw-finger" }));
  setAttributes(dot, {
    [handle.moves ? "data-handle" : "data-target"]: handle.name,
    "data-index": index,
    "data-moves": handle.moves,
    "data-removable": handle.removable ? "" : null,
    role: "button",
    tabindex: count <= MOST_TAB_STOPS ? 0 : -1,
    "aria-label": count > 1 ? `${handle.label} ${index + 1}` : handle.label,
    "aria-description": keys.filter(Boolean).join(" "),
  });
  return dot;
}
