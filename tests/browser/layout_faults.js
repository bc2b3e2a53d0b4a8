// Evaluated by lab.py with a widget's root. Returns a sentence for each fault that it finds.
(root) => {
  const faults = [];
  const all = (selector) => [...root.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => `"${element.textContent.slice(0, 40)}"`;

  const { width, height } = box(root);
  if (!document.fullscreenElement && (width > 900.5 || height > 500.5)) {
    faults.push(`The widget is ${width} × ${height}.`);
  }
  for (const block of all(".pw-block")) {
    const fit = Number(block.style.getPropertyValue("--fit") || 1);
    if (fit < 0.8) faults.push(`${name(block)} is shrunk to ${fit}.`);
  }
  for (const part of all(".pw-heading > *, .pw-title")) {
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${name(part)} is cut short.`);
  }
  const [caption, room] = all(".pw-caption, .pw-words").reverse();
  if (box(caption).height > box(room).height + 4) faults.push("The caption is too long.");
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
