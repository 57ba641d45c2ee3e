// Files that the player drops or chooses, and files that the game hands out.

import { element } from "./elements.js";
import { Folder } from "./folder.js";
import { playerAsked } from "./gesture.js";
import { showNotice } from "./notice.js";

/** @import { Engine } from "./engine.js" */
/** @typedef {{ path: string, file: File }} Arrival */

const mostFiles = 5000;
const mostMebibytes = 64;
const noChooser = window.say(
  "The browser opens its file chooser only for a key, a click or a touch.",
);
const revokeAfterMs = 60_000;
const replayName = /\.(replay|solution|test|bypass[^.]*)\.json$/i;

/** @param {number} count */
function checkCount(count) {
  if (count > mostFiles) {
    const words = window.say("That cannot be opened: it holds more than {most} files.");
    throw new RangeError(words.replace("{most}", String(mostFiles)));
  }
}

/**
 * @param {FileSystemEntry[]} entries Files, and folders to look through.
 * @returns {Promise<Arrival[]>}
 */
async function arrivalsIn(entries) {
  const arrivals = [];
  const waiting = [...entries];
  for (const entry of waiting) {
    if (entry.isFile) {
      /** @type {File} */
      const file = await new Promise((resolve, reject) => {
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject);
      });
      arrivals.push({ path: entry.fullPath.slice(1), file });
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @type {FileSystemEntry[]} */
    let batch;
    do {
      batch = await new Promise((resolve, reject) => {
        reader.readEntries(resolve, reject);
      });
      checkCount(waiting.push(...batch));
    } while (batch.length > 0);
  }
  return arrivals;
}

/**
 * Where files that came together are put, and which path the game then opens: a single file or
 * folder as it is, a replay that came with its level, and anything else as a pack.
 * @param {string[]} paths
 */
function layOut(paths) {
  const names = [...new Set(paths.map((path) => path.replace(/\/.*/s, "")))].sort();
  const [first = ""] = names;
  const replays = names.filter((name) => replayName.test(name));
  if (names.length === 1) return { prefix: "", opened: first };
  if (names.length === 2 && replays[0] !== undefined) return { prefix: "", opened: replays[0] };
  const pack = `${first.replace(/\.json$/i, "")} and others`;
  return { prefix: `${pack}/`, opened: pack };
}

export class Inbox {
  #engine;
  #folder;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#folder = new Folder(engine.FS, "/opened");
    // The game's messages then name a file as the player knows it.
    engine.FS.chdir("/opened");
  }

  acceptDrops() {
    const sheet = element("dropping", HTMLElement);
    addEventListener("dragover", (event) => {
      event.preventDefault();
      sheet.hidden = false;
    });
    addEventListener("dragleave", () => {
      sheet.hidden = true;
    });
    addEventListener("drop", (event) => {
      event.preventDefault();
      sheet.hidden = true;
      const { dataTransfer } = event;
      if (!dataTransfer) return;
      const entries = [...dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
      if (entries.length > 0) void this.#open(arrivalsIn(entries));
      else this.#engine.dropText(dataTransfer.getData("text/plain"));
    });
  }

  /** @param {"files" | "folder"} what */
  async choose(what) {
    const input = document.createElement("input");
    input.type = "file";
    input.multiple = true;
    input.webkitdirectory = what === "folder";
    input.addEventListener("change", () => {
      const files = [...(input.files ?? [])];
      const arrivals = files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
      void this.#open(Promise.resolve(arrivals));
    });
    if (await playerAsked()) input.click();
    else showNotice(noChooser);
  }

  /** @param {Promise<Arrival[]>} coming */
  async #open(coming) {
    try {
      const arrivals = await coming;
      checkCount(arrivals.length);
      if (arrivals.length === 0) {
        throw new RangeError(window.say("That cannot be opened: it holds no files."));
      }
      if (arrivals.reduce((sum, { file }) => sum + file.size, 0) > mostMebibytes * 2 ** 20) {
        const words = window.say("That cannot be opened: it is larger than {most} MiB.");
        throw new RangeError(words.replace("{most}", String(mostMebibytes)));
      }
      const { prefix, opened } = layOut(arrivals.map(({ path }) => path));
      const files = await Promise.all(
        arrivals.map(async ({ path, file }) => ({
          path: prefix + path,
          bytes: new Uint8Array(await file.arrayBuffer()),
          modified: file.lastModified,
        })),
      );
      for (const path of this.#folder.snapshot().keys()) {
        if (path.startsWith(`${opened}/`)) this.#folder.remove(path);
      }
      for (const file of files) this.#folder.write(file);
      this.#engine.dropFile(opened);
    } catch (error) {
      const unread = window.say("That cannot be opened: the browser cannot read it.");
      showNotice(error instanceof RangeError ? error.message : unread);
    }
  }
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function offerDownload(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes.slice()]));
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, revokeAfterMs);
}
