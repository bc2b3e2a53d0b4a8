// node bundle.mjs FOLDER SETTINGS.json INPUTS.txt: bundles the page's scripts, styles and fonts,
// and lists the files that went into them.

import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const [outdir, settings, inputs] = process.argv.slice(2);
const { metafile } = await build({
  entryPoints: ["web/page/site.js", "web/page/worker.js", "web/styles/site.css"],
  entryNames: "[name]",
  assetNames: "[name]",
  outdir,
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  format: "esm",
  define: { SETTINGS: readFileSync(settings, "utf8") },
  loader: { ".woff2": "file", ".woff": "empty", ".ttf": "empty" },
  logLevel: "warning",
});
writeFileSync(inputs, Object.keys(metafile.inputs).join("\n"));
