// Makes Python's five parts from a folder of sources: `node python.mjs SOURCES PARTS CACHE`.
// Pyodide itself compiles the sources, since bytecode and the snapshot suit one version only.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { loadPyodide } from "pyodide";

const [sources, parts, cache] = process.argv.slice(2);
const LIBRARY = "/lib/python3.14";

// The snapshot has the application's code, and these are what it reads as it runs.
const TEXTS = /site-packages\/fifteentwo\/(?!kernels\/).*\.(po|md|json|html|css)$/;
const TABLES = /site-packages\/fifteentwo\/.*\.npz$/;

const COMPILE = `
import hashlib, py_compile, shutil, sys
from pathlib import Path

for source in Path("/sources").rglob("*.py"):
    name = source.relative_to("/sources").as_posix()
    key = sys.version.encode() + name.encode() + source.read_bytes()
    cached = Path("/cache", hashlib.md5(key).hexdigest())
    if not cached.exists():
        # Docstrings are dropped, but for Pyodide's own, which it reads.
        level = 1 if name.startswith(("pyodide/", "_pyodide/")) else 2
        mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(source), str(cached), name, True, level, mode)
    shutil.copyfile(cached, f"{source}c")
    source.unlink()
`;

const IMPORTED = `
import json, sys
json.dumps([getattr(module, "__file__", None) for module in sys.modules.values()])
`;

async function compile() {
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/sources", path.resolve(sources));
  pyodide.mountNodeFS("/cache", path.resolve(cache));
  pyodide.runPython(COMPILE);
  const found = fs.readdirSync(sources, { recursive: true }).sort();
  return found
    .filter((name) => fs.statSync(path.join(sources, name)).isFile())
    .map((name) => [
      `${LIBRARY}/${name.replaceAll(path.sep, "/")}`,
      fs.readFileSync(path.join(sources, name)),
    ]);
}

async function snapshot(files) {
  const emptyZip = path.join(parts, "empty.zip");
  fs.writeFileSync(emptyZip, "");
  const pyodide = await loadPyodide({
    _makeSnapshot: true,
    env: { PYTHONPATH: LIBRARY },
    stdLibURL: path.resolve(emptyZip),
    fsInit(fileSystem) {
      for (const [name, bytes] of files) {
        fileSystem.mkdirTree(path.posix.dirname(name));
        fileSystem.writeFile(name, bytes);
      }
    },
  });
  pyodide.runPython("from fifteentwo.device import runtime; runtime.prepare()");
  const imported = JSON.parse(pyodide.runPython(IMPORTED));
  clearFreeMemory(pyodide._module);
  return { memory: pyodide.makeMemorySnapshot(), imported: new Set(imported) };
}

/** What was freed still holds its old bytes, which compress badly. */
function clearFreeMemory(heap) {
  const top = heap._sbrk(0);
  const blocks = [];
  for (let size = 1 << 20; size >= 32; size /= 2) {
    let block = heap._malloc(size);
    for (; block + size < top; block = heap._malloc(size)) {
      heap.HEAPU8.fill(0, block, block + size);
      blocks.push(block);
    }
    heap._free(block);
  }
  for (const block of blocks) heap._free(block);
}

/** As web/js/device/archive.js reads it. */
function archive(files) {
  const index = Buffer.from(JSON.stringify(files.map(([name, bytes]) => [name, bytes.length])));
  const length = Buffer.alloc(4);
  length.writeUint32LE(index.length);
  return Buffer.concat([length, index, ...files.map(([, bytes]) => bytes)]);
}

const files = await compile();
const code = files.filter(([name]) => !TABLES.test(name));
const { memory, imported } = await snapshot(code);
const made = {
  wasm: fs.readFileSync(createRequire(import.meta.url).resolve("pyodide/pyodide.asm.wasm")),
  snapshot: memory,
  texts: archive(code.filter(([name]) => TEXTS.test(name))),
  library: archive(code.filter(([name]) => !TEXTS.test(name) && !imported.has(name))),
  tables: archive(files.filter(([name]) => TABLES.test(name))),
};
for (const [name, bytes] of Object.entries(made)) fs.writeFileSync(path.join(parts, name), bytes);
