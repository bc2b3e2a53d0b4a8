// Evaluated by lab.py with a widget's root. Returns a sentence for each fault that it finds.
(root) => {
  const faults = [];
  const all = (selector) => [...root.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => `"${element.textContent.slice(0, 40)}"`;

  const { width, height, right } = box(root);
  // A still figure has no controls to keep in sight, so it may be as tall as it needs.
  const isUsual = width > 880 && !root.matches(".pw-presenting, .pw-stacked, .still *");
  if (isUsual && (width > 900.5 || (height > 500.5 && !matchMedia("(pointer: coarse)").matches))) {
    faults.push(`The widget is ${width} × ${height}.`);
  }
  if (right > innerWidth + 1 || root.scrollWidth > root.clientWidth + 1) {
    faults.push("The widget scrolls sideways.");
  }
  for (const part of all("text, .pw-block, .pw-heading, .pw-caption")) {
    const scale = part.ownerSVGElement?.getScreenCTM().a ?? 1;
    const size = scale * Number.parseFloat(getComputedStyle(part).fontSize);
    if (part.textContent && size < 11.9) faults.push(`${name(part)} is ${size.toFixed(1)} px.`);
  }
  for (const block of all(".pw-block")) {
    const mayScroll = block.matches(".pw-stacked .pw-table");
    if (block.tabIndex === 0 && !mayScroll) faults.push(`${name(block)} does not fit.`);
  }
  for (const part of all(".pw-heading > *, .pw-title, .pw-controls > button")) {
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${name(part)} is cut short.`);
  }
  for (const parts of all(".pw-paper .pw-panel > .pw-controls")) {
    const boxes = [...parts.querySelectorAll("input")].map(box);
    const inLine = (side) => boxes.every((each) => Math.abs(each[side] - boxes[0][side]) < 1);
    if (!inLine("left") && !inLine("top")) faults.push("The answer boxes are ragged.");
  }
  const [stage] = all(".pw-stage");
  if (stage.scrollHeight > stage.clientHeight + 8) faults.push("The picture does not fit.");
  const [caption, room] = all(".pw-caption, .pw-words").reverse();
  if (room && box(caption).height > box(room).height + 4) faults.push("The caption is too long.");
  if (/\\[a-zA-Z]{2,}/.test(root.textContent)) faults.push("There is raw LaTeX.");

  const labels = all("svg text:not(.pw-dot-label)").filter((label) => label.textContent);
  const boxes = labels.map(box);
  boxes.forEach((a, i) => {
    boxes.slice(0, i).forEach((b, j) => {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 3 && down > 0.35 * Math.min(a.height, b.height)) {
        faults.push(`${name(labels[i])} overlaps ${name(labels[j])}.`);
      }
    });
  });
  return faults;
};
