// Bundles the client, or the service worker: `node client.mjs client|service-worker FOLDER`.
// Standard input has the constants of web/js/device/release.d.ts, as JSON.
import fs from "node:fs";
import { build } from "esbuild";

const [what, folder] = process.argv.slice(2);
const WEB = "src/fifteentwo/web";
const readJson = (file) => JSON.parse(fs.readFileSync(file, "utf-8"));
const { info } = readJson("node_modules/pyodide/pyodide-lock.json");
const constants = Object.entries({ ...readJson(0), PYODIDE_INFO: info });

const common = {
  bundle: true,
  minify: true,
  charset: "utf8",
  // The oldest browsers that docs/playing.md names.
  target: ["chrome111", "firefox121", "safari16.4"],
  define: Object.fromEntries(constants.map(([name, value]) => [name, JSON.stringify(value)])),
  logLevel: "warning",
};

if (what === "service-worker") {
  await build({ ...common, entryPoints: [`${WEB}/js/device/service-worker.js`], outdir: folder });
} else {
  const modules = { ...common, format: "esm", outdir: `${folder}/js` };
  await build({ ...modules, entryPoints: [`${WEB}/js/site.js`], splitting: true });
  await build({
    ...modules,
    entryPoints: [`${WEB}/js/device/worker.js`, `${WEB}/js/device/xz-worker.js`],
    // Pyodide's own files are shipped unchanged.
    plugins: [{ name: "pyodide", setup: importPyodideFromCopy }],
  });
  await build({
    ...common,
    entryPoints: [`${WEB}/css/*.css`],
    bundle: false,
    outdir: `${folder}/css`,
  });
}

function importPyodideFromCopy(bundler) {
  bundler.onResolve({ filter: /^pyodide/ }, ({ path }) => {
    const name = path.split("/")[1] ?? "pyodide.mjs";
    // Not every host knows that .mjs is JavaScript.
    const copy = name.replace(/\.mjs$/, ".js");
    fs.mkdirSync(`${folder}/js`, { recursive: true });
    fs.copyFileSync(`node_modules/pyodide/${name}`, `${folder}/js/${copy}`);
    return { path: `./${copy}`, external: true };
  });
}
