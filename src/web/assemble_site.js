// assemble_site.js BUILT SITE NAME=LICENCE...: lays out the site from the page and the built engine.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

const [built = "", site = "", ...licences] = process.argv.slice(2);

/** @param {string} path From this script's folder. */
const source = (path) => readFileSync(new URL(path, import.meta.url));

/**
 * @param {Buffer} template
 * @param {Record<string, string>} values
 */
function filled(template, values) {
  return template.toString().replace(/\{\{(\w+)\}\}/g, (blank, /** @type {string} */ name) => {
    const value = values[name];
    if (value === undefined) throw new Error(`Nothing fills ${blank}`);
    return value;
  });
}

/**
 * @param {string} path
 * @param {Buffer | string} content
 */
function publish(path, content) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), content);
}

const game = gzipSync(readFileSync(join(built, "engine.wasm")), { level: 9 });
const fetched = readdirSync(new URL("page", import.meta.url)).filter(
  (name) => /\.js(on)?$/.test(name) && name !== "guard.js",
);
const versioned = {
  ...Object.fromEntries(fetched.map((name) => [name, source(`page/${name}`)])),
  "engine.js": readFileSync(join(built, "engine.js")),
  "game.bin": game,
  "icon.svg": source("../../assets/art/icon.svg"),
};
const page = source("page/index.html");
const worker = source("service_worker.js");
const inlined = {
  style: source("page/style.css").toString(),
  guard: source("page/guard.js").toString(),
};

const hash = createHash("sha256");
for (const part of [page, worker, ...Object.values(inlined), ...Object.values(versioned)]) {
  hash.update(part);
}
const version = `v-${hash.digest("hex").slice(0, 12)}`;

rmSync(site, { recursive: true, force: true });
for (const [name, content] of Object.entries(versioned)) publish(`${version}/${name}`, content);
publish("index.html", filled(page, { ...inlined, version, gameBytes: String(game.length) }));
publish("service_worker.js", filled(worker, { version, files: Object.keys(versioned).join(" ") }));
publish(
  "licences.txt",
  licences
    .map((entry) => {
      const [name, file = ""] = entry.split(/=(.*)/s);
      return `==== ${name ?? ""} ====\n\n${readFileSync(file, "utf8")}\n`;
    })
    .join("\n"),
);
