// What scripts/site/client.mjs writes into the workers.

/** A megabyte or less of a download. Its name follows its contents. */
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
/** The client's own files, and the front page itself. */
declare const PAGE: { version: string; paths: string[]; html: string };
