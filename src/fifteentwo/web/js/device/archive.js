// An archive is the length of its index in four bytes, the index as JSON, and then the files.
// scripts/site/python.mjs writes them.

/**
 * @param {Blob} archive
 * @returns {Promise<{path: string, start: number, end: number}[]>}
 */
async function indexOf(archive) {
  let end = 4 + new DataView(await archive.slice(0, 4).arrayBuffer()).getUint32(0, true);
  /** @type {[string, number][]} */
  const index = JSON.parse(await archive.slice(4, end).text());
  return index.map(([path, length]) => {
    end += length;
    return { path, start: end - length, end };
  });
}

/** @param {string} path */
const folderOf = (path) => path.slice(0, path.lastIndexOf("/"));

/**
 * Puts the files in memory.
 * @param {any} fileSystem Emscripten's.
 * @param {Blob} archive
 */
export async function unpack(fileSystem, archive) {
  const bytes = new Uint8Array(await archive.arrayBuffer());
  for (const { path, start, end } of await indexOf(archive)) {
    fileSystem.mkdirTree(folderOf(path));
    fileSystem.writeFile(path, bytes.subarray(start, end), { canOwn: true });
  }
}

/**
 * Makes the files of one folder readable where they lie, so that they take no memory.
 * @param {any} fileSystem
 * @param {Blob} archive
 */
export async function mount(fileSystem, archive) {
  const index = await indexOf(archive);
  const folder = folderOf(index[0].path);
  const blobs = index.map(({ path, start, end }) => {
    return { name: path.slice(folder.length + 1), data: archive.slice(start, end) };
  });
  fileSystem.mkdirTree(folder);
  fileSystem.mount(fileSystem.filesystems.WORKERFS, { blobs }, folder);
}
