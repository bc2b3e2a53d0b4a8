// A widget's picture as a file. There is no matplotlib here, so the browser draws it.

const ZOOM = 2;
const SCREEN_ONLY =
  ".pw-toolbar > :not(.pw-title), .pw-steps, .pw-controls, .pw-health, .pw-notice, .pw-remover";

/** @param {HTMLElement} root @param {"png" | "svg"} format @returns {Promise<Blob>} */
export async function snapshot(root, format) {
  const copy = /** @type {HTMLElement} */ (root.cloneNode(true));
  for (const part of copy.querySelectorAll(SCREEN_ONLY)) part.remove();
  for (const input of copy.querySelectorAll("input")) input.setAttribute("value", input.value);
  const sheet = document.createElement("div");
  const width = root.offsetWidth;
  sheet.dataset.theme = "light";
  sheet.style.width = `${width}px`;
  sheet.style.setProperty("--paradigms-font", "system-ui, sans-serif"); // a file has no web fonts
  sheet.append(copy);
  root.after(sheet);
  const height = copy.offsetHeight;
  sheet.remove();

  const style = document.createElement("style");
  style.textContent = await (await fetch(new URL("widgets.css", import.meta.url))).text();
  sheet.prepend(style);
  const size = `width="${width}" height="${height}"`;
  const content = `<foreignObject ${size}>${new XMLSerializer().serializeToString(sheet)}</foreignObject>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${content}</svg>`;
  if (format === "svg") return new Blob([svg], { type: "image/svg+xml" });

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(ZOOM * width, ZOOM * height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
