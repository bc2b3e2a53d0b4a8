// Times one input in the page: from its event until the frame with the new picture is painted.
() => {
  const kinds = {
    // The caption holds the objective, so it changes only with the kernel's answer.
    ours: ["pointermove", () => document.querySelector(".pw-caption").textContent],
    theirs: ["keydown", () => document.querySelector(".widget-output img")?.src],
  };
  window.stopwatch = {
    arm(kind) {
      const [input, look] = kinds[kind];
      const before = look();
      this.reading = new Promise((resolve) => {
        let start;
        const begin = () => {
          start = performance.now();
        };
        window.addEventListener(input, begin, { capture: true, once: true });
        const watcher = new MutationObserver(() => {
          if (!look() || look() === before) return;
          watcher.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        });
        watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
      });
    },
  };
};
