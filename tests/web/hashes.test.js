import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

/** @param {string} path From the project's root. */
const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

test("the WebAssembly build gives the golden hashes", () => {
  const program = inProject("build-web/tests/determinism/print_hashes.cjs");
  assert.equal(
    execFileSync(process.execPath, [program], { encoding: "utf8" }),
    readFileSync(inProject("tests/determinism/golden_hashes.txt"), "utf8"),
  );
});
