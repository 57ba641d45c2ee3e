// Gets the game in two parts: the engine with what the title's menu needs, and then the rest.

import { downloadPacked } from "./download.js";
import { canvas, element } from "./elements.js";
import { Folder } from "./folder.js";

/** @import { CreateEngine, Engine } from "./engine.js" */
/** @typedef {Awaited<ReturnType<typeof downloadPacked>>} Files */

const dataFolder = "/share/yesterself";

/**
 * Nothing, once the failure has been shown.
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress]
 */
async function download(name, onProgress) {
  try {
    return await downloadPacked(new URL(name, import.meta.url), onProgress);
  } catch (error) {
    window.showFailure("download", String(error));
    return undefined;
  }
}

/**
 * @param {Engine} engine
 * @param {Files} files
 */
function install(engine, files) {
  const folder = new Folder(engine.FS, dataFolder);
  for (const [path, bytes] of files) folder.write({ path, bytes, modified: 0 });
}

/**
 * @param {Files} files
 * @param {string} path
 */
function take(files, path) {
  const bytes = files.get(path);
  if (!bytes) throw new Error(`${path} is missing.`);
  files.delete(path);
  return bytes;
}

/** @param {Files} files */
async function startEngine(files) {
  const script = new Blob([take(files, "engine.js")], { type: "text/javascript" });
  /** @type {unknown} */
  const module = await import(URL.createObjectURL(script));
  const engine = await /** @type {{ default: CreateEngine }} */ (module).default({
    canvas,
    wasmBinary: take(files, "engine.wasm"),
    // It would otherwise work out a path from its own address, and a blob has none.
    locateFile: (name) => name,
  });
  install(engine, files);
  return engine;
}

/**
 * Nothing, once the failure has been shown. `rest` tells in the same way whether the rest came.
 * @returns {Promise<{ engine: Engine, rest: Promise<boolean> } | undefined>}
 */
export async function loadEngine() {
  const first = await download("game.bin", (bytes) => {
    element("progress", HTMLProgressElement).value = bytes;
  });
  if (!first) return undefined;
  const coming = download("rest.bin");
  try {
    const engine = await startEngine(first);
    const rest = coming.then((files) => {
      if (files) install(engine, files);
      return files !== undefined;
    });
    return { engine, rest };
  } catch (error) {
    window.showFailure("browser", String(error));
    return undefined;
  }
}
