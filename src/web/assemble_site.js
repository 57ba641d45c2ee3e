// assemble_site.js BUILT SITE FONTS NAME=LICENCE...: lays out the site from the page, the built
// engine, the folder that has the fonts, and the game's data.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

import { pack } from "./page/archive.js";

/** Data that the game never reads. */
const unused = /^assets\/(tiled|text\/glossaries)\/|\.pot$|page\.json$|\.bypass.*\.json$/;
/** Data that the title's menu can do without. It is fetched while that shows. */
const late = /^(levels|assets\/(themes|art\/(people|story|town)))\/|\.schema\.json$/;

/** Each is fetched if a language needs it. */
const onDemand = /\.po$|^font-/;

const [built = "", site = "", fonts = "", ...licences] = process.argv.slice(2);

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

/**
 * The files in a folder of the project, at any depth, by their paths in the project.
 * @param {string} folder
 * @returns {[string, Buffer][]}
 */
function filesIn(folder) {
  const inProject = (/** @type {string} */ path) => new URL(`../../${path}`, import.meta.url);
  return readdirSync(inProject(folder))
    .sort()
    .map((name) => `${folder}/${encodeURIComponent(name)}`)
    .flatMap((path) =>
      statSync(inProject(path)).isDirectory()
        ? filesIn(path)
        : [[decodeURIComponent(path), readFileSync(inProject(path))]],
    );
}

/** @param {[string, Buffer][]} files */
const packed = (files) => gzipSync(pack(files), { level: 9 });

/** @type {[string, Buffer][]} */
const fontFiles = readdirSync(fonts)
  .filter((name) => name.endsWith(".ttf"))
  .map((name) => [name, readFileSync(join(fonts, name))]);
const all = [...fontFiles, ...filesIn("assets"), ...filesIn("levels")];
/**
 * What comes on demand is empty until then, so that the game can tell that there is such a file.
 * @type {[string, Buffer][]}
 */
const data = all
  .filter(([path]) => !unused.test(path))
  .map(([path, bytes]) => [path, onDemand.test(path) ? Buffer.alloc(0) : bytes]);
const extras = Object.fromEntries(
  all
    .filter(([path]) => onDemand.test(path))
    .map((file) => [`${basename(file[0])}.bin`, packed([file])]),
);
const game = packed([
  ["engine.js", readFileSync(join(built, "engine.js"))],
  ["engine.wasm", readFileSync(join(built, "engine.wasm"))],
  ...data.filter(([path]) => !late.test(path)),
]);
const fetched = readdirSync(new URL("page", import.meta.url)).filter(
  (name) => /\.js(on)?$/.test(name) && name !== "guard.js",
);
const versioned = {
  ...Object.fromEntries(fetched.map((name) => [name, source(`page/${name}`)])),
  "game.bin": game,
  "rest.bin": packed(data.filter(([path]) => late.test(path))),
  "icon.svg": source("../../assets/art/icon.svg"),
};
const page = source("page/index.html");
const worker = source("service_worker.js");
const inlined = {
  style: source("page/style.css").toString(),
  guard: source("page/guard.js").toString(),
  words: source("../../assets/text/page.json").toString().replaceAll("<", "\\u003c"),
};

const hash = createHash("sha256");
const published = { ...versioned, ...extras };
for (const part of [page, worker, ...Object.values(inlined), ...Object.values(published)]) {
  hash.update(part);
}
const version = `v-${hash.digest("hex").slice(0, 12)}`;

rmSync(site, { recursive: true, force: true });
for (const [name, content] of Object.entries(published)) publish(`${version}/${name}`, content);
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
