// An archive is the length of its index in four bytes, the index as JSON, and then the files.
// scripts/site/python.mjs writes them.

/**
 * Makes the files without copying their bytes.
 * @param {any} fileSystem Emscripten's.
 * @param {ArrayBuffer} archive
 */
export function unpack(fileSystem, archive) {
  let start = 4 + new DataView(archive).getUint32(0, true);
  const index = JSON.parse(new TextDecoder().decode(new Uint8Array(archive, 4, start - 4)));
  for (const [path, length] of index) {
    fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fileSystem.writeFile(path, new Uint8Array(archive, start, length), { canOwn: true });
    start += length;
  }
}
