// Checks that static/lit-html has its makers' own files, as the npm package has them.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const copy = join(import.meta.dirname, "static", "lit-html");
const original = join(import.meta.dirname, "node_modules", "lit-html");

const names = readdirSync(copy, { recursive: true });
const files = names.filter((name) => statSync(join(copy, name)).isFile());
const changed = files.filter(
  (name) => !readFileSync(join(copy, name)).equals(readFileSync(join(original, name))),
);
if (changed.length > 0) {
  throw new Error(`copy these into static/lit-html again, from the package: ${changed.join(", ")}`);
}
