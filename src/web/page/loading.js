// Gets the game in two parts: the engine with what the title's menu needs, and then the rest.

import { downloadPacked } from "./download.js";
import { canvas, element } from "./elements.js";
import { Folder } from "./folder.js";
import { showNotice } from "./notice.js";

/** @import { CreateEngine, Engine } from "./engine.js" */
/** @typedef {Awaited<ReturnType<typeof downloadPacked>>} Files */

const dataFolder = "/share/yesterself";
const retryMs = 30_000;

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

/**
 * Says whether a language's words or font are here, and fetches them when first asked.
 * @param {Engine} engine
 * @returns {(path: string) => boolean}
 */
export function dataOnDemand(engine) {
  /** @type {Map<string, boolean>} */
  const arrived = new Map();
  let told = false;
  const bring = async (/** @type {string} */ path) => {
    try {
      const url = new URL(`${path.replace(/.*\//, "")}.bin`, import.meta.url);
      install(engine, await downloadPacked(url));
      arrived.set(path, true);
      if ("serviceWorker" in navigator) {
        void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(url.href));
      }
    } catch {
      const words = window.say("A language could not be downloaded. It will be tried again.");
      if (!told) showNotice(words);
      told = true;
      setTimeout(() => arrived.delete(path), retryMs);
    }
  };
  return (path) => {
    if (!arrived.has(path)) {
      arrived.set(path, false);
      void bring(path);
    }
    return arrived.get(path) === true;
  };
}
