// Runs the course's package on Pyodide, away from the page, and passes requests to web/host.py.

const here = (/** @type {string} */ name) => new URL(name, import.meta.url).href;
const PACKAGES = "/course";

// Pyodide fetches its own large files, so their bytes are counted here, on the way past.
let arrived = 0;
const plainFetch = fetch;
self.fetch = async (address, options) => {
  const response = await plainFetch(address, options).catch(() => null);
  if (!response?.ok) {
    const failure = `${`${address}`.split("/").at(-1)} could not be fetched.`;
    postMessage({ failure });
    throw new Error(failure);
  }
  const counter = new TransformStream({
    transform(chunk, controller) {
      arrived += chunk.length;
      postMessage({ share: Math.min(arrived / SETTINGS.bytes, 1) });
      controller.enqueue(chunk);
    },
  });
  // A browser compiles WebAssembly only if it comes as this type, which not every host gives it.
  const type = `${address}`.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(response.body?.pipeThrough(counter), { headers: { "Content-Type": type } });
};

async function start() {
  const archives = ["numpy.zip", "course.zip"].map(async (name) =>
    (await fetch(here(name))).arrayBuffer(),
  );
  const loading = Promise.all([import(here("pyodide.js")), import(here("pyodide.asm.js"))]).then(
    ([{ loadPyodide }, { default: createPyodideModule }]) =>
      loadPyodide({ indexURL: here("./"), createPyodideModule }),
  );
  const [pyodide, ...unpacked] = await Promise.all([loading, ...archives]);
  for (const archive of unpacked) pyodide.unpackArchive(archive, "zip", { extractDir: PACKAGES });
  // Here lie course.toml and the files of questions, if the course has any.
  pyodide.FS.mkdirTree(`${PACKAGES}/instructor`);
  pyodide.FS.chdir(`${PACKAGES}/instructor`);
  pyodide.runPython(`import sys; sys.path.insert(0, "${PACKAGES}")`);

  // Python cannot wait for a promise in the middle of a widget's work.
  const fetchData = (/** @type {string} */ path) => {
    const request = new XMLHttpRequest();
    request.open("GET", here(`data/${path.split("/").at(-1)}`), false);
    request.responseType = "arraybuffer";
    request.send();
    if (request.status !== 200) {
      postMessage({ isMissing: true });
      throw new Error("The data could not be fetched.");
    }
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, new Uint8Array(request.response));
  };
  const makeHost = "from web.host import Host\nlambda fetch: Host(lambda path: fetch(str(path)))";
  return pyodide.runPython(makeHost)(fetchData);
}

const starting = start();
starting.then(
  () => postMessage({ ready: true }),
  (error) => {
    console.error(error);
    postMessage({ failure: `${error.message ?? error}`.trim().split("\n").at(-1) });
  },
);
// Pyodide only logs a failure to compile its WebAssembly, and would then wait for ever.
addEventListener("unhandledrejection", (event) => postMessage({ failure: `${event.reason}` }));

// Saving takes as long as answering, so a drag is saved when it pauses.
const PAUSE_MS = 150;
let saving = 0;

addEventListener("message", async ({ data }) => {
  const host = await starting;
  postMessage({ reply: host.handle(data) });
  const save = () => {
    const work = host.work_to_save();
    if (work) postMessage({ work });
  };
  clearTimeout(saving);
  if (JSON.parse(data).message?.type === "drag") saving = self.setTimeout(save, PAUSE_MS);
  else save();
});
