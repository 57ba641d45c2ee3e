import { unpack } from "./archive.js";

const longestSilenceMs = 30_000;

/**
 * Fetches and unpacks a gzipped archive. The site does its own compression, since a plain host may
 * do none. Rejects if the file is missing, cut short or damaged, or stops coming.
 * @param {URL} url
 * @param {(bytes: number) => void} [onProgress]
 */
export async function downloadPacked(url, onProgress) {
  const abort = new AbortController();
  let timer = 0;
  const keepWaiting = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      abort.abort(new Error("The server stopped answering."));
    }, longestSilenceMs);
  };

  let received = 0;
  /** @type {TransformStream<Uint8Array<ArrayBuffer>, BufferSource>} */
  const counter = new TransformStream({
    transform(chunk, next) {
      keepWaiting();
      received += chunk.length;
      onProgress?.(received);
      next.enqueue(chunk);
    },
  });

  try {
    keepWaiting();
    const response = await fetch(url, { signal: abort.signal });
    if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
    const unpacked = response.body
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream("gzip"));
    return unpack(new Uint8Array(await new Response(unpacked).arrayBuffer()));
  } finally {
    clearTimeout(timer);
  }
}
