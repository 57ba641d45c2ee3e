// Keeps the player's folder, which the game has in memory, in IndexedDB.
//
// One transaction reads what other tabs have stored, runs the game's jobs (which read, merge and
// write) and stores the result. The browser runs such transactions one at a time, so no tab can
// overwrite another's win.

import { changedPaths } from "./folder.js";
import { showNotice } from "./notice.js";

/** @import { Folder, Snapshot, StoredFile } from "./folder.js" */

const storageName = "yesterself";
const storeName = "files";
const longestWaitMs = 15_000;
const retryMs = 5_000;
const advice = window.say("You can still play, and Settings can export your saves as a file.");
const blocked = [
  window.say("This browser does not let the game save, so progress ends with this tab."),
  advice,
].join(" ");
const full = [
  window.say("The browser's storage is full, so new progress is not saved."),
  advice,
].join(" ");

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(storageName, 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore(storeName, { keyPath: "path" });
    request.onsuccess = () => {
      resolve(request.result);
    };
    const fail = () => {
      reject(new Error("The storage cannot be opened."));
    };
    request.onerror = fail;
    setTimeout(fail, longestWaitMs);
  });
}

/**
 * Makes the store, which holds `before`, hold `after`. Returns whether they differ.
 * @param {IDBObjectStore} store
 * @param {Snapshot} before
 * @param {Snapshot} after
 */
function storeChanges(store, before, after) {
  const paths = changedPaths(before, after);
  for (const path of paths) {
    const file = after.get(path);
    if (file) store.put(file);
    else store.delete(path);
  }
  return paths.length > 0;
}

export class Saves {
  #folder;
  #runJobs;
  /** @type {IDBDatabase | undefined} */
  #database;
  #otherTabs = new BroadcastChannel(storageName);
  /** @type {Snapshot} What the storage held when this tab last looked. */
  #stored = new Map();
  /** @type {Snapshot} What the folder held then. It is ahead after a write has failed. */
  #seen = new Map();
  #queue = Promise.resolve();
  #waiting = false;
  #retry = 0;
  /** The trouble that the player has been told of, until a write succeeds. */
  #told = "";

  /**
   * @param {Folder} folder
   * @param {() => void} runJobs
   */
  constructor(folder, runJobs) {
    this.#folder = folder;
    this.#runJobs = runJobs;
    this.#otherTabs.onmessage = () => void this.synchronise();
  }

  /** Resolves when the jobs posted so far have run, whether or not their work could be stored. */
  synchronise() {
    if (!this.#waiting) {
      this.#waiting = true;
      this.#queue = this.#queue.then(async () => {
        this.#waiting = false;
        try {
          this.#database ??= await openDatabase();
          await this.#exchange(this.#database);
        } catch (error) {
          this.#giveUp(error);
        }
      });
    }
    return this.#queue;
  }

  /** For a page that is going away, and so will never hear the answer to a read. */
  storeNow() {
    this.#runJobs();
    const transaction = this.#database?.transaction(storeName, "readwrite");
    if (transaction) {
      storeChanges(transaction.objectStore(storeName), this.#stored, this.#folder.snapshot());
      transaction.commit();
    }
  }

  /**
   * @param {IDBDatabase} database
   * @returns {Promise<void>}
   */
  #exchange(database) {
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(storeName, "readwrite", { durability: "strict" });
      const store = transaction.objectStore(storeName);
      const reading = /** @type {IDBRequest<StoredFile[]>} */ (store.getAll());
      let wrote = false;
      reading.onsuccess = () => {
        this.#takeIn(new Map(reading.result.map((file) => [file.path, file])));
        this.#runJobs();
        this.#seen = this.#folder.snapshot();
        wrote = storeChanges(store, this.#stored, this.#seen);
        transaction.commit();
      };
      transaction.oncomplete = () => {
        this.#stored = this.#seen;
        if (wrote) {
          this.#told = "";
          this.#otherTabs.postMessage("changed");
        }
        resolve();
      };
      transaction.onabort = () => {
        reject(transaction.error ?? new Error("The storage gave up."));
      };
    });
  }

  /**
   * Follows other tabs' changes, except to a file that this one has only just written.
   * @param {Snapshot} stored
   */
  #takeIn(stored) {
    const justWritten = new Set(changedPaths(this.#seen, this.#folder.snapshot()));
    for (const path of changedPaths(this.#stored, stored)) {
      if (justWritten.has(path)) continue;
      const file = stored.get(path);
      if (file) this.#folder.write(file);
      else this.#folder.remove(path);
    }
    this.#stored = stored;
  }

  /**
   * The work stays in memory. Room may be made at any time, so a full storage is tried again soon;
   * any other fault waits for the next exchange, on a new connection.
   * @param {unknown} error
   */
  #giveUp(error) {
    this.#runJobs();
    const trouble = error instanceof Error && error.name === "QuotaExceededError" ? full : blocked;
    if (trouble === full) {
      clearTimeout(this.#retry);
      this.#retry = window.setTimeout(() => void this.synchronise(), retryMs);
    } else {
      this.#database?.close();
      this.#database = undefined;
    }
    if (trouble !== this.#told) showNotice(trouble);
    this.#told = trouble;
  }
}
