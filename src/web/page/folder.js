// A folder of the game's files as one value, so that two states of it can be compared.

/** @import { FileSystem } from "./engine.js" */
/** @typedef {{ path: string, bytes: Uint8Array, modified: number }} StoredFile */
/** @typedef {Map<string, StoredFile>} Snapshot By path within the folder. */

/**
 * @param {StoredFile | undefined} one
 * @param {StoredFile | undefined} other
 */
function sameFile(one, other) {
  if (!one || !other) return one === other;
  const { bytes } = other;
  return one.bytes.length === bytes.length && one.bytes.every((byte, at) => byte === bytes[at]);
}

/**
 * The paths of the files that were added, changed or removed.
 * @param {Snapshot} before
 * @param {Snapshot} after
 */
export function changedPaths(before, after) {
  const paths = new Set([...before.keys(), ...after.keys()]);
  return [...paths].filter((path) => !sameFile(before.get(path), after.get(path)));
}

export class Folder {
  #files;
  #root;

  /**
   * @param {FileSystem} files
   * @param {string} root
   */
  constructor(files, root) {
    this.#files = files;
    this.#root = root;
    files.mkdirTree(root);
  }

  /** @returns {Snapshot} */
  snapshot() {
    return new Map(this.#filesIn("").map((file) => [file.path, file]));
  }

  /** @param {StoredFile} file */
  write({ path, bytes, modified }) {
    const whole = `${this.#root}/${path}`;
    this.#files.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
    this.#files.writeFile(whole, bytes);
    this.#files.utime(whole, modified, modified);
  }

  /** @param {string} path */
  remove(path) {
    const whole = `${this.#root}/${path}`;
    if (this.#files.analyzePath(whole).exists) this.#files.unlink(whole);
  }

  /**
   * @param {string} prefix Empty, or a path that ends in a slash.
   * @returns {StoredFile[]}
   */
  #filesIn(prefix) {
    const names = this.#files.readdir(`${this.#root}/${prefix}`);
    return names
      .filter((name) => name !== "." && name !== "..")
      .flatMap((name) => {
        const path = prefix + name;
        const whole = `${this.#root}/${path}`;
        const { mode, mtime } = this.#files.stat(whole);
        if (this.#files.isDir(mode)) return this.#filesIn(`${path}/`);
        return [{ path, bytes: this.#files.readFile(whole), modified: mtime.getTime() }];
      });
  }
}
