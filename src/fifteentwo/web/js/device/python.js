// Starts Python from its memory snapshot, and calls device/runtime.py.
import { loadPyodide } from "pyodide";
// @ts-expect-error It has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { mount, unpack } from "./archive.js";

/**
 * @param {import("./downloads.js").Downloads} downloads
 * @param {import("./texts.js").Texts} texts
 */
export async function startPython(downloads, texts) {
  const pyodide = await withOwnFiles(downloads, () =>
    loadPyodide({
      indexURL: "pyodide/",
      createPyodideModule,
      lockFileContents: { info: PYODIDE_INFO, packages: {} },
      _loadSnapshot: downloads.read("snapshot").then((blob) => blob.arrayBuffer()),
    }),
  );
  // Pyodide would keep the snapshot for ever.
  /** @type {any} */ (pyodide)._api.config._loadSnapshot = undefined;
  await unpack(pyodide.FS, await downloads.read("texts"));
  const runtime = pyodide.pyimport("fifteentwo.device.runtime");
  const device = runtime.start(texts);
  /** @type {Set<Part>} */
  const installed = new Set();
  // For the browser's console, where the tests and the benchmark run the engine by itself.
  Object.assign(globalThis, { pyodide, install });

  /** @param {Part} part */
  async function install(part) {
    if (installed.has(part)) return;
    await (part === "tables" ? mount : unpack)(pyodide.FS, await downloads.read(part));
    runtime.note_installed(part);
    installed.add(part);
  }

  /**
   * Calls a method of the `Device`.
   * @param {string} method
   * @param {unknown[]} args
   * @returns {{needs: Part | undefined, result: any}} It is abandoned if it needs another part.
   */
  function call(method, ...args) {
    const outcome = runtime.attempt(device, method, ...args);
    const [needs, result] = outcome.toJs();
    outcome.destroy();
    return { needs, result };
  }

  return { install, call };
}

/**
 * Pyodide has no option for an interpreter that is already here, so its `fetch` is answered.
 * @template T
 * @param {import("./downloads.js").Downloads} downloads
 * @param {() => Promise<T>} load
 */
async function withOwnFiles(downloads, load) {
  const fetchFromHost = fetch;
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (url, options) => {
    if (`${url}`.endsWith(".wasm")) return new Response(await downloads.read("wasm"), { headers });
    // The standard library is in the snapshot and the archives.
    return `${url}`.endsWith("python_stdlib.zip") ? new Response() : fetchFromHost(url, options);
  };
  return load().finally(() => {
    globalThis.fetch = fetchFromHost;
  });
}
