// A plain file host on the loopback address, which a test can make misbehave.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @import { ServerResponse } from "node:http" */
/** @import { AddressInfo } from "node:net" */

export const builtSite = fileURLToPath(new URL("../../build-web/site", import.meta.url));
const below = "/games/a%20b/";
/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

export class Host {
  folder = builtSite;
  online = true;
  /** @type {Map<string, (bytes: Buffer, response: ServerResponse) => void>} By file name. */
  faults = new Map();
  /** @type {Map<string, Buffer>} What has been sent, by path. */
  sent = new Map();
  address = "";
  #server = createServer((request, response) => void this.#answer(request.url ?? "", response));

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {AddressInfo} */ (this.#server.address());
    this.address = `http://127.0.0.1:${port}${below}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /**
   * @param {string} url
   * @param {ServerResponse} response
   */
  async #answer(url, response) {
    if (!this.online) {
      response.destroy();
      return;
    }
    const { pathname } = new URL(url, this.address);
    const path = pathname.slice(below.length) || "index.html";
    const bytes = await readFile(join(this.folder, path)).catch(() => undefined);
    if (!bytes || !pathname.startsWith(below)) {
      response.writeHead(404).end();
      return;
    }
    this.sent.set(path, bytes);
    response.setHeader("Content-Type", types[extname(path)] ?? "application/octet-stream");
    const fault = this.faults.get(path.replace(/.*\//, ""));
    if (fault) fault(bytes, response);
    else response.end(bytes);
  }
}
