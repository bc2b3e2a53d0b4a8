// Evaluated by lab.py with a widget's root. Names each control or handle that a real click would miss.
(root) => {
  const parts = [...root.querySelectorAll("button, select, input, textarea, a, .pw-reach")];
  const shown = parts.filter((part) => part.checkVisibility());
  if (!shown.length) return ["The widget has no control at all."];
  return shown.flatMap((part) => {
    part.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    const [box] = part.getClientRects();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    // One handle may stand on another, as a center does on its point.
    const plot = part.closest(".pw-plot");
    if (part.contains(hit) || (plot?.contains(hit) && hit.closest("[data-index]"))) return [];
    const name = part.closest("[aria-label]:not([role=group])")?.ariaLabel ?? part.textContent;
    return [`"${name}" lies under ${hit?.outerHTML.slice(0, 80)}`];
  });
};
