import { XzReadableStream } from "xz-decompress";

/** @param {Blob} packed */
export async function decompress(packed) {
  return new Blob([await new Response(new XzReadableStream(packed.stream())).arrayBuffer()]);
}
