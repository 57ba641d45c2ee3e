// Many files as one: a line of JSON with their paths and sizes, and then their bytes.

const newline = 0x0a;

/** @param {[string, Uint8Array][]} files */
export function pack(files) {
  const index = JSON.stringify(files.map(([path, bytes]) => [path, bytes.length]));
  const parts = [new TextEncoder().encode(`${index}\n`), ...files.map(([, bytes]) => bytes)];
  const archive = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let end = 0;
  for (const part of parts) {
    archive.set(part, end);
    end += part.length;
  }
  return archive;
}

/**
 * Each file by its path, as a view of the archive.
 * @param {Uint8Array<ArrayBuffer>} archive
 */
export function unpack(archive) {
  let end = archive.indexOf(newline) + 1;
  /** @type {unknown} */
  const index = JSON.parse(new TextDecoder().decode(archive.subarray(0, end)));
  return new Map(
    /** @type {[string, number][]} */ (index).map(([path, size]) => {
      end += size;
      return [path, archive.subarray(end - size, end)];
    }),
  );
}
