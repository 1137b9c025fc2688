// What scripts/site/client.mjs writes into the workers.

/** A small part of the download. Its name follows its contents. */
interface Piece {
  name: string;
  integrity: string;
  /** Compressed. */
  bytes: number;
}

/** Python starts from the first three. Those after the first two are archives of files. */
type Part = "wasm" | "snapshot" | "texts" | "library" | "tables";

/** In the order in which they are downloaded. */
declare const PARTS: Record<Part, Piece[]>;
/** From Pyodide's list of packages, of which none is used. */
declare const PYODIDE_INFO: import("pyodide").LockfileInfo;
/** The client's own files, and the front page itself. */
declare const PAGE: { version: string; paths: string[]; html: string };
